/** A student's program for the wheels, and its likely mistakes. Only distances come from the solver. */
import { applyMove } from '../../src/core/wheels/moves';
import { GOAL } from '../../src/core/wheels/position';
import { numbersIn } from '../harness/fixtures';
import { solve } from '../harness/solver';

const known = new Map();

/** Every solution of exactly this length, smallest first, where no shorter one exists. */
function solutionsOf(position, length) {
  if (length === 0) return [''];
  return [1, 2, 3, 4].flatMap((move) => {
    const next = applyMove(position, move);
    if (solve(next, length - 1) === null) return [];
    return solutionsOf(next, length - 1).map((rest) => move + rest);
  });
}

export function shortestSolutions(position) {
  const key = position.join();
  if (!known.has(key)) {
    const best = solve(position, 18);
    known.set(key, best === null ? [] : solutionsOf(position, best.length));
  }
  return known.get(key);
}

const smallestBy = (keyOf) => (all) => all.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)))[0];
const renamed = (digits, names) => digits.replace(/./g, (digit) => names[digit - 1]);
const backwards = (digits) => renamed(digits.split('').reverse().join(''), '3412');
const agrees = (position, test) => position.every((piece, at) => !test(at) || piece === GOAL[at]);

const RIGHT = {
  limit: 16,
  positions: (all) => all,
  isSolved: (position) => agrees(position, () => true),
  choose: (all) => all[0],
  finds: () => true,
  solved: 'PUZZLE ALREADY SOLVED',
};

/** With no changes it is right. */
export function wheelsProgram(changes = {}) {
  const it = { ...RIGHT, ...changes };
  return (input) => {
    const positions = it.positions(input.trim().split('\n').slice(1).map(numbersIn));
    const lines = positions.map((position, index) => {
      if (it.isSolved(position, index)) return it.solved;
      const all = shortestSolutions(position).filter(({ length }) => length <= it.limit);
      const found = all.length > 0 && it.finds(position, positions.slice(0, index));
      return found ? it.choose(all) : 'NO SOLUTION WAS FOUND IN 16 STEPS';
    });
    return lines.join('\n');
  };
}

export const WHEELS_MISTAKES = {
  'stops at 15 moves': { limit: 15 },
  'goes on to 17 moves': { limit: 17 },
  'prints the largest of the shortest': { choose: (all) => all.at(-1) },
  'tries the moves in the order 1, 3, 2, 4': { choose: smallestBy((it) => renamed(it, '1324')) },
  'makes a half turn of the right wheel as 444': { choose: (all) => all[0].replace('222', '444') },
  'takes the smallest way out from the goal for the last eight moves': {
    choose: smallestBy((it) => it.slice(0, -8) + backwards(it.slice(-8))),
  },
  'takes the smallest way out from the goal, but for half turns': {
    choose: (all) => smallestBy(backwards)(all.filter((it) => !/333|444/.test(it))),
  },
  'takes the first meeting that the search from the goal finds': {
    choose(all) {
      const meeting = smallestBy((it) => backwards(it.slice(-8)))(all);
      return all.find((it) => it.length <= 8 || it.endsWith(meeting.slice(-8)));
    },
  },
  'never makes the same move three times running': {
    finds: (position) => shortestSolutions(position).some((it) => !/(.)\1\1/.test(it)),
  },
  'turns the right wheel the wrong way': { choose: (all) => renamed(all[0], '1432') },
  'prints the second half backwards': {
    choose: ([it]) => it.slice(0, 8) + backwards(it.slice(8)),
  },
  'meets only after whole rounds of both searches': {
    finds: (position) => shortestSolutions(position)[0].length % 2 === 0,
  },
  'misses a start that lies in the table from the goal': {
    finds: (position) => shortestSolutions(position)[0].length > 8,
  },
  'compares only the left wheel': { isSolved: (position) => agrees(position, (at) => at < 12) },
  'compares only the triangles': { isSolved: (position) => agrees(position, (at) => at % 2 === 1) },
  'prints an empty line for a solved position': { solved: '' },
  'sees that a position is solved only if it is the first': {
    isSolved: (position, index) => index === 0 && RIGHT.isSolved(position),
  },
  'answers only the first ten': { positions: (all) => all.slice(0, 10) },
  'does not clear the positions that it has seen': {
    finds: (position, earlier) => !earlier.some((other) => other.join() === position.join()),
  },
  'does not clear the flag that says it gave up': {
    finds: (_, earlier) => earlier.every((other) => solve(other, 16) !== null),
  },
};

const ordersOf = (moves) =>
  moves.length === 0
    ? [[]]
    : moves.flatMap((move) =>
        ordersOf(moves.filter((other) => other !== move)).map((rest) => [move, ...rest]),
      );

export const MOVE_ORDERS = ordersOf([1, 2, 3, 4]);

const steps = new Map();

/** A move on a position written as text. It is remembered, since many programs make the same. */
function neighbour(key, move) {
  if (!steps.has(key)) {
    const position = Array.from(key, (letter) => letter.charCodeAt(0));
    steps.set(
      key,
      [1, 2, 3, 4].map((each) => String.fromCharCode(...applyMove(position, each))),
    );
  }
  return steps.get(key)[move - 1];
}

/** A breadth-first search that keeps the first way to each position, and yields each level. */
function* levelsFrom(position, order) {
  let [before, level] = [new Map(), new Map([[String.fromCharCode(...position), '']])];
  for (;;) {
    yield level;
    const next = new Map();
    for (const [key, way] of level) {
      for (const move of order) {
        const to = neighbour(key, move);
        if (!before.has(to) && !level.has(to) && !next.has(to)) next.set(to, way + move);
      }
    }
    [before, level] = [level, next];
  }
}

/** The levels of a search, each made on first use. */
function searchFrom(position, order) {
  const [source, levels] = [levelsFrom(position, order), []];
  return (depth) => {
    while (levels.length <= depth) levels.push(source.next().value);
    return levels[depth];
  };
}

const searches = new Map();

/**
 * Programs that really search, with no help from the solver. Each builds a table back from the goal
 * in this order of moves, reverses the first way found, and mends its half turns. `tableDepth` says
 * how many moves of a solution of some length come from the table.
 */
export function tablePrograms(order) {
  const table = searchFrom(GOAL, order);
  return (tableDepth) => (position) => {
    if (!searches.has(position.join()))
      searches.set(position.join(), searchFrom(position, [1, 2, 3, 4]));
    const forward = searches.get(position.join());
    for (let length = 0; length <= 16; length++) {
      const level = table(tableDepth(length));
      for (const [key, way] of forward(length - tableDepth(length))) {
        if (!level.has(key)) continue;
        return (way + backwards(level.get(key))).replaceAll('333', '111').replaceAll('444', '222');
      }
    }
    return null;
  };
}
