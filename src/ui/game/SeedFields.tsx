import type { Game } from '../../store/game/game';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { SeedField } from '../controls/SeedField';
import { useMessages } from '../language';

interface Props {
  game: Game;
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
