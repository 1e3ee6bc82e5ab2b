import type { ReactNode } from 'react';
import { useMessages } from '../language';

interface Props {
  answer: ReactNode;
  /** The board, and the controls beneath it. */
  stage: ReactNode;
  /** The panels beside the board, or below it on a phone. */
  children: ReactNode;
}

export function Layout({ answer, stage, children }: Props) {
  const t = useMessages();
  return (
    <>
      {answer}
      <section className="stage" aria-label={t.shell.board}>
        {stage}
      </section>
      <section className="side" aria-label={t.shell.details}>
        {children}
      </section>
    </>
  );
}
