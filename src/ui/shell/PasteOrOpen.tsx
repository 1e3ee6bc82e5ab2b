import { FolderOpen, Upload } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useApp, useWorkspace } from '../appContext';
import { Button, FileButton } from '../controls/Button';
import { CopyAndDownload } from '../controls/CopyButton';
import { ErrorText } from '../controls/errors';
import { Section } from '../controls/Section';
import { isTextField } from '../controls/useKeys';
import { useMessages } from '../language';

/** A text field would take seconds to lay out more than this, so it goes straight to the reader. */
const MAX_PASTED = 300_000;

interface TextSectionProps {
  /** Null if the puzzle is too large to show as text. */
  shown: string | null;
  rows: number;
  wraps: boolean;
  fullText(): string;
}

export function TextSection({ shown, rows, wraps, fullText }: TextSectionProps) {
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

interface ExamplesSectionProps<Name extends string> {
  titles: Record<Name, string>;
  open(name: Name): void;
}

export function ExamplesSection<Name extends string>({ titles, open }: ExamplesSectionProps<Name>) {
  return (
    <Section name="examples" title={useMessages().shell.examples}>
      <div className="menu-items">
        {(Object.keys(titles) as Name[]).map((name) => (
          <Button key={name} look="quiet" label={titles[name]} onClick={() => open(name)} />
        ))}
      </div>
    </Section>
  );
}

const carriesFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

/** The whole page takes a paste or a dropped file. */
export function DropZone() {
  const t = useMessages();
  const { page, loading } = useApp();
  const [hovering, setHovering] = useState(false);

  useLayoutEffect(() => {
    const isPageInFront = () => page.getState().dialog === null;
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, listener, { signal: listening.signal });

    on('paste', (event) => {
      if (isTextField(event.target) || !isPageInFront()) return;
      event.preventDefault();
      // A spreadsheet puts a picture of its cells on the clipboard too, so text comes first.
      const text = event.clipboardData?.getData('text/plain');
      const file = event.clipboardData?.files[0];
      if (text) loading.paste(text);
      else if (file) void loading.loadFile(file);
    });
    on('dragover', (event) => {
      if (!carriesFile(event)) return;
      event.preventDefault();
      setHovering(isPageInFront());
    });
    on('dragleave', (event) => event.relatedTarget || setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (isPageInFront()) void loading.loadFile(file);
    });
    return () => listening.abort();
  }, [page, loading]);

  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <Upload aria-hidden />
      {t.shell.dropHere}
    </div>
  );
}
