import { vi } from 'vitest';

/** Unlike Node's event target, it calls capturing listeners first, as a browser does. */
function createTarget() {
  const listeners = new Set();
  return {
    listeners,
    addEventListener(type, listener, { signal, capture = false } = {}) {
      if (signal?.aborted) return;
      const entry = { type, listener, capture };
      listeners.add(entry);
      signal?.addEventListener('abort', () => listeners.delete(entry));
    },
    emit(type) {
      const wanted = [...listeners].filter((each) => each.type === type);
      for (const { listener } of wanted.toSorted((a, b) => b.capture - a.capture)) listener();
    },
  };
}

/** The entries of one tab's history, which outlast a reload. */
export const sessionAt = (hash) => ({ entries: [{ hash, state: null }], index: 0 });

/** One page load. `channels` is the set of open broadcast channels that all tabs share. */
export function createWindow(session, channels, reducedMotion) {
  const target = createTarget();
  const entry = () => session.entries[session.index];

  const window = {
    ...target,
    document: { hidden: false },
    navigator: { storage: { persist: vi.fn<() => Promise<boolean>>(async () => true) } },
    matchMedia: (query) => ({ matches: reducedMotion && query.includes('reduced-motion') }),

    location: {
      get hash() {
        return entry().hash;
      },
      reload: vi.fn<() => void>(),
    },

    history: {
      get state() {
        return entry().state;
      },
      replaceState(state, _, hash) {
        session.entries[session.index] = { hash, state: structuredClone(state) };
      },
      pushState(state, _, hash) {
        session.entries.length = ++session.index;
        window.history.replaceState(state, _, hash);
      },
      go(steps) {
        if (!session.entries[session.index + steps]) return;
        session.index += steps;
        target.emit('popstate');
      },
    },

    /** A message waits, as `hasMail`, until the test delivers it. */
    BroadcastChannel: function () {
      const channel = {
        ...createTarget(),
        window,
        hasMail: false,
        postMessage() {
          for (const other of channels) other.hasMail ||= other !== channel;
        },
        close: () => channels.delete(channel),
      };
      channels.add(channel);
      return channel;
    },
  };
  return window;
}
