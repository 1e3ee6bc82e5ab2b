import { Check, Info, TriangleAlert, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { dismiss, useNotices, type Notice } from '../../store/app/notices';
import { Button } from '../controls/Button';
import { useMessages } from '../language';

const TOAST_MS = 6000;
const ICONS = { info: Check, warning: Info, error: TriangleAlert };

function NoticeLine({ notice }: { notice: Notice }) {
  const t = useMessages();
  const [held, setHeld] = useState(false);
  const { topic, tone, text, action } = notice;
  const Icon = ICONS[tone];

  useEffect(() => {
    const fades = notice.tone === 'info' && !held;
    const timer = fades ? setTimeout(dismiss, TOAST_MS, notice.topic) : undefined;
    return () => clearTimeout(timer);
  }, [notice, held]);

  return (
    <div
      className={`notice ${tone}`}
      role={tone === 'error' ? 'alert' : undefined}
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <Icon aria-hidden />
      <p>{text(t)}</p>
      {action && (
        <Button
          label={action.label(t)}
          onClick={() => {
            dismiss(topic);
            action.run();
          }}
        />
      )}
      <Button
        look="quiet"
        text="never"
        icon={X}
        label={t.shell.close}
        onClick={() => dismiss(topic)}
      />
    </div>
  );
}

/** Good news floats and fades. Anything else stands above the app until it is closed. */
export function Notices() {
  const t = useMessages();
  const notices = useNotices();
  const lines = (floating: boolean) =>
    notices
      .filter(({ tone }) => (tone === 'info') === floating)
      .map((notice) => <NoticeLine key={notice.topic} notice={notice} />);
  return (
    <section aria-label={t.shell.notices} aria-live="polite">
      <div className="banners">{lines(false)}</div>
      <div className="toasts">{lines(true)}</div>
    </section>
  );
}
