import { useRef } from 'react';
import type { Puzzle } from '../../core/input';
import { load } from '../../store/input/loading';
import { loadTyped, setTyped, useTypedText } from '../../store/input/textField';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { CopyAndDownload } from '../controls/CopyButton';
import { Panel } from '../controls/Panel';
import { useMessages } from '../language';

/** A text field would take seconds to lay out more than this, so it goes straight to the reader. */
const MAX_PASTED = 300_000;

interface Props {
  puzzle: Puzzle;
  /** What was typed gives way to `shown` when this changes. */
  draft: unknown;
  /** Null if the puzzle is too large to show as text. */
  shown: string | null;
  /** Whether typing edits the puzzle at once. */
  live: boolean;
  rows: number;
  fullText(): string;
}

export function TextPanel({ puzzle, draft, shown, live, rows, fullText }: Props) {
  const t = useMessages();
  const typed = useTypedText(puzzle, draft, live);
  const text = typed?.text ?? shown ?? '';
  const pastedOverAll = useRef(false);

  function change(value: string): void {
    if (pastedOverAll.current || live) loadTyped(puzzle, value, live);
    else setTyped(puzzle, value);
    pastedOverAll.current = false;
  }

  const submit = () => loadTyped(puzzle, text, false);
  const tools = (
    <>
      <CopyAndDownload fileName={`${puzzle}.txt`} text={fullText} />
      <Button
        label={t.shell.text.load}
        look={typed && !live ? 'primary' : 'plain'}
        onClick={submit}
      />
    </>
  );

  return (
    <Panel title={t.shell.text.title} tools={tools}>
      <textarea
        aria-label={t.shell.text.label}
        aria-invalid={Boolean(typed?.problem)}
        rows={rows}
        wrap={puzzle === 'courtyard' && text ? 'off' : 'soft'}
        spellCheck={false}
        autoCapitalize="off"
        placeholder={shown === null ? t.shell.text.tooLarge : undefined}
        value={text}
        onChange={(event) => change(event.target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === 'Enter' && (ctrlKey || metaKey) && submit()
        }
        onPaste={(event) => {
          const { selectionStart, selectionEnd, value } = event.currentTarget;
          const pasted = event.clipboardData.getData('text/plain');
          if (pasted.length > MAX_PASTED) {
            event.preventDefault();
            load(pasted);
          } else pastedOverAll.current = selectionEnd - selectionStart === value.length;
        }}
      />
      {typed?.problem ? (
        <ErrorText>{t.input.problem(typed.problem)}</ErrorText>
      ) : (
        <p className="note">{t.shell.text.tip}</p>
      )}
    </Panel>
  );
}
