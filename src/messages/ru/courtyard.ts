import type { Loss, Purpose, Reason } from '../../core/courtyard/explain';
import { lineNumbers } from '../../core/courtyard/runs';
import { across, type Axis, type Line, type Lines } from '../../core/courtyard/yard';
import type { Messages } from '../catalogue';
import { counted, strokes } from './plural';

/** The words for one row or column, and for several, in each case that the sentences below need. */
const AXIS = {
  row: {
    is: ['строка', 'строки'],
    of: ['строки', 'строк'],
    for: ['строке', 'строкам'],
    to: ['строку', 'строки'],
    in: ['строке', 'строках'],
  },
  column: {
    is: ['столбец', 'столбцы'],
    of: ['столбца', 'столбцов'],
    for: ['столбцу', 'столбцам'],
    to: ['столбец', 'столбцы'],
    in: ['столбце', 'столбцах'],
  },
} satisfies Record<Axis, Record<string, [one: string, many: string]>>;

type Case = keyof (typeof AXIS)['row'];

const ONE = { row: 'одна строка', column: 'один столбец' };
const IN_EACH = { row: 'в каждой строке', column: 'в каждом столбце' };

const line = ({ axis, index }: Line, form: Case) => `${AXIS[axis][form][0]} ${index + 1}`;
const all = (axis: Axis) => `все ${AXIS[axis].is[1]}`;
const listed = (items: readonly string[]) => items.join(', ').replace(/, (?=[^,]*$)/, ' и ');
const isAny = ({ indices }: Lines) => indices.length > 0;
const capital = (text: string) => text[0].toUpperCase() + text.slice(1);
const holds = (count: number) => (count === 0 ? 'нет плиток' : 'только одна плитка');

function lines({ axis, indices }: Lines, form: Case): string {
  const numbers = lineNumbers(indices);
  const noun = AXIS[axis][form][indices.length === 1 ? 0 : 1];
  return `${noun} ${numbers ? listed(numbers) : `(их ${indices.length})`}`;
}

function purpose({ stroke, firstTile, secondTile, waiting }: Purpose): string {
  const [own, { colour }] = [line(stroke, 'is'), stroke];
  const gift = (to: Lines, which: string) => (isAny(to) ? [`${lines(to, 'for')} ${which}`] : []);
  const gifts = [...gift(secondTile, 'вторую'), ...gift(firstTile, 'первую')];
  if (gifts.length === 0) {
    return `${capital(line(stroke, 'to'))} можно красить: две обведённые плитки — цвета ${colour}.`;
  }
  const gives = `${capital(own)} даёт ${gifts.join(', а ')} плитку цвета ${colour}.`;
  return isAny(waiting) ? `В ${lines(waiting, 'in')} нет двух плиток. ${gives}` : gives;
}

function reason(it: Reason, size: number, colour: number): [string, string] {
  switch (it.kind) {
    case 'floor':
      return [
        `Как минимум ${strokes(size)}.`,
        'Пропустите строку и столбец — и плитка на их пересечении не покрашена. Нужны все строки или все столбцы.',
      ];
    case 'unready':
      return [
        `Одних ${AXIS[it.lines.axis].of[1]} мало.`,
        `В ${lines(it.lines, 'in')} меньше двух плиток цвета ${colour}, а другие ${AXIS[it.lines.axis].is[1]} их не добавят.`,
      ];
    case 'empty':
    case 'lone': {
      const helper = across(it.lines.axis);
      const because =
        it.kind === 'empty'
          ? `нет плиток цвета ${colour}, а ${ONE[helper]} даст только одну.`
          : `лишь по одной плитке цвета ${colour}. ${capital(AXIS[helper].is[0])} пройдёт через одну из них и ничего там не добавит.`;
      return [
        `${capital(all(it.lines.axis))} и ${ONE[helper]} — мало.`,
        `В ${lines(it.lines, 'in')} ${because}`,
      ];
    }
    case 'enough': {
      const when = isAny(it.helpers) ? `После ${lines(it.helpers, 'of')}` : 'С самого начала';
      return [
        `${strokes(size + it.helpers.indices.length)} — достаточно.`,
        `${when} ${IN_EACH[across(it.helpers.axis)]} есть две плитки цвета ${colour}.`,
      ];
    }
    case 'confined':
      return [
        `Цветом ${colour} не закончить.`,
        it.within.length === 0
          ? 'Ни в одной линии нет двух его плиток, поэтому нельзя сделать ни одного мазка.'
          : `Все его плитки лежат в ${listed(it.within.map((each) => line(each, 'in')))}. Мазки там не дадут другим линиям второй плитки.`,
      ];
    case 'best':
      return [
        `Лучший цвет даёт ${strokes(it.best.strokes)}.`,
        'Выберите другой цвет и посмотрите, что ему мешает.',
      ];
  }
}

