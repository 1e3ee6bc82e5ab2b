import { onTestFinished, vi } from 'vitest';
import { connect } from './worker';

/** Listeners on the window would outlive the modules that added them, and act in later tests. */
function removeListenersAfterTest() {
  const add = addEventListener;
  vi.stubGlobal('addEventListener', (...call) => {
    add(...call);
    onTestFinished(() => removeEventListener(...call));
  });
}

/**
 * The stores as a first visit to this address finds them, with no storage, fake timers and reduced
 * motion. The worker is the real scheduler, and answers only when `settle` is called.
 */
export async function openStores(hash = '#/wheels') {
  vi.resetModules();
  vi.unstubAllGlobals();
  const { performance } = globalThis;
  const client = connect();
  // React needs more of `performance` than the stepped clock has.
  vi.stubGlobal('performance', performance);
  vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('reduced-motion') }));
  vi.useFakeTimers({
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    now: new Date(2030, 0, 31, 12),
  });
  onTestFinished(() => void vi.useRealTimers());
  history.replaceState(null, '', hash);
  removeListenersAfterTest();

  const { solver } = await import('../../src/store/app/worker');
  solver.cancel = client.cancel;
  // The deepest table takes seconds to build, and changes no answer.
  solver.ask = (lane, name, ...rest) => name === 'warmUp' || client.ask(lane, name, ...rest);

  const { en } = await import('../../src/messages/en');
  const stores = {
    ...(await import('../../src/store/routing/address')),
    ...(await import('../../src/store/game/game')),
    ...(await import('../../src/store/input/loading')),
    ...(await import('../../src/store/app/notices')),
    ...(await import('../../src/store/app/page')),
    ...(await import('../../src/store/game/results')),
    ...(await import('../../src/store/documents/exportFile')),
    ...(await import('../../src/store/app/settings')),
    ...(await import('../../src/store/input/textField')),
    wheels: {
      ...(await import('../../src/store/wheels/actions')),
      ...(await import('../../src/store/wheels/batch')),
      ...(await import('../../src/store/wheels/desk')),
      ...(await import('../../src/store/wheels/solutions')),
    },
    courtyard: {
      ...(await import('../../src/store/courtyard/analysis')),
      ...(await import('../../src/store/courtyard/desk')),
      ...(await import('../../src/store/courtyard/drawing')),
      ...(await import('../../src/store/courtyard/playing')),
      ...(await import('../../src/store/courtyard/tools')),
    },
  };
  const settle = () => client.workers.at(-1)?.runUntil();

  await stores.followAddress();
  stores.courtyard.keepCourtyardSolved();
  stores.wheels.keepWheelsSolved();
  settle();

  return {
    ...stores,
    settle,
    wheelsDesk: stores.wheels.wheelsDesk,
    courtyardDesk: stores.courtyard.courtyardDesk,
    noticeTexts: () => stores.useNotices.getState().map(({ text }) => text(en)),
  };
}

/** The part of a desk that is saved. */
export function papersOf(desk) {
  const { mode, board, game, draft } = desk.use.getState();
  return { mode, board, game, draft };
}
