/** Two tabs on one database, driven at random, against a model of all that was made in them. */
import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { applyMoves } from '../../src/core/wheels/moves';
import { GOAL } from '../../src/core/wheels/position';
import { TOYS } from '../../src/core/wheels/toys';
import { sameContent } from '../../src/store/model/records';
import { linkTo } from '../../src/store/controller/link';
import { adviceIn } from '../../src/store/controller/state';
import { exportOf, importInto, paint, paste, resultsOf, stateOf } from '../harness/actions';
import { legalStrokes, replay } from '../reference/courtyard';
import { createModel, historyOf, linesIn } from '../harness/made';
import { createBrowser } from '../harness/tab';

const PUZZLES = ['courtyard', 'wheels'];
const LEVELS = { courtyard: 'easy', wheels: '3' };
const SETTINGS = { theme: ['light', 'dark'], speed: [1, 2, 4], coach: [true, false] };

/** A pass takes seconds, but finding the smallest failing run takes much longer. */
const SHRINKING_MS = 300_000;

const MAX_STEPS = 80;

const pick = (items, n) => items[n % items.length];

/** Six moves that no other serial number gives. */
const movesFor = (serial) => Array.from({ length: 6 }, (_, at) => 1 + ((serial >> (2 * at)) & 3));
const positionFor = (serial) => applyMoves(GOAL, [1, 2, ...movesFor(serial)]);

function show(tab, puzzle, mode) {
  tab.showPuzzle(puzzle);
  // Edit would otherwise take the moves made in Watch as a step, which the model does not follow.
  if (mode === 'edit' && stateOf(tab.workspaces[puzzle]).own > 0)
    tab.workspaces[puzzle].backToSolution();
  tab.workspaces[puzzle].setMode(mode);
  tab.work();
  return tab.workspaces[puzzle];
}

function shownIn(tab) {
  const { puzzle } = tab.page.getState();
  const workspace = tab.workspaces[puzzle];
  const { mode, own } = stateOf(workspace);
  return { puzzle, mode, own, board: workspace.playback.timeline() };
}

/** What a tab shows is what Recent would open, and no document is there twice. */
function expectOneOfEach(tab) {
  const documents = tab.documents();
  for (const workspace of Object.values(tab.workspaces)) {
    const { draft, game } = stateOf(workspace);
    for (const shown of [draft, game?.won ? null : game]) {
      const saved = documents.find(({ id }) => id === shown?.id);
      if (saved) expect(historyOf(shown)).toEqual(historyOf(saved));
    }
  }
  const twins = documents.filter((a, at) =>
    documents.slice(0, at).some((b) => a.updated === b.updated && sameContent(a, b)),
  );
  expect(twins).toEqual([]);
}

function edit({ tab, model }, puzzle, change) {
  const workspace = show(tab, puzzle, 'edit');
  const before = stateOf(workspace).draft;
  change(workspace);
  tab.work();
  model.step(before, stateOf(workspace).draft);
}

function move({ tab, model }, puzzle, choose) {
  const workspace = show(tab, puzzle, 'play');
  const before = stateOf(workspace).game;
  const chosen = choose(before.timeline, adviceIn(workspace.store.getState()).rest);
  if (chosen) workspace.playback.move(chosen);
  const { game } = stateOf(workspace);
  if (game.timeline === before.timeline) return;
  model.step(before, game);
  const key = `${puzzle} ${game.level}`;
  const over = Math.min(game.timeline.cursor - game.par, model.results.get(key) ?? Infinity);
  if (game.won) model.results.set(key, over);
}

