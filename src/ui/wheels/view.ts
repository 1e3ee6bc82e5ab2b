import { setMode } from '../../store/wheels/actions';
import { openPosition, wheelsDesk } from '../../store/wheels/desk';
import { EXAMPLES } from '../../store/wheels/examples';
import { lazyComponent } from '../shell/lazyComponent';
import type { PuzzleView } from '../shell/view';

import { WatchPage } from './WatchPage';
import './wheels.css';

const EXAMPLE_NAMES = ['short', 'contest', 'beyond', 'hardest', 'goal'] as const;

export const wheelsView: PuzzleView = {
  desk: wheelsDesk,
  pages: {
    watch: WatchPage,
    play: lazyComponent(async () => (await import('./PlayPage')).PlayPage),
    edit: lazyComponent(async () => (await import('./EditPage')).EditPage),
  },
  setMode,
  examples: (t) =>
    EXAMPLE_NAMES.map((name) => ({
      label: t.wheels.examples[name],
      onClick: () => openPosition(EXAMPLES[name], [], (words) => words.shell.loaded),
    })),
};
