/** The events that move the board in any mode: by hand, by typed moves, by playback, with hints. */
import { dequal } from 'dequal';
import type { Definition, PuzzleTypes, TimelineOf } from '../model/definition';
import { isAtEnd, withCursor, withFuture, withMove } from '../model/timeline';
import type { Context, Question } from './event';
import { judgeExercise, practised } from './learn';
import { noteHint, played } from './play';
import { adviceIn, boardIn, gameIn, hidesSolution, hintDegreeIn } from './state';
import { latestAdviceIn, lessonIn, ownMovesIn, puzzleIn, replayIn, type State } from './state';
import { edit, screenOf, turnsBack, withMoveUndone, withOwnMoves } from './watch';

/** Hands the next timeline to the mode. It has other moves if it has an author. */
function withBoard<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  timeline: TimelineOf<T>,
  author?: 'player' | 'solver',
): State<T> {
  const { screen } = state;
  if (timeline === boardIn(state)) return state;
  if (screen.mode === 'play') return played(state, context, timeline, author);
  if (screen.mode === 'learn') return practised(state, timeline, author !== undefined);
  if (author) return withOwnMoves(state, context, timeline);
  return { ...state, screen: { ...screen, timeline } };
}

export const pause = <T extends PuzzleTypes>(state: State<T>): State<T> =>
  state.playingTo === null ? state : { ...state, playingTo: null, isQueue: false };

const stepped = <T extends PuzzleTypes>(state: State<T>) => ({ ...state, stepped: true });

export function seek<T extends PuzzleTypes>(state: State<T>, context: Context<T>, cursor: number) {
  const jumping = { ...pause(state), stepped: false };
  return withBoard(jumping, context, withCursor(boardIn(state), cursor));
}

/** In Watch, a step back after a move by hand undoes it. */
export function step<T extends PuzzleTypes>(state: State<T>, context: Context<T>, by: 1 | -1) {
  const puzzle = puzzleIn(state);
  const screen = puzzle && by < 0 && withMoveUndone(puzzle);
  if (screen) return stepped({ ...pause(state), screen });
  return stepped(seek(state, context, boardIn(state).cursor + by));
}

/** One beat of playback. At the end of the person's own moves, it waits for their solution. */
export function tick<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const next = withBoard(
    stepped(state),
    context,
    withCursor(boardIn(state), boardIn(state).cursor + 1),
  );
  const board = boardIn(next);
  const isWaiting = puzzleIn(next)?.solution === null && context.definition.isComplete(board.start);
  return board.cursor >= (next.playingTo ?? 0) || (isAtEnd(board) && !isWaiting)
    ? pause(next)
    : next;
}

export const playTo = <T extends PuzzleTypes>(state: State<T>, context: Context<T>, to: number) =>
  tick({ ...state, playingTo: to, isQueue: false }, context);

export function toggle<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  if (state.playingTo === Infinity) return pause(state);
  const board = boardIn(state);
  // In a game, Play only redoes: it neither gives the game up nor rewinds it.
  const isOver = isAtEnd(board) && board.cursor > 0 && puzzleIn(state)?.solution !== null;
  if (!isOver || (hidesSolution(state) && !replayIn(state)))
    return playTo(state, context, Infinity);
  const own = ownMovesIn(state);
  return { ...seek(state, context, own < board.cursor ? own : 0), playingTo: Infinity };
}

/** Plays the moves from here, or after those that are still waiting to be played. */
export function enter<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  moves: readonly T['move'][],
): State<T> {
  if (moves.length === 0) return state;
  const board = boardIn(state);
  const waiting = state.isQueue ? board.moves.slice(board.cursor, state.playingTo ?? 0) : [];
  const timeline = withFuture(board, [...waiting, ...moves]);
  const next = withBoard(state, context, timeline, 'player');
  if (next === state) return state;
  const queued = { ...next, playingTo: timeline.moves.length, isQueue: true };
  return state.isQueue ? queued : tick(queued, context);
}

/** A move by hand. If it is the next one on the timeline, it is only a step. */
export function move<T extends PuzzleTypes>(state: State<T>, context: Context<T>, made: T['move']) {
  if (state.isQueue) return enter(state, context, [made]);
  const [board, game, puzzle] = [boardIn(state), gameIn(state), puzzleIn(state)];
  if (puzzle && withMoveUndone(puzzle) && turnsBack(context.definition, puzzle, made)) {
    return step(state, context, -1);
  }
  // After the solver's moves, or a win, a move by hand is the player's own even if it is the same.
  const mayFollow = !game?.won && !game?.bySolver;
  if (mayFollow && dequal(made, board.moves[board.cursor])) return step(state, context, 1);
  return withBoard(stepped(pause(state)), context, withMove(board, made), 'player');
}

export function giveUp<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  const rest = adviceIn(state)?.rest;
  if (!rest?.length) return state;
  const solved = withBoard(state, context, withFuture(boardIn(state), rest), 'solver');
  return playTo(solved, context, Infinity);
}

/** A finger takes hold of the board. If it draws, `draft` is the drawing so far. */
export function hold<T extends PuzzleTypes>(
  state: State<T>,
  { definition }: Context<T>,
  draft?: T['draft'],
): State<T> {
  const puzzle = puzzleIn(state);
  const drawn = puzzle && draft && screenOf(definition, { ...puzzle.draft, draft }, 'edit');
  return { ...pause(state), gesture: { drawn: drawn ?? undefined } };
}

/** Ends the gesture: what it drew becomes one edit, and a wheel that it turned makes these moves. */
export function release<T extends PuzzleTypes>(
  state: State<T>,
  context: Context<T>,
  moves: readonly T['move'][] = [],
): State<T> {
  if (!state.gesture) return state;
  const { drawn } = state.gesture;
  const free: State<T> = { ...state, gesture: null };
  if (drawn) return edit(free, context, () => drawn.draft.draft);
  const turned = moves.reduce((sofar: State<T>, made) => move(sofar, context, made), free);
  return { ...turned, stepped: false };
}

/** Where hints come by degrees, each one shows more. From a dead end, a hint first goes back. */
export function hint<T extends PuzzleTypes>(state: State<T>, context: Context<T>): State<T> {
  if ('draft' in state.screen) return state;
  const advice = adviceIn(state);
  if (advice?.rest === null && advice.backTo !== null && advice.backTo < boardIn(state).cursor) {
    return hint(seek(state, context, advice.backTo), context);
  }
  const hinted = {
    timeline: boardIn(state),
    step: latestAdviceIn(state)?.advice.step,
    degree: hintDegreeIn(state) + 1,
  };
  return judgeExercise(
    noteHint({ ...state, screen: { ...state.screen, hinted } }, context),
    context,
  );
}

export function adviceQuestion<T extends PuzzleTypes>(
  state: State<T>,
  definition: Definition<T>,
): Question<T> | null {
  const [timeline, game, lesson] = [boardIn(state), gameIn(state), lessonIn(state)];
  if (adviceIn(state)) return null;
  return {
    about: [timeline],
    ask(ask, reply) {
      const done = (advice: T['advice']) =>
        reply((latest, context) => {
          const screen = { ...latest.screen, advised: { timeline, advice } };
          return judgeExercise(noteHint({ ...latest, screen }, context), context);
        });
      if (game) definition.advise(ask, timeline, game.way, done);
      else if (lesson) definition.course.advise(ask, lesson, done);
    },
  };
}
