import { followAddress } from './address';
import { keepCourtyardSolved } from './courtyard/analysis';
import { restoreAndKeepSaved } from './saving/storage';
import { keepWheelsSolved } from './wheels/solutions';

/** In this order: a link opens over what was saved, and only then is anything worth solving. */
export async function startStores(): Promise<void> {
  await restoreAndKeepSaved();
  await followAddress();
  keepCourtyardSolved();
  keepWheelsSolved();
}
