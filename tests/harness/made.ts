/**
 * The model of "nothing is lost": each thing that a person makes is a line of text. A document
 * holds the lines that can be had from it by opening it and pressing Undo and Redo.
 */
import { redone, undone, visibleYard } from '../../src/core/courtyard/draft';

const yardLine = (draft) => `yard ${visibleYard(draft).tiles.join(' ')}`;
const startLine = (start) => (start.position ?? start.tiles).join(' ');
const moveText = (move) => (move.axis ? `${move.axis}${move.index}:${move.colour}` : move);

function yardLines(draft) {
  let state = draft;
  while (state.done.length > 0) state = undone(state);
  const lines = [yardLine(state)];
  while (state.undone.length > 0) lines.push(yardLine((state = redone(state))));
  return { lines, at: draft.done.length };
}

/** The lines in order, and the index of the one that is on show. */
export function historyOf({ kind, draft, timeline, source, output }) {
  if (kind === 'list') return { lines: [`list ${source}`], at: 0 };
  if (kind === 'check') return { lines: [`check ${output}`], at: 0 };
  if (draft?.sheet) return yardLines(draft);
  if (draft) {
    const lines = [draft.start, ...draft.moves].map((each) => `position ${startLine(each)}`);
    return { lines, at: draft.cursor };
  }
  const lines = [`${kind} ${startLine(timeline.start)}:`];
  for (const move of timeline.moves) lines.push(`${lines.at(-1)} ${moveText(move)}`);
  return { lines, at: timeline.cursor };
}

export const linesIn = (documents) => new Set(documents.flatMap((each) => historyOf(each).lines));

export function createModel() {
  const made = new Set();
  return {
    made,
    /** The last choice of each setting. */
    settings: new Map(),
    /** The fewest moves over par of any win, by puzzle and level. */
    results: new Map(),

    add(document): void {
      const { lines, at } = historyOf(document);
      made.add(lines[at]);
    },

    /** A step after Undo gives up what Redo would have brought back, and nothing else. */
    step(before, after): void {
      const { lines, at } = historyOf(before);
      if (after === before) return;
      if (!before.won) for (const line of lines.slice(at + 1)) made.delete(line);
      this.add(after);
    },
  };
}
