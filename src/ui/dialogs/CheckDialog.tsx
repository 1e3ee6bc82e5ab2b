import { FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { decode } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import { cancelCheck, check, setCheckText, useChecking } from '../../store/input/checker';
import { bytesOf } from '../../store/input/files';
import type { Message } from '../../store/app/notices';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { FileButton } from '../controls/FileButton';
import { useMessages } from '../language';
import { Samples } from './Samples';
import { Verdicts } from './Verdicts';

/** A longer text is kept whole, but only its beginning is shown. */
const MAX_SHOWN = 50_000;

function Field({ which }: { which: 'input' | 'output' }) {
  const t = useMessages();
  const title = t.shell.check.files[which];
  const text = useChecking((state) => state[which]);
  const [trouble, setTrouble] = useState<{ text: Message } | null>(null);
  const isCut = text.length > MAX_SHOWN;

  async function open(file: File): Promise<void> {
    const bytes = await bytesOf(file);
    if (typeof bytes === 'function') return setTrouble({ text: bytes });
    const read = attempt(() => decode(bytes));
    if (!read.ok) return setTrouble({ text: (words) => words.input.problem(read.problem) });
    setTrouble(null);
    setCheckText(which, read.value);
  }

  return (
    <div className="check-file">
      <div className="panel-head">
        <h3>{title}</h3>
        {isCut && <Button label={t.shell.check.clear} onClick={() => setCheckText(which, '')} />}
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
        rows={6}
        wrap="off"
        spellCheck={false}
        readOnly={isCut}
        value={isCut ? `${text.slice(0, MAX_SHOWN)}…` : text}
        onChange={(event) => setCheckText(which, event.target.value)}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length <= MAX_SHOWN) return;
          event.preventDefault();
          setCheckText(which, pasted);
        }}
        onDrop={({ dataTransfer }) => dataTransfer.files[0] && void open(dataTransfer.files[0])}
      />
      {trouble && <ErrorText>{trouble.text(t)}</ErrorText>}
    </div>
  );
}

export function CheckDialog() {
  const t = useMessages();
  const progress = useChecking((state) => state.progress);
  const report = useChecking((state) => state.report);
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
          <Button label={t.shell.cancel} onClick={cancelCheck} />
        )}
        {progress !== null && <progress aria-label={t.shell.transport.scrubber} value={progress} />}
      </div>
      <div aria-live="polite">{report && <Verdicts report={report} />}</div>
      <Samples />
    </>
  );
}
