/** Keeps the board's answer and the game's advice coming from the worker. */
import { create } from 'zustand';
import type { Advice } from '../../core/courtyard/advice';
import type { Stroke, Yard } from '../../core/courtyard/yard';
import type { ResultOf } from '../../worker/protocol';
import { usePage } from '../app/page';
import { solver } from '../app/worker';
import { madeMoves, timelineOf, type Timeline } from '../workspace/timeline';
import { courtyardDesk } from './desk';

export type Analysis = ResultOf<'solveYard'> & { readonly yard: Yard };

interface Findings {
  /** Each names what it is about, so that an outdated one is never taken for the current one. */
  readonly analysis: Analysis | null;
  readonly advice: (Advice & { readonly timeline: Timeline<Yard, Stroke> }) | null;
}

export const useFindings = create<Findings>(() => ({ analysis: null, advice: null }));

let analysed: Yard | null = null;
let advised: Timeline<Yard, Stroke> | null = null;

function analyse(yard: Yard, colour: number | null, then: (plan: readonly Stroke[]) => void): void {
  analysed = yard;
  solver.ask(
    'analysis',
    'solveYard',
    { yard, colour },
    {
      end(result) {
        useFindings.setState({ analysis: { ...result, yard } });
        then(result.plan);
      },
    },
  );
}

/** Puts the plan for that final colour on the board, or for the best one. */
export function watchColour(colour: number | null): void {
  const { start } = courtyardDesk.use.getState().board;
  analyse(start, colour, (plan) => courtyardDesk.put({ board: timelineOf(start, plan) }));
}

function refresh(): void {
  if (usePage.getState().puzzle !== 'courtyard') return;
  const { mode, board, game } = courtyardDesk.use.getState();
  if (board.start !== analysed) {
    const colour = board.moves.at(-1)?.colour ?? null;
    analyse(board.start, colour, (plan) => courtyardDesk.plan(board.start, plan));
  }
  if (mode === 'play' && game && game.timeline !== advised) {
    const { timeline, par } = game;
    advised = timeline;
    solver.ask(
      'advice',
      'advise',
      { yard: timeline.start, strokes: madeMoves(timeline), par },
      {
        end: (advice) => useFindings.setState({ advice: { ...advice, timeline } }),
      },
    );
  }
}

export function keepCourtyardSolved(): void {
  for (const store of [courtyardDesk.use, usePage]) store.subscribe(refresh);
  refresh();
}

/** Null while the worker is still on it. */
export function useAnalysis(): Analysis | null {
  const yard = courtyardDesk.use((state) => state.board.start);
  return useFindings(({ analysis }) => (analysis?.yard === yard ? analysis : null));
}

export function useAdvice(): Advice | null {
  const timeline = courtyardDesk.use((state) => state.game?.timeline);
  return useFindings(({ advice }) => (advice?.timeline === timeline ? advice : null));
}
