import type { Obstacle } from '../../core/courtyard/explain';
import type { Role } from '../../core/courtyard/solve';
import { across, type Axis, type Line, type Stroke, type Tile } from '../../core/courtyard/yard';
import { counted } from '../plural';

const strokes = (count: number) => counted(count, 'stroke');
const line = ({ axis, index }: Line) => `${axis} ${index + 1}`;
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
const stroke = (it: Stroke) => `${capital(line(it))} in colour ${it.colour}`;
const holds = (count: number) => (count === 0 ? 'no tile' : 'only one tile');

export const courtyard = {
  task: 'Repaint every tile in one colour: a stroke paints a row or column that already has two tiles of that colour.',
  strokes,
  strokesTitle: 'Strokes',
  stroke,
  line: (it: Line) => capital(line(it)),
  numbered: (number: number, it: Stroke) => `Stroke ${number}: ${line(it)} in colour ${it.colour}.`,
  colour: (colour: number) => `Colour ${colour}`,
  yard: (size: number) => `Courtyard of ${size} by ${size} tiles`,
  tile: ({ row, column }: Tile, colour: number) =>
    `Row ${row + 1}, column ${column + 1}: colour ${colour}`,
  best: (colour: number) => `The fewest possible, in colour ${colour}.`,
  fewest: 'The fewest possible.',
  copyPlan: 'Copy the plan',
  notBest: (colour: number, fewest: number) =>
    `In colour ${colour}. The best colour takes ${fewest}.`,
  impossible: 'Impossible',
  noColour: 'No colour can finish this yard.',
  notThisColour: (colour: number) => `The yard cannot be finished in colour ${colour}.`,
  showBest: 'Show the best plan',
  finished: 'Every tile has been under the brush.',
  purpose(role: Role, axis: Axis): string {
    if (role === 'helper') {
      return `It gives a tile to the ${across(axis)}s that have too few.`;
    }
    if (role === 'opener') return `It gives a ${across(axis)} a tile that it needs.`;
    return 'The two ringed tiles allow it.';
  },
  zoom: { in: 'Zoom in', out: 'Zoom out', fit: 'Fit the yard' },
  costs: {
    title: 'Strokes for each colour',
    impossible: 'impossible',
    best: 'best',
    bestFirst: 'Best first',
    list: 'Colours',
  },
  why: {
    title: 'Why not fewer?',
    titleImpossible: 'Why is it impossible?',
    floor: (size: number) =>
      `Every tile must be under the brush, so all ${size} rows or all ${size} columns must be painted. That takes at least ${strokes(size)}.`,
    not: (count: number) => `Why not ${count}?`,
    enough: (count: number) => `Why is ${count} enough?`,
    allReady: (axis: Axis, colour: number) =>
      `Every ${axis} has two tiles of colour ${colour} already, so each can be painted at once.`,
    show: 'Show',
    counts: (colour: number) =>
      `To the right and below: how many tiles of colour ${colour} each line has.`,
    obstacle(it: Obstacle, colour: number): string {
      if (it.kind === 'unready') {
        return `${capital(it.line.axis)}s alone will not do: ${line(it.line)} has ${holds(it.count)} of colour ${colour}.`;
      }
      if (it.kind === 'empty') {
        return `All ${it.line.axis}s and one ${across(it.line.axis)} will not do: ${line(it.line)} has no tile of colour ${colour}, and would gain only one.`;
      }
      const ready = it.ready.length === 0 ? `no ${it.axis}` : `only ${line(it.ready[0])}`;
      return `All ${it.axis}s and one ${across(it.axis)} will not do: ${ready} has two tiles of colour ${colour}. The ${across(it.axis)} would have to use another ${it.axis}’s only tile, and would give that ${it.axis} nothing new.`;
    },
    confined(lines: readonly Line[], colour: number): string {
      if (lines.length === 0) {
        return `No row or column has two tiles of colour ${colour}, so not one stroke is legal.`;
      }
      return `Every tile of colour ${colour} lies in ${lines.map(line).join(' or ')}. Painting there gives no other line a second tile.`;
    },
    others: 'All the colours',
    group(cost: number | null, size: number, list: string, count: number): string {
      const who = `${count === 1 ? 'Colour' : 'Colours'} ${list}`;
      if (cost === null)
        return `${who}: impossible, as the paint cannot spread past one row and one column.`;
      const reasons = [
        'as every row, or every column, has two such tiles',
        'as some row and some column have fewer than two such tiles',
        'as one extra stroke across is not enough either way',
      ];
      return `${who}: ${strokes(cost)}, ${reasons[cost - size]}.`;
    },
    andMore: (count: number) => `and ${count} more`,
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
    paint: (it: Line) => `Paint ${line(it)}`,
    cannotPaint: (it: Line) => `Paint ${line(it)} (not legal now)`,
    illegal: (it: Stroke, count: number) =>
      `${capital(line(it))} has ${holds(count)} of colour ${it.colour}, and a stroke needs two.`,
    hint: (it: Stroke) => `Paint ${line(it)} in colour ${it.colour}.`,
    fewestLost: 'The fewest strokes are out of reach.',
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
