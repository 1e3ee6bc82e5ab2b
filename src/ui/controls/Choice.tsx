import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';

export interface Option<Value> {
  value: Value;
  label: string;
  icon?: LucideIcon;
}

interface Props<Value> {
  label: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange(value: Value): void;
  iconsOnly?: boolean;
}

/** One of a few, as a row of segments. They are native radio buttons underneath. */
export function Choice<Value>({ label, options, value, onChange, iconsOnly }: Props<Value>) {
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
