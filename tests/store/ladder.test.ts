import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { randomPosition } from '../../src/core/wheels/deal';
import { isReal } from '../../src/core/wheels/faults';
import { applyMoves, inverse, MOVES } from '../../src/core/wheels/moves';
import { GOALS, isAtGoal, TOYS } from '../../src/core/wheels/toys';
import { adviceIn } from '../../src/store/controller/state';
import { RUNGS } from '../../src/store/courtyard/levels';
import { historyIn, standingOn } from '../../src/store/model/history';
import { levels } from '../../src/store/wheels/levels';
import { deal, stateOf, turn, wait, wheelsLink } from '../harness/actions';
import { openTab } from '../harness/tab';
import { SIXTEEN } from '../harness/fixtures';

const gameOf = (workspace) => stateOf(workspace).game;
const adviceOf = (workspace) => adviceIn(workspace.store.getState());

function standingOf(tab, puzzle = 'wheels') {
  const ladder = tab[puzzle].definition.levels.ladder(gameOf(tab[puzzle]).timeline.start);
  return standingOn(ladder, historyIn(tab.records.all(), puzzle));
}

async function openLadder(puzzle = 'wheels', toy = 'novice') {
  const tab = await openTab(`#/${puzzle}`);
  tab.wheels.watchToy(toy);
  tab[puzzle].setMode('play');
  tab.work();
  return tab;
}

function next(tab, puzzle = 'wheels') {
  tab[puzzle].games.next();
  tab.work();
  return gameOf(tab[puzzle]);
}

function win(tab, puzzle = 'wheels') {
  for (const move of adviceOf(tab[puzzle]).rest) tab[puzzle].playback.move(move);
  tab.work();
}

/** Wins in the fewest moves, but at the second try. */
function miss(tab, puzzle = 'wheels') {
  tab[puzzle].playback.move(adviceOf(tab[puzzle]).rest[0]);
  tab[puzzle].playback.step(-1);
  tab.work();
  win(tab, puzzle);
}

/** By position, a shortest way of up to nine moves. It is a plain search, and asks no solver. */
const WAYS_HOME = new Map([[GOALS.novice.join(), '']]);
for (const [pieces, way] of WAYS_HOME) {
  for (const move of way.length < 9 ? MOVES : []) {
    const before = applyMoves(pieces.split(',').map(Number), [inverse(move)]).join();
    if (!WAYS_HOME.has(before)) WAYS_HOME.set(before, move + way);
  }
}

/** Plays what they see. Beyond that they guess, and undo whatever the coach marks. */
function playSeeing(tab, sight, random) {
  const { playback } = tab.wheels;
  while (!gameOf(tab.wheels).won) {
    const { start, moves, cursor } = playback.timeline();
    const way = WAYS_HOME.get(applyMoves(start.position, moves.slice(0, cursor)).join());
    turn(tab, way?.length <= sight ? way : String(1 + random(4)));
    if (adviceOf(tab.wheels).backTo !== null) playback.step(-1);
    tab.work();
  }
}

describe('a simulated player', () => {
  /** The depth of each of the last 16 new puzzles, of 36 games. */
  async function depthsOf(sight) {
    const [tab, random] = [await openLadder(), seededRandom(`player ${sight}`)];
    const games = range(36).map(() => {
      playSeeing(tab, sight, random);
      return next(tab);
    });
    return games
      .filter(({ ladder }) => ladder === 'new')
      .slice(-16)
      .map(({ par }) => par);
  }
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  it.each([3, 6, 9])(
    'who sees %i moves ahead settles within one rung of that',
    async (sight) => {
      const depths = await depthsOf(sight);
      expect(Math.abs(mean(depths) - sight)).toBeLessThanOrEqual(1);
      expect(Math.min(...depths)).toBe(sight);
      // A lucky first move may carry them one rung further for a game.
      expect(depths.filter((depth) => depth > sight + 1).length).toBeLessThanOrEqual(4);
    },
    60_000,
  );

  it('who guesses and undoes stays at the bottom', async () => {
    const depths = await depthsOf(0);
    expect(depths.filter((depth) => depth === 2).length).toBeGreaterThanOrEqual(14);
    expect(Math.max(...depths)).toBeLessThanOrEqual(3);
  }, 60_000);
});