function loss(it: Loss): string {
  const { axis, colour } = it.stroke;
  const painted = (form: Case) => capital(line(it.stroke, form));
  const faults = (form: Case) => it.faults.map((each) => lines(each, form)).join(' и ');
  switch (it.kind) {
    case 'other-colour':
      return `${painted('is')} — в цвете ${colour}, а не ${it.colour}. Останется один цвет, так что мазок пропал.`;
    case 'repeated':
      return `${painted('to')} уже красили.`;
    case 'impossible-colour':
      return `Цвет ${colour} никогда не выйдет за ${faults('to')}.`;
    case 'costly-colour':
      return `Цвету ${colour} нужно ${strokes(it.cost)}, а не ${it.fewest}: его было мало в ${faults('in')}.`;
    case 'one-too-many': {
      const { is, of } = AXIS[axis];
      const spare = it.spare === 0 ? `без ${of[1]}` : `и ${counted(it.spare, is[0], of[0], of[1])}`;
      return `${painted('is')} — лишний мазок: ${strokes(it.fewest)} — это ${all(across(axis))} ${spare}.`;
    }
    case 'misses':
      return `${painted('is')} не даёт ${faults('for')} второй плитки, и понадобится ещё ${ONE[axis]}.`;
  }
}

export const courtyard: Messages['courtyard'] = {
  task: 'Перекрасьте все плитки в один цвет: мазок красит строку или столбец, где уже есть две плитки этого цвета.',
  strokes,
  strokesTitle: 'Мазки',
  stroke: (it) => `${capital(line(it, 'is'))} в цвет ${it.colour}`,
  line: (it) => capital(line(it, 'is')),
  numbered: (number) => `Мазок ${number}.`,
  colour: (colour) => `Цвет ${colour}`,
  yard: (size) => `Двор ${size} на ${size}`,
  tile: ({ row, column }, colour) => `Строка ${row + 1}, столбец ${column + 1}: цвет ${colour}`,
  best: (colour) => `Меньше нельзя. Итоговый цвет — ${colour}.`,
  copyPlan: 'Копировать план',
  notBest: (colour, fewest) => `В цвет ${colour}. Лучший цвет даёт ${strokes(fewest)}.`,
  impossible: 'Невозможно',
  noColour: 'Этот двор не перекрасить ни в один цвет.',
  notThisColour: (colour) => `Двор нельзя перекрасить в цвет ${colour}.`,
  showBest: 'Лучший план',
  finished: 'Кисть прошла по каждой плитке.',
  purpose,
  summary(size, extra, colour) {
    const where = colour === null ? 'в любом цвете' : `в цвете ${colour}`;
    if (extra === 0)
      return [
        `${strokes(size)}.`,
        'Будь их меньше, остались бы строка и столбец, а с ними и плитка на их пересечении.',
      ];
    return [
      `${size + extra}, а не ${size + extra - 1}.`,
      extra === 1
        ? `${strokes(size)} — это все строки или все столбцы. Но ${where} были строка и столбец без двух плиток.`
        : `Все строки или все столбцы — это ${size}, и ${where} один мазок поперёк оставит линию без двух плиток.`,
    ];
  },
  zoom: { in: 'Приблизить', out: 'Отдалить', fit: 'Весь двор' },
  why: {
    title: 'Почему не меньше?',
    reason,
    costs: 'Мазки для каждого цвета',
    cost: (colour, cost) => `Цвет ${colour}: ${cost === null ? 'невозможно' : strokes(cost)}`,
    best: 'лучший',
    step: (number, count) => `${number} из ${count}`,
    back: 'Назад',
    next: 'Дальше',
    close: 'Вернуться к плану',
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
    zoomFirst: 'Выберите цвет, приблизьте двор и нажмите яркую стрелку.',
    paint: (it) => `Покрасить ${line(it, 'to')}`,
    cannotPaint: (it) => `Покрасить ${line(it, 'to')} (сейчас нельзя)`,
    illegal: (it, count) => `В ${line(it, 'in')} ${holds(count)} цвета ${it.colour}, а нужны две.`,
    hint: (it) => `Покрасьте ${line(it, 'to')} в цвет ${it.colour}.`,
    loss,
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
