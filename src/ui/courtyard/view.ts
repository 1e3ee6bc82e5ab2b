import { courtyardDesk, openYard } from '../../store/courtyard/desk';
import { generate } from '../../store/courtyard/drawing';
import { EXAMPLES } from '../../store/courtyard/examples';
import { setMode } from '../../store/courtyard/playing';
import { lazyComponent } from '../shell/lazyComponent';
import type { PuzzleView } from '../shell/view';
import './courtyard.css';

import { WatchPage } from './WatchPage';

const EXAMPLE_NAMES = [
  'contest',
  'worked',
  'commonest',
  'chain',
  'impossible',
  'medium',
  'largest',
] as const;

function openExample(name: keyof typeof EXAMPLES): void {
  const example = EXAMPLES[name];
  if ('seed' in example) generate(example, 'watch');
  else openYard(example, [], (t) => t.shell.loaded);
}

export const courtyardView: PuzzleView = {
  desk: courtyardDesk,
  pages: {
    watch: WatchPage,
    play: lazyComponent(async () => (await import('./PlayPage')).PlayPage),
    edit: lazyComponent(async () => (await import('./EditPage')).EditPage),
  },
  setMode,
  examples: (t) =>
    EXAMPLE_NAMES.map((name) => ({
      label: t.courtyard.examples[name],
      onClick: () => openExample(name),
    })),
};
