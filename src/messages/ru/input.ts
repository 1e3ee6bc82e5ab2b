import type { Cause, Quantity } from '../../core/text/problem';
import { colourOf, isTriangle, WHEEL_SLOTS } from '../../core/wheels/position';
import type { Messages } from '../catalogue';
import { counted, number, positions } from './plural';

const QUANTITIES: Record<Quantity, string> = {
  size: 'размер N',
  colours: 'число цветов K',
  colour: 'цвет',
  count: 'число позиций',
  piece: 'номер детали',
};

const COLOURS = ['серый', 'жёлтый', 'синий', 'фиолетовый', 'зелёный', 'красный'];

const piece = (value: number): string =>
  `${COLOURS[colourOf(value)]} ${isTriangle(value) ? 'треугольник' : 'разделитель'}`;

const tiles = (count: number) => counted(count, 'плитка', 'плитки', 'плиток');

function cause(it: Cause): string {
  switch (it.kind) {
    case 'empty':
      return 'ожидалась задача, но ввод пуст или в нём только подписи и комментарии';
    case 'only-text':
      return `ожидалась задача, а найден только текст, начиная с «${it.found}»`;
    case 'not-text':
      return 'это не текст, а двоичный файл: например, картинка, архив или книга с таблицами';
    case 'file-too-large':
      return `ввод больше предела в ${it.megabytes} МБ`;
    case 'too-many-lines':
      return `строк больше предела, равного ${number(it.limit)}`;
    case 'too-many-words':
      return `слов больше предела, равного ${number(it.limit)}`;
    case 'nested-too-deep':
      return `вложенность скобок больше предела, равного ${it.limit}`;
    case 'unmatched-bracket':
      return `у скобки «${it.found}» нет пары`;
    case 'ambiguous-number':
      return `«${it.found}» можно прочитать двояко: как дробь и как тысячи. Запишите число одними цифрами`;
    case 'empty-cell':
      return 'ожидалось число, а ячейка пуста';
    case 'bad-number': {
      if (it.of === 'colour' && !/[1-9]/.test(it.found)) {
        return `найдено «${it.found}», а цвета — это числа от 1 до ${it.max}`;
      }
      const range = it.of === 'count' ? '' : ` от ${it.min} до ${it.max}`;
      return `ожидалось целое число${range} (${QUANTITIES[it.of]}), а найдено «${it.found}»`;
    }
    case 'over-limit':
      return `${QUANTITIES[it.of]} — ${it.found}, а предел — ${it.limit}`;
    case 'no-colour-count':
      return 'ожидались два числа, N и K, а найдено одно';
    case 'count-of-tests':
      return 'похоже на число тестов, но во вводе один двор, и начинается он с N и K. Уберите эту строку';
    case 'row-length':
      return `в этой строке ${tiles(it.found)}, а нужно ${it.expected}`;
    case 'row-count':
      return `во дворе ${counted(it.found, 'строка', 'строки', 'строк')}, а нужно ${it.expected}`;
    case 'tile-count':
      return `во дворе ${tiles(it.found)}, а нужно ${number(it.expected)}`;
    case 'position-length':
      return `в этой позиции ${counted(it.found, 'число', 'числа', 'чисел')}, а нужно ${it.expected}`;
    case 'bad-move':
      return `ожидался ход вроде 1, 4, L, R' или L2, а найдено «${it.found}»`;
    case 'not-two-parts':
      return 'в квадратных скобках нужны две части, как в [L, R] или [L: R]';
    case 'too-many-moves':
      return `ходов больше предела, равного ${number(it.limit)}`;
  }
}

export const input: Messages['input'] = {
  problem(it) {
    const first = `Строка ${it.line}, столбец ${it.column}: ${cause(it)}.`;
    if (!it.badLineLimit) return first;
    return `${first} Чтение остановлено: строк с ошибками уже ${number(it.badLineLimit)}, а это предел.`;
  },
  remark(it) {
    switch (it.kind) {
      case 'left-out': {
        const parts = it.parts.map(({ line, text }) => `«${text}» (строка ${line})`).join(', ');
        const more = it.more > 0 ? ` и ещё ${number(it.more)}` : '';
        return `Пропущено то, что не относится к задаче: ${parts}${more}.`;
      }
      case 'beyond-contest':
        return `N = ${it.size} при K = ${it.colours} выходит за ограничения задачи (K < N ≤ 200). Ответ всё равно найден.`;
      case 'read-without-header':
        return `Прочитано как двор ${it.size}×${it.size} без строки «N K».`;
      case 'size-differs':
        return `Во вводе указано N = ${it.declared}, а сам двор — ${it.found}×${it.found}. Ответ найден для этого двора.`;
      case 'count-differs':
        return `Указано ${it.declared}, а во вводе ${positions(it.found)}.`;
    }
  },
  fault(it) {
    switch (it.kind) {
      case 'wrong-shape':
        return `Место ${it.slot} — для ${isTriangle(it.slot) ? 'треугольника' : 'разделителя'}, а там ${piece(it.piece)} (${it.piece}).`;
      case 'shared-differs':
        return `Общие места ${it.slot} и ${it.slot + WHEEL_SLOTS} должны совпадать, а там ${it.left} и ${it.right}.`;
      case 'piece-count':
        return `${it.found < it.expected ? 'Не хватает' : 'Лишнее'}: ${piece(it.piece)} (${it.piece}), ${Math.abs(it.found - it.expected)} шт.`;
    }
  },
};
