/** Keeps the solutions that the page needs coming from the worker. They are known by position. */
import { create } from 'zustand';
import { sameItems } from '../../core/lists';
import { positionsAlong, type Move } from '../../core/wheels/moves';
import { fromDigits } from '../../core/wheels/notation';
import { formatPosition, type Position } from '../../core/wheels/position';
import { timelineIn } from '../workspace/state';
import { usePage } from '../app/page';
import { solver } from '../app/worker';
import type { Timeline } from '../workspace/timeline';
import { positionOn, wheelsDesk, type WheelsPapers } from './desk';

export type Solutions = ReadonlyMap<string, readonly Move[]>;

export const useSolutions = create<{ known: Solutions }>(() => ({ known: new Map() }));

export const solutionIn = (known: Solutions, position: Position) =>
  known.get(formatPosition(position));

export const solutionOf = (position: Position) =>
  solutionIn(useSolutions.getState().known, position);

export const useSolution = (position: Position) =>
  useSolutions(({ known }) => solutionIn(known, position));

/** Beyond this many, what the page no longer needs is forgotten. */
const MAX_KNOWN = 20_000;

function needed(papers: WheelsPapers): Position[] {
  const { mode, game, board } = papers;
  const reviewed = mode === 'play' && game?.won ? game.timeline : null;
  const along = reviewed ? positionsAlong(reviewed.start, reviewed.moves) : [];
  return [positionOn(timelineIn(papers)), board.start, ...along];
}

/** The rest of a smallest shortest solution is one too, so one answer serves its whole path. */
function learn(positions: Position[], answers: (string | null)[]): void {
  let known = new Map(useSolutions.getState().known);
  if (known.size > MAX_KNOWN) {
    const keys = new Set(needed(wheelsDesk.use.getState()).map(formatPosition));
    known = new Map([...known].filter(([key]) => keys.has(key)));
  }
  answers.forEach((digits, index) => {
    if (digits === null) return;
    const moves = fromDigits(digits);
    positionsAlong(positions[index], moves).forEach((position, made) => {
      known.set(formatPosition(position), moves.slice(made));
    });
  });
  useSolutions.setState({ known });
}

/** What the answer is about: the start while the board holds its solution, else the position shown. */
export function subjectOf(board: Timeline<Position, Move>, known: Solutions): Position {
  const solution = solutionIn(known, board.start);
  return !solution || sameItems(solution, board.moves) ? board.start : positionOn(board);
}

let asked = new Set<string>();
let warmedUp = false;

function refresh(): void {
  if (usePage.getState().puzzle !== 'wheels') return;
  const papers = wheelsDesk.use.getState();
  const missing = needed(papers).filter((position) => !solutionOf(position));
  if (missing.some((position) => !asked.has(formatPosition(position)))) {
    asked = new Set(missing.map(formatPosition));
    solver.ask('solutions', 'solveWheels', Uint8Array.from(missing.flat()), {
      answers: (answers, first) => learn(missing.slice(first), answers),
      end: () => asked.clear(),
    });
  }
  // Only a game asks after every move, so only a game is worth the deepest table.
  if (papers.mode === 'play' && !warmedUp) {
    warmedUp = true;
    solver.ask('warm-up', 'warmUp', null);
  }
  wheelsDesk.plan(papers.board.start, solutionOf(papers.board.start) ?? []);
}

export function keepWheelsSolved(): void {
  for (const store of [wheelsDesk.use, useSolutions, usePage]) store.subscribe(refresh);
  refresh();
}
