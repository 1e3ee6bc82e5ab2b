import { describe, expect, it, vi } from 'vitest';
import { useNotices } from '../../src/store/app/notices';
import { useSettings } from '../../src/store/app/settings';
import { timelineOf } from '../../src/store/workspace/timeline';
import { countingDesk, PACE } from '../reference/desk';

const progress = (desk) => [desk.timeline().cursor, desk.use.getState().playing];

describe('playback', () => {
  it('makes one move at once and one at each beat, and stops at the end', () => {
    const desk = countingDesk();
    desk.play();
    vi.advanceTimersByTime(PACE - 1);
    expect(progress(desk)).toEqual([1, true]);
    vi.advanceTimersByTime(1);
    expect(progress(desk)).toEqual([2, true]);
    vi.advanceTimersByTime(PACE);
    expect(progress(desk)).toEqual([3, false]);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('shows the start for a beat when it is begun at the end', () => {
    const desk = countingDesk();
    desk.seek(Infinity);
    desk.play();
    expect(progress(desk)).toEqual([0, true]);
    vi.advanceTimersByTime(PACE);
    expect(progress(desk)).toEqual([1, true]);
  });

  it('keeps one beat when it is begun twice', () => {
    const desk = countingDesk();
    desk.play();
    desk.play();
    expect(vi.getTimerCount()).toBe(1);
  });

  it('does not begin with no moves', () => {
    const desk = countingDesk();
    desk.put({ board: timelineOf(3) });
    desk.play();
    expect(progress(desk)).toEqual([0, false]);
  });

  it('follows the speed, and waits less with reduced motion', () => {
    const desk = countingDesk();
    useSettings.setState({ speed: 4 });
    expect(desk.pace()).toBe(PACE / 4);
    expect(countingDesk({ still: true }).pace()).toBeLessThan(PACE / 4);
  });

  it.each([
    ['a pause', (desk) => desk.pause(), 1],
    ['a step back', (desk) => desk.step(-1), 0],
    ['a jump', (desk) => desk.seek(2), 2],
    ['another board', (desk) => desk.put({ board: timelineOf(2, [-1, -1]) }), 0],
  ])('is stopped by %s', (_, interrupt, cursor) => {
    const desk = countingDesk();
    desk.play();
    interrupt(desk);
    vi.advanceTimersByTime(10 * PACE);
    expect(progress(desk)).toEqual([cursor, false]);
  });

  it('is taken over by a move by hand', () => {
    const desk = countingDesk();
    desk.play();
    desk.move(5);
    vi.advanceTimersByTime(10 * PACE);
    expect(desk.timeline()).toEqual({ start: 3, moves: [-1, 5], cursor: 2 });
  });

  it('plays a given sequence from the cursor, in place of the plan', () => {
    const desk = countingDesk();
    desk.step(1);
    desk.playOn([7, 8]);
    vi.runAllTimers();
    expect(desk.timeline()).toEqual({ start: 3, moves: [-1, 7, 8], cursor: 3 });
  });

  it('has a step animated, but not a jump', () => {
    const desk = countingDesk();
    desk.step(1);
    expect(desk.use.getState().stepped).toBe(true);
    desk.seek(2);
    expect(desk.use.getState().stepped).toBe(false);
  });
});

describe('a solution that arrives', () => {
  it('fills an empty board only if it is for that board', () => {
    const desk = countingDesk();
    desk.put({ board: timelineOf(2) });
    desk.plan(3, [-3]);
    expect(desk.timeline().moves).toEqual([]);
    desk.plan(2, [-2]);
    expect(desk.timeline()).toEqual({ start: 2, moves: [-2], cursor: 0 });
  });

  it('leaves moves by hand alone', () => {
    const desk = countingDesk();
    desk.put({ board: timelineOf(2) });
    desk.move(1);
    desk.plan(2, [-2]);
    expect(desk.timeline().moves).toEqual([1]);
  });
});

describe('a replaced board', () => {
  it('comes back from its notice with its mode, cursor and draft', () => {
    const desk = countingDesk();
    desk.seek(2);
    const { mode, board, draft } = desk.use.getState();
    desk.replace({ mode: 'edit', board: timelineOf(9), draft: 'second' }, () => 'Loaded.');
    useNotices.getState()[0].action.run();
    expect(desk.use.getState()).toMatchObject({ mode, board, draft });
    expect(useNotices.getState()).toEqual([]);
  });

  it('is one of the last eight, which come back newest first', () => {
    const desk = countingDesk();
    for (let start = 11; start <= 20; start++) desk.replace({ board: timelineOf(start) });
    const starts = Array.from({ length: 9 }, () => {
      desk.bringBack();
      return desk.timeline().start;
    });
    expect(starts).toEqual([19, 18, 17, 16, 15, 14, 13, 12, 12]);
  });
});
