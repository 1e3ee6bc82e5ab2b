/** Turns a plan into what is shown on the board. */
import { turnsOf, type Move } from '../moves';
import { DISTINCT_SLOTS } from '../position';
import type { AimedTurn, Coaching, Phase, SlotPath } from './coaching';
import { movesLeft, type Plan } from './plan';
import { slotAfter } from './sequences';

export const pathsOf = (moves: readonly Move[]): SlotPath[] =>
  DISTINCT_SLOTS.map((from) => ({ from, to: slotAfter(from, moves) })).filter(
    ({ from, to }) => from !== to,
  );

function phaseOf({ step, left }: Plan): Phase {
  if (step.trick.length === 0) return 'by-eye';
  if (left.setUp.length > 0) return 'set-up';
  return left.trick.length > 0 ? 'trick' : 'undo';
}

function turnsLeft({ aims, back, left }: Plan, made: readonly Move[]): AimedTurn[] {
  if (aims.length === 0) return [];
  const turns = turnsOf(left.setUp);
  return turns.map(({ from, clicks }, index) => {
    const { what, slot, to } = aims[aims.length - turns.length + index];
    const before = [...made, ...back, ...left.setUp.slice(0, from)];
    return {
      what,
      from: slotAfter(slot, before),
      to,
      moves: left.setUp.slice(from, from + clicks),
    };
  });
}

/** The part of the coaching that follows from the plan, after these moves of its step. */
export function describe(plan: Plan, made: readonly Move[]) {
  const { piece, home, step, back, left } = plan;
  const phase = phaseOf(plan);
  const places = { from: slotAfter(piece, step.setUp), to: slotAfter(home, step.setUp) };
  const homeNow = { 'set-up': slotAfter(home, made), trick: places.to };
  return {
    phase,
    home,
    target: {
      from: slotAfter(piece, made),
      to: phase === 'set-up' || phase === 'trick' ? homeNow[phase] : home,
    },
    places: phase === 'by-eye' ? null : places,
    paths: pathsOf(step.trick),
    turns: turnsLeft(plan, made),
    back,
    left,
    next: movesLeft(plan).at(0) ?? null,
    step,
  };
}

export const doneCoaching = (stages: number): Coaching => ({
  stage: stages,
  stages,
  placed: 0,
  phase: 'done',
  slip: false,
  dimmed: [],
  piece: null,
  target: null,
  home: null,
  places: null,
  paths: [],
  turns: [],
  back: [],
  left: { setUp: [], trick: [], undo: [] },
  next: null,
  step: { setUp: [], trick: [], undo: [] },
});
