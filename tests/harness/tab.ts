/** The whole store as a browser runs it: tabs on one database, with fake timers and seeded ids. */
import { setMaxListeners } from 'node:events';
import { setImmediate as nextTask } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { readInput } from '../../src/core/input';
import { seededRandom } from '../../src/core/random';
import { en } from '../../src/messages/en';
import { link as yardLink } from '../../src/store/courtyard/format';
import { parseExport } from '../../src/store/storage/backup';
import { createApp, startApp } from '../../src/store/app/app';
import { FORMAT } from '../../src/store/app/format';
import { documentsIn } from '../../src/store/model/records';
import { jobs } from '../../src/worker/jobs';
import { installDatabase } from './database';
import { createWindow, sessionAt } from './window';
import { SteppedWorker } from './worker';

// Unlike a browser, Node warns of a signal with more than ten listeners.
setMaxListeners(100);

/** The worker fetches the reader on first use. Here it has it, so that a paste needs no waiting. */
function* readAtOnce({ source, expected }) {
  yield 0;
  return readInput(source, expected);
}

/** The deepest table takes seconds to build, and changes no answer. */
class WorkerWithoutWarmUp extends SteppedWorker {
  postMessage(order) {
    if (order.name !== 'warmUp') super.postMessage(order);
  }
}

async function loadPage(browser, session) {
  const window = createWindow(session, browser.channels, browser.reducedMotion);
  const workers = [];
  const app = createApp({
    window,
    spawnWorker: () => workers[workers.push(new WorkerWithoutWarmUp()) - 1],
    readExport: async (file) => parseExport(FORMAT, await file.text()),
  });
  const stop = await startApp(app);

  const tab = {
    ...app,
    ...app.workspaces,
    app,
    documents: () => documentsIn(app.records.all()),
    browser,
    window,
    session,
    workers,
    stop,
    settle: browser.settle,
    noticeTexts: () => app.notices.store.getState().map(({ text }) => text(en)),

    /** Runs this tab's worker until it has nothing to do. Nothing else happens meanwhile. */
    work(): void {
      if (!workers.at(-1).terminated) workers.at(-1).runUntil();
    },

    /** Lets this tab hear that another has written. Returns whether there was such a message. */
    hear(): boolean {
      const channel = [...browser.channels].find((each) => each.window === window);
      if (!channel?.hasMail) return false;
      channel.hasMail = false;
      channel.emit('message');
      return true;
    },

    /** Goes to the address as a click on a link does. */
    async follow(hash) {
      window.history.pushState(null, '', hash);
      window.emit('popstate');
      await browser.settle();
    },

    async go(steps) {
      window.history.go(steps);
      await browser.settle();
    },

    setHidden(hidden): void {
      window.document.hidden = hidden;
      window.emit('visibilitychange');
    },

    close(): void {
      window.emit('beforeunload');
      tab.setHidden(true);
      window.emit('pagehide');
      stop();
      browser.tabs.delete(tab);
    },

    /** Returns the tab that takes this one's place. */
    async reload() {
      tab.close();
      const reloaded = await loadPage(browser, session);
      await browser.settle();
      return reloaded;
    },
  };
  browser.tabs.add(tab);
  return tab;
}

/** A browser with nothing stored. Tabs keep the database that they first connected to. */
export function createBrowser({ reducedMotion = true, now = new Date(2030, 0, 31, 12) } = {}) {
  vi.useFakeTimers({
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });
  vi.setSystemTime(now);
  const linkReads = vi.spyOn(yardLink, 'read').mock.results;
  vi.spyOn(jobs, 'read').mockImplementation(readAtOnce);
  if (!vi.isMockFunction(crypto.getRandomValues)) {
    const random = seededRandom('ids');
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.map(() => random(256)));
  }

  const browser = {
    reducedMotion,
    database: installDatabase(),
    channels: new Set(),
    tabs: new Set(),

    /** Waits until the database has done all that was asked of it. No tab hears of it yet. */
    async saved() {
      do await nextTask();
      while (browser.database.isBusy());
    },

    /** Waits until every worker has answered, all is saved, and every tab has read it. */
    async settle() {
      const isWorking = ({ workers }) => !workers.at(-1).terminated && workers.at(-1).isBusy();
      for (let round = 0; round < 100; round++) {
        // A yard is unpacked on another thread.
        await Promise.all(linkReads.map(({ value }) => value));
        for (const tab of browser.tabs) tab.work();
        await vi.dynamicImportSettled();
        await browser.saved();
        const tabs = [...browser.tabs];
        const hearing = tabs.filter((tab) => tab.hear());
        if (hearing.length === 0 && !tabs.some(isWorking)) return;
      }
      throw new Error('The tabs never stop writing.');
    },

    /** A page load, after which nothing is waited for. */
    load: (session) => loadPage(browser, session),

    async openTab(hash = '#/wheels') {
      const tab = await loadPage(browser, sessionAt(hash));
      await browser.settle();
      return tab;
    },

    async close() {
      for (const tab of browser.tabs) tab.stop();
      browser.tabs.clear();
      await browser.saved();
    },
  };

  onTestFinished(async () => {
    await browser.close();
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  return browser;
}

/** The first tab of a new browser. */
export const openTab = (hash?, options?) => createBrowser(options).openTab(hash);
