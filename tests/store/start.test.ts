// @vitest-environment happy-dom
import { describe, expect, it, vi } from 'vitest';

const stores = vi.hoisted(() => ({ made: 0, subscriptions: new Set() }));

vi.mock('zustand/vanilla', async (original) => {
  const { createStore } = await original();
  return {
    createStore(first) {
      stores.made++;
      const store = createStore(first);
      const { subscribe } = store;
      store.subscribe = (listener) => {
        const end = subscribe(listener);
        stores.subscriptions.add(end);
        return () => stores.subscriptions.delete(end) && end();
      };
      return store;
    },
  };
});

/** A worker's entry file is run, and never imported. */
const MODULES = import.meta.glob([
  '../../src/{store,ui,worker}/**/*.{ts,tsx}',
  '!**/*{worker/worker,Worker,.d}.ts',
]);

describe('importing the app', () => {
  it('makes no store, and adds no listener or timer', async () => {
    // What the libraries do when they are loaded is their own affair.
    await Promise.all([import('react-dom/client'), import('framer-motion')]);
    const spies = [
      vi.spyOn(globalThis, 'addEventListener'),
      vi.spyOn(document, 'addEventListener'),
      vi.spyOn(globalThis, 'matchMedia'),
      vi.spyOn(globalThis, 'setInterval'),
    ];
    await Promise.all(Object.values(MODULES).map((load) => load()));
    expect(Object.keys(MODULES).length).toBeGreaterThan(100);
    expect([stores.made, ...spies.flatMap(({ mock }) => mock.calls)]).toEqual([0]);
  });
});

describe('the function that startApp returns', () => {
  it('ends every listener, channel, timer and worker', async () => {
    const { openTab } = await import('../harness/tab');
    const tab = await openTab();
    tab.wheels.playback.toggle();
    const alive = () => [
      tab.window.listeners.size,
      tab.browser.channels.size,
      vi.getTimerCount(),
      tab.workers.filter(({ terminated }) => !terminated).length,
    ];
    expect(alive()).not.toContain(0);
    // Only drawing subscribes, and nothing is drawn here.
    expect(stores.subscriptions.size).toBe(0);
    tab.stop();
    expect(alive()).toEqual([0, 0, 0, 0]);
  });
});
