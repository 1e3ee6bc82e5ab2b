import type { Loss, Purpose, Reason } from '../../core/courtyard/explain';
import { lineNumbers } from '../../core/courtyard/runs';
import { across, type Line, type Lines, type Stroke, type Tile } from '../../core/courtyard/yard';
import { counted } from '../plural';

const strokes = (count: number) => counted(count, 'stroke');
const line = ({ axis, index }: Line) => `${axis} ${index + 1}`;
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
const stroke = (it: Stroke) => `${capital(line(it))} in colour ${it.colour}`;
const holds = (count: number) => (count === 0 ? 'no tile' : 'only one tile');
const listed = (items: readonly string[]) => items.join(', ').replace(/, (?=[^,]*$)/, ' and ');
const isOne = ({ indices }: Lines) => indices.length === 1;
const isAny = ({ indices }: Lines) => indices.length > 0;
const have = (it: Lines) => (isOne(it) ? 'has' : 'have');

/** "row 2", "rows 1, 2 and 6", or "40 rows" where a list would be too long. */
function lines(it: Lines): string {
  const numbers = lineNumbers(it.indices);
  if (!numbers) return counted(it.indices.length, it.axis);
  return `${it.axis}${isOne(it) ? '' : 's'} ${listed(numbers)}`;
}

function purpose({ stroke: it, firstTile, secondTile, waiting }: Purpose): string {
  const gift = (to: Lines, which: string) =>
    isAny(to) ? [`${lines(to)} ${isOne(to) ? 'its' : 'their'} ${which}`] : [];
  const gifts = [...gift(secondTile, 'second'), ...gift(firstTile, 'first')];
  if (gifts.length === 0) {
    return `${capital(line(it))} can be painted: its two ringed tiles have colour ${it.colour}.`;
  }
  const gives = `${capital(line(it))} gives ${gifts.join(', and ')} tile of colour ${it.colour}.`;
  return isAny(waiting)
    ? `${capital(lines(waiting))} ${isOne(waiting) ? 'lacks' : 'lack'} a second tile. ${gives}`
    : gives;
}

function reason(it: Reason, size: number, colour: number): [claim: string, because: string] {
  switch (it.kind) {
    case 'floor':
      return [
        `At least ${strokes(size)}.`,
        'Leave out a row and a column, and the tile where they cross stays unpainted. So paint all the rows, or all the columns.',
      ];
    case 'unready':
      return [
        `Not the ${size} ${it.lines.axis}s alone.`,
        `${capital(lines(it.lines))} ${have(it.lines)} fewer than two tiles of colour ${colour}, and other ${it.lines.axis}s add none.`,
      ];
    case 'empty':
    case 'lone': {
      const [axis, helper] = [it.lines.axis, across(it.lines.axis)];
      const because =
        it.kind === 'empty'
          ? `no tile of colour ${colour}, and one ${helper} gives only one.`
          : `just one tile of colour ${colour}. The ${helper} would need one of those tiles, and add nothing to its ${axis}.`;
      return [
        `Not the ${axis}s and one ${helper}.`,
        `${capital(lines(it.lines))} ${have(it.lines)} ${because}`,
      ];
    }
    case 'enough': {
      const when = isAny(it.helpers) ? `After ${lines(it.helpers)}` : 'From the start';
      return [
        `${size + it.helpers.indices.length} are enough.`,
        `${when}, every ${across(it.helpers.axis)} has two tiles of colour ${colour} or more.`,
      ];
    }
    case 'confined':
      return [
        `Colour ${colour} cannot finish.`,
        it.within.length === 0
          ? 'No row or column has two tiles of it, so not one stroke is legal.'
          : `All its tiles lie in ${listed(it.within.map(line))}. Painting there gives no other line a second tile.`,
      ];
    case 'best':
      return [
        `No colour beats ${strokes(it.best.strokes)}.`,
        'Choose another colour to see what holds it back.',
      ];
  }
}

function loss(it: Loss): string {
  const { axis, colour } = it.stroke;
  const [painted, faults] = [capital(line(it.stroke)), it.faults.map(lines).join(' and ')];
  switch (it.kind) {
    case 'other-colour':
      return `${painted} got colour ${colour}, not ${it.colour}. Only one colour can stay, so a stroke is wasted.`;
    case 'repeated':
      return `${painted} was painted already.`;
    case 'impossible-colour':
      return `Colour ${colour} can never spread beyond ${listed(it.faults.map(lines))}.`;
    case 'costly-colour':
      return `Colour ${colour} takes ${strokes(it.cost)}, not ${it.fewest}: ${faults} began with too few tiles of it.`;
    case 'one-too-many':
      return `${painted} is one too many: ${strokes(it.fewest)} must be all the ${across(axis)}s and ${it.spare === 0 ? `no ${axis}` : counted(it.spare, axis)}.`;
    case 'misses':
      return `${painted} adds no second tile to ${faults}, so one more ${axis} is needed.`;
  }
}

