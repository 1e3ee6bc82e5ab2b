/** Takes pasted text, files and the text field to the right puzzle. */
import type { Input, Puzzle } from '../../core/input';
import { checkFileSize, type Source } from '../../core/text/decode';
import { attempt, type Problem } from '../../core/text/problem';
import type { Lane } from '../../worker/protocol';
import { hashIn } from '../controller/link';
import type { Shared } from '../controller/shared';
import { draftIn, modeIn } from '../controller/state';
import type { Workspace } from '../controller/workspace';
import type { Message } from '../model/notices';
import type { Router } from './router';

const EXPORT_START = '{"app":"fewest"';

/** Typing that goes on after a pause this long is another step of the editor's history. */
const TYPING_PAUSE_MS = 3000;

function isExport(source: Source): boolean {
  const start = source.slice(0, EXPORT_START.length);
  return (typeof start === 'string' ? start : String.fromCharCode(...start)) === EXPORT_START;
}

/** The file's bytes, or else why there are none. One that is too large is not even read. */
export async function bytesOf(file: File): Promise<Uint8Array | Message> {
  const allowed = attempt(() => checkFileSize(file.size));
  if (!allowed.ok) return (t) => t.input.problem(allowed.problem);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return (t) => t.shell.unreadableFile(file.name);
  }
}

export function createLoading(
  { page, worker, notices }: Shared,
  workspaces: Record<Puzzle, Workspace>,
  router: Router,
  showPuzzle: (puzzle: Puzzle) => void,
) {
  const current = () => workspaces[page.getState().puzzle];
  const showError = (text: Message) => notices.show({ topic: 'input', tone: 'error', text });
  const showProblem = (problem: Problem) => showError((t) => t.input.problem(problem));
  /** The draft that typing made last. A run of keystrokes is one step of the history. */
  let lastTyped: object | undefined;
  let lastKeystroke = 0;

  function showRemarks({ remarks }: Input): void {
    if (remarks.length === 0) return notices.dismiss('input');
    const text: Message = (t) => remarks.map((remark) => t.input.remark(remark)).join(' ');
    notices.show({ topic: 'input', tone: 'warning', text });
  }

  function read(
    lane: Lane,
    source: Source,
    accept: (input: Input) => void,
    refuse = showProblem,
  ): void {
    worker.inLane(lane)('read', { source, expected: page.getState().puzzle }, (outcome) =>
      outcome.ok ? accept(outcome.value) : refuse(outcome.problem),
    );
  }

  function open(input: Input, source: Source, edited?: object): void {
    showRemarks(input);
    workspaces[input.puzzle].openInput(input, source, edited);
    showPuzzle(input.puzzle);
  }

  function load(source: Source): void {
    if (isExport(source)) showError((t) => t.shell.isExport);
    else read('open', source, (input) => open(input, source));
  }

  /** Reads the text field. Whatever has been typed since then stays as it is. */
  function readTyped(
    lane: Lane,
    text: string,
    accept: (input: Input, workspace: Workspace) => void,
  ): void {
    const workspace = current();
    const isStillThere = () => workspace.store.getState().typed?.text === text;
    workspace.setTyped({ text });
    read(
      lane,
      text,
      (input) => isStillThere() && accept(input, workspace),
      (problem) => isStillThere() && workspace.setTyped({ text, problem }),
    );
  }

  function editInPlace(input: Input, { definition, store, editor, setTyped }: Workspace): void {
    const { drafts, text } = definition;
    const [{ typed }, { draft: before }] = [store.getState(), draftIn(store.getState())];
    const start = input.puzzle === definition.name && text.startIn(input, drafts.startOf(before));
    if (!start) return;
    showRemarks(input);
    editor.edit((draft) =>
      drafts.withStart(draft === lastTyped ? drafts.stepped(draft, -1) : draft, start),
    );
    const { draft } = draftIn(store.getState());
    if (draft !== before) lastTyped = drafts.canStep(draft, 1) ? undefined : draft;
    setTyped(typed);
  }

  return {
    load,

    async loadFile(file: File): Promise<void> {
      const bytes = await bytesOf(file);
      if (typeof bytes === 'function') showError(bytes);
      else load(bytes);
    },

    /** A paste may be a puzzle, a link to one, or moves. */
    paste(text: string): void {
      const hash = hashIn(text);
      if (hash) return void router.open(hash);
      const { definition, store, playback, setMode } = current();
      const moves = definition.text.movesIn?.(text);
      if (!moves) return load(text);
      if (!moves.ok) return showProblem(moves.problem);
      notices.dismiss('input');
      if (modeIn(store.getState()) === 'edit') setMode('watch');
      playback.enter(moves.value);
    },

    /** In the editor, typing changes the puzzle at once, and never leaves it for another. */
    type(text: string): void {
      if (Date.now() - lastKeystroke > TYPING_PAUSE_MS) lastTyped = undefined;
      lastKeystroke = Date.now();
      if (modeIn(current().store.getState()) === 'edit') readTyped('typing', text, editInPlace);
      else current().setTyped({ text });
    },

    submit(text: string): void {
      const hash = hashIn(text);
      if (hash) return void router.open(hash);
      readTyped('open', text, (input, { definition, playback, setTyped }) => {
        const edited = input.puzzle === definition.name ? playback.timeline().start : undefined;
        setTyped(null);
        open(input, text, edited);
      });
    },
  };
}