describe('the ladder', () => {
  it.each(['classic', 'avenger'])('begins on the %s if that was on show', async (toy) => {
    const tab = await openLadder('wheels', toy);
    expect(gameOf(tab.wheels)).toMatchObject({
      ladder: 'new',
      par: 3,
      timeline: { start: { toy } },
    });
  });

  it('goes up after a perfect win and down after a miss, and outlasts a reload', async () => {
    const first = await openLadder();
    win(first);
    expect([next(first).par, standingOf(first).proven]).toEqual([4, 'novice/3']);
    win(first);
    expect([next(first).par, standingOf(first).proven]).toEqual([5, 'novice/4']);
    miss(first);
    const tab = await first.reload();
    expect([next(tab).par, standingOf(tab).proven]).toEqual([4, 'novice/4']);
    miss(tab);
    expect(standingOf(tab)).toMatchObject({ level: 'novice/3', proven: 'novice/3' });
  });

  it.each([
    ['a hint', (tab) => [tab.wheels.hint(), win(tab)]],
    ['giving up', (tab) => [tab.wheels.games.giveUp(), wait(tab)]],
  ])('takes %s for a miss', async (_, finish) => {
    const tab = await openLadder();
    finish(tab);
    expect(next(tab).par).toBe(2);
  });

  it('is not moved by a second try, a chosen level or another toy', async () => {
    const tab = await openLadder();
    miss(tab);
    tab.wheels.playback.seek(0);
    tab.work();
    win(tab);
    deal(tab, 'novice/6');
    win(tab);
    expect(next(tab)).toMatchObject({ level: 'novice/6', ladder: null });
    expect(standingOf(tab).path).toEqual([1, 0]);
    tab.wheels.games.climb({ toy: 'challenger' });
    tab.work();
    expect(gameOf(tab.wheels).level).toBe('challenger/3');
  });

  it('comes back to a game that was walked away from', async () => {
    const tab = await openLadder();
    turn(tab, '1');
    const { id } = gameOf(tab.wheels);
    deal(tab, 'novice/6');
    tab.wheels.games.climb();
    expect(gameOf(tab.wheels).id).toBe(id);
  });

  it('is played for the fewest moves, and the method gets a shuffle', async () => {
    const tab = await openLadder();
    tab.wheels.setWay('method');
    await tab.settle();
    expect(gameOf(tab.wheels)).toMatchObject({ level: 'novice/random', way: 'method' });
    tab.wheels.games.climb();
    tab.work();
    expect(gameOf(tab.wheels)).toMatchObject({ ladder: 'new', way: 'shortest' });
  });

  it('goes on without a notice when Recent is full of its games', async () => {
    const tab = await openLadder();
    win(tab);
    tab.records.put(...range(299).map((at) => ({ ...gameOf(tab.wheels), id: `old${at}` })));
    next(tab);
    win(tab);
    expect([tab.documents().length, tab.noticeTexts()]).toEqual([300, []]);
  });

  it('leaves out a game with another goal, which has no method', async () => {
    const tab = await openTab();
    tab.settings.set('byMethod', true);
    const goal = applyMoves(SIXTEEN.split(' ').map(Number), [1, 2]).join('-');
    await tab.follow(wheelsLink(SIXTEEN, `&goal=${goal}&mode=play&level=2&seed=any`));
    expect(gameOf(tab.wheels)).toMatchObject({ level: 'own', way: 'shortest', ladder: null });
    turn(tab, '12');
    expect([gameOf(tab.wheels).won, standingOf(tab).path]).toEqual([true, [1]]);
  });

  it('takes the courtyard through each case of each size', async () => {
    const tab = await openLadder('courtyard');
    const seen = RUNGS.map(() => {
      const { timeline, par } = gameOf(tab.courtyard);
      const fewest = adviceOf(tab.courtyard).rest.length;
      win(tab, 'courtyard');
      next(tab, 'courtyard');
      return [timeline.start.size, par, fewest];
    });
    const cases = (size) => [0, 1, 2].map((extra) => [size, size + extra, size + extra]);
    expect(seen).toEqual([4, 5, 6, 8, 10, 12].flatMap(cases));
    expect(gameOf(tab.courtyard).level).toBe('12/2');
  });
});

describe('a missed puzzle', () => {
  it.each(['wheels', 'courtyard'])('of the %s returns once, in disguise', async (puzzle) => {
    const tab = await openLadder(puzzle);
    const missed = gameOf(tab[puzzle]);
    miss(tab, puzzle);
    const later = range(7).map(() => {
      const game = next(tab, puzzle);
      const fewest = adviceOf(tab[puzzle]).rest.length;
      win(tab, puzzle);
      return { ...game, fewest };
    });
    expect(later.map(({ ladder }) => ladder).join(' ')).toBe('new new new again new new new');
    expect(later[3]).toMatchObject({ seed: missed.seed, par: missed.par, fewest: missed.par });
    expect(later[3].timeline.start).not.toEqual(missed.timeline.start);
    expect(standingOf(tab, puzzle).path).toHaveLength(8);
  });

  it.each(TOYS)('of the %s is solved in the mirror by the opposite turns', (toy) => {
    const random = seededRandom(toy);
    const position = randomPosition(random, toy);
    const moves = range(12).map(() => MOVES[random(4)]);
    const opposite = moves.map(inverse);
    const mirrored = levels.disguised({ toy, position }).position;
    expect(isReal(mirrored, 0, toy)).toBe(true);
    expect(applyMoves(mirrored, opposite)).toEqual(
      levels.disguised({ toy, position: applyMoves(position, moves) }).position,
    );
    expect(isAtGoal(levels.disguised({ toy, position: GOALS[toy] }))).toBe(true);
  });
});
