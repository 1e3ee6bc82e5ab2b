import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { range } from '../../src/core/lists';
import { PLAY } from '../../src/messages/play';
import { adviceIn } from '../../src/store/controller/state';
import { historyIn, historyWith } from '../../src/store/model/history';
import { bestResults, dailyResults, dayBefore, dayOf } from '../../src/store/model/results';
import { resultRecord, streakAt, streakOf } from '../../src/store/model/results';
import { addTo } from '../../src/store/storage/documents';
import { verdictOf } from '../../src/ui/game/Results';
import { deal, exportOf, importInto, openGame, resultsOf } from '../harness/actions';
import { SOLUTION, stateOf, turn, wait } from '../harness/actions';
import { openTab } from '../harness/tab';

const BEST = {
  puzzle: 'wheels',
  level: '3',
  day: '',
  help: 'none',
  way: 'shortest',
  moves: 5,
  par: 3,
  takeBacks: 1,
  milliseconds: 9000,
};

function merged(...results) {
  const records = new Map();
  for (const result of results) addTo(records, resultRecord(result));
  return [...records.values()];
}

it.each([
  [{ moves: 3, takeBacks: 0 }, 'Perfect: the fewest possible!'],
  [{ moves: 3, takeBacks: 21 }, 'The fewest, but not at the first try'],
  [{ moves: 3, takeBacks: 0, help: 'hints' }, 'The fewest possible (with hints)'],
  [{ moves: 5 }, '2 more than the fewest'],
  [{ way: 'method' }, 'You solved it by the method!'],
  [
    { moves: 3, takeBacks: null, help: 'coach' },
    'Perfect: the fewest possible! (coach on, no hints)',
  ],
  [{ moves: 3, takeBacks: null }, 'Perfect: the fewest possible! (no help)'],
])('words %o as “%s”', (change, verdict) => {
  expect(verdictOf({ ...BEST, ...change }, PLAY.en)).toBe(verdict);
});

describe('best results', () => {
  it.each([
    ['more moves, however quick', { moves: 6, takeBacks: 0, milliseconds: 1 }],
    ['more take-backs, however quick', { takeBacks: 2, milliseconds: 1 }],
    ['as many moves, but slower', { milliseconds: 9001 }],
    ['fewer moves, but further from the fewest', { moves: 4, par: 1 }],
  ])('are not displaced by %s', (_, change) => {
    const worse = { ...BEST, ...change };
    expect([merged(BEST, worse), merged(worse, BEST)]).toMatchObject([[BEST], [BEST]]);
  });

  it('are kept apart by puzzle, level, day and help', () => {
    const changes = [{ puzzle: 'courtyard' }, { level: '6' }, { day: 'any' }, { help: 'hints' }];
    expect(merged(BEST, ...changes.map((change) => ({ ...BEST, ...change })))).toHaveLength(5);
  });

  it('are the same in whatever order tabs merge them, and however often', () => {
    const results = fc.array(
      fc.record({
        puzzle: fc.constantFrom('wheels', 'courtyard'),
        level: fc.constantFrom('3', 'daily'),
        help: fc.constantFrom('none', 'coach'),
        way: fc.constant('shortest'),
        moves: fc.integer({ min: 3, max: 6 }),
        par: fc.constant(3),
        takeBacks: fc.nat(2),
        milliseconds: fc.nat(3),
      }),
    );
    const asSet = (list) => new Set(list.map((it) => JSON.stringify(it)));
    const property = fc.property(results, results, results, (a, b, c) => {
      expect(asSet(merged(...a, ...b, ...c))).toEqual(asSet(merged(...c, ...a, ...b, ...a)));
    });
    fc.assert(property, { seed: 1 });
  });

  it('are listed by level, with help only where it did better', () => {
    const changes = [{ level: '10' }, { help: 'hints', moves: 3 }, { help: 'coach', moves: 6 }, {}];
    const listed = bestResults(changes.map((change) => ({ ...BEST, ...change })));
    expect(listed.map(({ level, help }) => `${level} ${help}`)).toEqual([
      '3 none',
      '3 hints',
      '10 none',
    ]);
  });
});

