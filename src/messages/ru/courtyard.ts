import { across, type Axis, type Line } from '../../core/courtyard/yard';
import type { Messages } from '../catalogue';
import { strokes } from './plural';

/** The words for a row and a column, in each case and phrase that the sentences below need. */
const AXIS = {
  row: {
    is: 'строка',
    to: 'строку',
    in: 'строке',
    all: 'строки',
    byAll: 'строками',
    one: 'одна строка',
    inEach: 'каждой строке',
    inNone: 'ни в одной строке',
    wouldGo:
      'пришлось бы провести через единственную плитку другой строки, и та ничего бы не получила',
  },
  column: {
    is: 'столбец',
    to: 'столбец',
    in: 'столбце',
    all: 'столбцы',
    byAll: 'столбцами',
    one: 'один столбец',
    inEach: 'каждом столбце',
    inNone: 'ни в одном столбце',
    wouldGo:
      'пришлось бы провести через единственную плитку другого столбца, и тот ничего бы не получил',
  },
} satisfies Record<Axis, Record<string, string>>;

const line = ({ axis, index }: Line, form: 'is' | 'to' | 'in') =>
  `${AXIS[axis][form]} ${index + 1}`;
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
const holds = (count: number) => (count === 0 ? 'нет плиток' : 'только одна плитка');
const withOneHelper = (axis: Axis) =>
  `Все ${AXIS[axis].all} и ${AXIS[across(axis)].one} не помогут`;

