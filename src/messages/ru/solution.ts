import { isClockwise, wheelOf } from '../../core/wheels/moves';
import { lineNumbers, outlineOfPlan, type Run } from '../../picture/courtyard/runs';
import type { Messages } from '../catalogue';
import { counted, strokes } from './plural';

const AXIS = {
  row: { one: 'строка', many: 'строки', along: 'по строкам' },
  column: { one: 'столбец', many: 'столбцы', along: 'по столбцам' },
};

const capitalised = (words: string) => words[0].toUpperCase() + words.slice(1);

function lines({ axis, indices, covers, colour }: Run, coloured: boolean): string {
  const { one, many, along } = AXIS[axis];
  const numbers = lineNumbers(indices);
  let words = `${strokes(indices.length)} ${along}`;
  if (indices.length === 1) words = `${one} ${indices[0] + 1}`;
  else if (covers === 'all') words = `все ${many}`;
  else if (covers === 'others') words = `все остальные ${many}`;
  else if (numbers) words = `${many} ${numbers.join(', ').replace(/, (?=[^,]*$)/, ' и ')}`;
  return coloured ? `${words} цветом ${colour}` : words;
}

export const solution: Messages['solution'] = {
  paints: {
    grey: 'серый',
    yellow: 'жёлтый',
    blue: 'синий',
    violet: 'фиолетовый',
    green: 'зелёный',
    red: 'красный',
    orange: 'оранжевый',
    black: 'чёрный',
    white: 'белый',
  },
  turn: ({ move, clicks }) =>
    `${wheelOf(move) === 'left' ? 'Левое' : 'Правое'} колесо, ${counted(clicks, 'щелчок', 'щелчка', 'щелчков')} ${isClockwise(move) ? 'по часовой стрелке' : 'против часовой стрелки'}`,
  run: (run, coloured) => capitalised(lines(run, coloured)),
  plan(plan, size) {
    if (plan.length === 0) return 'Мазков нет';
    const { runs, more, colour } = outlineOfPlan(plan, size);
    const parts = runs.map((run) => lines(run, colour === null));
    if (more > 0) parts.push(`ещё ${strokes(more)}`);
    return capitalised(parts.join(', затем ')) + (colour === null ? '' : ` — цветом ${colour}`);
  },
};
