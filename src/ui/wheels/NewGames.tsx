import { useState, type ReactNode } from 'react';
import { range } from '../../core/lists';
import { DEALT_DISTANCE } from '../../core/wheels/deal';
import type { Game } from '../../store/game/game';
import { NAMED_DISTANCES, levelOf, partsOfLevel, MAIN_LEVELS } from '../../store/wheels/levels';
import { Section } from '../controls/Section';
import { Select } from '../controls/Select';
import { Levels } from '../game/Levels';
import { SeedFields } from '../game/SeedFields';
import { useMessages } from '../language';
import { difficultyName, levelName } from './levelName';
import { ToyChoice } from './ToyAndPaints';
import { useWheels } from './useWheels';

/** The toys and the four levels, then the children, then the other ways to deal a game. */
export function NewGames({ game, children }: { game: Game; children: ReactNode }) {
  const t = useMessages();
  const { games } = useWheels();
  const { toy, difficulty } = partsOfLevel(game.level);
  const [seed, setSeed] = useState('');
  const [wanted, setDistance] = useState<number | null>(null);
  const distance = Math.min(wanted ?? game.par, DEALT_DISTANCE[toy]);
  const usual = Object.values(MAIN_LEVELS).includes(difficulty) ? difficulty : MAIN_LEVELS.easy;

  const choices = (difficulties: Record<string, string>) =>
    Object.values(difficulties).map((each) => ({
      level: levelOf(toy, each),
      name: difficultyName(each, t),
      note: each === MAIN_LEVELS.random ? t.wheels.anyPosition : t.wheels.moves(Number(each)),
    }));

  return (
    <>
      <h2 className="label">{t.game.newGame}</h2>
      <ToyChoice toy={toy} onChange={(chosen) => games.deal(levelOf(chosen, usual))} />
      <Levels choices={choices(MAIN_LEVELS)} seed={seed} />
      {children}
      <Section name="more-games" title={t.game.moreGames}>
        {toy === 'classic' && <Levels choices={choices(NAMED_DISTANCES)} seed={seed} />}
        <Select
          label={t.wheels.distance}
          options={range(DEALT_DISTANCE[toy]).map((at) => ({
            value: at + 1,
            label: String(at + 1),
          }))}
          value={distance}
          onChange={setDistance}
        />
        <SeedFields
          level={levelOf(toy, wanted === null && usual === difficulty ? usual : String(distance))}
          onChange={setSeed}
          levelName={(level) => levelName(level, t)}
          {...{ game, seed }}
        />
      </Section>
    </>
  );
}
