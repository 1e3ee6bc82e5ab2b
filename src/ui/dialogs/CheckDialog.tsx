import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { decode } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import { bytesOf } from '../../store/input/files';
import type { Message } from '../../store/app/notices';
import { useApp } from '../appContext';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { FileButton } from '../controls/FileButton';
import { useMessages } from '../language';
import { DownloadTests } from './DownloadTests';
import { Findings } from './Findings';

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
      {trouble && <ErrorText>{trouble.text(t)}</ErrorText>}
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
      <DownloadTests />
    </>
  );
}
