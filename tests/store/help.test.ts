import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { linkTo } from '../../src/store/controller/link';
import { wheelsAt } from '../../src/store/wheels/definition';
import { adviceIn, hintIn } from '../../src/store/controller/state';
import { deal, openGame, paste, resultsOf, SOLUTION, stateOf } from '../harness/actions';
import { turn, wait, wheelsLink } from '../harness/actions';
import { finishedIn, legalStrokes, replay } from '../reference/courtyard';
import { EIGHTEEN } from '../reference/fixtures';
import { openTab } from '../harness/tab';

const gameIn = (tab) => stateOf(tab.wheels).game;
const helpsIn = (tab) => resultsOf(tab).map(({ help }) => help);

function hint(tab) {
  tab.wheels.hint();
  tab.work();
}

describe('the coach', () => {
  it('counts once a move is made with it', async () => {
    const tab = await openGame({ coach: true });
    turn(tab, SOLUTION[0]);
    tab.settings.set('coach', false);
    turn(tab, SOLUTION.slice(1));
    expect(helpsIn(tab)).toEqual(['coach']);
  });

  it('does not count if it is switched off before the first move', async () => {
    const tab = await openGame({ coach: true });
    tab.settings.set('coach', false);
    turn(tab, SOLUTION);
    expect(helpsIn(tab)).toEqual(['none']);
  });
});

describe('a hint', () => {
  it('counts above the coach, even after a restart', async () => {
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

  it('count when the game is dealt again, but not for another game', async () => {
    const tab = await solved();
    deal(tab);
    turn(tab, SOLUTION);
    deal(tab, '3');
    turn(tab, adviceIn(tab.wheels.store.getState()).rest.join(''));
    expect(helpsIn(tab)).toEqual(['solution', 'none']);
  });
});

describe('a solution that was watched', () => {
  const lineOf = (tab) => gameIn(tab).timeline.start.position.join(' ');

  it('counts for the daily puzzle after another game, and a reload', async () => {
    const first = await openGame();
    first.wheels.games.dealDaily();
    first.work();
    paste(first, lineOf(first));
    const { moves } = stateOf(first.wheels).watched;
    deal(first, '3');
    const tab = await first.reload();
    tab.wheels.games.dealDaily();
    tab.work();
    turn(tab, moves.join(''));
    expect(resultsOf(tab)).toMatchObject([{ level: 'daily', help: 'solution' }]);
  });

  it('counts if another tab showed it', async () => {
    const tab = await openGame();
    turn(tab, SOLUTION[0]);
    await tab.browser.openTab(wheelsLink(lineOf(tab)));
    turn(tab, SOLUTION.slice(1));
    expect(helpsIn(tab)).toEqual(['solution']);
  });

  it('does not count for another puzzle', async () => {
    const tab = await openGame();
    tab.wheels.setMode('watch');
    tab.wheels.playback.toggle();
    wait(tab);
    tab.wheels.setMode('play');
    turn(tab, SOLUTION);
    expect(helpsIn(tab)).toEqual(['none']);
  });
});

describe('a review', () => {
  async function secondTry(between) {
    const tab = await openGame();
    turn(tab, `13${SOLUTION}`);
    between(tab);
    tab.wheels.playback.seek(0);
    turn(tab, SOLUTION);
    return resultsOf(tab).map(({ help, moves }) => `${moves} ${help}`);
  }

  it('counts against another try, but not against the win that it is about', async () => {
    let review;
    const results = await secondTry((tab) => {
      const { start, moves } = gameIn(tab).timeline;
      tab.wheels.review(start, moves, (found) => (review = found));
      tab.work();
    });
    expect(review).toEqual({ distances: [6, 7, 6, 5, 4, 3, 2, 1, 0], mistakes: [1] });
    expect(results).toEqual(['8 none', '6 coach']);
  });

  it('counts as a hint if it showed a best move', async () => {
    const results = await secondTry((tab) => {
      tab.wheels.playback.seek(0);
      hint(tab);
    });
    expect(results).toEqual(['8 none', '6 hints']);
  });

  it('does not count if it was never opened', async () => {
    expect(await secondTry(() => {})).toEqual(['6 none']);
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

describe('a solution that was shown elsewhere', () => {
  it('counts for a position that was reached by a stray turn in Watch', async () => {
    const tab = await openTab();
    turn(tab, '1');
    const { rest } = adviceIn(tab.wheels.store.getState());
    tab.wheels.games.playOwn(wheelsAt(stateOf(tab.wheels).watched));
    tab.work();
    turn(tab, rest.join(''));
    expect(helpsIn(tab)).toEqual(['solution']);
  });

  it('counts for a position of the open list, though its row was never chosen', async () => {
    const tab = await openGame();
    paste(tab, `${EIGHTEEN}\n${gameIn(tab).timeline.start.position.join(' ')}`);
    tab.wheels.setMode('play');
    turn(tab, SOLUTION);
    expect(helpsIn(tab)).toEqual(['solution']);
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
