/** The ways in for a puzzle: the text field, the clipboard, a file, an example, a paste or a drop. */
import { ClipboardPaste, FolderOpen, Upload } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type ComponentType } from 'react';
import { useStore } from 'zustand';
import { draftIn, modeIn } from '../../store/controller/state';
import { useApp, useWorkspace } from '../appContext';
import { Button, FileButton } from '../controls/Button';
import { CopyAndDownload } from '../controls/CopyButton';
import { ErrorText } from '../controls/errors';
import { Popover } from '../controls/Popover';
import { isTextField } from '../controls/useKeys';
import { useMessages } from '../language';

/** A text field would take seconds to lay out more than this, so it goes straight to the reader. */
const MAX_PASTED = 300_000;

interface Props {
  /** Null if the puzzle is too large to show as text. */
  shown: string | null;
  rows: number;
  wraps: boolean;
  fullText(): string;
  Examples: ComponentType<{ onOpened(): void }>;
}

export function PasteOrOpen({ shown, rows, wraps, fullText, Examples }: Props) {
  const t = useMessages();
  const words = t.shell.text;
  const { loading } = useApp();
  const { definition, store, setTyped } = useWorkspace();
  const typed = useStore(store, (state) => state.typed);
  const isEditing = useStore(store, (state) => modeIn(state) === 'edit');
  const text = typed?.text ?? shown ?? '';
  const field = useRef<HTMLTextAreaElement>(null);
  const pastedOverAll = useRef(false);
  const [isOpen, setOpen] = useState(false);
  const draftId = useStore(store, (state) => draftIn(state).id);
  /** The draft that was on show when a text was submitted. */
  const [submittedOver, setSubmittedOver] = useState<string | null>(null);
  const [hasNoClipboard, setNoClipboard] = useState(false);
  const close = () => setOpen(false);

  // A text that is loaded leaves the store, or brings a new draft. A refused one keeps this open.
  if (submittedOver && (!typed || draftId !== submittedOver)) {
    setSubmittedOver(null);
    close();
  }

  useEffect(() => {
    // On a phone, the focus would bring up a keyboard that hides the other ways in.
    if (!isOpen || !matchMedia('(pointer: fine)').matches) return;
    field.current?.focus();
    field.current?.select();
  }, [isOpen]);

  function submit(value: string): void {
    setSubmittedOver(draftId);
    if (value.length > MAX_PASTED) {
      setTyped(null);
      loading.load(value);
    } else loading.submit(value);
  }

  function change(value: string): void {
    if (pastedOverAll.current && !isEditing) submit(value);
    else loading.type(value);
    pastedOverAll.current = false;
  }

  async function readClipboard(): Promise<void> {
    const pasted = await navigator.clipboard.readText().catch(() => '');
    setNoClipboard(!pasted);
    if (pasted) submit(pasted);
  }

  return (
    <Popover icon={ClipboardPaste} label={words.title} keepsContent {...{ isOpen, setOpen }}>
      <div className="actions">
        {navigator.clipboard && 'readText' in navigator.clipboard && (
          <Button
            icon={ClipboardPaste}
            label={words.clipboard}
            onClick={() => void readClipboard()}
          />
        )}
        <FileButton
          icon={FolderOpen}
          label={t.shell.open}
          onFile={(file) => {
            close();
            void loading.loadFile(file);
          }}
        />
      </div>
      {hasNoClipboard && !typed && <ErrorText>{words.noClipboard}</ErrorText>}
      <textarea
        ref={field}
        aria-label={words.label}
        aria-invalid={Boolean(typed?.problem)}
        rows={rows}
        wrap={wraps || !text ? 'soft' : 'off'}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={shown === null ? words.tooLarge : undefined}
        value={text}
        onChange={(event) => change(event.target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (key === 'Enter' && (ctrlKey || metaKey) && text) submit(text);
        }}
        onPaste={(event) => {
          const { selectionStart, selectionEnd, value } = event.currentTarget;
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length > MAX_PASTED) {
            event.preventDefault();
            submit(pasted);
          } else pastedOverAll.current = selectionEnd - selectionStart === value.length;
        }}
      />
      {typed?.problem && <ErrorText>{t.input.problem(typed.problem)}</ErrorText>}
      <div className="row">
        {typed?.text.trim() && (
          <Button look="primary" label={words.load} onClick={() => submit(text)} />
        )}
        {typed?.problem && (
          <Button
            label={words.discard}
            onClick={() => {
              setSubmittedOver(null);
              setTyped(null);
            }}
          />
        )}
        <p className="note spacer">{!typed && words.tip}</p>
        <CopyAndDownload fileName={`${definition.name}.txt`} text={fullText} />
      </div>
      <h3>{t.shell.examples}</h3>
      <div className="pictures examples">{isOpen && <Examples onOpened={close} />}</div>
    </Popover>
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
