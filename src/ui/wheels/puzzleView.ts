import { contestInput } from '../../core/wheels/contest';
import { GOALS, type Wheels } from '../../core/wheels/toys';
import { wheelsIllustration } from '../../picture/wheels/illustration';
import { wheelsScene } from '../../picture/wheels/scene';
import type { UserDocument } from '../../store/model/records';
import { entered, exampleOf, type WheelsTypes, wheelsAt } from '../../store/wheels/definition';
import { hidesSolution, ownMovesIn, solutionIn } from '../../store/controller/state';
import type { PuzzleView } from '../puzzleView';
import { lazyComponent } from '../shell/lazyComponent';
import { levelName } from './useWheels';
import { WatchPage } from './WatchPage';
import './wheels.css';

function wheelsIn(document: UserDocument<WheelsTypes>): Wheels | undefined {
  if (document.kind === 'draft') return entered(document.draft);
  if (document.kind === 'list') return document.preview?.first;
  return 'timeline' in document ? wheelsAt(document.timeline) : undefined;
}

export const wheelsView: PuzzleView<WheelsTypes> = {
  pages: {
    watch: WatchPage,
    play: lazyComponent(async () => (await import('./PlayPage')).PlayPage),
    edit: lazyComponent(async () => (await import('./EditPage')).EditPage),
    learn: lazyComponent(async () => (await import('./LearnPage')).LearnPage),
  },
  Verdicts: lazyComponent(async () => (await import('./Verdicts')).Verdicts),
  keys: ({ shell: { puzzles, keys } }) => [[puzzles.wheels, [[['1', '2', '3', '4'], keys.turn]]]],
  count: (moves, t) => t.wheels.moves(moves),
  levelName,
  draftName: (entries, t) => {
    const { toy, goal } = entered(entries);
    const name = t.recent.position(t.wheels.toys[toy]);
    return goal ? t.wheels.goal.inRecent(name) : name;
  },

  thumbnail(document, { settings }, theme) {
    const wheels = wheelsIn(document);
    if (!wheels) return null;
    return wheelsScene({ ...wheels, paints: settings.get(`paints/${wheels.toy}`) }, theme);
  },

  rulePictures({ settings, workspaces }, theme) {
    const { toy } = workspaces.wheels.playback.timeline().start;
    const goal = { toy, position: GOALS[toy], paints: settings.get(`paints/${toy}`) };
    return [
      wheelsScene({ ...goal, arrow: { move: 1, clicks: 1 } }, theme, 28),
      wheelsScene(goal, theme),
      wheelsScene({ ...goal, ...exampleOf(toy) }, theme),
    ];
  },

  illustration({ settings, workspaces: { wheels } }, t) {
    const state = wheels.store.getState();
    const { start, moves, cursor } = wheels.playback.timeline();
    const paints = settings.get(`paints/${start.toy}`);
    const [stages, own, hidden] = [
      solutionIn(state)?.stages,
      ownMovesIn(state),
      hidesSolution(state),
    ];
    const labels = settings.get('labels');
    return wheelsIllustration({ ...start, moves, cursor, paints, labels, stages, own, hidden }, t);
  },

  text: ({ workspaces }) =>
    contestInput([wheelsAt(workspaces.wheels.playback.timeline()).position]),
};
