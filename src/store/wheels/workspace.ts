/** The wheels' workspace, with what only this puzzle has. */
import { range } from '../../core/lists';
import type { Source } from '../../core/text/decode';
import { nextTurn } from '../../core/wheels/method/hints';
import { applyMoves, positionsAlong, type Move } from '../../core/wheels/moves';
import type { Toy, Wheels } from '../../core/wheels/toys';
import type { SharedStores } from '../controller/shared';
import type { UserDocument } from '../model/records';
import { follow } from '../subscribe';
import { adviceIn } from '../controller/state';
import { madeMoves, type Timeline } from '../model/timeline';
import { createWorkspace } from '../controller/workspace';
import { wheelsDefinition } from './definition';
import { createEditorTaps } from './editor';
import { isComplete } from './editHistory';
import { exampleOf } from './examples';
import { createPositionList } from './positionList';
import { endsAfter, turnsIn } from './shownTurns';
import type { Entries, WheelsTypes } from './types';

/** The wheels as they stand at the cursor. */
export const wheelsAt = (timeline: Timeline<Wheels, Move>): Wheels => ({
  toy: timeline.start.toy,
  position: applyMoves(timeline.start.position, madeMoves(timeline)),
});

export interface Review {
  /** How far from the goal the wheels were at the start, and after each move. */
  readonly distances: readonly number[];
  /** The numbers, from 1, of the moves that led no closer. */
  readonly mistakes: readonly number[];
}

export function createWheels(shared: SharedStores) {
  const workspace = createWorkspace(wheelsDefinition, shared);
  const { store, playback, editor } = workspace;
  const { worker, notices } = shared;
  const list = createPositionList(workspace, shared);
  const entering = createEditorTaps(workspace);
  const warmedUp = new Set<Toy>();

  /** Only a game asks after every move, so only a game is worth the deepest table. */
  function warmUpForGame(): void {
    const { mode, game } = store.getState();
    const toy = game?.timeline.start.toy;
    if (mode !== 'play' || !toy || warmedUp.has(toy)) return;
    warmedUp.add(toy);
    worker.ask('warm-up', 'warmUp', toy);
  }

  return {
    ...workspace,
    list,
    entering,

    /** Opens the editor on a blank board. */
    enterToy(): void {
      list.close();
      entering.clear();
      workspace.setMode('edit');
    },

    /** Plays to the end of the turn that is under way or comes next. */
    playTurn(): void {
      const turn = turnsIn(store.getState()).find((each) =>
        endsAfter(each, playback.timeline().cursor),
      );
      if (turn) playback.playTo(turn.from + turn.clicks);
    },

    /** In a demonstration the coach names the turn, since a set-up's last may run on into the trick. */
    playAdvisedTurn(): void {
      const coaching = adviceIn(store.getState())?.coaching;
      playback.playTo(playback.timeline().cursor + ((coaching && nextTurn(coaching)?.clicks) ?? 1));
    },

    /** Watches the same position on another toy if that has the same pieces, or else an example. */
    watchToy(toy: Toy): void {
      const wheels = { ...store.getState().watched.start, toy };
      editor.openUnsaved(isComplete(wheels) ? wheels : exampleOf(toy));
    },

    /** Reviews a finished game, which counts as the coach's help. Returns what cancels it. */
    review(start: Wheels, moves: readonly Move[], done: (review: Review) => void): () => void {
      const pieces = Uint8Array.from(positionsAlong(start.position, moves).flat());
      const distances: number[] = [];
      worker.ask(
        'review',
        'solveList',
        { toy: start.toy, pieces },
        {
          answers: (more, first) =>
            more.forEach((digits, at) => (distances[first + at] = digits?.length ?? 0)),
          end() {
            workspace.games.noteHelp(start, 'coach');
            const lostGround = (number: number) => distances[number] >= distances[number - 1];
            done({ distances, mistakes: range(distances.length).slice(1).filter(lostGround) });
          },
        },
      );
      return () => worker.cancel('review');
    },

    openInput(input: WheelsTypes['input'], source: Source, edited?: Entries): void {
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
      workspace.openDocument(document);
    },

    start(signal: AbortSignal): void {
      workspace.start(signal);
      list.start(signal);
      follow([store], signal, warmUpForGame);
    },
  };
}
