import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '../controls/CopyButton';
import { useMessages } from '../language';

interface Props {
  /** Whether the board on screen is finished. */
  solved: boolean;
  headline: string;
  detail: ReactNode;
  children?: ReactNode;
}

export function Answer({ solved, headline, detail, children }: Props) {
  const t = useMessages();
  return (
    <div className={solved ? 'answer solved' : 'answer'}>
      <div role="status">
        <p className="headline">
          {solved && (
            <span className="tick">
              <CircleCheck aria-hidden />
              {t.shell.answer.solved}{' '}
            </span>
          )}
          <span className="figure">{headline}</span>
        </p>{' '}
        <p className="detail">{detail}</p>
      </div>
      {children}
    </div>
  );
}

export function OutputLine({ title, copy, line }: { title: string; copy: string; line: string }) {
  return (
    <div className="output-line">
      <span>{title}</span>
      <code>{line}</code>
      <CopyButton label={copy} fileName="output.txt" text={() => line} />
    </div>
  );
}

export function ContestOutput({ line }: { line: string }) {
  const words = useMessages().shell.answer;
  return <OutputLine title={words.contestOutput} copy={words.copyOutput} line={line} />;
}
