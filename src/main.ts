/** Kept tiny, so that the worker and the words load while the page's own script still does. */
import { browserHost } from './store/model/host';
import { browserLanguage, fetchCatalogue } from './ui/translations';

const host = browserHost();
// Only a guess, since the settings are not read yet. The page asks again, and reports a failure.
fetchCatalogue(browserLanguage()).catch(() => {});

// If this fails, index.html says so.
const root = document.getElementById('root');
if (root) void import('./ui/mountApp').then(({ mountApp }) => mountApp(root, host));
