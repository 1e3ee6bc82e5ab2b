/** The text field of each puzzle. */
import { create } from 'zustand';
import type { Input, Puzzle } from '../../core/input';
import type { Problem } from '../../core/text/problem';
import { positionAt } from '../../core/wheels/batch';
import { courtyardDesk, papersFor } from '../courtyard/desk';
import { openInput, readSource, remarkOn } from './loading';
import { editTo } from '../wheels/actions';
import { useBatch } from '../wheels/batch';
import { wheelsDesk } from '../wheels/desk';

/** What was typed in a puzzle's text field. It shows until that puzzle changes by other means. */
interface Typed {
  readonly text: string;
  readonly problem: Problem | null;
  readonly draft: unknown;
}

const useTyped = create<Record<Puzzle, Typed | null>>(() => ({
  courtyard: null,
  wheels: null,
}));

/** A list with a bad line also stays while its rows are watched, so that the line can be mended. */
export function useTypedText(puzzle: Puzzle, draft: unknown, live: boolean): Typed | null {
  const typed = useTyped((all) => all[puzzle]);
  const isTheList = useBatch(({ source }) => source === typed?.text);
  return typed?.draft === draft || (isTheList && !live) ? typed : null;
}

const draftOf = (puzzle: Puzzle): unknown =>
  (puzzle === 'wheels' ? wheelsDesk : courtyardDesk).use.getState().draft;

export const setTyped = (puzzle: Puzzle, text: string, problem: Problem | null = null): void =>
  useTyped.setState({ [puzzle]: { text, problem, draft: draftOf(puzzle) } });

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
  readSource(
    text,
    (input) => {
      if (!live) {
        if (isStillThere()) useTyped.setState({ [puzzle]: null });
        openInput(text, input);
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
