import { FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { decode } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import type { Message } from '../../store/model/notices';
import type { Report } from '../../store/app/checker';
import { bytesOf } from '../../store/app/loading';
import { useApp } from '../appContext';
import { Button, FileButton } from '../controls/Button';
import { CopyButton } from '../controls/CopyButton';
import { ErrorText } from '../controls/errors';
import { useMessages } from '../language';
import { PUZZLE_VIEWS } from '../puzzles';
import { AboutTests, TestChooser } from './TestSet';

/** What the checker found. It scrolls into view, since on a phone the two texts fill the dialog. */
function Findings({ report }: { report: Report }) {
  const t = useMessages();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // It grows again when the puzzle's own part has been fetched.
    const observer = new ResizeObserver(([{ target }]) => {
      target.scrollIntoView({ block: 'nearest' });
      target.querySelector(':focus')?.scrollIntoView({ block: 'nearest' });
    });
    if (section.current) observer.observe(section.current);
    return () => observer.disconnect();
  }, [report]);

  if (report.kind === 'refused') {
    return (
      <section ref={section}>
        <ErrorText>
          {t.shell.check.files[report.file]}. {t.input.problem(report.problem)}
        </ErrorText>
      </section>
    );
  }
  const { Verdicts } = PUZZLE_VIEWS[report.kind];
  return (
    <section ref={section}>
      {report.remarks.map((remark) => (
        <p key={remark.kind} className="note">
          {t.input.remark(remark)}
        </p>
      ))}
      {report.hasEmptyLine && <p className="note">{t.verdicts.emptyLine}</p>}
      <Verdicts report={report} />
    </section>
  );
}

/** A longer text is kept whole, but only its beginning is shown. */
const MAX_SHOWN = 50_000;

function Field({ which }: { which: 'input' | 'output' }) {
  const t = useMessages();
  const title = t.shell.check.files[which];
  const { store, setText, replaceText } = useApp().checker;
  const text = useStore(store, ({ texts }) => texts[which]);
  const [trouble, setTrouble] = useState<{ text: Message } | null>(null);
  const isCut = text.length > MAX_SHOWN;

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file);
    if (typeof bytes === 'function') return setTrouble({ text: bytes });
    const read = attempt(() => decode(bytes));
    if (!read.ok) return setTrouble({ text: (words) => words.input.problem(read.problem) });
    setTrouble(null);
    replaceText(which, read.value);
  }

  return (
    <div className="check-file">
      <div className="row">
        <h3>{title}</h3>
        {isCut && <Button label={t.shell.check.clear} onClick={() => replaceText(which, '')} />}
        {which === 'input' && text !== '' && (
          <CopyButton label={t.shell.check.copyInput} text={() => text} />
        )}
        <FileButton
          look="quiet"
          text="never"
          icon={FolderOpen}
          label={t.shell.check.openFile(title)}
          onFile={(file) => void open(file)}
        />
      </div>
      <textarea
        aria-label={title}
        rows={4}
        wrap="off"
        spellCheck={false}
        readOnly={isCut}
        value={isCut ? `${text.slice(0, MAX_SHOWN)}…` : text}
        onChange={(event) => setText(which, event.target.value)}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length <= MAX_SHOWN) return;
          event.preventDefault();
          replaceText(which, pasted);
        }}
        onDrop={({ dataTransfer }) => dataTransfer.files[0] && void open(dataTransfer.files[0])}
      />
      {trouble && <ErrorText scrolls>{trouble.text(t)}</ErrorText>}
    </div>
  );
}

export function CheckDialog() {
  const t = useMessages();
  const { store, check, cancel } = useApp().checker;
  const progress = useStore(store, (state) => state.progress);
  const report = useStore(store, (state) => state.report);
  return (
    <>
      <p>{t.shell.check.intro}</p>
      <TestChooser />
      <div className="check-files">
        <Field which="input" />
        <Field which="output" />
      </div>
      <div className="fields">
        {progress === null ? (
          <Button look="primary" label={t.shell.check.run} onClick={check} />
        ) : (
          <Button label={t.shell.cancel} onClick={cancel} />
        )}
        {progress !== null && <progress aria-label={t.shell.transport.scrubber} value={progress} />}
      </div>
      <div aria-live="polite">{report && <Findings report={report} />}</div>
      <AboutTests />
    </>
  );
}
