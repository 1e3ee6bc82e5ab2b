import { useStore } from 'zustand';
import { gameIn } from '../../store/controller/state';
import type { GameDocument } from '../../store/model/records';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { SeedField } from '../controls/fields';
import { useMessages } from '../language';

export interface LevelChoice {
  readonly level: string;
  readonly name: string;
  readonly note: string;
}

/** A button for each level, which deals a new game of it. */
export function Levels({ choices, seed }: { choices: readonly LevelChoice[]; seed: string }) {
  const { store, games } = useWorkspace();
  const current = useStore(store, (state) => gameIn(state)?.level);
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

interface Props {
  game: GameDocument;
  /** The level that Start deals. */
  level: string;
  seed: string;
  onChange(seed: string): void;
  levelName(level: string): string;
}

export function SeedFields({ game, level, seed, onChange, levelName }: Props) {
  const words = useMessages().game;
  const { games } = useWorkspace();
  const deal = () => games.deal(level, seed.trim() || undefined);
  return (
    <>
      <div className="fields">
        <SeedField seed={seed} onChange={onChange} onEnter={deal} />
        <Button label={words.deal} onClick={deal} />
      </div>
      <p className="note">
        {words.seedNote} {words.current(levelName(game.level), game.seed)}
      </p>
    </>
  );
}
