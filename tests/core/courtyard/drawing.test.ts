import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as drafts from '../../../src/core/courtyard/draft';
import { CONTEST_YARD, nameOf, seededYards } from '../../harness/yards';

const start = drafts.draftOf(CONTEST_YARD);
const shown = (draft) => nameOf(drafts.visibleYard(draft));

const paint = (draft, colour, ...tiles) =>
  drafts.painted(
    draft,
    Uint32Array.from(tiles, ([row, column]) => drafts.placeOf({ row, column })),
    colour,
  );

describe('painting', () => {
  it('changes the tiles named, and leaves the earlier draft as it was', () => {
    expect(shown(paint(start, 2, [0, 0], [1, 2]))).toBe('2,2,1 / 2,1,2 / 1,2,2');
    expect(shown(start)).toBe('1,2,1 / 2,1,1 / 1,2,2');
  });

  it('makes no edit when nothing changes', () => {
    expect(paint(start, 1, [0, 0])).toBe(start);
    expect(drafts.reshaped(start, { size: 3, colours: 2 })).toBe(start);
  });

  it('remembers only the tiles that changed', () => {
    expect(paint(start, 2, [0, 0], [0, 1]).done[0].places).toHaveLength(1);
  });

  it('leaves no gap between two tiles of a fast drag', () => {
    const tile = fc.record({ row: fc.nat(60), column: fc.nat(60) });
    const gap = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
    const property = fc.property(tile, tile, (from, to) => {
      const tiles = drafts.tilesBetween(from, to);
      expect([tiles[0], tiles.at(-1)]).toEqual([from, to]);
      expect(tiles.slice(1).map((next, at) => gap(tiles[at], next))).toEqual(
        Array(gap(from, to)).fill(1),
      );
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('resizing', () => {
  it('keeps the top left corner, and gives new tiles colour 1', () => {
    expect(shown(drafts.reshaped(start, { size: 2, colours: 2 }))).toBe('1,2 / 2,1');
    expect(shown(drafts.reshaped(start, { size: 4, colours: 2 }))).toBe(
      '1,2,1,1 / 2,1,1,1 / 1,2,2,1 / 1,1,1,1',
    );
  });

  it('shows only colours up to K, and loses nothing when N and K go down and up again', () => {
    const [yard] = seededYards(1, 6, 5);
    const small = drafts.reshaped(drafts.draftOf(yard), { size: 4, colours: 2 });
    expect(new Set(drafts.visibleYard(small).tiles)).toEqual(new Set([1, 2]));
    expect(drafts.visibleYard(drafts.reshaped(small, { size: 6, colours: 5 }))).toEqual(yard);
  });
});

describe('the history', () => {
  it('undoes and redoes any mixture of painting and resizing', () => {
    const step = fc.tuple(fc.boolean(), fc.nat(6), fc.nat(6), fc.nat(6));
    const property = fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      let draft = start;
      const seen = [drafts.visibleYard(draft)];
      for (const [resizes, a, b, c] of steps) {
        const next = resizes
          ? drafts.reshaped(draft, { size: a + 1, colours: b + 1 })
          : paint(draft, 1 + (c % draft.colours), [a % draft.size, b % draft.size]);
        if (next !== draft) seen.push(drafts.visibleYard(next));
        draft = next;
      }
      for (const yard of seen.toReversed()) {
        expect(drafts.visibleYard(draft)).toEqual(yard);
        draft = drafts.undone(draft);
      }
      for (const yard of seen) {
        expect(drafts.visibleYard(draft)).toEqual(yard);
        draft = drafts.redone(draft);
      }
    });
    fc.assert(property, { seed: 2 });
  });

  it('has nothing to redo after a new edit', () => {
    const draft = paint(drafts.undone(paint(start, 2, [0, 0])), 2, [2, 0]);
    expect(drafts.redone(draft)).toBe(draft);
  });

  it('forgets the oldest edits, and keeps the newest', () => {
    let draft = start;
    for (let edit = 0; edit < 601; edit++) draft = paint(draft, 2 - (edit % 2), [0, 0]);
    expect(draft.done).toHaveLength(500);
    expect(shown(drafts.undone(draft))).toBe(shown(start));
  });
});
