import { parseExport } from '../storage/backup';
import { FORMAT } from './format';

addEventListener('message', ({ data: file }: MessageEvent<Blob>) => {
  file.text().then(
    (text) => postMessage(parseExport(FORMAT, text)),
    () => postMessage('unreadable'),
  );
});
