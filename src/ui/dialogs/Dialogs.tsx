import { X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { showDialog, type DialogName } from '../../store/app/page';
import { Button } from '../controls/Button';
import { useMessages } from '../language';
import { CheckDialog } from './CheckDialog';
import './dialogs.css';
import { KeysDialog } from './KeysDialog';
import { RulesDialog } from './RulesDialog';
import { SettingsDialog } from './SettingsDialog';

const BODIES = {
  rules: RulesDialog,
  keys: KeysDialog,
  settings: SettingsDialog,
  check: CheckDialog,
};

export function Dialogs({ name }: { name: DialogName }) {
  const t = useMessages();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const Body = BODIES[name];

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      className={`dialog ${name}`}
      aria-labelledby={titleId}
      closedby="any"
      onClose={() => showDialog(null)}
    >
      <div className="panel-head">
        <h2 id={titleId}>{t.shell.dialogs[name]}</h2>
        <Button
          look="quiet"
          text="never"
          icon={X}
          label={t.shell.close}
          onClick={() => dialog.current?.close()}
        />
      </div>
      <Body />
    </dialog>
  );
}
