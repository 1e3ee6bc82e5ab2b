import { followAddress } from './routing/address';
import { keepCourtyardSolved } from './courtyard/analysis';
import { restoreAndKeepSaved } from './documents/database';
import { keepWheelsSolved } from './wheels/solutions';

/** In this order: a link opens over what was saved, and only then is anything worth solving. */
export async function startStores(): Promise<void> {
  await restoreAndKeepSaved();
  await followAddress();
  keepCourtyardSolved();
  keepWheelsSolved();
}