/** Each gets the tab, the model, a puzzle, a small random number and a serial number. */
const MAKING = {
  paint: (it) =>
    edit(it, 'courtyard', () => {
      const { size, colours } = stateOf(it.tab.courtyard).draft.draft;
      paint(it.tab, it.serial % size, it.n % size, 1 + (it.serial % colours));
    }),
  type(it) {
    edit(it, 'courtyard', () => it.tab.loading.type(`2 900\n1 1\n1 ${it.serial}`));
  },
  generate: (it) =>
    edit(it, 'courtyard', ({ drawing }) =>
      drawing.generate({ seed: String(it.serial), size: 4, colours: 3, extra: null }),
    ),
  enter: (it) =>
    edit(it, 'wheels', ({ editor }) =>
      editor.replace({ toy: 'classic', position: positionFor(it.serial) }),
    ),
  move: (it) =>
    move(it, it.puzzle, ({ start, moves, cursor }) =>
      start.tiles
        ? pick(legalStrokes(start, replay(start, moves.slice(0, cursor))), it.n)
        : 1 + (it.n % 4),
    ),
  win(it) {
    for (let left = 6; left > 0; left--) move(it, it.puzzle, (_, rest) => rest?.[0]);
  },
  tryAgain(it) {
    MAKING.win(it);
    it.tab.workspaces[it.puzzle].playback.seek(0);
    MAKING.move(it);
  },
  turnInWatch({ tab, model, serial }) {
    const { playback } = show(tab, 'wheels', 'watch');
    playback.enter(movesFor(serial));
    const { watched, own } = stateOf(tab.wheels);
    if (own > 0) model.made.add(historyOf({ kind: 'moves', timeline: watched }).lines[own]);
  },
  pasteYard({ tab, model, serial }) {
    paste(tab, `2 900\n${serial} 2\n2 2`);
    model.made.add(`yard ${serial} 2 2 2`);
  },
  pasteList({ tab, model, serial }) {
    const text = [serial, 0].map((each) => positionFor(each).join(' ')).join('\n');
    paste(tab, text);
    model.made.add(`list ${text}`);
  },
  check({ tab, model, serial }) {
    tab.checker.replaceText('output', String(serial));
    model.made.add(`check ${serial}`);
  },
  choose({ tab, model, n, serial }) {
    const [name, values] = pick(Object.entries(SETTINGS), n);
    tab.settings.set(name, pick(values, serial));
    model.settings.set(name, pick(values, serial));
  },
};

const changeDraft = (it) => (it.puzzle === 'wheels' ? MAKING.enter(it) : MAKING.type(it));

const ACTIONS = {
  ...MAKING,
  undo: ({ tab, puzzle }) => show(tab, puzzle, 'edit').editor.step(-1),
  redo: ({ tab, puzzle }) => show(tab, puzzle, 'edit').editor.step(1),
  stepInGame: ({ tab, puzzle, n }) => show(tab, puzzle, 'play').playback.step(n % 3 ? -1 : 1),
  watch: ({ tab, puzzle }) => show(tab, puzzle, 'watch').playback.toggle(),
  deal: ({ tab, puzzle, n }) => show(tab, puzzle, 'play').games.deal(LEVELS[puzzle], `${n % 2}`),
  blank: ({ tab }) => show(tab, 'courtyard', 'edit').drawing.clear(),
  enterToy: ({ tab }) => show(tab, 'wheels', 'watch').enterToy(),
  changeToy: ({ tab, n }) => show(tab, 'wheels', 'watch').watchToy(pick(TOYS, n)),
  hide: ({ tab, n }) => tab.setHidden(n % 2 === 0),
  back: ({ tab }) => tab.window.history.go(-1),

  async followLink({ tab, other, puzzle }) {
    // Packing a yard takes a varying number of tasks, which must not change the order of saves.
    await tab.browser.saved();
    await tab.router.open((await linkTo(other.workspaces[puzzle])).hash);
    await tab.browser.saved();
  },

  openRecent({ tab, n }) {
    const document = pick(tab.documents(), n);
    if (document) tab.openDocument(document);
  },

  delete({ tab, model, n }) {
    const document = pick(tab.documents(), n);
    if (!document) return;
    tab.records.remove(document.id);
    for (const line of historyOf(document).lines) model.made.delete(line);
  },

  async export({ tab, files }) {
    const lines = linesIn(tab.documents());
    files.push({ lines, text: await exportOf(tab) });
  },

  async import({ tab, model, files, n }) {
    const { text, lines } = pick(files, n);
    const had = linesIn(tab.documents());
    await importInto(tab, text);
    for (const line of lines) if (!had.has(line)) model.made.add(line);
  },

  async importAfterChange(it) {
    await ACTIONS.export(it);
    changeDraft(it);
    await ACTIONS.import({ ...it, n: it.files.length - 1 });
  },

  /** The other tab changes the draft that this one shows, and this one does so as it hears of it. */
  async changeTogether(it) {
    const { tab, other, puzzle, serial } = it;
    await tab.browser.settle();
    const { draft } = stateOf(tab.workspaces[puzzle]);
    const shared = other.documents().find((document) => sameContent(document, draft));
    if (shared) other.openDocument(shared);
    changeDraft({ ...it, tab: other, serial: serial + MAX_STEPS });
    await tab.browser.saved();
    tab.hear();
    for (let task = 0; task < it.n % 4; task++) await nextTask();
    changeDraft(it);
    // Whichever version the database took first, each tab goes on showing its own.
    const drawn = () =>
      [tab, other].map((each) => each.workspaces[puzzle].playback.timeline().start);
    const [mine, theirs] = drawn();
    const hadHeard = historyOf(stateOf(tab.workspaces[puzzle]).draft).lines.includes(
      historyOf(stateOf(other.workspaces[puzzle]).draft).lines.at(-1),
    );
    await tab.browser.settle();
    expect(drawn()).toEqual([mine, hadHeard && shared ? mine : theirs]);
  },

  async reload({ tab, tabs }) {
    tab.close();
    tabs[tabs.indexOf(tab)] = await tab.browser.load(tab.session);
  },

  /** Once every tab has heard all, a reload changes nothing on the screen. */
  async reloadAtRest(it) {
    const { tab, tabs } = it;
    const place = tabs.indexOf(tab);
    for (const each of tabs) each.setHidden(false);
    await tab.browser.settle();
    tab.workspaces[tab.page.getState().puzzle].playback.pause();
    const before = shownIn(tab);
    await ACTIONS.reload(it);
    await tab.browser.settle();
    expect(shownIn(tabs[place])).toEqual(before);
  },

  async makeWhileSomeWritesAreRefused(it) {
    const { database } = it.tab.browser;
    let count = it.serial;
    database.refuses = () => count++ % 3 > 0;
    pick(Object.values(MAKING), it.n)(it);
    await it.tab.browser.saved();
    database.refuses = () => false;
  },

  async makeWhileDatabaseFails(it) {
    const { browser } = it.tab;
    browser.database.failure = new DOMException('', 'UnknownError');
    pick(Object.values(MAKING), it.n)(it);
    await browser.saved();
    browser.database.failure = null;
  },
};

