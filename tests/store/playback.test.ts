import { describe, expect, it, vi } from 'vitest';
import { applyMoves } from '../../src/core/wheels/moves';
import { GOAL } from '../../src/core/wheels/position';
import { linkTo } from '../../src/store/controller/link';
import { countIn } from '../../src/store/controller/state';
import { classic, kindsIn, openGame, openRecent, paste } from '../harness/actions';
import { stateOf, turn, wait } from '../harness/actions';
import { EIGHTEEN, SOLVED } from '../harness/fixtures';
import { solve } from '../harness/solver';
import { openTab } from '../harness/tab';

/** Its solution is `343`. */
const NEAR = { toy: 'classic', position: applyMoves(GOAL, [1, 2, 1]) };

async function watching(options?) {
  const tab = await openTab('#/wheels', options);
  tab.wheels.editor.openUnsaved(NEAR);
  tab.work();
  return { ...tab, playback: tab.wheels.playback, pace: tab.wheels.playback.pace() };
}

const progress = ({ wheels }) => [
  wheels.playback.timeline().cursor,
  stateOf(wheels).playingTo !== null,
];

/** The moves on show, with a bar at the cursor. */
function movesIn({ wheels }) {
  const { moves, cursor } = wheels.playback.timeline();
  return moves.toSpliced(cursor, 0, '|').join('');
}

describe('playback', () => {
  it('makes one move at once and one at each beat, and stops at the end', async () => {
    const tab = await watching();
    const timers = vi.getTimerCount();
    tab.playback.toggle();
    wait(tab, tab.pace - 1);
    expect(progress(tab)).toEqual([1, true]);
    wait(tab, 1);
    expect(progress(tab)).toEqual([2, true]);
    wait(tab, tab.pace);
    expect(progress(tab)).toEqual([3, false]);
    expect(vi.getTimerCount()).toBe(timers);
  });

  it('shows the start for a beat when it is begun at the end', async () => {
    const tab = await watching();
    tab.playback.seek(Infinity);
    tab.playback.toggle();
    expect(progress(tab)).toEqual([0, true]);
    wait(tab, tab.pace);
    expect(progress(tab)).toEqual([1, true]);
  });

  it('keeps one beat when it is begun twice', async () => {
    const tab = await watching();
    const timers = vi.getTimerCount();
    tab.playback.playTo(Infinity);
    tab.playback.playTo(Infinity);
    expect(vi.getTimerCount()).toBe(timers + 1);
  });

  it('does not begin with no moves', async () => {
    const tab = await watching();
    paste(tab, SOLVED);
    tab.playback.toggle();
    expect(progress(tab)).toEqual([0, false]);
  });

  it('follows the speed, and waits less with reduced motion', async () => {
    const tab = await watching({ reducedMotion: false });
    expect((await watching()).pace).toBeLessThan(tab.pace / 2);
    tab.settings.set('speed', 4);
    expect(tab.playback.pace()).toBe(tab.pace / 4);
  });

  it.each([
    ['a pause', (tab) => tab.playback.toggle(), 1],
    ['a step back', (tab) => tab.playback.step(-1), 0],
    ['a jump', (tab) => tab.playback.seek(2), 2],
    ['another puzzle', (tab) => tab.wheels.editor.openUnsaved(classic(EIGHTEEN)), 0],
    ['another mode', (tab) => tab.wheels.setMode('edit'), 0],
    ['the courtyard', (tab) => tab.follow('#/courtyard'), 1],
  ])('is stopped by %s', async (_, interrupt, cursor) => {
    const tab = await watching();
    tab.playback.toggle();
    await interrupt(tab);
    wait(tab);
    expect(progress(tab)).toEqual([cursor, false]);
  });

  it('is taken over by a move by hand', async () => {
    const tab = await watching();
    tab.playback.toggle();
    turn(tab, '2');
    wait(tab);
    expect(movesIn(tab)).toBe('32|443');
  });

  it('has a step animated, but not a jump', async () => {
    const tab = await watching();
    tab.playback.step(1);
    expect(stateOf(tab.wheels).stepped).toBe(true);
    tab.playback.seek(2);
    expect(stateOf(tab.wheels).stepped).toBe(false);
  });
});

describe('typed moves', () => {
  it('are played from the cursor, in place of the solution', async () => {
    const tab = await watching();
    tab.playback.step(1);
    paste(tab, '22');
    wait(tab);
    expect(movesIn(tab)).toMatch(/^322\|/);
  });

  it.each([
    ['Watch', watching],
    ['a game', openGame],
  ])('wait for those that are still playing in %s, as a turn by hand does', async (_, open) => {
    const tab = await open();
    paste(tab, '111222');
    paste(tab, '44');
    expect(movesIn(tab)).toMatch(/^1\|1122244/);
    turn(tab, '3');
    wait(tab);
    expect(movesIn(tab)).toMatch(/^111222443\|/);
    expect(tab.documents().map(({ timeline }) => timeline.moves.join(''))).toEqual(['111222443']);
  });
});

