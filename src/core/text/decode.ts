import { refuse } from './problem';

const MAX_MEGABYTES = 32;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** A file's bytes, or text that was typed or pasted. */
export type Source = string | Uint8Array;

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_BYTES) refuse({ kind: 'file-too-large', megabytes: MAX_MEGABYTES });
}

/** Without a byte-order mark, UTF-16 shows itself by the zero half of every digit and space. */
function utf16Variant(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = Math.min(bytes.length, 512);
  const zeros = [0, 0];
  for (let index = 0; index < sample; index++) if (bytes[index] === 0) zeros[index % 2]++;
  if (zeros[1] > sample / 8 && zeros[0] === 0) return 'utf-16le';
  if (zeros[0] > sample / 8 && zeros[1] === 0) return 'utf-16be';
  return null;
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Variant(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Digits and the no-break space agree in all Windows code pages; only titles could differ.
    return new TextDecoder('windows-1251').decode(bytes);
  }
}

const DOS_END = '\x1a';
const NOT_DOS_END = new RegExp(`[^\\s${DOS_END}]`);
const OTHER_LINE_END = /\r\n?|[\u0085\u2028\u2029]/;

/** The text with every line ending as `\n`, and with no byte-order mark or DOS end mark. */
export function decode(source: Source): string {
  checkFileSize(source.length);
  let text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) refuse({ kind: 'not-text' });
  if (text.startsWith('\ufeff')) text = text.slice(1);
  const end = text.indexOf(DOS_END);
  if (end >= 0 && !NOT_DOS_END.test(text.slice(end))) text = text.slice(0, end);
  if (!OTHER_LINE_END.test(text)) return text;
  // Replacing millions of line ends in one call takes over a gigabyte, so it is done in pieces.
  return text.replace(/[^]{1,16384}\n?/g, (piece) => piece.split(OTHER_LINE_END).join('\n'));
}
