import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  isAtEnd,
  madeMoves,
  withCursor,
  withFuture,
  withMove,
} from '../../src/store/model/timeline';

const at = (cursor) => Object.freeze({ start: 0, moves: Object.freeze(['a', 'b', 'c']), cursor });

describe('a timeline', () => {
  it('branches at a move, and grows at its end', () => {
    expect(withMove(at(1), 'x')).toEqual({ start: 0, moves: ['a', 'x'], cursor: 2 });
    expect(withMove(at(3), 'c').moves).toEqual(['a', 'b', 'c', 'c']);
  });

  it('takes a new future without moving', () => {
    expect(withFuture(at(1), ['y', 'z'])).toEqual({ start: 0, moves: ['a', 'y', 'z'], cursor: 1 });
  });

  it('keeps its cursor within its moves, and stays the same object if it does not move', () => {
    const end = withCursor(at(1), Infinity);
    expect([end.cursor, isAtEnd(end), isAtEnd(at(2))]).toEqual([3, true, false]);
    expect(withCursor(at(1), -5).cursor).toBe(0);
    expect(withCursor(end, 4)).toBe(end);
  });

  it('agrees with an undo stack and a redo stack, whatever is done', () => {
    const actions = fc.array(fc.constantFrom('a', 'b', 'undo', 'redo'), { size: 'medium' });
    const property = fc.property(actions, (all) => {
      let timeline = { start: 0, moves: [], cursor: 0 };
      const done = [];
      let ahead = [];
      for (const action of all) {
        if (action === 'undo') {
          timeline = withCursor(timeline, timeline.cursor - 1);
          ahead.unshift(...done.splice(-1));
        } else if (action === 'redo') {
          timeline = withCursor(timeline, timeline.cursor + 1);
          done.push(...ahead.splice(0, 1));
        } else {
          timeline = withMove(timeline, action);
          done.push(action);
          ahead = [];
        }
      }
      expect(madeMoves(timeline)).toEqual(done);
      expect(timeline.moves).toEqual([...done, ...ahead]);
    });
    fc.assert(property, { seed: 1 });
  });
});
