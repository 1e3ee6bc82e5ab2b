/** "Check my program": an input, an output, and the worker's report on them. */
import { createStore } from 'zustand/vanilla';
import type { Puzzle } from '../../core/input';
import { DEFAULT_SEED, type Sample } from '../../core/sample';
import type { Report } from '../../worker/protocol';
import type { Shared } from '../controller/shared';
import type { Message } from '../model/notices';
import { documentsIn, newHeader, type CheckDocument } from '../model/records';

export type { Report };

export interface TestSet {
  /** Of its puzzle and seed, as in `wheels-tests-1`. */
  readonly name: string;
  readonly samples: readonly Sample[];
}

interface CheckerState {
  readonly texts: CheckDocument;
  readonly progress: number | null;
  readonly report: Report | null;
  /** The filter and the place in the list, which stay while a case is watched. */
  readonly onlyWrong: boolean;
  readonly topRow: number;
  /** The case that was last watched, until its row has the focus again. */
  readonly watchedCase: number | null;
  readonly seed: string;
  /** Null while the worker makes them. */
  readonly tests: TestSet | null;
  /** The test that was last put in the input. */
  readonly test: number;
}

type Field = 'input' | 'output';

const UNCHECKED = { progress: null, report: null, topRow: 0, watchedCase: null };

export function createChecker(shared: Shared, showPuzzle: (puzzle: Puzzle) => void) {
  const { page, worker, records, notices } = shared;
  const store = createStore<CheckerState>(() => ({
    ...UNCHECKED,
    texts: { ...newHeader(page.getState().puzzle), kind: 'check', input: '', output: '' },
    onlyWrong: false,
    seed: DEFAULT_SEED,
    tests: null,
    test: 0,
  }));

  /** The fields written here since the last check. With none, a change begins another document. */
  let written: readonly Field[] = [];

  function show(texts: CheckDocument, fields: readonly Field[] = []): void {
    written = fields;
    worker.cancel('check');
    notices.dismiss('verdict');
    store.setState({ ...UNCHECKED, texts });
  }

  const cancel = () => show(store.getState().texts);

  function setText(field: Field, text: string): void {
    const { puzzle } = page.getState();
    const header = written.length === 0 && newHeader(puzzle);
    const texts = { ...store.getState().texts, ...header, puzzle, [field]: text };
    const isEmpty = texts.input === '' && texts.output === '';
    if (isEmpty) records.remove(texts.id);
    show(isEmpty ? texts : records.save(texts), [...new Set([...written, field])]);
  }

  return {
    store,
    show,
    cancel,
    setText,

    /** A text that was written here and is replaced stays in Recent. */
    replaceText(field: Field, text: string): void {
      if (written.includes(field)) written = [];
      setText(field, text);
    },

    check(): void {
      const { input, output } = store.getState().texts;
      written = [];
      store.setState({ ...UNCHECKED, progress: 0 });
      worker.ask(
        'check',
        'check',
        { input, output, expected: page.getState().puzzle },
        {
          progress: (progress) => store.setState({ progress }),
          end: (report) => store.setState({ report, progress: null }),
          failed: cancel,
        },
      );
    },

    /** Shows a case on the board by `open`, with a notice that leads back to its verdict. */
    watch(puzzle: Puzzle, index: number, text: Message, open: () => void): void {
      store.setState({ watchedCase: index });
      page.setState({ dialog: null });
      showPuzzle(puzzle);
      open();
      const run = () => page.setState({ dialog: 'check' });
      const label: Message = (t) => t.shell.check.verdicts;
      notices.show({ topic: 'verdict', tone: 'info', text, action: { label, run } });
    },

    /** Makes the tests of the page's puzzle, unless they are there already. */
    loadTests(seed = store.getState().seed): void {
      const request = { puzzle: page.getState().puzzle, seed: seed.trim() || DEFAULT_SEED };
      const name = `${request.puzzle}-tests-${request.seed}`;
      store.setState({ seed });
      if (store.getState().tests?.name === name) return;
      store.setState({ tests: null });
      worker.inLane('samples')('samples', request, (samples) =>
        store.setState({ tests: { name, samples } }),
      );
    },

    /** A test can be made again, so it is saved only once it is given an output. */
    showTest(test: number, { input }: Sample): void {
      show({ ...newHeader(page.getState().puzzle), kind: 'check', input, output: '' });
      store.setState({ test });
    },

    showLatest(): void {
      const latest = documentsIn(records.all()).find((document) => document.kind === 'check');
      if (latest) show(latest);
    },
  };
}
