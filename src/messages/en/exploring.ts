import type { Cycles } from '../../core/wheels/effect';
import type { End } from '../../core/wheels/frontiers';
import { counted, grouped } from '../plural';

const number = (count: number) => grouped(count, ',').replace(/^(\d)(\d{3})$/, '$1,$2');
const moves = (count: number) => counted(count, 'move');
const positions = (count: number) => `${number(count)} ${count === 1 ? 'position' : 'positions'}`;
const about = (isEstimate: boolean) => (isEstimate ? 'about ' : '');

const ENDS: Record<End, string> = { start: 'the start', goal: 'the goal' };

const NUMERALS = 'no one two three four five six seven eight nine ten eleven'.split(' ');

function cycles({ ofTriangles, length, count }: Cycles): string {
  const pieces = ofTriangles ? 'triangles' : 'separators';
  if (count === 1) return `${length === 2 ? 'swaps' : 'cycles'} ${NUMERALS[length]} ${pieces}`;
  if (length === 2) return `swaps ${NUMERALS[count]} pairs of ${pieces}`;
  return `cycles ${NUMERALS[count]} sets of ${NUMERALS[length]} ${pieces}`;
}

export const exploring = {
  search: {
    back: 'Back to the board',
    save: 'Save as a picture',
    number,
    positions,
    depth: 'moves',
    metHere: 'Two searches met here',
    meeting: 'They meet here',
    bothEnds: (fromStart: number, fromGoal: number) =>
      `From both ends: ${number(fromStart)} + ${number(fromGoal)} = ${positions(fromStart + fromGoal)}`,
    oneEnd: (depth: number, count: number, isEstimate: boolean) =>
      `From one end, ${moves(depth)} deep: ${about(isEstimate)}${positions(count)}`,
    steps: {
      begin: 'Two searches begin, one at each end',
      why: 'Every move can be undone, so we can also search backwards from the goal.',
      level: (end: End, depth: number, count: number) =>
        `${moves(depth)} from ${ENDS[end]}: ${positions(count)}`,
      branching: (tried: number, repeats: number) =>
        repeats === 0
          ? 'Try all four moves. Each leads to a new position.'
          : `Try all four moves from each position. Of ${tried} results, ${repeats} were seen before and drop out.`,
      bars: 'Too many to draw, so each level is now a bar as long as its count. The ruler gives the scale.',
      red: (length: number) =>
        `The red line below counts what one search alone would need to rule out ${moves(length)}.`,
      apart: (growth: number, fromStart: number, fromGoal: number) =>
        `That is ${growth} times the level before. The searches share nothing yet, so ${fromStart} + ${fromGoal} moves will not do.`,
      found: (shared: number) => `The other search has already reached ${shared} of these.`,
      working: 'Searching…',
      meet: (fromStart: number, fromGoal: number) =>
        `They meet: ${fromStart} + ${fromGoal} = ${moves(fromStart + fromGoal)}`,
      shortest: 'They shared no position before, so there is no shorter way.',
      through: 'The solution runs through the meeting position',
      halves: 'Follow the first search out from the start, then the second one back to the goal.',
      alone: (depth: number) => `Alone, the search from the goal must go ${moves(depth)} deep`,
      saving: (times: number, isEstimate: boolean) =>
        `Each level multiplies the work, so two searches of half the depth need ${about(isEstimate)}${number(times)} times fewer positions.`,
      noSaving: 'On so short a way that is hardly more work. Try a position further from the goal.',
    },
    method:
      'Every count from both ends is real: a plain two-way breadth-first search has just made it. The app’s own solver is a faster relative of that search.',
    fromCensus: 'The count from one end comes from a census of all this toy’s positions.',
    estimated:
      'The count from one end is an estimate, from the census of the usual goal with these pieces.',
    anyColours: 'Positions that differ only in the names of their colours count as one.',
  },
  ties: {
    title: (count: number) => counted(count, 'shortest solution'),
    chosen: 'The contest’s choice',
    why: (place: number, smaller: string, larger: string) =>
      `The contest wants the smallest number. The first two part at digit ${place}, where ${smaller} is less than ${larger}.`,
    only: 'No other sequence is as short.',
    play: (index: number) => `Play solution ${index}`,
  },
  answer: {
    given: 'Your program',
    right: 'Right answer',
    notSmallest: (place: number, given: string, right: string) =>
      `As short, but not the smallest: digit ${place} is ${given}, and can be ${right}.`,
    differs: (place: number) => `The first difference is at digit ${place}.`,
    same: 'This is the right answer.',
  },
  goals: {
    own: 'The toy’s own',
    draw: 'Draw my own',
    searching: 'Searching for the way',
    cancel: 'Cancel',
    patterns: {
      eyes: 'Eyes',
      kaleidoscope: 'Kaleidoscope',
      butterfly: 'Butterfly',
      pillars: 'Pillars',
      rainbow: 'Rainbow',
      propeller: 'Propeller',
      flower: 'Flower',
      sash: 'Sash',
      wreath: 'Wreath',
      star: 'Star',
      wave: 'Wave',
      antipode: 'Antipode',
      bow: 'Bow',
      cross: 'Cross',
      yinYang: 'Yin and yang',
      sunset: 'Sunset',
      halves: 'Halves',
      quarters: 'Quarters',
      zigzag: 'Zigzag',
      braid: 'Braid',
    },
  },
  census: {
    title: 'Among all positions',
    limit: 'contest limit',
    summary: (distance: number, count: number, percent: string) =>
      `${positions(count)} ${count === 1 ? 'is' : 'are'} ${moves(distance)} from the goal, and ${percent} of all are nearer.`,
    scale: (all: number) => `${positions(all)}, on a logarithmic scale`,
  },
  effect: {
    sentence(all: readonly Cycles[], order: number): string {
      if (all.length === 0) return 'Leaves every piece in its place.';
      const list = all
        .map(cycles)
        .join(', ')
        .replace(/, (?=[^,]*$)/, ' and ');
      return `${list[0].toUpperCase()}${list.slice(1)}; ${order} times brings all back.`;
    },
    shortest: (count: number) => `The same for this board in ${moves(count)}`,
    noShorter: 'No shorter sequence does the same to this board.',
    unchanged: 'This board would look the same afterwards.',
    copy: 'Copy the sequence',
  },
};
