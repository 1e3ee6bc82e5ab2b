import { Info, TriangleAlert, X } from 'lucide-react';
import { useStore } from 'zustand';
import type { Notice } from '../../store/model/notices';
import { useApp } from '../appContext';
import { Button } from '../controls/Button';
import { download } from '../controls/download';
import { useMessages } from '../language';

async function saveAsFile(documents: NonNullable<Notice['documents']>): Promise<void> {
  const { formatExport } = await import('../../store/storage/backup');
  download(formatExport(documents), 'fewest-removed.json');
}

function NoticeLine({ notice: { topic, tone, text, action, documents } }: { notice: Notice }) {
  const t = useMessages();
  const { notices } = useApp();
  const Icon = tone === 'error' ? TriangleAlert : Info;
  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <p>{text(t)}</p>
      {action && (
        <Button
          label={action.label(t)}
          onClick={() => {
            notices.dismiss(topic);
            action.run();
          }}
        />
      )}
      {documents && <Button label={t.shell.download} onClick={() => void saveAsFile(documents)} />}
      <Button
        look="quiet"
        text="never"
        icon={X}
        label={t.shell.close}
        onClick={() => notices.dismiss(topic)}
      />
    </div>
  );
}

/** They stand above the page and make the board smaller, so that they never cover a control. */
export function Notices() {
  const notices = useStore(useApp().notices.store);
  return (
    <section className="notices" aria-label={useMessages().shell.notices} aria-live="polite">
      {notices.map((notice) => (
        <NoticeLine key={notice.topic} notice={notice} />
      ))}
    </section>
  );
}
