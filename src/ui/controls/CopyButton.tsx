import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useMessages } from '../language';
import { Button, type ButtonProps } from './Button';
import { download } from './download';

const TICK_MS = 1500;

interface Props extends Pick<ButtonProps, 'label' | 'look'> {
  text(): string;
}

/** With a `look`, its label is written out. Where there is no clipboard, it shows the text. */
export function CopyButton({ label, look, text }: Props) {
  const t = useMessages();
  const [copied, setCopied] = useState(false);
  const [refused, setRefused] = useState<string | null>(null);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, TICK_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  // WebKit allows the write only within the click itself, so nothing may be awaited before it.
  async function copy(): Promise<void> {
    const content = text();
    try {
      await navigator.clipboard.writeText(content);
      setCopied(true);
    } catch {
      setRefused(content);
    }
  }

  return (
    <>
      <Button
        look={look ?? 'quiet'}
        text={look ? 'always' : 'never'}
        icon={copied ? Check : Copy}
        label={copied ? t.shell.copied : label}
        onClick={() => void copy()}
      />
      {refused !== null && (
        <label className="field copy-by-hand">
          {t.shell.cannotCopy}
          <textarea
            readOnly
            autoFocus
            rows={2}
            value={refused}
            onFocus={({ target }) => target.select()}
            onBlur={() => setRefused(null)}
          />
        </label>
      )}
    </>
  );
}

export function CopyAndDownload({ fileName, text }: { fileName: string; text(): string }) {
  const t = useMessages();
  return (
    <>
      <Button
        look="quiet"
        text="never"
        icon={Download}
        label={t.shell.download}
        onClick={() => download(text(), fileName)}
      />
      <CopyButton label={t.shell.copy} text={text} />
    </>
  );
}

/** A result to copy, under its title. */
export function OutputLine({ title, copy, line }: { title: string; copy: string; line: string }) {
  return (
    <div className="output-line">
      <div>
        <span className="note">{title}</span> <code translate="no">{line}</code>
      </div>
      <CopyButton label={copy} text={() => line} />
    </div>
  );
}
