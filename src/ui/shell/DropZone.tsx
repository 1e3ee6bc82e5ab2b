import { Upload } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { useApp } from '../appContext';
import { isTextField } from '../controls/useKeys';
import { useMessages } from '../language';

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
