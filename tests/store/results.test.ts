import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { createRecords } from '../../src/store/storage/documents';
import {
  dailyResults,
  streakOf,
  dayBefore,
  dayOf,
  bestResults,
  resultRecord,
} from '../../src/store/model/results';
import { adviceIn } from '../../src/store/controller/state';
import { deal, openGame, resultsOf, stateOf, turn, wait } from '../harness/actions';

const BEST = {
  puzzle: 'wheels',
  level: '3',
  day: '',
  help: 'none',
  byMethod: false,
  moves: 5,
  par: 3,
  milliseconds: 9000,
};

function merged(...results) {
  const records = createRecords();
  for (const result of results) records.merge(resultRecord(result));
  return [...records.store.getState().values()];
}

describe('best results', () => {
  it.each([
    ['more moves, however quick', { moves: 6, milliseconds: 1 }],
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
        moves: fc.integer({ min: 3, max: 6 }),
        par: fc.constant(3),
        milliseconds: fc.nat(3),
      }),
    );
    const asSet = (list) => new Set(list.map((it) => `${it.id} ${it.moves} ${it.milliseconds}`));
    const property = fc.property(results, results, results, (a, b, c) => {
      expect(asSet(merged(...a, ...b, ...c))).toEqual(asSet(merged(...c, ...a, ...b, ...a)));
    });
    fc.assert(property, { seed: 1 });
  });

  it('do not change when nothing is better, or saving them would never end', () => {
    const records = createRecords();
    records.merge(resultRecord(BEST));
    const before = records.store.getState();
    for (const result of [BEST, { ...BEST, moves: 9 }]) records.merge(resultRecord(result));
    expect(records.store.getState()).toBe(before);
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
    expect(streakOf([BEST, ...results], '2030-02-02')).toBe(streak);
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
    expect([streakOf(resultsOf(tab), tab.page.getState().today), tab.noticeTexts()]).toEqual([
      2,
      [],
    ]);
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
