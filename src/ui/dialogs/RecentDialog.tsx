import { ClipboardCheck, List, Trash2, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import type { Messages } from '../../messages/catalogue';
import { type UserDocument, documentsIn } from '../../store/model/records';
import { MAX_DOCUMENTS, MAX_MEGABYTES } from '../../store/storage/documents';
import { useApp, useTheme } from '../appContext';
import { Button } from '../controls/Button';
import { useLanguage, useMessages } from '../language';
import { Picture } from '../picture/Picture';
import { PUZZLE_VIEWS } from '../puzzles';

function titleOf(document: UserDocument, t: Messages): string {
  const view = PUZZLE_VIEWS[document.puzzle];
  switch (document.kind) {
    case 'draft':
      return view.draftName(document.draft, t);
    case 'game': {
      const made = view.count(document.timeline.cursor, t);
      const level = view.levelName(document.level, t);
      return document.bySolver ? t.recent.givenUp(level) : t.recent.game(level, made, document.won);
    }
    case 'moves':
      return t.recent.moves(view.count(document.timeline.moves.length, t));
    case 'list':
      return document.preview ? t.recent.positions(document.preview.count) : t.recent.list;
    case 'check':
      return t.shell.dialogs.check;
  }
}

/** It is drawn once it is scrolled into view, since drawing them all would take seconds. */
function Thumbnail({ document }: { document: UserDocument }) {
  const [app, theme] = [useApp(), useTheme()];
  const place = useRef<HTMLSpanElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  const scene = useMemo(
    () => isSeen && PUZZLE_VIEWS[document.puzzle].thumbnail(document, app, theme),
    [isSeen, document, app, theme],
  );
  const Icon = document.kind === 'check' ? ClipboardCheck : List;
  return (
    <span ref={place} className="thumbnail">
      {scene ? <Picture scene={scene} /> : isSeen && <Icon aria-hidden />}
    </span>
  );
}

function Row(props: { document: UserDocument; isDeleted: boolean; toggle(): void }) {
  const { document, isDeleted, toggle } = props;
  const t = useMessages();
  const app = useApp();
  const title = titleOf(document, t);
  const when = new Date(document.updated).toLocaleString(useLanguage(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li className="recent-row">
      <button type="button" disabled={isDeleted} onClick={() => app.openDocument(document)}>
        <Thumbnail document={document} />
        <span>
          <b>{title}</b> <span className="note">{isDeleted ? t.recent.deleted : when}</span>
        </span>
      </button>
      <Button
        look={isDeleted ? 'plain' : 'quiet'}
        text="never"
        icon={isDeleted ? Undo2 : Trash2}
        label={isDeleted ? t.shell.undo : t.recent.remove(title)}
        onClick={toggle}
      />
    </li>
  );
}

export function RecentDialog() {
  const t = useMessages();
  const { records } = useApp();
  const saved = documentsIn(useStore(records.store));
  // A deleted document keeps its row, with Undo, until the dialog is closed.
  const [deleted, setDeleted] = useState<readonly UserDocument[]>([]);
  const rows = [...saved, ...deleted].toSorted((a, b) => b.updated - a.updated);

  function toggle(document: UserDocument): void {
    const others = deleted.filter((each) => each !== document);
    if (others.length < deleted.length) records.addWhatFits([document]);
    else records.remove(document.id);
    setDeleted(others.length < deleted.length ? others : [...others, document]);
  }

  return (
    <>
      {rows.length === 0 ? (
        <p>{t.recent.empty}</p>
      ) : (
        <ol className="recent-list" aria-label={t.shell.dialogs.recent}>
          {rows.map((row) => (
            <Row
              key={row.id}
              document={row}
              isDeleted={deleted.includes(row)}
              toggle={() => toggle(row)}
            />
          ))}
        </ol>
      )}
      <p className="note">{t.recent.bound(MAX_DOCUMENTS, MAX_MEGABYTES)}</p>
    </>
  );
}
