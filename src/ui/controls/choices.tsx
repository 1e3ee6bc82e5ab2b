import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';

export interface Option<Value> {
  value: Value;
  label: string;
  icon?: LucideIcon;
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange(value: Value): void;
  iconsOnly?: boolean;
}

/** One of a few, as a row of segments. They are native radio buttons underneath. */
export function Choice<Value>({ label, options, value, onChange, iconsOnly }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <div className="segments" role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, ...option }) => (
        <label key={option.label} title={iconsOnly ? option.label : undefined}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon aria-hidden />}
          <span className={iconsOnly ? 'unseen' : undefined}>{option.label}</span>
        </label>
      ))}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value>({ label, options, value, onChange }: SelectProps<Value>) {
  return (
    <label className="field">
      {label}
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex].value)}
      >
        {options.map((option) => (
          <option key={option.label} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}

export const Switch = ({ label, on, onChange }: SwitchProps) => (
  <label className="switch">
    <input
      type="checkbox"
      role="switch"
      checked={on}
      onChange={(event) => onChange(event.target.checked)}
    />
    {label}
  </label>
);
