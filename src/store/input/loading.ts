/** Takes text and files, wherever they came from, to the right puzzle. */
import type { Input } from '../../core/input';
import { type Source } from '../../core/text/decode';
import { attempt, type Problem } from '../../core/text/problem';
import { positionAt } from '../../core/wheels/batch';
import { readMoves } from '../../core/wheels/notation';
import { openYard } from '../courtyard/desk';
import { bytesOf } from './files';
import { dismiss, notify, type Message } from '../app/notices';
import { showPuzzle, usePage } from '../app/page';
import { solver } from '../app/worker';
import { setMode } from '../wheels/actions';
import { openBatch } from '../wheels/batch';
import { openPosition, wheelsDesk } from '../wheels/desk';

const complain = (text: Message) => notify({ topic: 'input', tone: 'error', text });

export function remarkOn({ remarks }: Input): void {
  if (remarks.length === 0) return dismiss('input');
  const text: Message = (t) => remarks.map((remark) => t.input.remark(remark)).join(' ');
  notify({ topic: 'input', tone: 'warning', text });
}

export function openInput(source: Source, input: Input): void {
  const loaded: Message = (t) => t.shell.loaded;
  remarkOn(input);
  if (input.puzzle === 'courtyard') openYard(input.yard, [], loaded);
  else if (input.batch.lines.length > 1) openBatch(source, input.batch);
  else if (input.batch.lines.length === 1) openPosition(positionAt(input.batch, 0), [], loaded);
  else return complain((t) => t.input.problem({ kind: 'empty', line: 1, column: 1 }));
  showPuzzle(input.puzzle);
}

export function readSource(
  source: Source,
  accept: (input: Input) => void,
  refuse: (problem: Problem) => void,
) {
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
  readSource(
    source,
    (input) => openInput(source, input),
    (problem) => complain((t) => t.input.problem(problem)),
  );
}

export async function loadFile(file: File): Promise<void> {
  const bytes = await bytesOf(file);
  if (typeof bytes === 'function') complain(bytes);
  else load(bytes);
}

/** One line of letters, a run of digits, or digits apart that are no `N K` with its tiles. */
function looksLikeMoves(line: string): boolean {
  if (/^([1-4]+|[lr][^a-km-qs-z\n]*)$/i.test(line)) return true;
  const numbers = /^[1-4]([ ,]+[1-4])*$/.test(line) ? line.split(/[ ,]+/) : null;
  return numbers !== null && numbers.length !== 2 + Number(numbers[0]) ** 2;
}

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
  else if (usePage.getState().puzzle === 'wheels' && looksLikeMoves(trimmed.slice(0, 20_000)))
    pasteMoves(text);
  else load(text);
}
