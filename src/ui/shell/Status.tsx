import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { useApp } from '../appContext';
import { useMessages } from '../language';

interface Props {
  /** Whether the board on screen is finished. */
  solved?: boolean;
  /** Null while the worker is still on it. */
  headline: string | null;
  detail?: ReactNode;
  children?: ReactNode;
}

/** The answer, or the state of play. */
export function Status({ solved, headline, detail, children }: Props) {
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
