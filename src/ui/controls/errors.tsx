import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { useMessages } from '../language';
import { Button } from './Button';

function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** One that answers a press `scrolls` into view, since the button may be the last thing in sight. */
export const ErrorText = ({ scrolls, children }: { scrolls?: boolean; children: ReactNode }) => (
  <p ref={scrolls ? reveal : undefined} className="error-text" role="alert">
    <TriangleAlert aria-hidden />
    <span>{children}</span>
  </p>
);

export function Failure() {
  const words = useMessages().shell;
  return (
    <div className="failure">
      <ErrorText>{words.crashed}</ErrorText>
      <Button label={words.reload} onClick={() => location.reload()} />
    </div>
  );
}

/** Keeps the rest of the page working if a part of it cannot be shown. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    return this.state.failed ? <Failure /> : this.props.children;
  }
}
