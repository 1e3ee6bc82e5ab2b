/** The two ways out of the page: the clipboard and a file. */
import { notify } from '../../store/app/notices';

/** The browser reads the file some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

export function download(content: BlobPart, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}

/** Where the browser forbids copying, the text is offered as a file of that name. */
export async function copy(text: string, fileName: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    notify({
      topic: 'copy',
      tone: 'warning',
      text: (t) => t.shell.cannotCopy,
      action: { label: (t) => t.shell.download, run: () => download(text, fileName) },
    });
    return false;
  }
}
