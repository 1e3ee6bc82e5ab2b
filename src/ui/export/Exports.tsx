import {
  Check,
  Film,
  Image,
  LayoutGrid,
  ListOrdered,
  Printer,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import type { Illustration } from '../../picture/illustration';
import { toSvg } from '../../picture/svg';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/errors';
import { useMessages } from '../language';
import { pngOf, saveFile, toGif } from './files';
import './exports.css';

interface RowProps {
  icon: LucideIcon;
  title: string;
  note: ReactNode;
  children: ReactNode;
}

function Row({ icon: Icon, title, note, children }: RowProps) {
  const id = useId();
  return (
    <div className="export-row" role="group" aria-labelledby={id}>
      <Icon aria-hidden />
      <div className="export-words">
        <span id={id}>{title}</span>
        <small>{note}</small>
      </div>
      <div className="export-buttons">{children}</div>
    </div>
  );
}

interface Props {
  illustration: Illustration;
  /** The stem of the files' names. */
  name: string;
}

export function Exports({ illustration, name }: Props) {
  const t = useMessages();
  const words = t.solution.exports;
  const [outcome, setOutcome] = useState<'done' | 'refused' | 'failed'>('done');
  const [copied, setCopied] = useState<Illustration | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const encoding = useRef<AbortController | null>(null);
  useEffect(() => () => encoding.current?.abort(), []);

  async function save(ending: string, make: () => string | Promise<Blob>, signal?: AbortSignal) {
    setOutcome('done');
    try {
      setOutcome(await saveFile(await make(), name + ending));
    } catch {
      if (!signal?.aborted) setOutcome('failed');
    }
  }

  const saveText = () => save('-solution.txt', () => illustration.text());

  async function copyText() {
    try {
      await navigator.clipboard.writeText(illustration.text());
      setCopied(illustration);
    } catch {
      await saveText();
    }
  }

  function saveGif() {
    const { signal } = (encoding.current = new AbortController());
    setProgress(0);
    const encode = () =>
      toGif(illustration.frames(), setProgress, signal).finally(() => setProgress(null));
    void save('.gif', encode, signal);
  }

  const pictureRow = (kind: 'position' | 'storyboard', icon: LucideIcon) => (
    <Row icon={icon} {...words[kind]}>
      <Button
        label="PNG"
        onClick={() => void save(`-${kind}.png`, () => pngOf(illustration[kind]()))}
      />
      <Button
        label="SVG"
        onClick={() => void save(`-${kind}.svg`, () => toSvg(illustration[kind]()))}
      />
    </Row>
  );

  const isCopied = copied === illustration;
  const bar = progress !== null && <progress value={progress} aria-label={words.encoding} />;
  return (
    <div className="exports">
      {pictureRow('position', Image)}
      {!illustration.hidden && (
        <>
          {pictureRow('storyboard', LayoutGrid)}
          <Row icon={Film} title={words.animation.title} note={bar || words.animation.note}>
            <Button
              label={bar ? words.cancel : 'GIF'}
              onClick={bar ? () => encoding.current?.abort() : saveGif}
            />
          </Row>
          <Row icon={ListOrdered} {...words.text}>
            <Button
              label={isCopied ? words.copied : words.copy}
              icon={isCopied ? Check : undefined}
              onClick={() => void copyText()}
            />
            <Button label="TXT" onClick={() => void saveText()} />
          </Row>
        </>
      )}
      <Row icon={Printer} {...(illustration.hidden ? words.worksheet : words.page)}>
        <Button label={words.print} onClick={() => print()} />
      </Row>
      {outcome === 'failed' && <ErrorText scrolls>{words.failed}</ErrorText>}
      {outcome === 'refused' && <ErrorText scrolls>{t.shell.share.fileRefused}</ErrorText>}
    </div>
  );
}
