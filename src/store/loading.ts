/** Takes text and files, wherever they came from, to the right puzzle. */
import { create } from 'zustand';
import type { Input, Puzzle } from '../core/input';
import { checkFileSize, type Source } from '../core/text/decode';
import { attempt, type Problem } from '../core/text/problem';
import { positionAt } from '../core/wheels/batch';
import { readMoves } from '../core/wheels/notation';
import { courtyardDesk, openYard, papersFor } from './courtyard/desk';
import { dismiss, notify, type Words } from './notices';
import { showPuzzle, usePage } from './page';
import { solver } from './solver';
import { editTo, setMode } from './wheels/actions';
import { openBatch } from './wheels/batch';
import { openPosition, wheelsDesk } from './wheels/desk';

/** What was typed in a puzzle's text field. It shows until that puzzle changes by other means. */
interface Typed {
  readonly text: string;
  readonly problem: Problem | null;
  readonly draft: unknown;
}

export const useTyped = create<Record<Puzzle, Typed | null>>(() => ({
  courtyard: null,
  wheels: null,
}));

const draftOf = (puzzle: Puzzle): unknown =>
  (puzzle === 'wheels' ? wheelsDesk : courtyardDesk).use.getState().draft;

export const setTyped = (puzzle: Puzzle, text: string, problem: Problem | null = null): void =>
  useTyped.setState({ [puzzle]: { text, problem, draft: draftOf(puzzle) } });

const complain = (text: Words) => notify({ topic: 'input', tone: 'error', text });

function remarkOn({ remarks }: Input): void {
  if (remarks.length === 0) return dismiss('input');
  const text: Words = (t) => remarks.map((remark) => t.input.remark(remark)).join(' ');
  notify({ topic: 'input', tone: 'warning', text });
}

function open(source: Source, input: Input): void {
  const loaded: Words = (t) => t.shell.loaded;
  remarkOn(input);
  if (input.puzzle === 'courtyard') openYard(input.yard, [], loaded);
  else if (input.batch.lines.length > 1) openBatch(source, input.batch);
  else if (input.batch.lines.length === 1) openPosition(positionAt(input.batch, 0), [], loaded);
  else return complain((t) => t.input.problem({ kind: 'empty', line: 1, column: 1 }));
  showPuzzle(input.puzzle);
}

function read(source: Source, accept: (input: Input) => void, refuse: (problem: Problem) => void) {
  solver.ask(
    'read',
    'read',
    { source, expected: usePage.getState().puzzle },
    {
      end: (outcome) => (outcome.ok ? accept(outcome.value) : refuse(outcome.problem)),
    },
  );
}

const EXPORT_START = '{"app":"fewest"';

function isExport(source: Source): boolean {
  const start = source.slice(0, EXPORT_START.length);
  return (typeof start === 'string' ? start : String.fromCharCode(...start)) === EXPORT_START;
}

export function load(source: Source): void {
  if (isExport(source)) return complain((t) => t.shell.isExport);
  read(
    source,
    (input) => open(source, input),
    (problem) => complain((t) => t.input.problem(problem)),
  );
}

/** Null, with a notice, if the file is too large or cannot be read. */
export async function bytesOf(file: File): Promise<Uint8Array | null> {
  const allowed = attempt(() => checkFileSize(file.size));
  try {
    if (allowed.ok) return new Uint8Array(await file.arrayBuffer());
    complain((t) => t.input.problem(allowed.problem));
  } catch {
    complain((t) => t.shell.unreadableFile(file.name));
  }
  return null;
}

export async function loadFile(file: File): Promise<void> {
  const bytes = await bytesOf(file);
  if (bytes) load(bytes);
}

/** One unbroken run of digits, or letters: no puzzle's input looks like either. */
const LOOKS_LIKE_MOVES = /^([1-4]+|[lr][lr\d\s,'’′]*)$/i;

function pasteMoves(text: string): void {
  const moves = attempt(() => readMoves(text));
  if (!moves.ok) return complain((t) => t.input.problem(moves.problem));
  dismiss('input');
  if (wheelsDesk.use.getState().mode === 'edit') setMode('watch');
  wheelsDesk.playOn(moves.value);
}

/** A paste may be a puzzle, a link to one, or moves for the wheels. */
export function paste(text: string): void {
  const trimmed = text.trim();
  const link = /^\S*(#\/(courtyard|wheels)\?\S*)$/.exec(trimmed.slice(0, 20_000));
  if (link) location.hash = link[1];
  else if (usePage.getState().puzzle === 'wheels' && LOOKS_LIKE_MOVES.test(trimmed))
    pasteMoves(text);
  else load(text);
}

/** The last draft that typing made. Only the first keystroke of a run needs a way back. */
let typedDraft: unknown;

function editInPlace(input: Input): void {
  if (input.puzzle === 'wheels') editTo(positionAt(input.batch, 0));
  else if (draftOf('courtyard') === typedDraft) courtyardDesk.put(papersFor(input.yard));
  else courtyardDesk.replace(papersFor(input.yard));
  typedDraft = draftOf(input.puzzle);
}

/** Loads a text field. While `live`, it edits the puzzle in place and never leaves it. */
export function loadTyped(puzzle: Puzzle, text: string, live: boolean): void {
  const isStillThere = () => useTyped.getState()[puzzle]?.text === text;
  setTyped(puzzle, text);
  read(
    text,
    (input) => {
      if (!live) {
        if (isStillThere()) useTyped.setState({ [puzzle]: null });
        open(text, input);
        // The good lines of a batch are solved, and the text stays so that the bad ones can be mended.
        const [problem] = input.puzzle === 'wheels' ? input.batch.problems.values() : [];
        if (problem) setTyped(puzzle, text, problem);
        return;
      }
      const isSingle = input.puzzle === 'courtyard' || input.batch.lines.length === 1;
      if (input.puzzle !== puzzle || !isSingle || !isStillThere()) return;
      remarkOn(input);
      editInPlace(input);
      setTyped(puzzle, text);
    },
    (problem) => isStillThere() && setTyped(puzzle, text, problem),
  );
}
