/** The real terminal. It uses file descriptors: Node's streams take longer to load than a solve. */
import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { MAX_BYTES } from '../core/text/decode';
import { codeOf, EXIT, Failure, type Terminal } from './terminal';

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
const PROGRESS_MS = 250;

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? String(error);

/** A descriptor inherited in non-blocking mode asks to be tried again. */
function retryOnEagain(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** Stops just past the limit, which is enough for the reader to refuse the file. */
function read(file: string): Uint8Array {
  const chunks: Buffer[] = [];
  try {
    const descriptor = file === '-' ? STDIN : openSync(file, 'r');
    for (let total = 0; total <= MAX_BYTES;) {
      const chunk = Buffer.allocUnsafe(1 << 16);
      const length = retryOnEagain(() => readSync(descriptor, chunk));
      if (length === 0) break;
      chunks.push(Buffer.from(chunk.subarray(0, length)));
      total += length;
    }
    if (descriptor !== STDIN) closeSync(descriptor);
  } catch (error) {
    throw new Failure(`cannot read ${file}: ${causeOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** A closed pipe stops the work, but must not turn a verdict already reached into a success. */
let outputClosed = false;

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  try {
    for (let sent = 0; sent < bytes.length;) {
      sent += retryOnEagain(() => writeSync(descriptor, bytes, sent));
    }
  } catch (error) {
    if (descriptor === STDERR) return;
    if (codeOf(error) === 'EPIPE') outputClosed = true;
    else throw new Failure(`cannot write the answer: ${causeOf(error)}.`);
  }
}

let progressShown = false;

function showProgress(text: string): void {
  if (text || progressShown) write(STDERR, `\r\x1b[K${text}`);
  progressShown = text !== '';
}

export const terminal: Terminal = {
  read,
  print(text) {
    showProgress('');
    write(STDOUT, text);
  },
  warn(line) {
    showProgress('');
    write(STDERR, `fewest: ${line}\n`);
  },
  run(work) {
    let due = Date.now() + PROGRESS_MS;
    let step = work.next();
    for (let steps = 1; !step.done; step = work.next(), steps++) {
      if (outputClosed) process.exit(EXIT.answered);
      if (steps % 64 !== 0 || Date.now() < due) continue;
      due = Date.now() + PROGRESS_MS;
      const watched = fstatSync(STDERR).isCharacterDevice() && process.stderr.isTTY;
      if (watched) showProgress(`Solving… ${Math.floor(100 * step.value)}%`);
    }
    showProgress('');
    return step.value;
  },
};
