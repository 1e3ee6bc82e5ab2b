import { Component, type ReactNode } from 'react';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';

interface Props {
  message: string;
  retry: string;
  children: ReactNode;
}

/** Keeps the header working if a page fails to render, so another puzzle can still be opened. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    const { message, retry, children } = this.props;
    if (!this.state.failed) return children;
    return (
      <main className="failure">
        <ErrorText>{message}</ErrorText>
        <Button label={retry} onClick={() => location.reload()} />
      </main>
    );
  }
}
