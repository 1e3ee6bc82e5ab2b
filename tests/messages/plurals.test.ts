import { describe, expect, it } from 'vitest';
import { en } from '../../src/messages/en';
import { ru } from '../../src/messages/ru';

describe('Russian nouns', () => {
  it.each([
    [[1, 21, 101, 2001], 'ход', 'мазок', 'позиция'],
    [[2, 3, 4, 22, 104, 2002], 'хода', 'мазка', 'позиции'],
    [[0, 5, 11, 12, 14, 20, 26, 111, 112, 2000], 'ходов', 'мазков', 'позиций'],
  ])('agree with %j', (counts, move, stroke, position) => {
    for (const count of counts) {
      expect(ru.wheels.moves(count)).toBe(`${count} ${move}`);
      expect(ru.courtyard.strokes(count)).toBe(`${count} ${stroke}`);
      expect(ru.wheels.list.title(count)).toBe(`${count} ${position}`);
    }
  });

  it('take the case that their sentence needs', () => {
    expect(ru.wheels.list.unreadable(21)).toContain('21 строку');
    expect(ru.wheels.list.unreadable(3)).toContain('3 строки');
    expect(ru.wheels.census.summary(21, 5, '9%')).toContain('В 21 ходе');
    expect(ru.wheels.census.summary(2, 5, '9%')).toContain('В 2 ходах');
    expect(ru.courtyard.play.paint({ axis: 'row', index: 0 })).toContain('строку 1');
    expect(ru.courtyard.play.illegal({ axis: 'column', index: 1, colour: 3 }, 0)).toContain(
      'В столбце 2',
    );
  });
});

describe('Russian verbs', () => {
  it('agree with the count', () => {
    expect(ru.wheels.review.lost(21)).toContain('21 ход не приблизил ');
    expect(ru.wheels.review.lost(2)).toContain('2 хода не приблизили ');
  });
});

describe('English nouns', () => {
  it('are singular for one alone', () => {
    expect([0, 1, 21].map(en.wheels.moves)).toEqual(['0 moves', '1 move', '21 moves']);
  });
});

describe('long numbers', () => {
  it('are grouped from five digits, in each language’s way', () => {
    expect([9999, 6_286_896_000].map(en.wheels.list.title)).toEqual([
      '9999 positions',
      '6,286,896,000 positions',
    ]);
    expect(ru.wheels.list.title(10_001)).toBe('10\u00a0001 позиция');
  });
});
