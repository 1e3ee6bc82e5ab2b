import { describe, expect, it } from 'vitest';
import { ru } from '../../src/messages/ru';
import { exploring } from '../../src/messages/ru/exploring';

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
    expect(exploring.census.summary(21, 5, '9%')).toContain('В 21 ходе');
    expect(exploring.census.summary(2, 5, '9%')).toContain('В 2 ходах');
    expect(ru.courtyard.play.paint({ axis: 'row', index: 0 })).toContain('строку 1');
    expect(ru.courtyard.play.illegal({ axis: 'column', index: 1, colour: 3 }, 0)).toContain(
      'В столбце 2',
    );
  });
});
