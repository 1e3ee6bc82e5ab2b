import { DISTINCT_SLOTS, fromDistinct } from '../../src/core/wheels/position';

function choices(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, index) =>
    choices(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

/** A real position for each way that a stage's pieces can lie once the earlier stages are done. */
export function casesOf({ goal, stages }, stage) {
  const { piece } = stages[stage];
  const finished = stages.slice(0, stage).flatMap(({ homes }) => homes);
  const free = DISTINCT_SLOTS.filter((slot) => slot % 2 === piece % 2 && !finished.includes(slot));
  const others = free.map((slot) => goal[slot]).filter((each) => each !== piece);
  return choices(free, free.length - others.length).map((slots) => {
    const rest = [...others];
    const pieceIn = (slot) => (slots.includes(slot) ? piece : rest.pop());
    return fromDistinct(
      DISTINCT_SLOTS.map((slot) => (free.includes(slot) ? pieceIn(slot) : goal[slot])),
    );
  });
}

/** The moves made, and then those that `advise` gives until it is done. It is asked after each step. */
export function followAdvice(advise, made = []) {
  const moves = [...made];
  for (let steps = 0; steps < 60; steps++) {
    const { phase, back, left } = advise(moves);
    if (phase === 'done') return moves;
    moves.push(...back, ...left.setUp, ...left.trick, ...left.undo);
  }
  throw new Error(`The advice goes on for ever after ${made.join('')}`);
}
