import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Scene } from '../../picture/scene';
import { useApp } from '../appContext';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';

interface Props {
  /** What the puzzle asks, in a sentence. */
  task: ReactNode;
  goal: Scene | null;
  /** Lies over the goal's picture, where that can be pressed. */
  goalButton?: ReactNode;
  status: ReactNode;
  board: ReactNode;
  /** What the board is showing, or what to do with it. */
  caption: ReactNode;
  moves?: ReactNode;
  controls: ReactNode;
  /** The sections beside the board, or below it on a phone. */
  children: ReactNode;
}

export function Layout(props: Props) {
  const { task, goal, goalButton, status, board, caption, moves, controls, children } = props;
  const t = useMessages();
  return (
    <>
      <div className="intro">
        <div className="task">{task}</div>
        {goal && (
          <figure className="goal">
            <Picture scene={goal} />
            <figcaption>{t.shell.goal}</figcaption>
          </figure>
        )}
        {goalButton}
        {status}
      </div>
      <section className="stage" aria-label={t.shell.board}>
        {board}
      </section>
      <div className="caption" aria-live="polite">
        {caption}
      </div>
      {moves}
      <div className="controls">{controls}</div>
      <section className="sections" aria-label={t.shell.details}>
        {children}
      </section>
    </>
  );
}

interface StatusProps {
  /** Whether the board on screen is finished. */
  solved?: boolean;
  /** Null while the worker is still on it. */
  headline: string | null;
  detail?: ReactNode;
  children?: ReactNode;
}

/** The answer, or the state of play. */
export function Status({ solved, headline, detail, children }: StatusProps) {
  const words = useMessages().shell.answer;
  const hasFailed = useStore(useApp().worker.hasFailed);
  return (
    <div className={solved ? 'status solved' : 'status'}>
      <div role="status">
        <p className="headline">
          {solved && (
            <span className="tick">
              <CircleCheck aria-hidden />
              {words.solved}{' '}
            </span>
          )}
          <span className="figure">{headline ?? (hasFailed ? words.none : words.solving)}</span>
        </p>{' '}
        {detail && <p className="detail">{detail}</p>}
      </div>
      {children}
    </div>
  );
}

/** On a phone the sections lie below the board, so whatever they do to it would go unseen. */
export function scrollToBoard(): void {
  scrollTo({ top: 0 });
}
