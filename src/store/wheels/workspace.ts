/** The wheels' workspace, with what only this puzzle has. */
import { dequal } from 'dequal';
import type { Source } from '../../core/text/decode';
import { isRealAt, positionAt, type Batch } from '../../core/wheels/batch';
import { claimedMoves, type WheelsVerdict } from '../../core/wheels/check';
import { fromDigits } from '../../core/wheels/notation';
import type { Position } from '../../core/wheels/position';
import { goalOf, type Target, type Toy, type Wheels } from '../../core/wheels/toys';
import { documentsOf } from '../controller/event';
import type { Shared } from '../controller/shared';
import { draftIn, gameIn, keptIn, modeIn, ownMovesIn, type State } from '../controller/state';
import { createWorkspace, type Workspace } from '../controller/workspace';
import { SHORTEST } from '../model/definition';
import type { UserDocument, ViewRecord } from '../model/records';
import { createSettings } from '../model/settings';
import {
  entered,
  exampleOf,
  wheelsAt,
  wheelsDefinition as definition,
  type WheelsTypes,
} from './definition';
import { createEditorTaps, haveSamePieces } from './editor';
import { WHEELS_SETTINGS, type Way } from './format';
import { levelOf, MAIN_LEVELS } from './levels';
import { createPositionList } from './positionList';

/** What was about one position is forgotten once another is on show. */
function fitOptions(state: State<WheelsTypes>, before: State<WheelsTypes>) {
  const { options } = state;
  if (options !== before.options) return options;
  if (draftIn(state) !== draftIn(before)) return { list: options.list, row: null };
  const hasLeft = modeIn(state) !== 'watch' || ownMovesIn(state) !== ownMovesIn(before);
  return hasLeft && options.showsSearch ? { ...options, showsSearch: false } : options;
}

export function createWheels(shared: Shared) {
  const { worker, notices, records } = shared;
  const settings = createSettings(WHEELS_SETTINGS, records);
  let warmedUp: Target | undefined;
  /** What Watch showed of each toy when it was left for one with other pieces. */
  const viewsLeft = new Map<Toy, ViewRecord<WheelsTypes>>();

  function afterEvent(state: State<WheelsTypes>, before: State<WheelsTypes>): void {
    if (state.options.list !== before.options.list) list.follow(state.options.list);
    if (modeIn(state) !== 'edit') entering.setPart(null);
    // Only a game asks after every move, so only a game is worth the deepest table.
    const start = gameIn(state)?.timeline.start;
    const target = start && { toy: start.toy, goal: start.goal };
    if (!target || dequal(target, warmedUp)) return;
    warmedUp = target;
    worker.ask('warm-up', 'warmUp', target);
  }

  const way = () => (settings.get('byMethod') ? 'method' : SHORTEST);
  const extras = { way, fitOptions, afterEvent };
  const workspace: Workspace<WheelsTypes> = createWorkspace(definition, shared, extras);
  const { store, playback, editor, view } = workspace;
  const list = createPositionList(workspace, shared);
  const entering = createEditorTaps(workspace);

  /** Sets out for this goal from the board as it stands. Trying one goal after another is one document. */
  function setGoal(goal: Position | undefined): void {
    const { toy, position } = wheelsAt(playback.timeline());
    const wheels = { toy, position, ...(goal && { goal }) };
    const { start } = playback.timeline();
    const isRetry = goal && start.goal && dequal(start.position, position);
    list.close();
    if (isRetry) editor.replace(wheels);
    else editor.openSaved(wheels);
  }

  return {
    ...workspace,
    setGoal,
    list,
    entering,

    /** Opens the editor on a blank board. */
    enterToy(toy?: Toy): void {
      list.close();
      entering.clear(toy);
    },

    /** Opens the editor on the goal. */
    drawGoal(): void {
      setGoal(goalOf(playback.timeline().start));
      workspace.setMode('edit');
      entering.setPart('goal');
    },

    /** Chooses how this game and the next ones are played. */
    setWay(chosen: Way): void {
      settings.set('byMethod', chosen === 'method');
      const game = gameIn(store.getState());
      // The ladder's puzzles are too short for the method, which is for whole shuffles.
      if (chosen === 'method' && game?.ladder) {
        workspace.games.deal(levelOf(game.timeline.start.toy, MAIN_LEVELS.random));
      } else workspace.games.setWay(chosen);
    },

    /** Watches the same position if the toy has the same pieces, or else the last one that it had. */
    watchToy(toy: Toy): void {
      const { timeline, own } = keptIn(store.getState()).puzzle;
      const reached = wheelsAt({ ...timeline, cursor: own });
      if (toy === reached.toy) return;
      if (haveSamePieces(toy, reached.toy)) return editor.openUnsaved({ ...reached, toy });
      viewsLeft.set(reached.toy, view.take());
      const left = viewsLeft.get(toy);
      const { game, lesson } = view.take();
      const isKept = left && ('kind' in left.draft || records.get(left.draft.id));
      if (isKept) return view.restore({ ...left, game, lesson });
      const drafts = documentsOf({ definition, records: records.all() }, 'draft');
      const saved = drafts.find(({ draft }) => entered(draft).toy === toy);
      if (saved) workspace.openDocument(saved);
      else editor.openUnsaved(exampleOf(toy));
    },

    /** Plays the checked program's own moves if it gave any, and otherwise shows the right ones. */
    watchCase(batch: Batch, index: number, verdict: WheelsVerdict): void {
      const claimed = isRealAt(batch, index) ? claimedMoves(verdict.found) : null;
      const moves = fromDigits(claimed ?? '');
      editor.openUnsaved({ toy: 'classic', position: positionAt(batch, index) }, { moves });
      workspace.setOptions({ answer: claimed || undefined });
      if (claimed) playback.playTo(moves.length);
    },

    openInput(input: WheelsTypes['input'], source: Source, edited?: Wheels): void {
      const count = input.batch.lines.length;
      if (count > 1) return list.add(source, input.batch);
      if (count === 1) {
        list.close();
        return workspace.openInput(input, source, edited);
      }
      const problem = { kind: 'empty', line: 1, column: 1 } as const;
      notices.show({ topic: 'input', tone: 'error', text: (t) => t.input.problem(problem) });
    },

    openDocument(document: UserDocument<WheelsTypes>): void {
      if (document.kind === 'list') list.open(document);
      else workspace.openDocument(document);
    },
  };
}
