/** Asks the worker for whatever the screen lacks: the watched solution, and advice from here. */
import type { PuzzleTypes } from '../definition';
import { follow, subscribe } from '../subscribe';
import { isOffSolution, isOnShow, solutionIn, timelineIn, type Context } from './state';

export function keepSolved<T extends PuzzleTypes>(context: Context<T>, signal: AbortSignal): void {
  const { definition, store, worker, page } = context;
  /** What was last asked about, so that nothing is asked twice. */
  let asked: { start?: unknown; variant?: unknown; timeline?: unknown } = {};
  const askAgainLater = () => (asked = {});
  const askForSolution = worker.inLane(`solve ${definition.name}`, askAgainLater);
  const askForAdvice = worker.inLane(`advise ${definition.name}`, askAgainLater);

  function solve(): void {
    const state = store.getState();
    const { watched, variant } = state;
    const { start } = watched;
    if (asked.start !== start || asked.variant !== variant) {
      asked = { ...asked, start, variant };
      definition.solve(askForSolution, watched, variant, (solution) =>
        store.setState({ solved: { start, variant, solution } }),
      );
    }
    const moves = solutionIn(state)?.moves ?? [];
    if (watched.moves.length === 0 && moves.length > 0) {
      store.setState({ watched: { ...watched, moves } });
    }
  }

  function advise(): void {
    const timeline = timelineIn(store.getState());
    if (asked.timeline === timeline) return;
    asked = { ...asked, timeline };
    definition.advise(askForAdvice, timeline, (advice) =>
      store.setState({ advised: { timeline, advice } }),
    );
  }

  function refresh(): void {
    if (!isOnShow(context)) return;
    const state = store.getState();
    if (state.mode !== 'play') solve();
    if (state.mode === 'play' ? state.game : isOffSolution(state)) advise();
  }

  subscribe(worker.hasFailed, signal, (hasFailed) => hasFailed || refresh());
  follow([store, page], signal, refresh);
}
