/** What the two puzzles' Play pages share: the status, the win, the review and the choice of game. */
import { ArrowRight, ChartLine, Dices } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { replayIn } from '../../store/controller/state';
import { isUnderWay, type GameDocument } from '../../store/model/records';
import { useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { SeedField } from '../controls/fields';
import { Popover } from '../controls/Popover';
import { CourseOffer } from '../learn/course';
import { BoardTransport } from '../playback/Transport';
import { Layout, scrollToBoard, Status } from '../shell/Layout';
import { GameBar, useGameKeys } from './GameBar';
import { GameStatus, type Stage } from './GameStatus';
import { HelpSection } from './help';
import { Progress, useStanding, type LadderNames } from './Progress';
import { usePlayMessages, WinActions, WinCaption, type Names } from './Results';
import { Review } from './Review';

interface NewGameProps {
  game: GameDocument;
  names: Names;
  levels: readonly { level: string; name: string; note: string }[];
  /** The level that Start deals with the seed. */
  seeded: string;
  /** The puzzle's own field for choosing that level. */
  seededField?: ReactNode;
}

function NewGame({ game, names, levels, seeded, seededField }: NewGameProps) {
  const words = usePlayMessages();
  const { games } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  const [seed, setSeed] = useState('');

  /** With no level, it is the ladder's game. */
  function deal(level?: string): void {
    setOpen(false);
    if (level) games.deal(level, seed.trim() || undefined, game.way);
    else games.climb();
    scrollToBoard();
  }

  const choice = (name: string, note: string, level?: string) => (
    <Button
      key={name}
      label={name}
      aria-current={(game.ladder ? !level : level === game.level) || undefined}
      onClick={() => deal(level)}
    >
      <small> {note}</small>
    </Button>
  );

  return (
    <Popover icon={Dices} label={words.newGame} {...{ isOpen, setOpen }}>
      <div className="levels">
        {choice(
          words.ladder.title,
          words.ladder[game.ladder && isUnderWay(game) ? 'begun' : 'note'],
        )}
        {levels.map(({ level, name, note }) => choice(name, note, level))}
      </div>
      <div className="fields">
        {seededField}
        <SeedField seed={seed} onChange={setSeed} onEnter={() => deal(seeded)} />
        <Button label={words.deal} onClick={() => deal(seeded)} />
      </div>
      <p className="note">
        {words.seedNote}{' '}
        {words.current(names.level(game.level), game.ladder === 'again' ? '' : game.seed)}
      </p>
    </Popover>
  );
}

const Standing = ({ game, names }: Pick<Props, 'game' | 'names'>) =>
  useStanding(game, names).sentence;

type Picture = Pick<ComponentProps<typeof Layout>, 'task' | 'goal' | 'board' | 'moves'>;

interface Props extends NewGameProps, Picture {
  names: LadderNames;
  /** Whether the board on screen is finished. */
  solved: boolean;
  stage?: Stage | null;
  hasMoreHelp?: boolean;
  /** What there is to say about a hint or a mistake. */
  remark: ReactNode;
  /** How to make a move, and what a finished board is like. */
  instructions: string;
  finished: string;
  moveButtons: ReactNode;
  shuffle?: string;
  /** The puzzle's own account of a win, which comes first below it. */
  analysis?: ReactNode;
  /** What stands between the first row and the sections. */
  choices?: ReactNode;
  /** At most two sections. */
  children: ReactNode;
}

export function GamePage(props: Props) {
  const { game, names, solved, stage, hasMoreHelp, shuffle, task, goal, board, moves } = props;
  const words = usePlayMessages();
  const { store, games, openDocument } = useWorkspace();
  const replay = useStore(store, replayIn);
  const [reviewedId, setReviewedId] = useState<string | null>(null);
  const [showsProgress, setShowsProgress] = useState(false);
  const isReviewed = game.id === reviewedId && game.won;
  useGameKeys(solved);

  function review(won: GameDocument): void {
    setShowsProgress(false);
    setReviewedId(won.id);
    openDocument(won);
    scrollToBoard();
  }

  function caption(): ReactNode {
    if (replay) return props.remark || props.finished;
    const standing = game.ladder && <Standing {...{ game, names }} />;
    if (solved) return <WinCaption {...{ game, names }}>{standing ?? props.finished}</WinCaption>;
    if (props.remark) return props.remark;
    const isFresh = standing && game.timeline.moves.length === 0;
    const opening = game.ladder === 'again' ? words.ladder.again : standing;
    return <CourseOffer instead={isFresh && opening}>{props.instructions}</CourseOffer>;
  }

  function controls(): ReactNode {
    if (replay) {
      return (
        <>
          <BoardTransport main="none" />
          <Button
            autoFocus
            look="primary"
            icon={ArrowRight}
            label={words.review.result}
            onClick={() => games.replay()}
          />
        </>
      );
    }
    if (isReviewed) return <Review key={game.id} game={game} close={() => setReviewedId(null)} />;
    return (
      <>
        {solved ? (
          <WinActions review={() => review(game)} {...{ game, names }} />
        ) : (
          props.moveButtons
        )}
        <GameBar {...{ game, solved, hasMoreHelp }} />
      </>
    );
  }

  const status = replay ? (
    <Status
      solved={solved}
      headline={names.count(replay.timeline.moves.length)}
      detail={words.replays[replay.of]}
    />
  ) : (
    <GameStatus count={names.count} {...{ game, solved, stage }} />
  );

  return (
    <Layout
      status={status}
      controls={controls()}
      caption={caption()}
      {...{ task, goal, board, moves }}
    >
      {props.analysis}
      <div className="actions">
        <NewGame {...props} />
        <Popover
          icon={ChartLine}
          label={words.progress.title}
          isOpen={showsProgress}
          setOpen={setShowsProgress}
        >
          <Progress {...{ game, names, shuffle, review }} />
        </Popover>
      </div>
      {props.choices}
      <HelpSection />
      {props.children}
    </Layout>
  );
}
