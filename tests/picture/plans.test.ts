import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { solution as en } from '../../src/messages/en/solution';
import { solution as ru } from '../../src/messages/ru/solution';

const along =
  (axis) =>
  (numbers, colour = 92) =>
    numbers.map((number) => ({ axis, index: number - 1, colour }));
const [rows, columns] = [along('row'), along('column')];
const usual = [...rows([6]), ...columns([1]), ...rows([1, 2, 3, 4, 5])];

/** Reads the sentence back as groups of strokes, knowing nothing of how it was made. */
function read(sentence, size) {
  const [, body, sole] = /^(.*?)(?:, in colour (\d+))?$/.exec(sentence.toLowerCase());
  const made = [];
  return body.split(', then ').map((part) => {
    const [, words, own] = /^(.*?)(?: in colour (\d+))?$/.exec(part);
    const axis = words.includes('row') ? 'row' : 'column';
    const all = range(size).map((index) => index + 1);
    let numbers = [...words.matchAll(/(\d+)(?:–(\d+))?/g)].flatMap(([, first, last = first]) =>
      all.slice(first - 1, last),
    );
    if (words.startsWith('all')) numbers = all;
    if (words.includes('other')) {
      numbers = all.filter(
        (number) => !made.some((it) => it.axis === axis && it.index === number - 1),
      );
    }
    const strokes = along(axis)(numbers, Number(own ?? sole));
    made.push(...strokes);
    return { strokes, isOrdered: !words.startsWith('all') };
  });
}

describe('a plan in one sentence', () => {
  it.each([
    [usual, 6, 'Row 6, then column 1, then all the other rows, in colour 92'],
    [columns([2, 1, 3]), 3, 'All the columns, in colour 92'],
    [rows([1, 2, 3, 5, 8, 9]), 9, 'Rows 1, 2, 3, 5, 8 and 9, in colour 92'],
    [rows([8, 1, 2, 3, 4, 5]), 9, 'Rows 8 and 1–5, in colour 92'],
    [[...rows([1], 2), ...rows([2], 3)], 3, 'Row 1 in colour 2, then row 2 in colour 3'],
    [rows(range(50).map((at) => 2 * at + 1)), 100, '50 strokes along rows, in colour 92'],
    [[], 3, 'No strokes'],
  ])('is worded for case %#', (strokes, size, expected) => {
    expect(en.plan(strokes, size)).toBe(expected);
  });

  it('is worded in Russian', () => {
    expect(ru.plan(usual, 6)).toBe(
      'Строка 6, затем столбец 1, затем все остальные строки — цветом 92',
    );
  });

  it('counts what it has no room to name', () => {
    const strokes = range(500).flatMap((at) => [...rows([at + 1]), ...columns([at + 1])]);
    expect(en.plan(strokes, 500)).toMatch(/then column 3, then 994 more strokes, in colour 92$/);
  });

  it('reads back as the same strokes, whatever they are', () => {
    const stroke = fc.record(
      {
        axis: fc.constantFrom('row', 'column'),
        index: fc.nat(2),
        colour: fc.constantFrom(1, 1, 1, 2),
      },
      { noNullPrototype: true },
    );
    const property = fc.property(fc.array(stroke, { minLength: 1, maxLength: 6 }), (strokes) => {
      const left = [...strokes];
      for (const { strokes: run, isOrdered } of read(en.plan(strokes, 3), 3)) {
        const made = left.splice(0, run.length);
        expect(run).toEqual(isOrdered ? made : made.sort((a, b) => a.index - b.index));
      }
      expect(left).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
