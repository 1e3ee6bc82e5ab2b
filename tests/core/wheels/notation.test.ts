import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../../src/core/text/problem';
import { effectOf } from '../../../src/core/wheels/effect';
import { applyMoves, MOVES } from '../../../src/core/wheels/moves';
import {
  MAX_MOVES,
  nameOf,
  nameOfTurn,
  readMoves,
  toDigits,
} from '../../../src/core/wheels/notation';
import { DISTINCT_SLOTS, fromDistinct } from '../../../src/core/wheels/position';

const anyMoves = fc.array(fc.constantFrom(...MOVES), { maxLength: 40, size: 'max' });

describe('what a sequence does', () => {
  it('finds the trick’s swaps and its cycle', () => {
    const { paths, cycles, order } = effectOf(readMoves('[L, R]'));
    expect(paths.map(({ from, to }) => `${from}>${to}`).join(' ')).toBe(
      '7>9 8>10 9>7 10>12 11>13 12>8 13>11',
    );
    expect(cycles).toEqual([
      { ofTriangles: true, length: 2, count: 2 },
      { ofTriangles: false, length: 3, count: 1 },
    ]);
    expect(order).toBe(6);
  });

  it('gives the number of repeats after which every piece is first back', () => {
    const start = fromDistinct(DISTINCT_SLOTS);
    const property = fc.property(anyMoves, (moves) => {
      let [position, times] = [applyMoves(start, moves), 1];
      for (; String(position) !== String(start); times++) position = applyMoves(position, moves);
      const { order, cycles, paths } = effectOf(moves);
      expect(order).toBe(times);
      expect(cycles.reduce((sum, { length, count }) => sum + length * count, 0)).toBe(paths.length);
    });
    fc.assert(property, { seed: 7 });
  });
});

describe('notation', () => {
  it.each([
    ['1434', '1434'],
    ['1 4,3;\n4', '1434'],
    ["L R L' R'", '1234'],
    ["l r' l2", '1411'],
    ['L’ R‘ L′ R´', '3434'],
    ["R2' R'2 L3", '4444111'],
    ["LR'L2R", '14112'],
    ['L 2', '12'],
    [' ', ''],
    ["(L R L' R')2", '12341234'],
    ['(1234)2', '12341234'],
    ['4(1(2)3)2 1', '4122212221'],
    ['(L2 R)x2 (3)×2 (4)', '112112334'],
    ['(1)12', '111111111111'],
    ['(12) 3', '123'],
    ["Л п' Л2", '1411'],
    ['[L, R]', '1234'],
    ['[L R2, L]', '12214433'],
    ["[L2 R': R]", '1142233'],
    ['[1,2]2', '12341234'],
    ['[R: [L, R]2]', '2123412344'],
    ['[[1, 2], (3, 4)]', '123434214321'],
    [`()${'9'.repeat(400)}`, ''],
  ])('reads %j as %j', (text, digits) => {
    expect(toDigits(readMoves(text))).toBe(digits);
  });

  it.each(['digits', 'letters'])('reads back what it writes in %s', (notation) => {
    const property = fc.property(anyMoves, fc.constantFrom(' ', ''), (moves, gap) => {
      expect(readMoves(moves.map((move) => nameOf(move, notation)).join(gap))).toEqual(moves);
    });
    fc.assert(property, { seed: 6 });
  });

  it.each([
    ['1254', '54', 1, 3],
    ['L R\nL U R', 'U', 2, 3],
    ['L0', 'L0', 1, 1],
    ['R L12', 'L12', 1, 3],
    ["L''", "L''", 1, 1],
    ["1'", "'", 1, 2],
    ['(12)0', '0', 1, 5],
  ])('refuses %j', (text, found, line, column) => {
    const { problem } = attempt(() => readMoves(text));
    expect(problem).toEqual({ kind: 'bad-move', found, line, column });
  });

  it.each([
    [1, 3, '111', 'L3'],
    [4, 2, '44', "R2'"],
    [3, 1, '3', "L'"],
  ])('names move %i made %i times %j and %j', (move, clicks, digits, letters) => {
    expect(nameOfTurn({ move, clicks }, 'digits')).toBe(digits);
    expect(nameOfTurn({ move, clicks }, 'letters')).toBe(letters);
    expect(toDigits(readMoves(letters))).toBe(digits);
  });

  it.each([
    ['1 (2 (3)', { kind: 'unmatched-bracket', found: '(', column: 3 }],
    ['(1) 2)', { kind: 'unmatched-bracket', found: ')', column: 6 }],
    ['[1, 2)', { kind: 'unmatched-bracket', found: ')', column: 6 }],
    ['1 [2, 3', { kind: 'unmatched-bracket', found: '[', column: 3 }],
    ['[1 2]', { kind: 'not-two-parts', column: 5 }],
    ['[1, 2: 3]', { kind: 'not-two-parts', column: 6 }],
    ['1: 2', { kind: 'bad-move', found: ':', column: 2 }],
    ['(['.repeat(99), { kind: 'nested-too-deep', limit: 20, column: 21 }],
    [`${'[1,'.repeat(20)}2${']'.repeat(20)}`, { kind: 'too-many-moves' }],
    ['('.repeat(99), { kind: 'nested-too-deep', limit: 20, column: 21 }],
  ])('names the bracket at fault in case %#', (text, problem) => {
    expect(attempt(() => readMoves(text)).problem).toMatchObject(problem);
  });

  it('takes as many moves as the limit allows', () => {
    expect(readMoves('((12)50)100')).toHaveLength(MAX_MOVES);
  });

  it.each(['L6'.repeat(2000), '((12)50)100 1', '(((1)999)999)999', `(1)${'9'.repeat(400)}`])(
    'states the limit on the number of moves in case %#',
    (text) => {
      const { problem } = attempt(() => readMoves(text));
      expect(problem).toMatchObject({ kind: 'too-many-moves', limit: 10_000 });
    },
  );
});
