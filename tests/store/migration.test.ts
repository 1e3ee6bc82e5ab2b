import { describe, expect, it } from 'vitest';
import { classic, digitsOf, importInto, resultsOf, stateOf } from '../harness/actions';
import { turn, yardIn } from '../harness/actions';
import { EIGHTEEN, numbersIn, SIXTEEN, SOLVED, UNREAL } from '../harness/fixtures';
import { unpackArrays } from '../harness/released';
import { createBrowser, openTab } from '../harness/tab';
import { CONTEST_YARD } from '../harness/yards';
import DATABASE from './version-2/database.json?raw';
import EXPORT from './version-1/export.json?raw';

const timeline = (start, moves = [], cursor = moves.length) => ({ start, moves, cursor });

/** An export of version 1 holds the database's records as they were, but for the shelves. */
const RECORDS = JSON.parse(EXPORT, unpackArrays).records;

const shelvedGame = (help, moves) => ({
  mode: 'play',
  game: {
    level: 'own',
    seed: '',
    par: 18,
    timeline: timeline(numbersIn(EIGHTEEN), moves),
    help,
    milliseconds: 500,
    won: false,
  },
});

/** Oldest first. Each entry has the mode, and whichever of the other parts was replaced. */
const SHELVES = {
  'wheels-shelf': [
    shelvedGame('hints', [3, 2]),
    { mode: 'watch', game: null },
    {
      mode: 'edit',
      board: timeline(numbersIn(SOLVED), [1, 2, 1], 1),
      draft: timeline(numbersIn(SOLVED), [numbersIn(UNREAL), numbersIn(EIGHTEEN)], 1),
    },
    shelvedGame('none', [1]),
  ],
  'courtyard-shelf': [
    {
      mode: 'watch',
      board: timeline(CONTEST_YARD),
      draft: { size: 3, colours: 2, sheet: CONTEST_YARD, done: [], undone: [] },
    },
  ],
};

async function oldBrowser(changes = {}) {
  const browser = createBrowser();
  const shelves = Object.entries(SHELVES).map(([key, data]) => [key, { version: 1, data }]);
  await browser.database.write({ ...RECORDS, ...Object.fromEntries(shelves), ...changes });
  return browser;
}

/** Each document in a line. */
function contentsOf(tab) {
  const line = ({ puzzle, kind, draft, timeline, source }) => {
    if (kind === 'list') return `${puzzle} list of ${source.length} bytes`;
    if (timeline) return `${puzzle} ${kind} at ${timeline.cursor} of ${timeline.moves.length}`;
    if (draft.sheet) return `${digitsOf(draft.sheet)} with ${draft.done.length} edits`;
    return `${draft.start.position.join(' ')} with ${draft.moves.length} edits`;
  };
  return tab.documents().map(line).toSorted(byText);
}

const byText = (a, b) => a.localeCompare(b);

const CURRENT = [
  '1211 2111 1221 3333 with 2 edits',
  'courtyard moves at 2 of 5',
  'courtyard game at 2 of 2',
  `${SIXTEEN} with 1 edits`,
  'wheels moves at 4 of 16',
  'wheels game at 2 of 3',
  'wheels list of 198 bytes',
].toSorted(byText);

const ALL = [
  ...CURRENT,
  'wheels game at 2 of 2',
  'wheels game at 1 of 1',
  'wheels moves at 1 of 3',
  `${SOLVED} with 2 edits`,
  '121 211 122 with 0 edits',
].toSorted(byText);

