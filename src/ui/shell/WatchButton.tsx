import { Eye } from 'lucide-react';
import { Button } from '../controls/Button';
import { useMessages } from '../language';

/** The main action of both editors. */
export function WatchButton({ label, onClick }: { label?: string; onClick(): void }) {
  const t = useMessages();
  return (
    <div className="actions">
      <Button look="primary" icon={Eye} label={label ?? t.shell.answer.watchIt} onClick={onClick} />
    </div>
  );
}
