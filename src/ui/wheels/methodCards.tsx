/** What stands beside the board by the method: the recipe at hand, all the recipes, and a win's stages. */
import { MoveRight, RotateCcw, RotateCw } from 'lucide-react';
import { pathsOf } from '../../core/wheels/effect';
import type { Coaching, Split } from '../../core/wheels/method/hints';
import { METHODS } from '../../core/wheels/method/stages';
import { LETTERS, repeated, TRICK, turnsApart } from '../../core/wheels/method/steps';
import { isClockwise, turnsOf, wheelOf, type Move, type Turn } from '../../core/wheels/moves';
import { WHEEL_LETTERS } from '../../core/wheels/notation';
import { colourOf, isTriangle } from '../../core/wheels/position';
import { GOALS, type Toy } from '../../core/wheels/toys';
import { wheelsScene } from '../../picture/wheels/scene';
import { useTheme } from '../appContext';
import { Section } from '../controls/Section';
import { formatTime } from '../game/Results';
import { useMessages } from '../language';
import { useLessonMessages } from '../learn/course';
import { Picture } from '../picture/Picture';
import { usePaints, useStageName } from './useWheels';

/** `next` is the index of the turn to make now. */
export function TurnTags({ turns, next = -1 }: { turns: readonly Turn[]; next?: number }) {
  const t = useMessages();
  const stateOf = (index: number) => {
    if (index === next) return 'next';
    return index < next ? 'made' : undefined;
  };
  return (
    <span className="turn-tags">
      {turns.map((turn, index) => (
        <span
          key={turn.from}
          className={stateOf(index)}
          role="img"
          aria-label={t.solution.turn(turn)}
        >
          {WHEEL_LETTERS[wheelOf(turn.move)]}
          {isClockwise(turn.move) ? <RotateCw /> : <RotateCcw />}
          {turn.clicks > 1 && turn.clicks}
        </span>
      ))}
    </span>
  );
}

/** Enough for the longest set-up, and as many as fit on a phone. */
const LAST_TURNS = 6;

/** A trick that is finished is one item, so that the set-up before it stays in view. */
function LastMoves({ made, coaching }: RecipeCardProps) {
  const words = useLessonMessages().method.card;
  const { phase, breaks, step } = coaching;
  const end = phase === 'undo' ? (breaks.at(-1) ?? 0) : made.length;
  const start = phase === 'undo' ? end - step.trick.length : end;
  const turns = turnsApart(made, breaks);
  const after = turns.filter(({ from }) => from >= end);
  const stepStart = breaks.findLast((each) => each < start) ?? 0;
  const first = phase === 'undo' ? stepStart : 0;
  const before = turns.filter(({ from }) => from >= first && from < start).slice(-LAST_TURNS);
  return (
    <div className="last-moves" role="group" aria-label={words.lastMoves}>
      <small>{words.made}</small>
      <TurnTags turns={before} />
      {start < end && <i>{words.trick}</i>}
      <TurnTags turns={after} />
    </div>
  );
}

interface RecipeCardProps {
  made: readonly Move[];
  coaching: Coaching;
}

/** The recipe of the step at hand, and the last moves. It tells no turn's size or way, so it is no hint. */
export function RecipeCard({ made, coaching }: RecipeCardProps) {
  const words = useLessonMessages().method.card;
  const { recipe, letters } = coaching;
  const { aims = [], trick = [] } = recipe ?? {};
  return (
    <div className="recipe-card" role="group" aria-label={words.recipe}>
      <ol className="aims">
        {aims.map(({ wheel, what, to }, index) => (
          <li key={index}>
            <b>{WHEEL_LETTERS[wheel]}</b> {words.what[what]}
            <MoveRight role="img" aria-label={words.to} />
            <b>{letters.find(({ slot }) => slot === to)?.letter ?? words.home}</b>
          </li>
        ))}
      </ol>
      <p>
        {trick.length > 0 && (
          <>
            <TurnTags turns={turnsOf(trick.slice(0, TRICK.length))} />
            {trick.length > TRICK.length ? words.twice : words.once}
          </>
        )}
        {recipe && trick.length === 0 && words.byEye}
      </p>
      <LastMoves {...{ made, coaching }} />
    </div>
  );
}

/** All the method's recipes, with pictures of what the trick does, from which they come. */
export function MethodSummary({ toy }: { toy: Toy }) {
  const [names, words] = [useMessages().solution.paints, useLessonMessages().method];
  const [paints, theme] = [usePaints(toy), useTheme()];
  const line = METHODS[toy].stages
    .filter(({ repeats }) => repeats === 0)
    .flatMap(({ piece, homes }) => homes.map(() => names[paints[colourOf(piece)]]));

  /** Once for the triangles, and twice for the separators. */
  function trickPicture(repeats: number) {
    const matters = (slot: number) => isTriangle(slot) === (repeats === 1);
    const letters = LETTERS.filter(({ slot }) => matters(slot));
    const paths = pathsOf(repeated(TRICK, repeats)).filter(({ from }) => matters(from));
    return wheelsScene({ toy, position: GOALS[toy], paints, letters, paths }, theme);
  }

  return (
    <Section name="method" title={words.summary}>
      <ol className="method-summary">
        {Object.entries(words.recipes(line.join(', '))).map(([name, { title, text }]) => (
          <li key={title}>
            <h3>{title}</h3>
            {name === 'trick' && <Picture scene={trickPicture(1)} />}
            {name === 'doubled' && <Picture scene={trickPicture(2)} />}
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}

interface StageSplitsProps {
  toy: Toy;
  splits: readonly Split[];
  /** The clock's reading at each move. A game of an earlier release has none. */
  times: readonly number[];
}

/** After a win by the method: each stage beside the method's own, and the one that cost most. */
export function StageSplits({ toy, splits, times }: StageSplitsProps) {
  const words = useLessonMessages().method.splits;
  const nameOf = useStageName(toy);
  const rows = splits.map(({ piece, spent, own }) => ({
    name: piece === null ? words.byEye : nameOf(piece),
    moves: spent.length,
    own,
    time: spent.reduce((sum, index) => sum + times[index] - (times[index - 1] ?? 0), 0),
  }));
  if (rows.length === 0) return null;
  const isTimed = rows.every(({ time }) => time >= 0);
  const [worst] = rows.toSorted((a, b) => b.moves - b.own - (a.moves - a.own) || b.time - a.time);
  const extra = worst.moves - worst.own;
  return (
    <table className="splits">
      <caption>{extra > 0 ? words.costliest(worst.name, extra) : words.flawless}</caption>
      <thead>
        <tr>
          <th>{words.stage}</th>
          <th>{words.yours}</th>
          <th>{words.own}</th>
          {isTimed && <th>{words.time}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} className={row === worst && extra > 0 ? 'costliest' : undefined}>
            <th scope="row">{row.name}</th>
            <td>{row.moves}</td>
            <td>{row.own}</td>
            {isTimed && <td>{formatTime(row.time)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
