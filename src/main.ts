/** Kept tiny, so that the worker and the words load while the page's own script still does. */
import { browserHost } from './store/model/host';
import { fetchCatalogue } from './ui/translations';

const host = browserHost();
// index.html's guess, since the settings are not read yet. The page asks again, and reports a failure.
fetchCatalogue(document.documentElement.lang === 'ru' ? 'ru' : 'en').catch(() => {});

// If this fails, index.html says so.
const root = document.getElementById('root');
if (root) void import('./ui/mountApp').then(({ mountApp }) => mountApp(root, host));
