/** Asks the worker for whatever the screen lacks: the watched solution, and advice from here. */
import type { PuzzleTypes } from '../model/definition';
import { follow, subscribe } from '../subscribe';
import {
  isByMethod,
  isOffSolution,
  isOnShow,
  solutionIn,
  timelineIn,
  type Context,
} from '../controller/state';

export function keepSolved<T extends PuzzleTypes>(context: Context<T>, signal: AbortSignal): void {
  const { definition, store, worker, page, records } = context;
  /** What was last asked about, so that nothing is asked twice. */
  let asked: { start?: unknown; variant?: unknown; timeline?: unknown; byMethod?: boolean } = {};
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
    const state = store.getState();
    const timeline = timelineIn(state);
    const byMethod = state.mode === 'play' && isByMethod(context);
    if (asked.timeline === timeline && asked.byMethod === byMethod) return;
    asked = { ...asked, timeline, byMethod };
    const done = (advice: T['advice']) => store.setState({ advised: { timeline, advice } });
    if (state.mode === 'learn' && state.lesson)
      definition.course.advise(askForAdvice, state.lesson, done);
    else if (byMethod) definition.adviseByMethod?.(askForAdvice, timeline, done);
    else definition.advise(askForAdvice, timeline, done);
  }

  function refresh(): void {
    if (!isOnShow(context)) return;
    const state = store.getState();
    if (state.mode === 'watch' || state.mode === 'edit') solve();
    const isOff = isOffSolution(state);
    if ({ watch: isOff, edit: isOff, play: state.game, learn: state.lesson }[state.mode]) advise();
  }

  subscribe(worker.hasFailed, signal, (hasFailed) => hasFailed || refresh());
  follow([store, page, records.store], signal, refresh);
}