describe('a move by hand in Watch', () => {
  it('steps along the solution if it is the next one', async () => {
    const tab = await watching();
    turn(tab, '3');
    expect([movesIn(tab), stateOf(tab.wheels).own]).toEqual(['3|43', 0]);
  });

  it.each([
    ['stepping back', (tab) => tab.playback.step(-1)],
    ['turning back', (tab) => turn(tab, '4')],
  ])('keeps the solution for %s, and makes no document', async (_, comeBack) => {
    const tab = await watching();
    turn(tab, '32');
    expect(movesIn(tab)).toBe('32|443');
    comeBack(tab);
    expect([movesIn(tab), kindsIn(tab)]).toEqual(['3|43', []]);
  });

  it('is left alone by a solution that arrives after it', async () => {
    const tab = await watching();
    tab.wheels.editor.openUnsaved(classic(EIGHTEEN));
    turn(tab, '1');
    expect(movesIn(tab)).toMatch(/^1\|\d+$/);
    tab.playback.step(-1);
    tab.work();
    expect(movesIn(tab)).toBe('|322143414322123441');
  });

  it('is saved once there are several, and another way does not replace them', async () => {
    const tab = await watching();
    turn(tab, '1212');
    tab.playback.seek(2);
    turn(tab, '33');
    const saved = tab.documents().map(({ timeline }) => timeline.moves.join(''));
    expect(saved).toEqual(['1233', '1212']);
    tab.wheels.editor.openUnsaved(classic(SOLVED));
    openRecent(tab, 'moves');
    expect([stateOf(tab.wheels).watched.start, movesIn(tab)]).toEqual([
      NEAR,
      expect.stringMatching(/^1233\|/),
    ]);
  });

  it('is undone by a step back, after which the count, the next move and Play agree', async () => {
    const tab = await watching();
    turn(tab, '212');
    tab.playback.step(-1);
    tab.work();
    const best = solve(applyMoves(NEAR.position, [2, 1]));
    const count = countIn(tab.wheels.store.getState());
    expect([movesIn(tab), count]).toEqual([`21|${best}`, best.length]);
    tab.playback.toggle();
    wait(tab);
    expect(movesIn(tab)).toBe(`21${best}|`);
  });

  it('is only looked at by the scrubber, and then counts toward the moves that Play makes', async () => {
    const tab = await watching();
    turn(tab, '22');
    tab.playback.seek(1);
    expect([movesIn(tab), countIn(tab.wheels.store.getState())]).toEqual(['2|244343', 6]);
  });

  it('goes back through every solution that was left, after a reload too', async () => {
    const first = await watching();
    turn(first, '2');
    first.playback.step(1);
    turn(first, '1');
    const tab = await first.reload();
    const seen = [1, 2, 3].map(() => {
      tab.wheels.playback.step(-1);
      tab.work();
      return movesIn(tab);
    });
    expect(seen).toEqual(['24|343', '2|4343', '|343']);
  });

  it('makes the position that the method, another toy and a link start from', async () => {
    const tab = await watching();
    paste(tab, SOLVED);
    turn(tab, '1212');
    const mixed = applyMoves(GOAL, [1, 2, 1, 2]);
    tab.wheels.setVariant('method');
    await tab.settle();
    const there = await openTab((await linkTo(tab.wheels)).hash);
    for (const { wheels } of [tab, there]) {
      const { watched, own, solution } = stateOf(wheels);
      expect([own, watched.cursor, solution.stages.length]).toEqual([4, 4, 9]);
      expect(applyMoves(mixed, watched.moves.slice(own))).toEqual(GOAL);
    }
    tab.wheels.watchToy('avenger');
    expect(tab.playback.timeline().start).toEqual({ toy: 'avenger', position: mixed });
  });

  it('is not made by a drag that another event has ended', async () => {
    const tab = await watching();
    tab.wheels.gesture.begin();
    tab.playback.step(1);
    tab.wheels.gesture.end([2]);
    expect(movesIn(tab)).toBe('3|43');
  });

  it('can be solved from, and the solver’s moves are nobody’s work', async () => {
    const tab = await watching();
    turn(tab, '2');
    tab.playback.toggle();
    wait(tab);
    expect([movesIn(tab), kindsIn(tab)]).toEqual(['24343|', []]);
  });
});
