import type { Stroke } from '../../core/courtyard/yard';
import { isClockwise, wheelOf, type Turn } from '../../core/wheels/moves';
import type { Paint } from '../../core/wheels/paints';
import { lineNumbers, outlineOfPlan, type Run } from '../../picture/courtyard/runs';
import { counted } from '../plural';

const PAINTS: Record<Paint, string> = {
  grey: 'grey',
  yellow: 'yellow',
  blue: 'blue',
  violet: 'violet',
  green: 'green',
  red: 'red',
  orange: 'orange',
  black: 'black',
  white: 'white',
};

const capitalised = (words: string) => words[0].toUpperCase() + words.slice(1);

function lines({ axis, indices, covers, colour }: Run, coloured: boolean): string {
  const numbers = lineNumbers(indices);
  let words = counted(indices.length, `stroke along a ${axis}`, `strokes along ${axis}s`);
  if (indices.length === 1) words = `${axis} ${indices[0] + 1}`;
  else if (covers === 'all') words = `all the ${axis}s`;
  else if (covers === 'others') words = `all the other ${axis}s`;
  else if (numbers) words = `${axis}s ${numbers.join(', ').replace(/, (?=[^,]*$)/, ' and ')}`;
  return coloured ? `${words} in colour ${colour}` : words;
}

export const solution = {
  paints: PAINTS,
  turn: ({ move, clicks }: Pick<Turn, 'move' | 'clicks'>) =>
    `${wheelOf(move) === 'left' ? 'Left' : 'Right'} wheel, ${counted(clicks, 'click')} ${isClockwise(move) ? 'clockwise' : 'anticlockwise'}`,
  run: (run: Run, coloured: boolean) => capitalised(lines(run, coloured)),
  plan(strokes: readonly Stroke[], size: number): string {
    if (strokes.length === 0) return 'No strokes';
    const { runs, more, colour } = outlineOfPlan(strokes, size);
    const parts = runs.map((run) => lines(run, colour === null));
    if (more > 0) parts.push(counted(more, 'more stroke'));
    return capitalised(parts.join(', then ')) + (colour === null ? '' : `, in colour ${colour}`);
  },
};
