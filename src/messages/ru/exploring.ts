import type { Cycles } from '../../core/wheels/effect';
import type { exploring as english } from '../en/exploring';
import { counted, formFor, moves, number, positions } from './plural';

const about = (isEstimate: boolean) => (isEstimate ? 'примерно ' : '');
const times = (count: number) => counted(count, 'раз', 'раза', 'раз');

const FROM = { start: 'от начала', goal: 'от цели' };

function cycles({ ofTriangles, length, count }: Cycles): string {
  const piece: readonly [string, string, string] = ofTriangles
    ? ['треугольник', 'треугольника', 'треугольников']
    : ['разделитель', 'разделителя', 'разделителей'];
  const verb = length === 2 ? 'меняет местами' : 'сдвигает по кругу';
  if (count === 1) return `${verb} ${counted(length, ...piece)}`;
  if (length === 2) return `${verb} ${counted(count, 'пару', 'пары', 'пар')} ${piece[2]}`;
  return `${verb} ${counted(count, 'группу', 'группы', 'групп')} по ${counted(length, ...piece)}`;
}

export const exploring: typeof english = {
  search: {
    back: 'Вернуться к полю',
    save: 'Сохранить картинку',
    number,
    positions,
    depth: 'ходы',
    metHere: 'Здесь была встреча',
    meeting: 'Место встречи',
    bothEnds: (fromStart, fromGoal) =>
      `С двух концов: ${number(fromStart)} + ${number(fromGoal)} = ${positions(fromStart + fromGoal)}`,
    oneEnd: (depth, count, isEstimate) =>
      `С одного, на ${moves(depth)}: ${about(isEstimate)}${positions(count)}`,
    steps: {
      begin: 'Два поиска начинаются с двух концов',
      why: 'Любой ход можно отменить, поэтому искать можно и от цели, в обратную сторону.',
      level: (end, depth, count) => `${moves(depth)} ${FROM[end]}: ${positions(count)}`,
      branching: (tried, repeats) =>
        repeats === 0
          ? 'Пробуем все четыре хода. Каждый даёт новую позицию.'
          : `Из каждой позиции пробуем четыре хода. Повторы отбрасываем: их ${repeats} из ${tried}.`,
      bars: 'Всех не нарисовать, поэтому длина полосы — это число позиций. Масштаб показывает линейка.',
      red: (length) =>
        `Красная строка внизу — сколько нужно одному поиску, чтобы исключить ${moves(length)}.`,
      apart: (growth, fromStart, fromGoal) =>
        `Рост за один ход: ×${growth.toLocaleString('ru')}. Общих позиций пока нет, значит, ${fromStart} + ${fromGoal} ходов мало.`,
      found: (shared) => `До ${shared} из них уже дошёл встречный поиск.`,
      working: 'Идёт поиск…',
      meet: (fromStart, fromGoal) =>
        `Встреча: ${fromStart} + ${fromGoal} = ${moves(fromStart + fromGoal)}`,
      shortest: 'Раньше общих позиций не было, поэтому пути короче нет.',
      through: 'Решение проходит через место встречи',
      halves: 'Идём от начала по следам первого поиска, а затем к цели по следам второго.',
      alone: (depth) => `Одному поиску от цели нужна глубина в ${moves(depth)}`,
      saving: (count, isEstimate) =>
        `Каждый ход умножает работу, поэтому двум поискам половинной глубины нужно ${about(isEstimate)}в ${times(count)} меньше позиций.`,
      noSaving: 'На таком коротком пути разница невелика. Возьмите позицию подальше от цели.',
    },
    method:
      'Все числа для двух концов настоящие: их только что получил обычный двусторонний поиск в ширину. Решатель приложения устроен похоже, но работает быстрее.',
    fromCensus: 'Число для одного конца взято из полного перебора позиций этой игрушки.',
    estimated:
      'Число для одного конца — оценка по полному перебору для обычной цели с теми же деталями.',
    anyColours: 'Позиции, которые отличаются только названиями цветов, считаются одной.',
  },
  ties: {
    title: (count) =>
      counted(count, 'кратчайшее решение', 'кратчайших решения', 'кратчайших решений'),
    chosen: 'Ответ для олимпиады',
    why: (place, smaller, larger) =>
      `На олимпиаде нужно наименьшее число. Первые два расходятся в цифре № ${place}: ${smaller} меньше, чем ${larger}.`,
    only: 'Других таких же коротких решений нет.',
    play: (index) => `Показать решение ${index}`,
  },
  answer: {
    given: 'Ваша программа',
    right: 'Верный ответ',
    notSmallest: (place, given, right) =>
      `Длина та же, но число не наименьшее: цифра № ${place} равна ${given}, а может быть ${right}.`,
    differs: (place) => `Первое отличие — в цифре № ${place}.`,
    same: 'Это верный ответ.',
  },
  goals: {
    own: 'Обычная цель',
    draw: 'Нарисовать свою',
    searching: 'Идёт поиск пути',
    cancel: 'Отмена',
    patterns: {
      eyes: 'Глаза',
      kaleidoscope: 'Калейдоскоп',
      butterfly: 'Бабочка',
      pillars: 'Колонны',
      rainbow: 'Радуга',
      propeller: 'Пропеллер',
      flower: 'Цветок',
      sash: 'Лента',
      wreath: 'Венок',
      star: 'Звезда',
      wave: 'Волна',
      antipode: 'Антипод',
      bow: 'Бант',
      cross: 'Крест',
      yinYang: 'Инь и ян',
      sunset: 'Закат',
      halves: 'Половины',
      quarters: 'Четверти',
      zigzag: 'Зигзаг',
      braid: 'Коса',
    },
  },
  census: {
    title: 'Среди всех позиций',
    limit: 'предел олимпиады',
    summary: (distance, count, percent) =>
      `В ${counted(distance, 'ходе', 'ходах', 'ходах')} от цели — ${positions(count)}. Ближе к ней ${percent} всех позиций.`,
    scale: (all) => `${positions(all)}, шкала логарифмическая`,
  },
  effect: {
    sentence(all, order) {
      if (all.length === 0) return 'Оставляет все детали на своих местах.';
      const list = all
        .map(cycles)
        .join(', ')
        .replace(/, (?=[^,]*$)/, ' и ');
      const repeats = `${order} ${formFor(order, 'повтор вернёт', 'повтора вернут', 'повторов вернут')}`;
      return `${list[0].toUpperCase()}${list.slice(1)}; ${repeats} всё на место.`;
    },
    shortest: (count) => `То же на этом поле за ${moves(count)}`,
    noShorter: 'Короче то же самое на этом поле не сделать.',
    unchanged: 'Это поле после них выглядело бы так же.',
    copy: 'Скопировать ходы',
  },
};
