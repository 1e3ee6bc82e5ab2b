import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { linkTo } from '../../src/store/controller/link';
import { adviceIn, hintIn } from '../../src/store/controller/state';
import { deal, openGame, resultsOf, SOLUTION, stateOf } from '../harness/actions';
import { turn, wait } from '../harness/actions';
import { finishedIn, legalStrokes, replay } from '../reference/courtyard';
import { openTab } from '../harness/tab';

const gameIn = (tab) => stateOf(tab.wheels).game;
const helpsIn = (tab) => resultsOf(tab).map(({ help }) => help);

function hint(tab) {
  tab.wheels.hint();
  tab.work();
}

it('takes the coach for no help', async () => {
  const tab = await openGame({ coach: true });
  turn(tab, SOLUTION);
  expect(helpsIn(tab)).toEqual(['none']);
});

describe('a hint', () => {
  it('counts even after a restart', async () => {
    const tab = await openGame({ coach: true });
    turn(tab, '1');
    hint(tab);
    tab.wheels.playback.seek(0);
    turn(tab, SOLUTION);
    expect(helpsIn(tab)).toEqual(['hints']);
  });

  it('does not count if the player moves before it shows', async () => {
    const tab = await openGame();
    tab.wheels.playback.move(4);
    tab.wheels.hint();
    turn(tab, SOLUTION.slice(1));
    expect(helpsIn(tab)).toEqual(['none']);
  });

  it('does not count on a finished board, where it shows nothing', async () => {
    const tab = await openGame();
    turn(tab, `13${SOLUTION}`);
    hint(tab);
    tab.wheels.playback.seek(0);
    turn(tab, SOLUTION);
    expect(resultsOf(tab)).toMatchObject([{ help: 'none', moves: 6 }]);
  });
});

describe('the solver’s moves', () => {
  async function solved() {
    const tab = await openGame();
    tab.wheels.games.giveUp();
    wait(tab);
    return tab;
  }

  it('finish a game with no result', async () => {
    const tab = await solved();
    expect(gameIn(tab)).toMatchObject({ won: true, bySolver: true });
    expect(resultsOf(tab)).toEqual([]);
  });

  it('do not take the credit for a win by hand after a restart', async () => {
    const tab = await solved();
    tab.wheels.playback.seek(0);
    turn(tab, SOLUTION);
    expect(gameIn(tab)).toMatchObject({ won: true, bySolver: false });
    expect(helpsIn(tab)).toEqual(['solution']);
  });

  it('count as the solution if the player takes over', async () => {
    const tab = await openGame();
    tab.wheels.games.giveUp();
    turn(tab, SOLUTION.slice(1));
    expect(helpsIn(tab)).toEqual(['solution']);
  });

  it('do not improve the result of a game that was won before', async () => {
    const tab = await openGame();
    turn(tab, `13${SOLUTION}`);
    tab.wheels.playback.seek(0);
    tab.work();
    tab.wheels.games.giveUp();
    wait(tab);
    expect(gameIn(tab)).toMatchObject({ won: true, bySolver: true });
    expect(resultsOf(tab)).toMatchObject([{ help: 'none', moves: 8 }]);
  });

  it('do not count for another game, even of the same puzzle', async () => {
    const tab = await solved();
    deal(tab);
    turn(tab, SOLUTION);
    expect(helpsIn(tab)).toEqual(['none']);
  });
});

describe('help', () => {
  it('marks “Try it by hand”, which comes straight from the solution', async () => {
    const tab = await openTab();
    turn(tab, '1');
    tab.wheels.games.playOwn();
    tab.work();
    turn(tab, adviceIn(tab.wheels.store.getState()).rest.join(''));
    expect(helpsIn(tab)).toEqual(['solution']);
  });

  it('stays with a game that is switched to the method and back, as its moves do', async () => {
    const tab = await openGame();
    turn(tab, '4');
    hint(tab);
    for (const way of ['method', 'shortest']) tab.wheels.setWay(way);
    expect(gameIn(tab).help).toBe('hints');
    expect(gameIn(tab).takeBacks).toBe(1);
  });

  it('is not what a review shows, but a second try is no first one', async () => {
    const tab = await openGame();
    turn(tab, `13${SOLUTION}`);
    tab.wheels.playback.seek(0);
    hint(tab);
    turn(tab, SOLUTION);
    expect(resultsOf(tab)).toMatchObject([{ moves: 6, help: 'none', takeBacks: 8 }]);
  });
});

describe('the courtyard’s hints', () => {
  /** Taps each hinted line. Returns the number of strokes promised before each. */
  function followHints({ courtyard, work }) {
    const promised = [];
    while (!stateOf(courtyard).game.won && promised.length < 50) {
      courtyard.hint();
      work();
      promised.push(adviceIn(courtyard.store.getState()).rest.length);
      courtyard.tryLine(hintIn(courtyard.store.getState()));
    }
    return promised;
  }

  function isFinished({ courtyard }) {
    const { start, moves } = courtyard.playback.timeline();
    return finishedIn(replay(start, moves)) !== null;
  }

  it('go on after one that changes colour', async () => {
    const tab = await openTab('#/courtyard');
    deal(tab, 'easy', '1');
    tab.courtyard.tryLine({ axis: 'row', index: 1 });
    const promised = followHints(tab);
    const colours = tab.courtyard.playback.timeline().moves.map(({ colour }) => colour);
    expect([colours[0], new Set(colours).size]).toEqual([1, 2]);
    expect(promised.length).toBeLessThanOrEqual(promised[0]);
    expect(isFinished(tab)).toBe(true);
  });

  it('always finish within the number promised, and in just that if it is exact', async () => {
    const tab = await openTab('#/courtyard');
    const random = seededRandom('hints');
    const seen = { exact: 0, atMost: 0 };
    for (let seed = 0; seed < 60; seed++) {
      deal(tab, ['easy', 'medium', 'hard'][seed % 3], String(seed));
      const { playback } = tab.courtyard;
      for (let left = random(5); left > 0; left--) {
        const { start, moves } = playback.timeline();
        const legal = legalStrokes(start, replay(start, moves));
        playback.move(legal[random(legal.length)]);
      }
      tab.work();
      const { rest, exact } = adviceIn(tab.courtyard.store.getState());
      if (!rest) continue;
      seen[exact ? 'exact' : 'atMost']++;
      const promised = followHints(tab);
      const broken = promised.filter((count, at) => promised.length - at > count);
      expect({ seed, broken, done: isFinished(tab) }).toEqual({ seed, broken: [], done: true });
      expect(promised.length).toBeGreaterThanOrEqual(exact ? rest.length : 1);
    }
    expect(Math.min(seen.exact, seen.atMost)).toBeGreaterThan(10);
  });
});

it.each([
  ['2030-01-30', 'daily'],
  ['2030-02-01', 'daily'],
  ['2030-02-02', 'own'],
  ['2029-13-45', 'own'],
])('plays a link to the puzzle of %s as %s', async (day, level) => {
  const tab = await openTab();
  deal(tab, 'daily', day);
  await tab.follow((await linkTo(tab.wheels)).hash);
  expect(gameIn(tab).level).toBe(level);
});
