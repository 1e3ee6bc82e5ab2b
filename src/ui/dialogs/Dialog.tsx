import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef } from 'react';
import type { DialogName } from '../../store/controller/shared';
import { useApp } from '../appContext';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { ErrorBoundary } from '../controls/errors';
import { lazyComponent } from '../shell/lazyComponent';

const Body = lazyComponent(async () => (await import('./DialogByName')).DialogByName);

export function Dialog({ name }: { name: DialogName }) {
  const t = useMessages();
  const { page } = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  const close = () => page.setState({ dialog: null });

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it leaves the page is what gives the focus back.
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={`dialog ${name}`}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.open || close()}
      // WebKit has no `closedby`. The content fills the dialog, so only the backdrop is the target.
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      onClick={({ target }) => pressedOutside.current && target === dialog.current && close()}
    >
      <div className="dialog-content">
        <div className="row">
          <h2 id={titleId}>{t.shell.dialogs[name]}</h2>
          <Button look="quiet" text="never" icon={X} label={t.shell.close} onClick={close} />
        </div>
        <ErrorBoundary>
          <Body name={name} />
        </ErrorBoundary>
      </div>
    </dialog>
  );
}
