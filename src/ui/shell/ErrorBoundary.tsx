import { Component, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { useMessages } from '../language';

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