export const courtyard = {
  task: 'Repaint every tile in one colour: a stroke paints a row or column that already has two tiles of that colour.',
  strokes,
  strokesTitle: 'Strokes',
  stroke,
  line: (it: Line) => capital(line(it)),
  numbered: (number: number) => `Stroke ${number}.`,
  colour: (colour: number) => `Colour ${colour}`,
  yard: (size: number) => `Courtyard of ${size} by ${size} tiles`,
  tile: ({ row, column }: Tile, colour: number) =>
    `Row ${row + 1}, column ${column + 1}: colour ${colour}`,
  best: (colour: number) => `The fewest possible, in colour ${colour}.`,
  copyPlan: 'Copy the plan',
  notBest: (colour: number, fewest: number) =>
    `In colour ${colour}. The best colour takes ${fewest}.`,
  impossible: 'Impossible',
  noColour: 'No colour can finish this yard.',
  notThisColour: (colour: number) => `The yard cannot be finished in colour ${colour}.`,
  showBest: 'Show the best plan',
  finished: 'Every tile has been under the brush.',
  purpose,
  /** Why a finished plan took more than N strokes. */
  summary(size: number, extra: number, colour: number | null): [claim: string, because: string] {
    const where = colour === null ? 'in every colour' : `in colour ${colour}`;
    if (extra === 0)
      return [
        `${strokes(size)}.`,
        'With fewer, a row and a column would be left out, and so would the tile where they cross.',
      ];
    return [
      `${size + extra}, not ${size + extra - 1}.`,
      extra === 1
        ? `To cover every tile, ${size} strokes must be all rows or all columns. But ${where}, some row and some column lacked a second tile.`
        : `All the rows or all the columns take ${size}, and ${where} one stroke across still leaves a line with under two tiles.`,
    ];
  },
  zoom: { in: 'Zoom in', out: 'Zoom out', fit: 'Fit the yard' },
  why: {
    title: 'Why not fewer?',
    reason,
    costs: 'Strokes for each colour',
    cost: (colour: number, cost: number | null) =>
      `Colour ${colour}: ${cost === null ? 'impossible' : strokes(cost)}`,
    best: 'best',
    step: (number: number, count: number) => `${number} of ${count}`,
    back: 'Back',
    next: 'Next',
    close: 'Back to the plan',
  },
  draw: {
    brush: 'Colour',
    allColours: 'All colours',
    lastSeed: (seed: string) => `Last generated from the seed ${seed}.`,
    tool: 'Tool',
    tools: {
      tile: 'Paint tiles',
      row: 'Fill a row',
      column: 'Fill a column',
      pan: 'Move the view',
    },
    fill: 'Fill the yard',
    task: 'Draw a yard of your own: choose a colour, then tap or drag over the tiles.',
    blank: 'Blank yard',
    seeWhy: 'See why',
    generateTitle: 'Generate a yard',
    size: 'Size N',
    colours: 'Colours K',
    generate: 'Generate',
    needs: 'Strokes needed',
    random: 'Any',
    cannotMake: 'No yard of this size and number of colours needs that many strokes.',
  },
  play: {
    controls: 'Choose a colour, then tap a lit arrow or swipe along its line.',
    zoomFirst: 'Choose a colour, zoom in, and tap a lit arrow.',
    paint: (it: Line) => `Paint ${line(it)}`,
    cannotPaint: (it: Line) => `Paint ${line(it)} (not legal now)`,
    illegal: (it: Stroke, count: number) =>
      `${capital(line(it))} has ${holds(count)} of colour ${it.colour}, and a stroke needs two.`,
    hint: (it: Stroke) => `Paint ${line(it)} in colour ${it.colour}.`,
    loss,
  },
  examples: {
    contest: 'The contest’s example',
    worked: 'Five colours, one of them impossible',
    commonest: 'The commonest colour cannot win',
    chain: 'More colours than the contest allows',
    impossible: 'An impossible yard',
    medium: '12×12, with two extra strokes',
    largest: '200×200, with 199 colours',
  },
  rules: [
    'A stroke paints a whole row or column in one colour. It is legal only if that line already has two tiles of the colour, old or fresh.',
    'The yard is finished when it has one colour and every tile has been under the brush, even those that were right from the start.',
    'Use as few strokes as you can. It always takes N, N + 1 or N + 2, if it can be done at all.',
  ],
};