describe('days', () => {
  it('come from the player’s own calendar', () => {
    expect(dayOf(new Date(2030, 0, 5, 0, 1))).toBe('2030-01-05');
    expect(dayOf(new Date(2030, 11, 31, 23, 59))).toBe('2030-12-31');
    expect(['2032-03-01', '2030-01-01'].map(dayBefore)).toEqual(['2032-02-29', '2029-12-31']);
  });

  it.each([
    ['counts today', ['02-02', '02-01', '01-31'], 3],
    ['is not broken by today before it is over', ['02-01', '01-31'], 2],
    ['ends at a day that was missed', ['02-02', '01-31'], 1],
    ['is over after a whole day without a result', ['01-31', '01-30'], 0],
  ])('make a streak that %s', (_, days, streak) => {
    const results = days.map((day) => ({ ...BEST, day: `2030-${day}` }));
    expect(streakOf([BEST, ...results], { day: '2030-02-02' })).toBe(streak);
  });

  it('have one result each, the one with the least help', () => {
    const [earlier, later] = ['2030-01-30', '2030-01-31'].map((day) => ({ ...BEST, day }));
    const helped = { ...later, help: 'hints', moves: 3 };
    expect(dailyResults([BEST, earlier, helped, later])).toEqual([later, earlier]);
  });
});

describe('the puzzle of the day', () => {
  const DAY = 24 * 3600_000;

  const finish = (tab) => turn(tab, adviceIn(tab.wheels.store.getState()).rest.join(''));

  function dealDaily(tab) {
    tab.wheels.games.dealDaily();
    tab.work();
    return stateOf(tab.wheels).game;
  }

  it('stays finished for the rest of the day', async () => {
    const tab = await openGame();
    dealDaily(tab);
    finish(tab);
    deal(tab, '3');
    expect(dealDaily(tab)).toMatchObject({ seed: '2030-01-31', won: true });
  });

  it('keeps its first attempt', async () => {
    const tab = await openGame();
    dealDaily(tab);
    turn(tab, '13');
    finish(tab);
    tab.wheels.playback.seek(0);
    tab.work();
    finish(tab);
    expect(resultsOf(tab)).toMatchObject([{ moves: 11 }]);
    expect(dealDaily(tab).timeline.moves).toHaveLength(11);
  });

  it('is played for the fewest moves, even after “By the method”', async () => {
    const tab = await openGame();
    tab.wheels.setWay('method');
    expect(dealDaily(tab)).toMatchObject({ way: 'shortest', par: 9 });
  });

  const [LOS_ANGELES, SYDNEY] = ['America/Los_Angeles', 'Australia/Sydney'];

  it.each([
    [
      'goes on after a flight that skips a date',
      [LOS_ANGELES, LOS_ANGELES, SYDNEY],
      [24, 17],
      [1, 2, 3],
    ],
    ['goes on after a flight west', [SYDNEY, LOS_ANGELES, LOS_ANGELES], [41, 24], [1, 2, 3]],
    [
      'ends at a day that was missed at home',
      [LOS_ANGELES, LOS_ANGELES, LOS_ANGELES],
      [24, 48],
      [1, 2, 1],
    ],
    [
      'ends at a day that was missed after the flight',
      [LOS_ANGELES, LOS_ANGELES, SYDNEY],
      [24, 41],
      [1, 2, 1],
    ],
  ])('has a streak that %s, and each result keeps its own', async (_, zones, hours, streaks) => {
    onTestFinished(() => void vi.unstubAllEnvs());
    const tab = await openTab();
    vi.setSystemTime(new Date('2030-02-02T04:00Z'));
    for (const [at, zone] of zones.entries()) {
      vi.stubEnv('TZ', zone);
      vi.setSystemTime(Date.now() + (hours[at - 1] ?? 0) * 3600_000);
      tab.setHidden(false);
      dealDaily(tab);
      finish(tab);
    }
    const results = resultsOf(await tab.reload());
    const oldestFirst = dailyResults(results).toReversed();
    expect(oldestFirst.map((result) => streakAt(results, result))).toEqual(streaks);
  });

  it('announces itself in a tab that stays open overnight, and has a result for each day', async () => {
    const tab = await openGame();
    const first = dealDaily(tab);
    finish(tab);
    wait(tab);
    expect(tab.noticeTexts()).toEqual([]);
    vi.setSystemTime(Date.now() + DAY);
    wait(tab);
    expect(tab.noticeTexts()).toEqual(['There is a new puzzle of the day.']);
    tab.notices.find('daily').action.run();
    tab.work();
    expect(stateOf(tab.wheels).game.timeline.start).not.toEqual(first.timeline.start);
    finish(tab);
    expect(resultsOf(tab).map(({ day }) => day)).toEqual(['2030-01-31', '2030-02-01']);
    expect([
      streakOf(resultsOf(tab), { day: tab.page.getState().today }),
      tab.noticeTexts(),
    ]).toEqual([2, []]);
  });

  it('announces itself once on a later day’s visit', async () => {
    const first = await openGame();
    vi.setSystemTime(Date.now() + DAY);
    const second = await first.reload();
    expect(second.noticeTexts()).toEqual(['There is a new puzzle of the day.']);
    expect((await second.reload()).noticeTexts()).toEqual([]);
  });

  it('counts for its own day if it is finished after midnight', async () => {
    const tab = await openGame();
    dealDaily(tab);
    vi.setSystemTime(Date.now() + DAY);
    wait(tab);
    finish(tab);
    expect(resultsOf(tab)).toMatchObject([{ day: '2030-01-31' }]);
  });
});

