import { useState } from 'react';
import { useStore } from 'zustand';
import { LEVELS, MAIN_LEVELS } from '../../store/courtyard/levels';
import { hintIn, mistakeIn, gameIn } from '../../store/controller/state';
import { useSetting } from '../appContext';
import { Section } from '../controls/Section';
import { GameBar } from '../game/GameBar';
import { GameStatus } from '../game/GameStatus';
import { HelpSection } from '../game/help';
import { Levels, SeedFields } from '../game/Levels';
import { ResultsSection, WinCaption } from '../game/Results';
import { useMessages } from '../language';
import { CourseOffer } from '../learn/course';
import { Layout, Status } from '../shell/Layout';
import { Brushes } from './Brushes';
import { GameBoard, useRemark } from './GameBoard';
import { levelName, StrokeList } from './summaries';
import { useCourtyard, useGoalPicture, useStrokeAnimation } from './hooks';

/** On a phone, a larger yard has no arrows until it is zoomed. */
const MAX_UNZOOMED = 20;

export function PlayPage() {
  const t = useMessages();
  const words = t.courtyard.play;
  const { store } = useCourtyard();
  const state = useStore(store);
  const backTo = mistakeIn(state, useSetting('coach'));
  const picture = useStrokeAnimation();
  const goal = useGoalPicture(null);
  const remark = useRemark(picture, hintIn(state), state.playingTo === null ? backTo : null);
  const [seed, setSeed] = useState('');
  const game = gameIn(state);
  if (!game) return <Status headline={null} />;

  const { solved, yard } = picture;
  const nameOf = (level: string) => levelName(level, t);
  const levels = MAIN_LEVELS.map((level) => ({
    level,
    name: nameOf(level),
    note: `${LEVELS[level].size}×${LEVELS[level].size}`,
  }));

  function caption() {
    if (solved) return <WinCaption>{t.courtyard.finished}</WinCaption>;
    const needsZoom = yard.size > MAX_UNZOOMED;
    return (
      remark?.caption ?? <CourseOffer>{needsZoom ? words.zoomFirst : words.controls}</CourseOffer>
    );
  }

  return (
    <Layout
      task={t.courtyard.task}
      goal={goal}
      status={<GameStatus game={game} solved={solved} count={t.courtyard.strokes} />}
      board={<GameBoard picture={picture} remark={remark} />}
      caption={caption()}
      controls={
        <>
          <Brushes colours={yard.colours} />
          <GameBar game={game} solved={solved} levelName={nameOf} />
        </>
      }
    >
      <h2 className="label">{t.game.newGame}</h2>
      <Levels choices={levels} seed={seed} />
      <HelpSection />
      <Section name="game-moves" title={t.courtyard.strokesTitle}>
        <StrokeList moves={game.timeline.moves} marked={picture.strokes.length} />
      </Section>
      <Section name="more-games" title={t.game.moreGames}>
        <SeedFields
          level={MAIN_LEVELS.find((level) => level === game.level) ?? 'medium'}
          onChange={setSeed}
          levelName={nameOf}
          {...{ game, seed }}
        />
      </Section>
      <ResultsSection levelName={nameOf} />
    </Layout>
  );
}
