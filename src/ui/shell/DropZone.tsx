import { Upload } from 'lucide-react';
import { useLayoutEffect, useState } from 'react';
import { loadFile, paste } from '../../store/input/loading';
import { usePage } from '../../store/app/page';
import { isTextField } from '../controls/useKeys';
import { useMessages } from '../language';

const isPageInFront = () => usePage.getState().dialog === null;
const carriesFile = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');

/** A spreadsheet puts a picture of its cells on the clipboard too, so text comes first. */
function take(data: DataTransfer | null): void {
  const text = data?.getData('text/plain');
  if (text) paste(text);
  else if (data?.files[0]) void loadFile(data.files[0]);
}

/** The whole page takes a paste or a dropped file. */
export function DropZone() {
  const t = useMessages();
  const [hovering, setHovering] = useState(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <Type extends keyof WindowEventMap>(
      type: Type,
      listener: (event: WindowEventMap[Type]) => void,
    ) => addEventListener(type, listener, { signal: listening.signal });

    on('paste', (event) => {
      if (isTextField(event.target) || !isPageInFront()) return;
      event.preventDefault();
      take(event.clipboardData);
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
      if (isPageInFront()) void loadFile(file);
    });
    return () => listening.abort();
  }, []);

  if (!hovering) return null;
  return (
    <div className="drop-zone">
      <Upload aria-hidden />
      {t.shell.dropHere}
    </div>
  );
}
