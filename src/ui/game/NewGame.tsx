import { CalendarDays } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { DAILY_LEVEL, type Game } from '../../store/game/game';
import { Button } from '../controls/Button';
import { Panel } from '../controls/Panel';
import { SeedField } from '../controls/SeedField';
import { useMessages } from '../language';
import { revealBoard } from '../shell/reveal';

interface Props<Level extends string> {
  game: Game<unknown, unknown>;
  levels: readonly { level: Level; note: string }[];
  /** The level that a seed alone starts. */
  usual: Level;
  nameOf(level: string): string;
  start(level: Level | typeof DAILY_LEVEL, seed?: string): void;
  /** Further ways to choose a level. */
  children?(start: (level: Level) => void): ReactNode;
}

export function NewGame<Level extends string>(props: Props<Level>) {
  const { game, levels, usual, nameOf, start, children } = props;
  const t = useMessages();
  const [seed, setSeed] = useState('');

  function startFromSeed(level: Level): void {
    start(level, seed.trim() || undefined);
    revealBoard();
  }

  return (
    <Panel title={t.game.newGame}>
      <div className="levels">
        {levels.map(({ level, note }) => (
          <Button
            key={level}
            label={nameOf(level)}
            aria-current={level === game.level || undefined}
            onClick={() => startFromSeed(level)}
          >
            <small> {note}</small>
          </Button>
        ))}
        <Button
          className="daily"
          icon={CalendarDays}
          label={t.game.levels.daily}
          aria-current={game.level === DAILY_LEVEL || undefined}
          onClick={() => {
            start(DAILY_LEVEL);
            revealBoard();
          }}
        />
      </div>
      <div className="fields">
        <SeedField seed={seed} onChange={setSeed} onEnter={() => startFromSeed(usual)} />
        {children?.(startFromSeed)}
      </div>
      <p className="note">{t.game.current(nameOf(game.level), game.seed)}</p>
    </Panel>
  );
}
