import { useEffect, useEffectEvent, useState } from 'react';
import { useMessages } from '../language';
import { ErrorText } from './errors';

/** Typing 12 passes through 1, which must not be taken for a choice. */
const TYPING_MS = 700;

interface NumberFieldProps {
  label: string;
  value: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number from 1 up. It counts on Enter, on leaving, or once the typing stops. */
export function NumberField({ label, value, max, onChange }: NumberFieldProps) {
  const t = useMessages();
  const [typed, setTyped] = useState<string | null>(null);
  const number = Number(typed);
  const fits = Number.isInteger(number) && number >= 1 && number <= max;
  const isWrong = Boolean(typed) && !fits;

  function commit(): void {
    if (!fits) return;
    setTyped(null);
    onChange(number);
  }

  const commitLater = useEffectEvent(commit);
  useEffect(() => {
    const timer = typed ? setTimeout(() => commitLater(), TYPING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className="field">
      <label className="field">
        {label}
        <input
          type="number"
          min={1}
          max={max}
          value={typed ?? value}
          aria-invalid={isWrong}
          onChange={(event) => setTyped(event.target.value)}
          onKeyUp={({ key }) => /^Arrow(Up|Down)$/.test(key) && commit()}
          onPointerUp={commit}
          onBlur={() => (fits ? commit() : setTyped(null))}
        />
      </label>
      {isWrong && <ErrorText>{t.shell.range(max)}</ErrorText>}
    </div>
  );
}

interface SeedFieldProps {
  seed: string;
  onChange(seed: string): void;
  onEnter(): void;
}

export function SeedField({ seed, onChange, onEnter }: SeedFieldProps) {
  const t = useMessages();
  return (
    <label className="field">
      {t.shell.seed}
      <input
        value={seed}
        maxLength={100}
        placeholder={t.game.anySeed}
        autoCapitalize="off"
        spellCheck={false}
        onKeyDown={({ key }) => key === 'Enter' && onEnter()}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
