interface Props {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}

export const Switch = ({ label, on, onChange }: Props) => (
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
