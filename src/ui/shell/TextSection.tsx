import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import { useStore } from 'zustand';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { CopyAndDownload } from '../controls/CopyButton';
import { ErrorText } from '../controls/ErrorText';
import { FileButton } from '../controls/FileButton';
import { Section } from '../controls/Section';
import { useMessages } from '../language';

/** A text field would take seconds to lay out more than this, so it goes straight to the reader. */
const MAX_PASTED = 300_000;

interface Props {
  /** Null if the puzzle is too large to show as text. */
  shown: string | null;
  rows: number;
  wraps: boolean;
  fullText(): string;
}

export function TextSection({ shown, rows, wraps, fullText }: Props) {
  const t = useMessages();
  const { loading } = useApp();
  const { definition, store, setTyped } = useWorkspace();
  const typed = useStore(store, (state) => state.typed);
  const isEditing = useStore(store, (state) => state.mode === 'edit');
  const text = typed?.text ?? shown ?? '';
  const pastedOverAll = useRef(false);

  function change(value: string): void {
    if (pastedOverAll.current && !isEditing) loading.submit(value);
    else loading.type(value);
    pastedOverAll.current = false;
  }

  return (
    <Section name="text" title={t.shell.text.title} keepsContent>
      <textarea
        aria-label={t.shell.text.label}
        aria-invalid={Boolean(typed?.problem)}
        rows={rows}
        wrap={wraps || !text ? 'soft' : 'off'}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={shown === null ? t.shell.text.tooLarge : undefined}
        value={text}
        onChange={(event) => change(event.target.value)}
        onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
          if (key !== 'Enter' || !(ctrlKey || metaKey)) return;
          loading.submit(text);
          currentTarget.blur();
        }}
        onPaste={(event) => {
          const { selectionStart, selectionEnd, value } = event.currentTarget;
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length > MAX_PASTED) {
            event.preventDefault();
            loading.load(pasted);
          } else pastedOverAll.current = selectionEnd - selectionStart === value.length;
        }}
      />
      {typed?.problem ? (
        <ErrorText>{t.input.problem(typed.problem)}</ErrorText>
      ) : (
        <p className="note">{t.shell.text.tip}</p>
      )}
      <div className="row">
        <Button
          label={t.shell.text.load}
          look={typed && !isEditing ? 'primary' : 'plain'}
          onClick={() => loading.submit(text)}
        />
        {typed?.problem && <Button label={t.shell.text.discard} onClick={() => setTyped(null)} />}
        <FileButton
          icon={FolderOpen}
          label={t.shell.open}
          onFile={(file) => void loading.loadFile(file)}
        />
        <span className="spacer" />
        <CopyAndDownload fileName={`${definition.name}.txt`} text={fullText} />
      </div>
    </Section>
  );
}
