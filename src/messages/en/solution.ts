import type { Stroke } from '../../core/courtyard/yard';
import { isClockwise, wheelOf, type Turn } from '../../core/wheels/moves';
import type { Paint } from '../../core/wheels/toys';
import { lineNumbers, outlineOfPlan, type Run } from '../../core/courtyard/runs';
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
  start: 'Start',
  goal: 'Goal',
  own: (step: string) => `${step} (your own)`,
  courtyard: {
    puzzle: (size: number) => `Courtyard ${size}×${size}`,
    title: (size: number, count: number) =>
      `Courtyard ${size}×${size}: ${counted(count, 'stroke')}`,
    goal: 'Repaint every tile, and end with one colour, in as few strokes as you can.',
    impossible: (colour: number | null) =>
      `This yard cannot be repainted in ${colour === null ? 'one colour' : `colour ${colour}`}.`,
    rule: 'A stroke paints a whole row or column in a colour that at least two of its tiles already have.',
    rings: 'Rings mark those two tiles.',
    dots: 'The dots beside a line count its tiles of the colour, up to two.',
    start: (colour: number) => `Start, with colour ${colour} picked out`,
    more: (count: number) => counted(count, 'more stroke'),
    end: (count: number, finished: boolean) =>
      `${finished ? 'Repainted in' : 'After'} ${counted(count, 'stroke')}`,
  },
  wheels: {
    puzzle: 'Wheels',
    title: (count: number) => `Wheels: ${counted(count, 'move')}`,
    goal: 'Turn the wheels until every colour lies at its mark on the rim.',
    freeGoal:
      'Turn the wheels until the three pieces of each colour lie together, in any order of colours.',
    solved: 'This position is already solved.',
    unfinished: 'This entry is unfinished, so it has no solution yet.',
    afterOwn: (moves: string) => `Start, after your own moves: ${moves}`,
    rule: 'A move turns one wheel by one click, a sixth of a circle.',
    letters:
      "L is the left wheel and R the right one. A number counts clicks, and ' means anticlockwise.",
    brackets: 'Turns in brackets are made twice.',
    byTurns: 'Each picture shows the wheels before the turn on its arrow.',
    byStages:
      'Each picture shows the wheels after its stage. Pieces that do not matter yet are pale.',
    byGroups: 'Each picture shows the wheels after the turns below it.',
    moveRange: (first: number, last: number) =>
      first === last ? `Move ${first}` : `Moves ${first}–${last}`,
    unlisted: 'Too many to list here.',
    stage: (paint: Paint, shape: 'triangles' | 'separator' | 'separators') =>
      `${capitalised(PAINTS[paint])} ${shape}`,
    parts: { setUp: 'Set-up', trick: 'Trick', undo: 'Undo' },
    done: 'Already in place',
    end: (count: number, solved: boolean) =>
      `${solved ? 'Solved in' : 'After'} ${counted(count, 'move')}`,
  },
  exports: {
    position: { title: 'Position', note: 'The board as it is now' },
    storyboard: { title: 'Storyboard', note: 'Every step in pictures' },
    animation: { title: 'Animation', note: 'The solution, in a loop' },
    text: { title: 'Text', note: 'Every step in words' },
    page: { title: 'On paper', note: 'The storyboard on one page' },
    worksheet: { title: 'On paper', note: 'The puzzle without its answer' },
    copy: 'Copy',
    copied: 'Copied',
    print: 'Print',
    cancel: 'Cancel',
    encoding: 'Making the animation',
    failed: 'The file could not be made. Try again, or reload the page.',
  },
};
