/** A student's program for the courtyard, sharing no code with the solver, and its likely mistakes. */
import { numbersIn } from '../harness/fixtures';

const count = (lines, test) => lines.filter(test).length;

const RIGHT = {
  rows: (grid) => grid,
  columns: (grid) => grid.map((_, column) => grid.map((row) => row[column])),
  colours: (last) => Array.from({ length: last }, (_, index) => index + 1),
  tiles(line, colour) {
    let found = 0;
    for (let at = line.indexOf(colour); at >= 0; at = line.indexOf(colour, at + 1)) found++;
    return found;
  },
  isReady: (tiles) => tiles >= 2,
  takesN: ({ ready, lines }) => ready === lines,
  takesOneMore: ({ ready, present, lines }) => present === lines && ready >= 2,
  takesTwoMore: ({ ready }) => ready >= 2,
  combine: (byRows, byColumns) => [byRows, byColumns],
  isBetter: (strokes, best) => strokes < best,
  print: (strokes, colour) => `${strokes} ${colour}`,
};

/** With no changes it is right: within the contest's limits, some best colour has two ready rows. */
export function courtyardProgram(changes = {}) {
  const it = { ...RIGHT, ...changes };
  return (input) => {
    const [[size, last], ...grid] = input.trim().split('\n').map(numbersIn);
    const axes = [it.rows(grid), it.columns(grid)];
    let best = { strokes: Infinity, colour: 0 };
    for (const colour of it.colours(last, grid)) {
      const tallies = axes.map((lines) => {
        const counts = lines.map((line) => it.tiles(line, colour));
        const [ready, present] = [count(counts, it.isReady), count(counts, (tiles) => tiles > 0)];
        return { ready, present, lines: lines.length };
      });
      for (const tally of it.combine(...tallies)) {
        const extra = [it.takesN, it.takesOneMore, it.takesTwoMore].findIndex((fits) =>
          fits(tally),
        );
        const strokes = size + extra;
        if (extra >= 0 && it.isBetter(strokes, best.strokes)) best = { strokes, colour };
      }
    }
    return best.colour === 0 ? '0 0' : it.print(best.strokes, best.colour, grid);
  };
}

function commonest(last, grid) {
  const tiles = grid.flat();
  const counts = RIGHT.colours(last).map((colour) => RIGHT.tiles(tiles, colour));
  return [1 + counts.indexOf(Math.max(...counts))];
}

export const PREFERS_LAST_COLOUR = { isBetter: (strokes, best) => strokes <= best };

export const COURTYARD_MISTAKES = {
  'asks for three ready lines for N + 1': {
    takesOneMore: ({ ready, present, lines }) => present === lines && ready >= 3,
  },
  'asks for three ready lines for N + 2': { takesTwoMore: ({ ready }) => ready >= 3 },
  'asks for one ready line for N + 1': {
    takesOneMore: ({ ready, present, lines }) => present === lines && ready >= 1,
  },
  'asks for one ready line for N + 2': { takesTwoMore: ({ ready }) => ready >= 1 },
  'asks for one ready line for N + 2, and prefers the last colour': {
    takesTwoMore: ({ ready }) => ready >= 1,
    ...PREFERS_LAST_COLOUR,
  },
  'asks for all lines but one to be ready for N + 1': {
    takesOneMore: ({ ready, present, lines }) => present === lines && ready === lines - 1,
  },
  'forgets that N + 1 needs the colour in every line': { takesOneMore: ({ ready }) => ready >= 2 },
  'lets one line be empty for N + 1': {
    takesOneMore: ({ ready, present, lines }) => present >= lines - 1 && ready >= 2,
  },
  'has no N + 1': { takesOneMore: () => false },
  'has no N + 2': { takesTwoMore: () => false },
  'gives N + 2 to any colour': { takesTwoMore: () => true },
  'gives N to a colour that is in every line': {
    takesN: ({ present, lines }) => present === lines,
  },
  'wants three tiles in a line': { isReady: (tiles) => tiles > 2 },
  'wants exactly two tiles in a line': { isReady: (tiles) => tiles === 2 },
  'wants the two tiles side by side': {
    tiles: (line, colour) =>
      line.some((tile, at) => tile === colour && line[at + 1] === colour)
        ? 2
        : Number(line.includes(colour)),
  },
  'looks only at rows': { combine: (byRows) => [byRows] },
  'looks only at columns': { combine: (_, byColumns) => [byColumns] },
  'counts ready rows together with ready columns': {
    combine: (...both) =>
      both.map((tally, axis) => ({
        ...tally,
        ready: tally.ready === 1 ? 1 + Math.min(1, both[1 - axis].ready) : tally.ready,
      })),
  },
  'skips the first row': { rows: (grid) => grid.slice(1) },
  'skips the last column': { columns: (grid) => RIGHT.columns(grid).slice(0, -1) },
  'skips the last colour': { colours: (last) => RIGHT.colours(Math.max(1, last - 1)) },
  'tries only the commonest colour': { colours: commonest },
  'stops at the first colour that works': { isBetter: (_, best) => best === Infinity },
  'counts tiles in a signed byte': {
    tiles: (line, colour) => (RIGHT.tiles(line, colour) << 24) >> 24,
  },
  'has room for only 128 colours': { colours: (last) => RIGHT.colours(Math.min(last, 128)) },
  'has room for only 199 rows': { rows: (grid) => grid.slice(0, 199) },
  'says that a yard of one colour needs no strokes': {
    print: (strokes, colour, grid) => `${new Set(grid.flat()).size === 1 ? 0 : strokes} ${colour}`,
  },
};
