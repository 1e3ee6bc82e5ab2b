import { Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import type { Advice } from '../../core/courtyard/advice';
import { lineCounts, paintworkOf } from '../../core/courtyard/paintwork';
import type { Axis } from '../../core/courtyard/yard';
import type { Messages } from '../../messages/catalogue';
import { useAdvice } from '../../store/courtyard/analysis';
import { courtyardDesk } from '../../store/courtyard/desk';
import { isLevel, LEVELS, newGame, tryLine } from '../../store/courtyard/playing';
import { chooseBrush, useTools } from '../../store/courtyard/tools';
import { DAILY_LEVEL } from '../../store/game/game';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { GameAnswer, useCoaching } from '../game/GameAnswer';
import { GameBar } from '../game/GameBar';
import { NewGame } from '../game/NewGame';
import { Results } from '../game/Results';
import { useMessages } from '../language';
import { Layout } from '../shell/Layout';
import { Board } from './Board';
import { Brushes } from './Brushes';
import { beginPlaying, takeColourOf } from './drags';
import { Strokes, useShownStrokes } from './Strokes';

const LEVEL_CHOICES = (['easy', 'medium', 'hard', 'expert'] as const).map((level) => ({
  level,
  note: `${LEVELS[level].size}×${LEVELS[level].size}`,
}));

const atCursor = () => useTools.getState().cursor;
const paintAtCursor = (axis: Axis) => () => tryLine({ axis, index: atCursor()[axis] });

const KEYS = {
  Space: () => takeColourOf(atCursor()),
  Enter: () => takeColourOf(atCursor()),
  KeyR: paintAtCursor('row'),
  KeyC: paintAtCursor('column'),
};

function standing(advice: Advice | null, t: Messages): string {
  if (!advice) return t.game.thinking;
  if (advice.rest === 'mixed') return t.courtyard.play.mixed;
  if (advice.rest === 'impossible') return t.courtyard.play.stuck;
  return t.courtyard.play.left(advice.rest.length);
}

export function PlayPage() {
  const t = useMessages();
  const words = t.courtyard.play;
  const game = courtyardDesk.use((state) => state.game);
  const brush = useTools((tools) => tools.brush);
  const refused = useTools((tools) => tools.refused);
  const advice = useAdvice();
  const { coached, hinted } = useCoaching(courtyardDesk);
  const { yard, strokes, underBrush, solved } = useShownStrokes();

  const rest = advice && typeof advice.rest !== 'string' ? advice.rest : null;
  const hint = hinted ? rest?.at(0) : undefined;
  useEffect(() => {
    if (hint) chooseBrush(hint.colour);
  }, [hint, hinted]);
  if (!game) return null;

  const keep = coached && !game.won ? (advice?.keep ?? null) : null;
  const nameOf = (level: string) => t.game.levels[isLevel(level) ? level : 'own'];
  const usual = isLevel(game.level) && game.level !== DAILY_LEVEL ? game.level : 'medium';
  const counts = solved ? undefined : lineCounts(paintworkOf(yard, strokes), brush);

  let caption = <>{solved ? t.courtyard.finished : words.controls}</>;
  if (refused) caption = <ErrorText>{words.illegal(refused.stroke, refused.count)}</ErrorText>;
  else if (keep !== null) {
    caption = (
      <Button icon={Undo2} label={words.goBack(keep)} onClick={() => courtyardDesk.seek(keep)} />
    );
  }

  const advised = [keep !== null && words.parLost, hint && words.best(hint)].filter(Boolean);
  const answer = (
    <GameAnswer
      desk={courtyardDesk}
      game={game}
      solved={solved}
      words={{ title: t.courtyard.strokesTitle, count: t.courtyard.strokes }}
      left={standing(advice, t)}
      detail={advised.join(' ') || words.goal}
      another={() => newGame(usual)}
    />
  );

  const next = underBrush ?? hint;
  const stage = (
    <>
      <Board
        playable={!solved}
        scene={{ yard, strokes, next, counts, featured: brush, refused: refused?.stroke }}
        caption={caption}
        begin={beginPlaying}
        keys={KEYS}
      />
      <GameBar
        desk={courtyardDesk}
        finished={rest?.length === 0}
        solve={rest && (() => courtyardDesk.solveWith(rest))}
      >
        <Brushes colours={yard.colours} />
      </GameBar>
      <Strokes />
    </>
  );

  return (
    <Layout answer={answer} stage={stage}>
      <NewGame game={game} levels={LEVEL_CHOICES} usual={usual} nameOf={nameOf} start={newGame} />
      <Results puzzle="courtyard" nameOf={nameOf} />
    </Layout>
  );
}
