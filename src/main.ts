/** Kept tiny, so that the worker starts while the page's own script still loads. */
import { browserHost } from './store/model/host';

const host = browserHost();

// If this fails, index.html says so.
const root = document.getElementById('root');
if (root) void import('./ui/mountApp').then(({ mountApp }) => mountApp(root, host));