const OFTEN = ['paint', 'enter', 'move', 'undo', 'reload', 'reloadAtRest', 'openRecent'];

const STEP = fc.record({
  name: fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN),
  inSecond: fc.boolean(),
  puzzle: fc.constantFrom(...PUZZLES),
  n: fc.nat(11),
  /** How far the database gets, and which tabs hear of its changes, before the next step. */
  tasks: fc.constantFrom(0, 0, 1, 3, 10, 40),
  hearing: fc.subarray([0, 1]),
});

/** The export of a third browser, with a drawing and a game of its own. */
async function foreignFile() {
  const browser = createBrowser();
  const it = { tab: await browser.openTab(), model: createModel(), n: 1, puzzle: 'wheels' };
  for (const name of ['type', 'move']) ACTIONS[name]({ ...it, serial: 899 });
  const file = { text: await exportOf(it.tab), lines: it.model.made };
  await browser.close();
  return file;
}

function expectAllIn(tab, model) {
  const found = linesIn(tab.documents());
  expect([...model.made].filter((line) => !found.has(line))).toEqual([]);
  for (const [name, value] of model.settings) expect(tab.settings.get(name)).toBe(value);
  for (const [key, over] of model.results) {
    const [puzzle, wanted] = key.split(' ');
    const results = resultsOf(tab, puzzle).filter(({ level }) => level === wanted);
    expect(Math.min(...results.map(({ moves, par }) => moves - par))).toBe(over);
  }
  expect(tab.notices.find('unreadable')).toBeUndefined();
  return found;
}

async function run(steps, foreign) {
  const browser = createBrowser();
  const tabs = [await browser.openTab('#/courtyard'), await browser.openTab('#/wheels')];
  const [model, files] = [createModel(), [foreign]];
  try {
    for (const [index, { name, inSecond, tasks, hearing, ...choices }] of steps.entries()) {
      const [tab, other] = inSecond ? tabs.toReversed() : tabs;
      vi.advanceTimersByTime(5000);
      await ACTIONS[name]({ ...choices, tab, other, tabs, model, files, serial: index + 3 });
      tab.work();
      for (let task = 0; task < tasks; task++) await nextTask();
      for (const each of hearing) tabs[each].hear();
      tabs.forEach(expectOneOfEach);
    }

    // Hiding a tab makes it try again any write that failed.
    for (const hidden of [true, false]) {
      for (const tab of tabs) tab.setHidden(hidden);
      await browser.settle();
    }
    const found = tabs.map((tab) => expectAllIn(tab, model));
    for (const tab of tabs) tab.close();
    const afterwards = expectAllIn(await browser.openTab('#/courtyard'), model);
    expect(found).toEqual([afterwards, afterwards]);
    return model.made.size;
  } finally {
    await browser.close();
  }
}

describe('two tabs on one database', () => {
  it(
    'always have everything that was made, once, and each shows its own',
    async () => {
      const foreign = await foreignFile();
      let checked = 0;
      const property = fc.asyncProperty(
        fc.array(STEP, { maxLength: MAX_STEPS, size: 'max' }),
        async (steps) => {
          checked += await run(steps, foreign);
        },
      );
      await fc.assert(property, { seed: 1, numRuns: 25 });
      expect(checked).toBeGreaterThan(200);
    },
    SHRINKING_MS,
  );
});
