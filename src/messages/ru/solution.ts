import { isClockwise, wheelOf } from '../../core/wheels/moves';
import { lineNumbers, outlineOfPlan, type Run } from '../../core/courtyard/runs';
import type { Messages } from '../catalogue';
import { counted, moves, strokes } from './plural';

const PAINTS = {
  grey: 'серый',
  yellow: 'жёлтый',
  blue: 'синий',
  violet: 'фиолетовый',
  green: 'зелёный',
  red: 'красный',
  orange: 'оранжевый',
  black: 'чёрный',
  white: 'белый',
};

const SHAPES = { triangles: 'треугольники', separator: 'разделитель', separators: 'разделители' };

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
  paints: PAINTS,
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
  start: 'Начало',
  goal: 'Цель',
  own: (step) => `${step} (ваш ход)`,
  courtyard: {
    puzzle: (size) => `Двор ${size}×${size}`,
    title: (size, count) => `Двор ${size}×${size}: ${strokes(count)}`,
    goal: 'Перекрасьте все плитки в один цвет за наименьшее число мазков.',
    impossible: (colour) =>
      `Этот двор нельзя перекрасить в ${colour === null ? 'один цвет' : `цвет ${colour}`}.`,
    rule: 'Мазок красит всю строку или столбец в цвет, который уже есть хотя бы у двух плиток этой линии.',
    rings: 'Эти две плитки обведены кружками.',
    dots: 'Точки у линии считают её плитки этого цвета, до двух.',
    start: (colour) => `Начало; выделен цвет ${colour}`,
    more: (count) => `Ещё ${strokes(count)}`,
    end: (count, finished) => `${finished ? 'Перекрашено за' : 'Сделано:'} ${strokes(count)}`,
  },
  wheels: {
    puzzle: 'Колёса',
    title: (count) => `Колёса: ${moves(count)}`,
    unfinished: 'Ввод не закончен, поэтому решения пока нет.',
    afterOwn: (moves) => `Начало, после ваших ходов: ${moves}`,
    goal: 'Крутите колёса, пока каждый цвет не встанет у своей метки на ободе.',
    freeGoal:
      'Крутите колёса, пока три детали каждого цвета не окажутся рядом. Порядок цветов любой.',
    solved: 'Эта позиция уже собрана.',
    rule: 'Ход — поворот одного колеса на один щелчок, шестую часть круга.',
    letters:
      'L — левое колесо, R — правое. Число — сколько щелчков, штрих — против часовой стрелки.',
    brackets: 'Повороты в скобках делают дважды.',
    byTurns: 'На каждом рисунке — колёса перед поворотом, который показан стрелкой.',
    byStages: 'На каждом рисунке — колёса после этапа. Детали, которые пока не важны, бледные.',
    byGroups: 'На каждом рисунке — колёса после поворотов, записанных под ним.',
    moveRange: (first, last) => (first === last ? `Ход ${first}` : `Ходы ${first}–${last}`),
    unlisted: 'Их слишком много для одной страницы.',
    // Each colour's name makes its plural by changing its last letter.
    stage: (paint, shape) =>
      `${capitalised(shape === 'separator' ? PAINTS[paint] : `${PAINTS[paint].slice(0, -1)}е`)} ${SHAPES[shape]}`,
    parts: { setUp: 'Подготовка', trick: 'Приём', undo: 'Возврат' },
    done: 'Уже на месте',
    end: (count, solved) => `${solved ? 'Собрано за' : 'Сделано:'} ${moves(count)}`,
  },
  exports: {
    position: { title: 'Позиция', note: 'Поле, как оно есть сейчас' },
    storyboard: { title: 'Раскадровка', note: 'Все шаги в картинках' },
    animation: { title: 'Анимация', note: 'Решение по кругу' },
    text: { title: 'Текст', note: 'Все шаги словами' },
    page: { title: 'На бумаге', note: 'Раскадровка на одной странице' },
    worksheet: { title: 'На бумаге', note: 'Задача без ответа' },
    copy: 'Копировать',
    copied: 'Скопировано',
    print: 'Печать',
    cancel: 'Отмена',
    encoding: 'Создаётся анимация',
    failed: 'Не удалось создать файл. Попробуйте ещё раз или обновите страницу.',
  },
};
