import { useMessages } from '../language';

export function SeedField({ seed, onChange }: { seed: string; onChange(seed: string): void }) {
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
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  );
}
