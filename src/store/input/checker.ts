/** "Check my program": an input, an output, and the worker's report on them. */
import { create } from 'zustand';
import type { Puzzle } from '../../core/input';
import type { Sample } from '../../core/sample';
import type { Report } from '../../worker/protocol';
import { usePage } from '../app/page';
import { solver } from '../app/worker';

export type { Report };

interface Checking {
  readonly input: string;
  readonly output: string;
  readonly progress: number | null;
  readonly report: Report | null;
}

export const useChecking = create<Checking>(() => ({
  input: '',
  output: '',
  progress: null,
  report: null,
}));

export function cancelCheck(): void {
  solver.cancel('check');
  useChecking.setState({ progress: null, report: null });
}

export function setCheckText(file: 'input' | 'output', text: string): void {
  cancelCheck();
  useChecking.setState({ [file]: text });
}

export function check(): void {
  const { input, output } = useChecking.getState();
  useChecking.setState({ progress: 0, report: null });
  solver.ask(
    'check',
    'check',
    { input, output, expected: usePage.getState().puzzle },
    {
      progress: (progress) => useChecking.setState({ progress }),
      end: (report) => useChecking.setState({ report, progress: null }),
      failed: cancelCheck,
    },
  );
}

export function makeSamples(
  puzzle: Puzzle,
  seed: string,
  accept: (samples: Sample[]) => void,
): void {
  solver.ask('samples', 'samples', { puzzle, seed }, { end: accept });
}
