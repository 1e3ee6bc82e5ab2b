/** "Check my program": an input, an output, and the worker's report on them. */
import { createStore } from 'zustand/vanilla';
import type { Sample } from '../../core/sample';
import type { Report } from '../../worker/protocol';
import type { Shared } from '../controller/shared';
import { documentsIn, newHeader, type CheckDocument } from '../model/records';

export type { Report };

interface CheckerState {
  readonly texts: CheckDocument;
  readonly progress: number | null;
  readonly report: Report | null;
  /** The filter and the place in the list, which stay while a case is watched. */
  readonly onlyWrong: boolean;
  readonly topRow: number;
}

type Field = 'input' | 'output';

const UNCHECKED = { progress: null, report: null, topRow: 0 };

export function createChecker({ page, worker, records }: Shared) {
  const store = createStore<CheckerState>(() => ({
    ...UNCHECKED,
    texts: { ...newHeader(page.getState().puzzle), kind: 'check', input: '', output: '' },
    onlyWrong: false,
  }));

  /** The fields written here since the last check. With none, a change begins another document. */
  let written: readonly Field[] = [];

  function show(texts: CheckDocument, fields: readonly Field[] = []): void {
    written = fields;
    worker.cancel('check');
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

    makeSamples(seed: string, done: (samples: Sample[]) => void): void {
      worker.inLane('samples')('samples', { puzzle: page.getState().puzzle, seed }, done);
    },

    showLatest(): void {
      const latest = documentsIn(records.all()).find((document) => document.kind === 'check');
      if (latest) show(latest);
    },
  };
}
