import { useMessages } from '../language';

interface Props {
  seed: string;
  onChange(seed: string): void;
  onEnter(): void;
}

export function SeedField({ seed, onChange, onEnter }: Props) {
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
