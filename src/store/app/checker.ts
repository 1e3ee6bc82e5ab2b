/** "Check my program": an input, an output, and the worker's report on them. */
import { createStore } from 'zustand/vanilla';
import type { Sample } from '../../core/sample';
import type { Report } from '../../worker/protocol';
import type { SharedStores } from '../controller/shared';
import { newHeader, type CheckDocument } from '../model/records';
import { subscribe } from '../subscribe';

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

export function createChecker({ page, worker, documents, records }: SharedStores) {
  const store = createStore<CheckerState>(() => ({
    ...UNCHECKED,
    texts: { ...newHeader(page.getState().puzzle), kind: 'check', input: '', output: '' },
    onlyWrong: false,
  }));

  function show(texts: CheckDocument): void {
    worker.cancel('check');
    store.setState({ ...UNCHECKED, texts });
  }

  const cancel = () => show(store.getState().texts);

  function save(texts: CheckDocument): void {
    const isEmpty = texts.input === '' && texts.output === '';
    if (isEmpty) documents.remove(texts);
    show(isEmpty ? texts : documents.save({ ...texts, puzzle: page.getState().puzzle }));
  }

  return {
    store,
    show,
    cancel,

    setText: (file: Field, text: string): void => save({ ...store.getState().texts, [file]: text }),

    /** The text that is replaced stays in Recent, in a document of its own. */
    replaceText(file: Field, text: string): void {
      const { texts } = store.getState();
      save({ ...texts, ...(texts[file] !== '' && newHeader(texts.puzzle)), [file]: text });
    },

    check(): void {
      const { input, output } = store.getState().texts;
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

    start(signal: AbortSignal): void {
      const latest = documents.all().find((document) => document.kind === 'check');
      if (latest) show(latest);
      subscribe(records.store, signal, (all) => {
        const { texts } = store.getState();
        const saved = all.get(texts.id);
        if (saved?.kind === 'check' && saved !== texts) show(saved);
      });
    },
  };
}