describe('the history', () => {
  const historyOf = (tab) => historyIn(tab.records.all(), 'wheels');
  const movesIn = (tab) => historyOf(tab).map(({ moves }) => moves);

  function winWith(tab, detour) {
    deal(tab);
    turn(tab, detour + SOLUTION);
    wait(tab, 1000);
  }

  it('has every finished game, even when Recent no longer does', async () => {
    const tab = await openGame();
    for (const detour of ['', '13', '']) winWith(tab, detour);
    deal(tab);
    tab.wheels.games.giveUp();
    wait(tab);
    for (const { id } of tab.documents()) tab.records.remove(id);
    const reloaded = await tab.reload();
    expect(movesIn(reloaded)).toEqual([6, 8, 6, 0]);
    expect(historyOf(reloaded)[1]).toMatchObject({
      level: '6',
      par: 6,
      takeBacks: 0,
      help: 'none',
    });
  });

  it('keeps the games that two tabs finish at once, though one closes at once', async () => {
    const first = await openGame();
    winWith(first, '');
    const second = await first.browser.openTab();
    winWith(first, '13');
    winWith(second, '1313');
    winWith(first, '131313');
    await first.browser.saved();
    winWith(second, '13131313');
    winWith(first, '');
    second.close();
    await first.settle();
    const all = [6, 8, 10, 12, 14, 6];
    expect(movesIn(await first.reload())).toEqual(all);
  });

  it('is added to by an import, once', async () => {
    const tab = await openGame();
    winWith(tab, '13');
    const file = await exportOf(tab);
    const other = await openTab('#/wheels', { now: new Date(2030, 1, 5) });
    winWith(other, '');
    expect(await importInto(other, file)).toMatchObject({ games: 1 });
    expect(await importInto(other, file)).toMatchObject({ games: 0 });
    expect(movesIn(await other.reload())).toEqual([8, 6]);
  });

  it('keeps the last 5,000 in one record', async () => {
    const tab = await openGame();
    winWith(tab, '');
    await tab.settle();
    const history = historyWith(new Map(), stateOf(tab.wheels).game);
    const games = range(5000).map((at) => history.games.replace(/^\d+ \w+/, `${at} old${at}`));
    tab.records.put({ ...history, games: games.join('\n') });
    await tab.settle();
    winWith(tab, '13');
    const kept = historyOf(await tab.reload());
    expect([kept.length, kept[0].id, kept.at(-1).moves]).toEqual([5000, 'old2', 8]);
  });
});
