import { formatAnswer } from '../../core/courtyard/solve';
import type { Unreadable } from '../../core/output';
import type { Messages } from '../catalogue';
import { moves, strokes } from './plural';

const costOf = (colour: number, cost: number | null): string =>
  cost === null ? `в цвет ${colour} двор не перекрасить` : `цвет ${colour} даёт ${strokes(cost)}`;

const whereUnreadable = ({ column, character }: Unreadable): string =>
  character === ''
    ? 'Она обрывается раньше времени.'
    : `Ошибка в символе ${column}: «${character}».`;

export const verdicts: Messages['verdicts'] = {
  total: ({ right, cases, extraLines }) =>
    `Верно ${right} из ${cases}${extraLines > 0 ? `, лишних строк: ${extraLines}` : ''}`,
  emptyLine: 'Перед ответом в выводе есть пустая строка. Проверяющая система может её не принять.',
  wheels(it) {
    const { found, expected } = it;
    const wanted = `Ожидалось ${expected}.`;
    switch (it.kind) {
      case 'right':
        return 'Верно.';
      case 'not-shortest':
        return `${found} — решение, но не кратчайшее. ${wanted}`;
      case 'not-smallest':
        return `${found} — кратчайшее решение, но не наименьшее число. ${wanted}`;
      case 'over-limit':
        return `${found} — решение, но в нём ${moves(found.length)}, а это больше предела. ${wanted}`;
      case 'does-not-solve':
        return `${found} не собирает головоломку. ${wanted}`;
      case 'denies-solution':
        return `Программа считает, что решения нет, но оно есть. ${wanted}`;
      case 'missing':
        return `Строка отсутствует. ${wanted}`;
      case 'extra':
        return it.count > 1
          ? `Лишних строк: ${it.count}. Первая из них: «${found}».`
          : `Лишняя строка: «${found}».`;
      case 'unreadable':
        return `Непонятная строка: «${found}». ${whereUnreadable(it)} ${wanted}`;
    }
  },
  courtyard(it) {
    const example = `Верный ответ, например, ${formatAnswer(it.best)}.`;
    switch (it.kind) {
      case 'right':
        return 'Верно.';
      case 'missing':
        return `Ответа нет. ${example}`;
      case 'unreadable':
        return `Непонятная строка: ожидались два числа, а найдено «${it.found}». ${whereUnreadable(it)} ${example}`;
      case 'extra':
        return `Лишний вывод после двух чисел: «${it.found}».`;
      case 'denies-solution':
        return `Программа считает, что двор не перекрасить, но это возможно. ${example}`;
      case 'claims-solution':
        return `Число мазков неверно: этот двор не перекрасить ни в один цвет. ${example}`;
      case 'wrong-count':
        return `Число мазков неверно: минимум — ${it.best.strokes}, а не ${it.claim.strokes}; ${costOf(it.claim.colour, it.cost)}. ${example}`;
      case 'wrong-colour':
        return `Число мазков верно, а цвет — нет: ${costOf(it.claim.colour, it.cost)}. ${example}`;
      case 'no-such-colour':
        return `Число мазков верно, а цвет — нет: ${it.claim.colour} не входит в 1..${it.colours}. ${example}`;
    }
  },
};
