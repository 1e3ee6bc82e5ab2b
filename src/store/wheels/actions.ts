import { sameItems } from '../../core/lists';
import { isReal } from '../../core/wheels/faults';
import type { Position } from '../../core/wheels/position';
import type { Mode } from '../workspace/state';
import { DAILY_LEVEL, dailySeed, freshSeed, gameOf, OWN_LEVEL } from '../game/game';
import { notify } from '../app/notices';
import { timelineOf, withCursor, withMove } from '../workspace/timeline';
import { cancelDeal, deal } from './dealing';
import { editedPosition, positionOn, wheelsDesk, type Edits } from './desk';
import { solutionOf, subjectOf, useSolutions } from './solutions';

/** A level is a distance in digits, or one of these two words. */
export const RANDOM_LEVEL = 'random';
const DAILY_DISTANCE = 9;

export const NAMED_DISTANCES = {
  easy: 3,
  medium: 6,
  hard: 10,
  contest: 16,
  expert: 21,
  hardest: 26,
};

export function newGame(level: string, seed = level === DAILY_LEVEL ? dailySeed() : freshSeed()) {
  const exact = level === DAILY_LEVEL ? DAILY_DISTANCE : Number(level);
  deal(seed, level === RANDOM_LEVEL ? null : exact, ({ position, par }) =>
    wheelsDesk.startGame(gameOf(position, { level, seed, par })),
  );
}

export function playPosition(position: Position): void {
  const par = solutionOf(position)?.length;
  if (par) wheelsDesk.startGame(gameOf(position, { level: OWN_LEVEL, seed: '', par }));
}

export function solveFromHere(): void {
  wheelsDesk.solveWith(solutionOf(positionOn(wheelsDesk.timeline())) ?? []);
}

export function setMode(mode: Mode): void {
  const { game, board, draft, mode: before } = wheelsDesk.use.getState();
  if (before === 'edit' && mode === 'watch' && !isReal(editedPosition(draft))) {
    notify({ topic: 'editor', tone: 'info', text: (t) => t.wheels.editor.waits });
  }
  if (mode === 'play' && !game) return newGame(String(NAMED_DISTANCES.easy));
  cancelDeal();
  const subject = subjectOf(board, useSolutions.getState().known);
  const edited = editedPosition(draft);
  // An unfinished entry waits in the editor until it is real.
  if (mode !== 'edit' || !isReal(edited) || sameItems(edited, subject)) {
    return wheelsDesk.put({ mode });
  }
  wheelsDesk.replace({ mode, draft: timelineOf(subject), board: timelineOf(subject) });
}

function showEdits(draft: Edits): void {
  const position = editedPosition(draft);
  wheelsDesk.put(isReal(position) ? { draft, board: timelineOf(position) } : { draft });
}

export function editTo(position: Position): void {
  const { draft } = wheelsDesk.use.getState();
  if (!sameItems(position, editedPosition(draft))) showEdits(withMove(draft, position));
}

export function stepEdits(direction: 1 | -1): void {
  const { draft } = wheelsDesk.use.getState();
  showEdits(withCursor(draft, draft.cursor + direction));
}
