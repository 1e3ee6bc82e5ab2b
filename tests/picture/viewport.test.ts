import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AXES, byAxis } from '../../src/core/courtyard/yard';
import {
  edgeOf,
  frameOf,
  isOnGrid,
  middleOf,
  moved,
  showing,
  tileAt,
  WHOLE_YARD,
} from '../../src/picture/courtyard/view';

const CANVAS = { row: 400, column: 700 };
const ROUNDING = 1e-6;

const fraction = fc.nat(1000).map((thousandths) => thousandths / 1000);
const pair = (each) => fc.record({ row: each, column: each });

const frames = fc
  .tuple(
    fc.record({ zoom: fc.integer({ min: 1, max: 50 }), centre: pair(fraction) }),
    fc.constantFrom(2, 3, 12, 200, 2000),
    pair(fc.integer({ min: 200, max: 1400 })),
  )
  .map(([view, size, canvas]) => frameOf(view, size, canvas));

const forAnyFrame = (check) => fc.assert(fc.property(frames, pair(fraction), check), { seed: 1 });

const pointIn = (frame, share) =>
  byAxis((axis) => frame[axis].from + share[axis] * (frame[axis].to - frame[axis].from));

const tileOf = (frame, share) => byAxis((axis) => Math.round(share[axis] * (frame.size - 1)));
const after = (frame, view) => frameOf(view, frame.size, frame.canvas);
const zoomed = (zoom) => frameOf({ ...WHOLE_YARD, zoom }, 200, CANVAS);

describe('the view of a yard', () => {
  it('shows the whole yard as a square in the middle', () => {
    expect(frameOf(WHOLE_YARD, 10, CANVAS, [44, 36])).toMatchObject({
      tile: 32,
      row: { from: 44, to: 364, first: 0, end: 10 },
      column: { from: 194, to: 514, first: 0, end: 10 },
    });
  });

  it('has tiles of some size before the canvas has been measured', () => {
    expect(frameOf(WHOLE_YARD, 200, { row: 0, column: 0 }).tile).toBeGreaterThan(0);
  });

  it('lists just the lines in sight, and leaves no gap beside them', () => {
    forAnyFrame((frame) => {
      for (const axis of AXES) {
        const { from, to, first, end } = frame[axis];
        const hidden = [from - edgeOf(frame, axis, first), edgeOf(frame, axis, end) - to];
        expect(Math.min(...hidden)).toBeGreaterThan(-0.01);
        expect(Math.max(...hidden)).toBeLessThan(frame.tile);
      }
    });
  });

  it('finds each tile where it is drawn', () => {
    forAnyFrame((frame, share) => {
      const tile = tileOf(frame, share);
      const middle = byAxis((axis) => edgeOf(frame, axis, tile[axis] + 0.5));
      expect(tileAt(frame, middle)).toEqual(tile);
    });
  });

  it('does not take the margins for tiles', () => {
    const frame = frameOf(WHOLE_YARD, 10, CANVAS, [44, 36]);
    const within = (row) => isOnGrid(frame, { row, column: 300 });
    expect([43, 44, 363, 364].map(within)).toEqual([false, true, true, false]);
  });

  it('is exactly whole again after as many steps out as in', () => {
    const zoomed = (frame, factor) =>
      frameOf(moved(frame, middleOf(frame), middleOf(frame), factor), 12, CANVAS);
    expect([1.6, 1.6, 1 / 1.6, 1 / 1.6].reduce(zoomed, frameOf(WHOLE_YARD, 12, CANVAS)).zoom).toBe(
      1,
    );
  });

  it('zooms in on the point under the pointer', () => {
    const frame = zoomed(4);
    const point = pointIn(frame, { row: 0.213, column: 0.877 });
    const closer = after(frame, moved(frame, point, point, 3));
    expect(closer.zoom).toBe(12);
    expect(tileAt(closer, point)).toEqual(tileAt(frame, point));
  });

  it('zooms no further than the whole yard one way, and large tiles the other', () => {
    const frame = zoomed(4);
    const by = (factor) => after(frame, moved(frame, middleOf(frame), middleOf(frame), factor));
    expect(by(0.001)).toEqual(zoomed(1));
    expect(by(1000).tile).toBe(120);
  });

  it('stops at the yard’s edge, and comes away from it at once', () => {
    const pan = (frame, column) =>
      after(frame, moved(frame, { row: 0, column: 0 }, { row: 0, column }));
    const atEdge = pan(zoomed(4), 100_000);
    expect(atEdge.column.origin).toBe(atEdge.column.from);
    expect(pan(atEdge, -30).column.origin).toBeCloseTo(atEdge.column.from - 30);
  });

  it('brings the whole of the cursor’s tile into sight', () => {
    forAnyFrame((frame, share) => {
      const tile = tileOf(frame, share);
      const next = after(frame, showing(frame, tile));
      for (const axis of AXES) {
        expect(edgeOf(next, axis, tile[axis])).toBeGreaterThan(next[axis].from - ROUNDING);
        expect(edgeOf(next, axis, tile[axis] + 1)).toBeLessThan(next[axis].to + ROUNDING);
      }
    });
  });

  it('stays still for a tile that is in sight', () => {
    const frame = zoomed(4);
    const next = after(frame, showing(frame, { row: 90, column: 110 }));
    for (const axis of AXES) expect(next[axis].origin).toBeCloseTo(frame[axis].origin);
  });
});
