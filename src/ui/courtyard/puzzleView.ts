import { visibleYard } from '../../core/courtyard/draft';
import { formatYard, type Stroke } from '../../core/courtyard/yard';
import { courtyardIllustration } from '../../picture/courtyard/illustration';
import { smallYardScene } from '../../picture/courtyard/scene';
import { EXAMPLES, type CourtyardTypes } from '../../store/courtyard/definition';
import { hidesSolution, solutionIn, ownMovesIn, variantIn } from '../../store/controller/state';
import { madeMoves } from '../../store/model/timeline';
import type { PuzzleView } from '../puzzleView';
import { lazyComponent } from '../shell/lazyComponent';
import './courtyard.css';
import { levelName } from './summaries';
import { WatchPage } from './WatchPage';

/** The plan of the contest's example. */
const RULE_STROKES: readonly Stroke[] = [
  { axis: 'row', index: 0, colour: 1 },
  { axis: 'column', index: 1, colour: 1 },
  { axis: 'row', index: 1, colour: 1 },
  { axis: 'row', index: 2, colour: 1 },
];

export const courtyardView: PuzzleView<CourtyardTypes> = {
  pages: {
    watch: WatchPage,
    play: lazyComponent(async () => (await import('./PlayPage')).PlayPage),
    edit: lazyComponent(async () => (await import('./EditPage')).EditPage),
    learn: lazyComponent(async () => (await import('./LearnPage')).LearnPage),
  },
  Verdicts: lazyComponent(async () => (await import('./Verdicts')).Verdicts),
  keys: ({ shell: { puzzles, keys } }) => [
    [
      puzzles.courtyard,
      [
        [['+', '−', '0'], keys.zoom],
        [['Shift+←↑↓→'], keys.pan],
      ],
    ],
    [
      keys.onBoard,
      [
        [['←↑↓→'], keys.cursor],
        [[keys.space, 'Enter'], keys.paintTile],
        [['R', 'C'], keys.paintLine],
        [['F'], keys.fill],
        [['1–9', '[', ']'], keys.colour],
      ],
    ],
  ],
  count: (moves, t) => t.courtyard.strokes(moves),
  levelName,
  draftName: ({ size }, t) => t.recent.yard(size),

  thumbnail(document, _app, theme) {
    if (document.kind === 'draft') {
      return smallYardScene(
        { yard: visibleYard(document.draft), strokes: [], bright: true },
        theme,
      );
    }
    if (!('timeline' in document)) return null;
    const { timeline } = document;
    return smallYardScene({ yard: timeline.start, strokes: madeMoves(timeline) }, theme);
  },

  rulePictures: (_app, theme) =>
    [0, 1, 4].map((made) =>
      smallYardScene(
        {
          yard: EXAMPLES.contest,
          strokes: RULE_STROKES.slice(0, made),
          next: RULE_STROKES.at(made),
        },
        theme,
      ),
    ),

  illustration({ workspaces: { courtyard } }, t) {
    const { start: yard, moves: strokes, cursor } = courtyard.playback.timeline();
    const state = courtyard.store.getState();
    // Until the solver has answered, having no strokes does not mean that the yard is impossible.
    const hidden = hidesSolution(state) || (strokes.length === 0 && !solutionIn(state));
    const [colour, own] = [variantIn(state), ownMovesIn(state)];
    return courtyardIllustration({ yard, strokes, cursor, own, colour, hidden }, t);
  },

  text: ({ workspaces }) => formatYard(workspaces.courtyard.playback.timeline().start),
};
