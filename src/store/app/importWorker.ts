import { parseExport } from '../documents/backupFormat';

addEventListener('message', ({ data: file }: MessageEvent<Blob>) => {
  file.text().then(
    (text) => postMessage(parseExport(text)),
    () => postMessage('unreadable'),
  );
});
