import { useStore } from 'zustand';
import { boardIn, gameIn, hintIn, mistakeIn } from '../../store/controller/state';
import { LEVELS, MAIN_LEVELS, rungOf } from '../../store/courtyard/levels';
import { DAILY_LEVEL } from '../../store/model/records';
import { useSetting } from '../appContext';
import { Section } from '../controls/Section';
import { GamePage } from '../game/GamePage';
import type { LadderNames } from '../game/Progress';
import { usePlayMessages } from '../game/Results';
import { useMessages } from '../language';
import { Status } from '../shell/Layout';
import { Brushes } from './Brushes';
import { GameBoard, useRemark } from './GameBoard';
import { useCourtyard, useGoalPicture, useStrokeAnimation } from './hooks';
import { levelName, StrokeList } from './summaries';

/** On a phone, a larger yard has no arrows until it is zoomed. */
const MAX_UNZOOMED = 20;

const sides = ({ size }: { size: number }) => `${size}×${size}`;

export function PlayPage() {
  const [t, words] = [useMessages(), usePlayMessages()];
  const state = useStore(useCourtyard().store);
  const backTo = mistakeIn(state, useSetting('coach'));
  const picture = useStrokeAnimation();
  const goal = useGoalPicture(null);
  const hint = hintIn(state);
  const remark = useRemark(picture, hint, state.playingTo === null ? backTo : null);
  const game = gameIn(state);
  if (!game) return <Status headline={null} />;

  const { solved, yard, strokes } = picture;
  const { play, stroke } = t.courtyard;
  const names: LadderNames = {
    count: t.courtyard.strokes,
    level: (level) => levelName(level, t),
    standing: (level) => words.ladder.courtyard(rungOf(level).size, rungOf(level).par),
    rung: (level) => sides(rungOf(level)),
  };
  const played = game.won && game.timeline.moves.at(game.timeline.cursor);
  const compared = played && hint && <b>{words.review.compared(stroke(played), stroke(hint))}</b>;

  return (
    <GamePage
      task={t.courtyard.task}
      board={<GameBoard picture={picture} remark={remark} />}
      remark={compared || remark?.caption}
      instructions={yard.size > MAX_UNZOOMED ? play.zoomFirst : play.controls}
      finished={t.courtyard.finished}
      moveButtons={<Brushes colours={yard.colours} />}
      levels={MAIN_LEVELS.map((level) => ({
        level,
        name: names.level(level),
        note: sides(LEVELS[level]),
      }))}
      seeded={game.seed && game.level !== DAILY_LEVEL ? game.level : 'medium'}
      {...{ game, names, goal, solved }}
    >
      <Section name="game-moves" title={t.courtyard.strokesTitle}>
        <StrokeList moves={boardIn(state).moves} marked={strokes.length} />
      </Section>
    </GamePage>
  );
}
