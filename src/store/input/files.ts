import { checkFileSize } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import type { Message } from '../model/notices';

/** The file's bytes, or else why there are none. One that is too large is not even read. */
export async function bytesOf(file: File): Promise<Uint8Array | Message> {
  const allowed = attempt(() => checkFileSize(file.size));
  if (!allowed.ok) return (t) => t.input.problem(allowed.problem);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    return (t) => t.shell.unreadableFile(file.name);
  }
}
