import { useState, type SyntheticEvent } from 'react';
import { attempt, type Problem } from '../../core/text/problem';
import { readMoves } from '../../core/wheels/notation';
import { useSettings } from '../../store/app/settings';
import { wheelsDesk } from '../../store/wheels/desk';
import { Button } from '../controls/Button';
import { Choice } from '../controls/Choice';
import { ErrorText } from '../controls/ErrorText';
import { Panel } from '../controls/Panel';
import { useMessages } from '../language';
import { revealBoard } from '../shell/reveal';

const NOTATIONS = [
  { value: 'digits', label: '1 4' },
  { value: 'letters', label: "L R'" },
] as const;

export function SequencePanel() {
  const t = useMessages();
  const notation = useSettings((settings) => settings.notation);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);

  function apply(event: SyntheticEvent): void {
    event.preventDefault();
    const moves = attempt(() => readMoves(text));
    setProblem(moves.ok ? null : moves.problem);
    if (!moves.ok) return;
    setText('');
    wheelsDesk.playOn(moves.value);
    revealBoard();
  }

  const tools = (
    <Choice
      label={t.wheels.notation}
      options={NOTATIONS}
      value={notation}
      onChange={(chosen) => useSettings.setState({ notation: chosen })}
    />
  );

  return (
    <Panel title={t.wheels.movesTitle} tools={tools}>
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
    </Panel>
  );
}