export const courtyard: Messages['courtyard'] = {
  task: 'Перекрасьте все плитки в один цвет: мазок красит строку или столбец, где уже есть две плитки этого цвета.',
  strokes,
  strokesTitle: 'Мазки',
  stroke: (it) => `${capital(line(it, 'is'))} в цвет ${it.colour}`,
  line: (it) => capital(line(it, 'is')),
  numbered: (number, it) => `Мазок ${number}: ${line(it, 'is')} в цвет ${it.colour}.`,
  colour: (colour) => `Цвет ${colour}`,
  yard: (size) => `Двор ${size} на ${size}`,
  tile: ({ row, column }, colour) => `Строка ${row + 1}, столбец ${column + 1}: цвет ${colour}`,
  best: (colour) => `Меньше нельзя. Итоговый цвет — ${colour}.`,
  fewest: 'Меньше нельзя.',
  copyPlan: 'Копировать план',
  notBest: (colour, fewest) => `В цвет ${colour}. Лучший цвет даёт ${strokes(fewest)}.`,
  impossible: 'Невозможно',
  noColour: 'Этот двор не перекрасить ни в один цвет.',
  notThisColour: (colour) => `Двор нельзя перекрасить в цвет ${colour}.`,
  showBest: 'Лучший план',
  finished: 'Кисть прошла по каждой плитке.',
  purpose(role, axis) {
    if (role === 'helper') {
      return `Он даёт плитку ${axis === 'row' ? 'столбцам' : 'строкам'}, где их не хватает.`;
    }
    if (role === 'opener') return `Он даёт нужную плитку ${axis === 'row' ? 'столбцу' : 'строке'}.`;
    return 'Его разрешают две обведённые плитки.';
  },
  zoom: { in: 'Приблизить', out: 'Отдалить', fit: 'Весь двор' },
  costs: {
    title: 'Мазки для каждого цвета',
    impossible: 'нельзя',
    best: 'лучший',
    bestFirst: 'Сначала лучшие',
    list: 'Цвета',
  },
  why: {
    title: 'Почему не меньше?',
    titleImpossible: 'Почему это невозможно?',
    floor: (size) =>
      `Кисть должна пройти по каждой плитке, поэтому нужно покрасить все строки или все столбцы. Это уже ${strokes(size)}.`,
    not: (count) => `Почему не ${count}?`,
    enough: (count) => `Почему хватает ${count}?`,
    allReady: (axis, colour) =>
      `В ${AXIS[axis].inEach} уже есть две плитки цвета ${colour}, так что красить можно сразу.`,
    show: 'Показать',
    counts: (colour) => `Справа и снизу: сколько плиток цвета ${colour} в каждой линии.`,
    obstacle(it, colour) {
      if (it.kind === 'unready') {
        return `Одними ${AXIS[it.line.axis].byAll} не обойтись: в ${line(it.line, 'in')} ${holds(it.count)} цвета ${colour}.`;
      }
      if (it.kind === 'empty') {
        return `${withOneHelper(it.line.axis)}: в ${line(it.line, 'in')} нет плиток цвета ${colour}, а появится только одна.`;
      }
      const ready =
        it.ready.length === 0
          ? `двух плиток цвета ${colour} нет ${AXIS[it.axis].inNone}`
          : `две плитки цвета ${colour} есть только в ${line(it.ready[0], 'in')}`;
      return `${withOneHelper(it.axis)}: ${ready}. ${capital(AXIS[across(it.axis)].to)} ${AXIS[it.axis].wouldGo}.`;
    },
    confined(lines, colour) {
      if (lines.length === 0) {
        return `Ни в одной строке и ни в одном столбце нет двух плиток цвета ${colour}, поэтому нельзя сделать ни одного мазка.`;
      }
      return `Все плитки цвета ${colour} лежат в ${lines.map((each) => line(each, 'in')).join(' или в ')}. Мазки там не дадут второй плитки ни одной другой линии.`;
    },
    others: 'Все цвета',
    group(cost, size, list, count) {
      const who = `${count === 1 ? 'Цвет' : 'Цвета'} ${list}`;
      if (cost === null)
        return `${who}: невозможно, краска не выйдет за одну строку и один столбец.`;
      const reasons = [
        'в каждой строке или в каждом столбце есть две такие плитки',
        'есть и строка, и столбец, где таких плиток меньше двух',
        'одного мазка поперёк мало и для строк, и для столбцов',
      ];
      return `${who}: ${strokes(cost)}, так как ${reasons[cost - size]}.`;
    },
    andMore: (count) => `и ещё ${count}`,
  },
  draw: {
    brush: 'Цвет',
    allColours: 'Все цвета',
    lastSeed: (seed) => `Последний двор создан по коду ${seed}.`,
    tool: 'Инструмент',
    tools: {
      tile: 'Красить плитки',
      row: 'Залить строку',
      column: 'Залить столбец',
      pan: 'Двигать вид',
    },
    fill: 'Залить весь двор',
    task: 'Нарисуйте свой двор: выберите цвет и закрашивайте плитки.',
    blank: 'Чистый двор',
    seeWhy: 'Почему',
    generateTitle: 'Создать случайный двор',
    size: 'Размер N',
    colours: 'Число цветов K',
    generate: 'Создать',
    needs: 'Нужно мазков',
    random: 'Неважно',
    cannotMake: 'При таком размере и числе цветов двора с такой ценой не бывает.',
  },
  play: {
    controls: 'Выберите цвет и нажмите яркую стрелку или проведите по линии.',
    paint: (it) => `Покрасить ${line(it, 'to')}`,
    cannotPaint: (it) => `Покрасить ${line(it, 'to')} (сейчас нельзя)`,
    illegal: (it, count) => `В ${line(it, 'in')} ${holds(count)} цвета ${it.colour}, а нужны две.`,
    hint: (it) => `Покрасьте ${line(it, 'to')} в цвет ${it.colour}.`,
    fewestLost: 'В минимум уже не уложиться.',
  },
  examples: {
    contest: 'Пример из условия',
    worked: 'Пять цветов, один невозможен',
    commonest: 'Самый частый цвет не выигрывает',
    chain: 'Цветов больше, чем в условии',
    impossible: 'Невозможный двор',
    medium: '12×12, два дополнительных мазка',
    largest: '200×200, 199 цветов',
  },
  rules: [
    'Мазок красит целую строку или столбец в один цвет. Он разрешён, только если в этой линии уже есть две плитки этого цвета, старые или свежие.',
    'Двор готов, когда он весь одного цвета и кисть прошла по каждой плитке, даже по тем, что с самого начала были нужного цвета.',
    'Сделайте как можно меньше мазков. Если решение есть, их всегда N, N + 1 или N + 2.',
  ],
};
