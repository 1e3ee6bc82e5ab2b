import type { StoreApi } from 'zustand/vanilla';

export type ReadonlyStore<State> = Pick<
  StoreApi<State>,
  'getState' | 'getInitialState' | 'subscribe'
>;

/** Calls the listener after each change of the store, until the signal is aborted. */
export function subscribe<State>(
  store: ReadonlyStore<State>,
  signal: AbortSignal,
  listener: (state: State, before: State) => void,
): void {
  signal.addEventListener('abort', store.subscribe(listener));
}

/** Calls the listener now, and after each change of any of the stores. */
export function follow(
  stores: readonly ReadonlyStore<unknown>[],
  signal: AbortSignal,
  listener: () => void,
): void {
  for (const store of stores) subscribe(store, signal, listener);
  listener();
}
