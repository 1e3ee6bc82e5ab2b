import { useState, type SyntheticEvent } from 'react';
import { attempt, type Problem } from '../../../core/text/problem';
import { readMoves } from '../../../core/wheels/notation';
import { useApp, useSetting } from '../../appContext';
import { Button } from '../../controls/Button';
import { Choice } from '../../controls/choices';
import { ErrorText } from '../../controls/errors';
import { useMessages } from '../../language';
import { scrollToBoard } from '../../shell/Layout';
import { useWheels } from '../useWheels';

const NOTATIONS = [
  { value: 'digits', label: '1 4' },
  { value: 'letters', label: "L R'" },
] as const;

export function TypedMoves() {
  const t = useMessages();
  const { settings } = useApp();
  const { playback } = useWheels();
  const notation = useSetting('notation');
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    const moves = attempt(() => readMoves(text));
    setProblem(moves.ok ? null : moves.problem);
    if (!moves.ok) return;
    setText('');
    playback.enter(moves.value);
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
      {problem && <ErrorText>{t.input.problem(problem)}</ErrorText>}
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
