/** The field for a sequence of moves, and what that sequence does. */
import { useEffect, useMemo, useState, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import { attempt, type Problem } from '../../../core/text/problem';
import { effectOf, type SlotPath } from '../../../core/wheels/effect';
import { applyMoves, type Move } from '../../../core/wheels/moves';
import { readMoves, toDigits } from '../../../core/wheels/notation';
import type { Wheels } from '../../../core/wheels/toys';
import { wheelsScene } from '../../../picture/wheels/scene';
import { toLetters } from '../../../picture/wheels/storyboard';
import { boardIn, draftIn, ownMovesIn } from '../../../store/controller/state';
import { wheelsAt } from '../../../store/wheels/definition';
import { isComplete } from '../../../store/wheels/format';
import { useApp, useSetting, useTheme } from '../../appContext';
import { Button } from '../../controls/Button';
import { Choice } from '../../controls/choices';
import { OutputLine } from '../../controls/CopyButton';
import { ErrorText } from '../../controls/errors';
import { useSettled } from '../../controls/useSettled';
import { useMessages } from '../../language';
import { Picture } from '../../picture/Picture';
import { scrollToBoard } from '../../shell/Layout';
import { usePaints, useWheels } from '../useWheels';
import './exploring.css';
import { useExploringMessages, useJob } from './hooks';

const NOTATIONS = [
  { value: 'digits', label: '1 4' },
  { value: 'letters', label: "L R'" },
] as const;

/** The solver is asked once the typing has paused for this long. */
const PAUSE_MS = 250;

/** What the board shows of a sequence. */
export interface ShownEffect {
  readonly paths: readonly SlotPath[];
  readonly sentence: string;
}

interface Sequence {
  readonly before: Wheels;
  readonly moves: readonly Move[];
}

function ShortestEqual({ sequence }: { sequence: Sequence }) {
  const words = useExploringMessages().effect;
  const write = useSetting('notation') === 'digits' ? toDigits : toLetters;
  const { before, moves } = sequence;
  const pair = useMemo(
    () => ({ ...before, goal: applyMoves(before.position, moves) }),
    [before, moves],
  );
  const shortest = useJob('sequence', 'solveWheels', pair).result?.shortest;
  if (!shortest) return null;
  if (shortest.length === 0) return <p className="note">{words.unchanged}</p>;
  if (shortest.length === moves.length) return <p className="note">{words.noShorter}</p>;
  return (
    <OutputLine title={words.shortest(shortest.length)} copy={words.copy} line={write(shortest)} />
  );
}

function Effect({
  sequence,
  show,
}: {
  sequence: Sequence;
  show(effect: ShownEffect | null): void;
}) {
  const words = useExploringMessages().effect;
  const { before, moves } = sequence;
  const [paints, theme] = [usePaints(before.toy), useTheme()];
  const settled = useSettled(sequence, PAUSE_MS);
  const effect = useMemo(() => {
    const { paths, cycles, order } = effectOf(moves);
    return { paths, sentence: words.sentence(cycles, order) };
  }, [moves, words]);
  useEffect(() => {
    show(effect);
    return () => show(null);
  }, [show, effect]);
  return (
    <>
      {/* For a small screen, on which the board itself is out of sight. The caption is read aloud. */}
      <figure className="effect" aria-hidden>
        <Picture scene={wheelsScene({ ...before, paints, paths: effect.paths }, theme)} />
        <figcaption>{effect.sentence}</figcaption>
      </figure>
      {settled === sequence && <ShortestEqual sequence={sequence} />}
    </>
  );
}

/** Without `showEffect`, as in a game, it only makes the moves. */
export function TypedMoves({ showEffect }: { showEffect?(effect: ShownEffect | null): void }) {
  const t = useMessages();
  const { settings } = useApp();
  const { store, playback } = useWheels();
  const notation = useSetting('notation');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);
  const [applied, setApplied] = useState<(Sequence & { draft: object; own: number }) | null>(null);
  const state = useStore(store);
  const board = boardIn(state);

  const read = useMemo(() => attempt(() => readMoves(text)), [text]);
  const typed = useMemo(
    () =>
      read.ok && read.value.length > 0 ? { before: wheelsAt(board), moves: read.value } : null,
    [read, board],
  );
  // A sequence that was made stays on show until the board goes on from it.
  const isLatest =
    applied?.draft === draftIn(state) &&
    applied.own === ownMovesIn(state) &&
    board.cursor <= applied.own;
  const sequence = text === '' && isLatest ? applied : typed;

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    setProblem(read.ok ? null : read.problem);
    if (!typed) return;
    setText('');
    playback.enter(typed.moves);
    setApplied({ ...typed, draft: draftIn(state), own: ownMovesIn(store.getState()) });
    scrollToBoard();
  }

  return (
    <>
      <form className="fields" onSubmit={apply}>
        <input
          aria-label={t.wheels.sequence}
          aria-invalid={problem !== null}
          placeholder={t.wheels.sequenceExample}
          autoCapitalize="characters"
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" label={t.wheels.apply} />
      </form>
      {problem && <ErrorText scrolls>{t.input.problem(problem)}</ErrorText>}
      {showEffect && sequence && isComplete(sequence.before) && (
        <Effect sequence={sequence} show={showEffect} />
      )}
      <div className="field">
        {t.wheels.notation}
        <Choice
          label={t.wheels.notation}
          options={NOTATIONS}
          value={notation}
          onChange={(chosen) => settings.set('notation', chosen)}
        />
      </div>
    </>
  );
}
