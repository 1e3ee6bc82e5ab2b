import { useStore } from 'zustand';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';

export interface LevelChoice {
  readonly level: string;
  readonly name: string;
  readonly note: string;
}

/** A button for each level, which deals a new game of it. */
export function Levels({ choices, seed }: { choices: readonly LevelChoice[]; seed: string }) {
  const { store, games } = useWorkspace();
  const current = useStore(store, ({ game }) => game?.level);
  return (
    <div className="levels">
      {choices.map(({ level, name, note }) => (
        <Button
          key={level}
          label={name}
          aria-current={level === current || undefined}
          onClick={() => games.deal(level, seed.trim() || undefined)}
        >
          <small> {note}</small>
        </Button>
      ))}
    </div>
  );
}
