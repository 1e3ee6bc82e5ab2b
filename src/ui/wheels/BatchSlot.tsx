import { useBatch } from '../../store/wheels/batch';
import { lazyComponent } from '../shell/lazyComponent';

const BatchPanel = lazyComponent(async () => (await import('./BatchPanel')).BatchPanel);

/** The list of positions, whose code is not fetched until there is one. */
export function BatchSlot() {
  return useBatch(({ batch }) => batch !== null) && <BatchPanel />;
}
