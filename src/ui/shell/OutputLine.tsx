import { CopyButton } from '../controls/CopyButton';

/** A result to copy, under its title. */
export function OutputLine({ title, copy, line }: { title: string; copy: string; line: string }) {
  return (
    <div className="output-line">
      <div>
        <span className="note">{title}</span> <code>{line}</code>
      </div>
      <CopyButton label={copy} text={() => line} />
    </div>
  );
}
