import { Check, Copy, Download } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useMessages } from '../language';
import { Button } from './Button';
import { copy, download } from './transfer';

const TICK_MS = 1500;

interface Props {
  label: string;
  fileName: string;
  text(): string;
}

export function CopyButton({ label, fileName, text }: Props) {
  const t = useMessages();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = copied ? setTimeout(setCopied, TICK_MS, false) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <Button
      look="quiet"
      text="never"
      icon={copied ? Check : Copy}
      label={copied ? t.shell.copied : label}
      onClick={() => void copy(text(), fileName).then(setCopied)}
    />
  );
}

export function CopyAndDownload({ fileName, text }: Omit<Props, 'label'>) {
  const t = useMessages();
  return (
    <>
      <CopyButton label={t.shell.copy} fileName={fileName} text={text} />
      <Button
        look="quiet"
        text="never"
        icon={Download}
        label={t.shell.download}
        onClick={() => download(text(), fileName)}
      />
    </>
  );
}
