/** The browser reads the file some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

export function download(content: BlobPart, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
