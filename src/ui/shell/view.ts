import type { ComponentType } from 'react';
import type { Messages } from '../../messages/catalogue';
import type { AnyDesk } from '../../store/workspace/workspace';
import type { Mode } from '../../store/workspace/state';
import type { MenuItem } from '../controls/Menu';

/** All that the shell needs to know of a puzzle. */
export interface PuzzleView {
  readonly desk: AnyDesk;
  readonly pages: Record<Mode, ComponentType>;
  setMode(mode: Mode): void;
  examples(t: Messages): MenuItem[];
}
