import { describe, expect, it, vi } from 'vitest';
import { bytesIn } from '../../src/store/model/records';
import { exportOf, kindsIn, openEditor, paint, paste, yardIn } from '../harness/actions';
import { COURTYARD_INPUT, EIGHTEEN } from '../harness/fixtures';
import { createBrowser, openTab } from '../harness/tab';

const failure = (name) => new DOMException('', name);

describe('the browser', () => {
  it('is asked once to keep the storage, when there is first something to keep', async () => {
    const tab = await openTab('#/courtyard');
    const { persist } = tab.window.navigator.storage;
    tab.settings.set('theme', 'dark');
    await tab.settle();
    expect(persist).not.toHaveBeenCalled();
    for (const colour of [2, 3]) {
      paint(tab, 0, 0, colour);
      await tab.settle();
    }
    expect(persist).toHaveBeenCalledOnce();
  });
});

describe('a database that fails', () => {
  it('is connected to again without a word, if that is enough', async () => {
    const tab = await openEditor(createBrowser());
    await tab.settle();
    tab.browser.database.closeConnections();
    paint(tab, 0, 0, 2);
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([]);
    expect(kindsIn(await tab.browser.openTab())).toEqual(['draft']);
  });

  it.each([
    ['UnknownError', /connection .* was lost\. Export .* then reload/],
    ['QuotaExceededError', /storage is full/],
  ])('gives true advice after %s, and loses nothing once it works again', async (name, advice) => {
    const tab = await openEditor(createBrowser());
    const { database } = tab.browser;
    paint(tab, 0, 0, 2);
    await tab.settle();
    database.failure = failure(name);
    paint(tab, 1, 1, 2);
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([expect.stringMatching(advice)]);
    expect(await exportOf(tab)).toContain('"kind":"draft"');

    database.failure = null;
    tab.settings.set('theme', 'dark');
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([]);
    const reloaded = await tab.reload();
    expect([yardIn(reloaded), kindsIn(reloaded)]).toEqual(['211 121 111', ['draft']]);
  });

  it('from the start is called blocked, and the app works without it', async () => {
    const browser = createBrowser();
    browser.database.failure = failure('SecurityError');
    const tab = await browser.openTab();
    paste(tab, EIGHTEEN);
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('has blocked its storage')]);
    expect(tab.wheels.playback.timeline().moves).toHaveLength(18);
  });

  it('by never answering does not keep the app from starting', async () => {
    const browser = createBrowser();
    vi.stubGlobal('indexedDB', { open: () => ({}) });
    const opening = browser.openTab();
    vi.advanceTimersByTime(5000);
    const tab = await opening;
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('cannot save')]);
    expect(tab.wheels.playback.timeline().moves).toHaveLength(16);
  });
});

describe('a storage that is full', () => {
  it('deletes what it is told to, and saves whatever fits', async () => {
    const tab = await openTab('#/courtyard');
    const large = (colour) => `30 9 ${`${colour} `.repeat(900)}`;
    for (const colour of [1, 2, 3]) paste(tab, large(colour));
    await tab.settle();
    const stored = tab.documents();
    tab.browser.database.refuses = (value) => bytesIn(value) > 1500;
    paste(tab, large(4));
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('storage is full')]);
    for (const { id } of stored) tab.records.remove(id);
    paste(tab, COURTYARD_INPUT);
    await tab.settle();
    const reloaded = await tab.reload();
    expect([yardIn(reloaded), kindsIn(reloaded)]).toEqual(['121 211 122', ['draft']]);
  });

  it('saves what it refused once there is room, with no further change', async () => {
    const tab = await openEditor(createBrowser());
    tab.browser.database.refuses = ({ data }) => data.kind === 'draft';
    paint(tab, 0, 0, 2);
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('storage is full')]);
    tab.browser.database.refuses = () => false;
    await vi.waitFor(() => expect(tab.noticeTexts()).toEqual([]), { timeout: 10_000 });
    expect(kindsIn(await tab.browser.openTab())).toEqual(['draft']);
  });

  it('keeps the last version of a document whose change it refuses', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    await tab.settle();
    tab.browser.database.refuses = ({ data }) => data.kind === 'draft';
    paint(tab, 1, 1, 2);
    await tab.settle();
    const reloaded = await tab.reload();
    expect([yardIn(reloaded), kindsIn(reloaded)]).toEqual(['211 111 111', ['draft']]);
  });
});

it('settles the change that a closed tab could only leave behind', async () => {
  const tab = await openEditor(createBrowser());
  paint(tab, 0, 0, 2);
  await tab.settle();
  tab.browser.database.refuses = (value) => !value.change;
  paint(tab, 1, 1, 2);
  tab.close();
  await tab.browser.saved();
  tab.browser.database.refuses = () => false;
  const next = await tab.browser.openTab('#/courtyard');
  expect([yardIn(next), kindsIn(next)]).toEqual(['211 121 111', ['draft']]);
});

describe('a database that the browser has cleared', () => {
  it.each([
    ['is shown again', (tab) => tab.setHidden(false)],
    ['saves something else', (tab) => tab.settings.set('theme', 'dark')],
  ])('gets all that a tab has when that tab %s', async (_, notice) => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    await tab.settle();
    await tab.browser.database.clear();
    notice(tab);
    await tab.settle();
    expect([tab, await tab.browser.openTab()].map(kindsIn)).toEqual([['draft'], ['draft']]);
  });
});

describe('a record that cannot be opened', () => {
  async function withRecord(stored) {
    const first = await openEditor(createBrowser());
    paint(first, 0, 0, 2);
    await first.browser.database.write({ odd: stored });
    return first.reload();
  }

  it.each([
    ['has no version', 'text'],
    ['lacks its fields', { version: 2, data: { kind: 'game' } }],
    ['is of version 1, with an unknown name', { version: 1, data: 7 }],
  ])('is set aside, and goes into exports, if it %s', async (_, stored) => {
    const tab = await withRecord(stored);
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('set aside')]);
    expect(yardIn(tab)).toBe('211 111 111');
    const reloaded = await tab.reload();
    expect(reloaded.noticeTexts()).toEqual([]);
    expect(Object.values(JSON.parse(await exportOf(reloaded)).aside)).toEqual([stored]);
  });

  it('is never written, so that its last sound version stays', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    await tab.settle();
    const [document] = tab.documents();
    tab.records.save({ ...document, draft: { ...document.draft, size: 9 } });
    await tab.settle();
    const reloaded = await tab.reload();
    expect([reloaded.documents(), reloaded.noticeTexts()]).toEqual([[document], []]);
  });

  it('is not written over if a newer version put it in the place of an open drawing', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    await tab.settle();
    const [key, stored] = [`${tab.documents()[0].id}#newer#1`, { version: 99, data: 'later' }];
    await tab.browser.database.write({ [key]: stored });
    paint(tab, 1, 1, 2);
    const reloaded = await tab.reload();
    expect([yardIn(reloaded), (await tab.browser.database.read())[key]]).toEqual([
      '211 121 111',
      stored,
    ]);
  });

  it('is set aside too if a closing tab left it', async () => {
    const first = await openTab();
    await first.browser.database.write({ 'pending/tab/id': { version: 3, data: 7 } });
    const tab = await first.reload();
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('set aside')]);
  });

  it('is left in place if a newer version wrote it', async () => {
    const stored = { version: 99, data: 'later' };
    const tab = await withRecord(stored);
    paint(tab, 1, 1, 2);
    await tab.settle();
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('newer version')]);
    expect((await tab.browser.database.read()).odd).toEqual(stored);
  });
});
