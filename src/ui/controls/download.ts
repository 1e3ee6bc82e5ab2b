/** The browser reads the file some time after the click. */
const DOWNLOAD_LIFE_MS = 60_000;

const TYPES: Partial<Record<string, string>> = {
  txt: 'text/plain',
  json: 'application/json',
  zip: 'application/zip',
  svg: 'image/svg+xml',
  png: 'image/png',
  gif: 'image/gif',
};

/** A file with the type that its name implies. */
export const fileOf = (content: BlobPart, name: string): File =>
  new File([content], name, { type: TYPES[name.slice(name.lastIndexOf('.') + 1)] });

export function download(content: BlobPart, fileName: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(fileOf(content, fileName));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFE_MS);
}
