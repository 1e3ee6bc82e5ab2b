import { useState } from 'react';
import { useMessages } from '../language';
import { Complaint } from './Complaint';

interface Props {
  label: string;
  value: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number from 1 up. What is typed stays in the field until it is one. */
export function NumberField({ label, value, max, onChange }: Props) {
  const t = useMessages();
  const [unfit, setUnfit] = useState<string | null>(null);

  function change(text: string): void {
    const number = Number(text);
    const fits = Number.isInteger(number) && number >= 1 && number <= max;
    setUnfit(fits ? null : text);
    if (fits) onChange(number);
  }

  return (
    <div className="field">
      <label className="field">
        {label}
        <input
          type="number"
          min={1}
          max={max}
          value={unfit ?? value}
          aria-invalid={Boolean(unfit)}
          onChange={(event) => change(event.target.value)}
          onBlur={() => setUnfit(null)}
        />
      </label>
      {unfit && <Complaint>{t.shell.range(max)}</Complaint>}
    </div>
  );
}