describe('a database of version 1', () => {
  it('becomes documents, shelves and all, and leaves no old record', async () => {
    const first = await (await oldBrowser()).openTab();
    expect([contentsOf(first), first.noticeTexts()]).toEqual([ALL, []]);
    const stored = Object.values(await first.browser.database.read());
    expect(new Set(stored.map(({ version }) => version))).toEqual(new Set([3]));
    expect(contentsOf(await first.reload())).toEqual(ALL);
  });

  it('opens on what was on show, with its settings and results', async () => {
    const tab = await (await oldBrowser()).openTab();
    expect(stateOf(tab.wheels)).toMatchObject({
      mode: 'play',
      game: { timeline: { moves: [4, 1, 2], cursor: 2 }, milliseconds: 8250 },
      watched: { start: classic(UNREAL) },
    });
    expect(tab.wheels.list.store.getState().answers).toHaveLength(4);
    expect(yardIn(tab)).toBe('1211 2111 1221 3333');
    expect(['theme', 'speed', 'coach'].map(tab.settings.get)).toEqual(['dark', 2, false]);
    expect([...resultsOf(tab), ...resultsOf(tab, 'courtyard')]).toMatchObject([
      { level: '3', moves: 3 },
      { level: 'daily', moves: 9 },
    ]);
  });

  it('is migrated once though two tabs open it together', async () => {
    const browser = await oldBrowser();
    const tabs = await Promise.all([browser.openTab(), browser.openTab()]);
    expect([...tabs, await browser.openTab()].map(contentsOf)).toEqual([ALL, ALL, ALL]);
  });

  it('gives all the rest if one record is damaged', async () => {
    const tab = await (await oldBrowser({ batch: { version: 1, data: 7 } })).openTab();
    expect(contentsOf(tab)).toEqual(ALL.filter((line) => !line.includes('list')));
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('set aside')]);
  });

  it('takes in what a tab of that version writes later, beside the work since', async () => {
    const first = await (await oldBrowser()).openTab();
    turn(first, '22');
    await first.browser.database.write({ wheels: RECORDS.wheels });
    // The game that it writes is the beginning of the one that was played on.
    const expected = ALL.with(
      ALL.indexOf('wheels game at 2 of 3'),
      'wheels game at 4 of 4',
    ).toSorted(byText);
    expect(contentsOf(await first.reload())).toEqual(expected);
  });
});

describe('an export of version 1', () => {
  it('is imported whole, and only once', async () => {
    const tab = await openTab();
    expect(await importInto(tab, EXPORT)).toEqual({
      documents: 7,
      results: 2,
      games: 0,
      settings: 6,
      exercises: 0,
      leftOut: 0,
    });
    const reloaded = await tab.reload();
    expect(await importInto(reloaded, EXPORT)).toEqual({
      documents: 0,
      results: 0,
      games: 0,
      settings: 0,
      exercises: 0,
      leftOut: 0,
    });
    expect(contentsOf(reloaded)).toEqual(CURRENT);
  });
});

describe('a database of version 2', () => {
  const stored = () => JSON.parse(DATABASE, unpackArrays);
  const versionsIn = async ({ database }) =>
    new Set(Object.values(await database.read()).map(({ version }) => version));

  async function withRecords(records = stored()) {
    const browser = createBrowser({ now: new Date(2030, 1, 5) });
    await browser.database.write(records);
    return browser;
  }

  it('is migrated once though two tabs open it together, and leaves no old record', async () => {
    const browser = await withRecords();
    const tabs = await Promise.all([browser.openTab(), browser.openTab()]);
    const counts = [...tabs, await browser.openTab()].map((tab) => tab.documents().length);
    expect([counts, await versionsIn(browser)]).toEqual([[9, 9, 9], new Set([3])]);
  });

  it('keeps both versions of a document that two tabs had changed at once', async () => {
    const records = stored();
    const { data } = records['check/4g07edk3pocr5fnj'];
    const other = { version: 2, data: { ...data, output: 'other' } };
    const first = await (await withRecords({ ...records, 'check/other': other })).openTab();
    const checks = (await first.reload()).documents().filter(({ kind }) => kind === 'check');
    expect(new Set(checks.map(({ output }) => output))).toEqual(new Set(['4 1\n', 'other']));
  });

  it('opens whole in a storage that is full, where a deletion still makes room', async () => {
    const browser = await withRecords();
    browser.database.refuses = () => true;
    const tab = await browser.openTab();
    expect(tab.documents()).toHaveLength(9);
    tab.records.remove(tab.documents()[0].id);
    await tab.settle();
    expect((await tab.reload()).documents()).toHaveLength(8);
  });

  it('keeps a result by the method apart, and counts no take-backs in it', async () => {
    const records = stored();
    records['result/nanvhqlrfgr4ccqh'].data.byMethod = true;
    const tab = await (await withRecords(records)).openTab();
    const result = resultsOf(tab).find(({ level }) => level === '6');
    expect(result).toMatchObject({ way: 'method', takeBacks: null, moves: 8 });
  });
});
