/** The events that move the board in any mode: by hand, by typed moves, by playback, with hints. */
import { dequal } from 'dequal';
import type { Advice, Definition, Draft, Move, TimelineOf } from '../model/definition';
import { isAtEnd, withCursor, withFuture, withMove } from '../model/timeline';
import type { Context, Question } from './event';
import { judgeExercise, practised } from './learn';
import { noteHint, played } from './play';
import { adviceIn, boardIn, gameIn, hidesSolution, hintDegreeIn } from './state';
import { latestAdviceIn, lessonIn, ownMovesIn, puzzleIn, replayIn, type State } from './state';
import { edit, screenOf, turnsBack, withMoveUndone, withOwnMoves } from './watch';

/** Hands the next timeline to the mode. It has other moves if it has an author. */
function withBoard(
  state: State,
  context: Context,
  timeline: TimelineOf,
  author?: 'player' | 'solver',
): State {
  const { screen } = state;
  if (timeline === boardIn(state)) return state;
  if (screen.mode === 'play') return played(state, context, timeline, author);
  if (screen.mode === 'learn') return practised(state, timeline, author !== undefined);
  if (author) return withOwnMoves(state, context, timeline);
  return { ...state, screen: { ...screen, timeline } };
}

export const pause = (state: State): State =>
  state.playingTo === null ? state : { ...state, playingTo: null, isPlayingTyped: false };

const stepped = (state: State) => ({ ...state, stepped: true });

export function seek(state: State, context: Context, cursor: number) {
  const jumping = { ...pause(state), stepped: false };
  return withBoard(jumping, context, withCursor(boardIn(state), cursor));
}

/** In Watch, a step back after a move by hand undoes it. */
export function step(state: State, context: Context, by: 1 | -1) {
  const puzzle = puzzleIn(state);
  const screen = puzzle && by < 0 && withMoveUndone(puzzle);
  if (screen) return stepped({ ...pause(state), screen });
  return stepped(seek(state, context, boardIn(state).cursor + by));
}

/** One beat of playback. At the end of the person's own moves, it waits for their solution. */
export function tick(state: State, context: Context): State {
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

export const playTo = (state: State, context: Context, to: number) =>
  tick({ ...state, playingTo: to, isPlayingTyped: false }, context);

export function toggle(state: State, context: Context): State {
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
export function enter(state: State, context: Context, moves: readonly Move[]): State {
  if (moves.length === 0) return state;
  const board = boardIn(state);
  const waiting = state.isPlayingTyped ? board.moves.slice(board.cursor, state.playingTo ?? 0) : [];
  const timeline = withFuture(board, [...waiting, ...moves]);
  const next = withBoard(state, context, timeline, 'player');
  if (next === state) return state;
  const queued = { ...next, playingTo: timeline.moves.length, isPlayingTyped: true };
  return state.isPlayingTyped ? queued : tick(queued, context);
}

/** A move by hand. If it is the next one on the timeline, it is only a step. */
export function move(state: State, context: Context, made: Move) {
  if (state.isPlayingTyped) return enter(state, context, [made]);
  const [board, game, puzzle] = [boardIn(state), gameIn(state), puzzleIn(state)];
  if (puzzle && withMoveUndone(puzzle) && turnsBack(context.definition, puzzle, made)) {
    return step(state, context, -1);
  }
  // After the solver's moves, or a win, a move by hand is the player's own even if it is the same.
  const mayFollow = !game?.won && !game?.bySolver;
  if (mayFollow && dequal(made, board.moves[board.cursor])) return step(state, context, 1);
  return withBoard(stepped(pause(state)), context, withMove(board, made), 'player');
}

export function giveUp(state: State, context: Context): State {
  const rest = adviceIn(state)?.rest;
  if (!rest?.length) return state;
  const solved = withBoard(state, context, withFuture(boardIn(state), rest), 'solver');
  return playTo(solved, context, Infinity);
}

/** A finger takes hold of the board. If it draws, `draft` is the drawing so far. */
export function hold(state: State, { definition }: Context, draft?: Draft): State {
  const puzzle = puzzleIn(state);
  const drawn = puzzle && draft && screenOf(definition, { ...puzzle.draft, draft }, 'edit');
  return { ...pause(state), gesture: { drawn: drawn ?? undefined } };
}

/** Ends the gesture: what it drew becomes one edit, and a wheel that it turned makes these moves. */
export function release(state: State, context: Context, moves: readonly Move[] = []): State {
  if (!state.gesture) return state;
  const { drawn } = state.gesture;
  const free: State = { ...state, gesture: null };
  if (drawn) return edit(free, context, () => drawn.draft.draft);
  const turned = moves.reduce((sofar: State, made) => move(sofar, context, made), free);
  return { ...turned, stepped: false };
}

/** Where hints come by degrees, each one shows more. From a dead end, a hint first goes back. */
export function hint(state: State, context: Context): State {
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

export function adviceQuestion(state: State, definition: Definition): Question | null {
  const [timeline, game, lesson] = [boardIn(state), gameIn(state), lessonIn(state)];
  if (adviceIn(state)) return null;
  return {
    about: [timeline],
    ask(ask, reply) {
      const done = (advice: Advice<Move>) =>
        reply((latest, context) => {
          const screen = { ...latest.screen, advised: { timeline, advice } };
          return judgeExercise(noteHint({ ...latest, screen }, context), context);
        });
      if (game) definition.advise(ask, timeline, game.way, done);
      else if (lesson) definition.course.advise(ask, lesson, done);
    },
  };
}
