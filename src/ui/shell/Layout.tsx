import type { ReactNode } from 'react';
import type { Scene } from '../../picture/scene';
import { useMessages } from '../language';
import { Picture } from '../picture/Picture';

interface Props {
  /** What the puzzle asks, in a sentence. */
  task: ReactNode;
  goal: Scene | null;
  status: ReactNode;
  board: ReactNode;
  /** What the board is showing, or what to do with it. */
  caption: ReactNode;
  moves?: ReactNode;
  controls: ReactNode;
  /** The sections beside the board, or below it on a phone. */
  children: ReactNode;
}

export function Layout({ task, goal, status, board, caption, moves, controls, children }: Props) {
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
