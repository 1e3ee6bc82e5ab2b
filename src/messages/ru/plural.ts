import { grouped } from '../plural';

const RULES = new Intl.PluralRules('ru');

export const number = (count: number): string => grouped(count, '\u00a0');

/** The forms that go with 1, with 2 and with 5. */
export function formFor(count: number, one: string, few: string, many: string): string {
  const category = RULES.select(count);
  if (category === 'one') return one;
  return category === 'few' ? few : many;
}

export const counted = (count: number, one: string, few: string, many: string): string =>
  `${number(count)} ${formFor(count, one, few, many)}`;

export const moves = (count: number): string => counted(count, 'ход', 'хода', 'ходов');
export const strokes = (count: number): string => counted(count, 'мазок', 'мазка', 'мазков');
export const positions = (count: number): string => counted(count, 'позиция', 'позиции', 'позиций');
