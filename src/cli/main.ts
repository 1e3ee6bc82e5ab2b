#!/usr/bin/env node
/** Runs the command in this process, with Node's standard streams as its terminal. */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { MAX_BYTES } from '../core/text/decode';
import type { Work } from '../core/work';
import { run } from './run';
import { causeOf, codeOf, Failure, OutputClosed, type Terminal } from './terminal';

/** Long work pauses this often, to show its progress and to let its output be written. */
const PAUSE_MS = 200;

const ERASE_LINE = '\r\x1b[K';
const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';

/** Stops just past the limit, which is enough for the reader to refuse the file. */
async function readUpToLimit(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > MAX_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function createTerminal(): Terminal {
  const { stdout, stderr } = process;
  let progressShown = false;
  let lastWrite = Promise.resolve();
  let writeError: Error | null | undefined;

  // Without a listener Node would crash. `print` gets the same errors through its callback.
  for (const stream of [stdout, stderr]) stream.on('error', () => {});

  function showProgress(text: string): void {
    if (!stderr.isTTY) return;
    if (text || progressShown) stderr.write(ERASE_LINE + text);
    progressShown = text !== '';
  }

  function warn(line: string): void {
    showProgress('');
    stderr.write(`fewest: ${line}\n`);
  }

  function print(text: string): void {
    showProgress('');
    lastWrite = new Promise((resolve) => {
      stdout.write(text, (error) => {
        writeError ??= error;
        resolve();
      });
    });
  }

  /** A closed pipe is no failure here, so that a verdict already reached keeps its exit code. */
  async function flush(): Promise<void> {
    await lastWrite;
    if (writeError && codeOf(writeError) !== 'EPIPE') {
      throw new Failure(`cannot write the answer: ${causeOf(writeError)}.`);
    }
  }

  async function read(file: string, wanted: string): Promise<Uint8Array> {
    if (file === '-' && process.stdin.isTTY) {
      warn(`waiting for ${wanted}. Type or paste it, then press ${END_OF_INPUT} on a new line.`);
    }
    try {
      return await readUpToLimit(file === '-' ? process.stdin : createReadStream(file));
    } catch (error) {
      throw new Failure(`cannot read ${file}: ${causeOf(error)}.`);
    }
  }

  async function runWork<Result>(work: Work<Result>): Promise<Result> {
    let due = Date.now() + PAUSE_MS;
    let step = work.next();
    for (; !step.done; step = work.next()) {
      if (Date.now() < due) continue;
      await flush();
      if (writeError) throw new OutputClosed();
      showProgress(`Solving… ${Math.floor(100 * step.value)}%`);
      due = Date.now() + PAUSE_MS;
    }
    showProgress('');
    return step.value;
  }

  return { read, print, warn, showProgress, run: runWork, flush };
}

void run(process.argv.slice(2), createTerminal(), join(__dirname, '../app')).then((exitCode) => {
  process.exitCode = exitCode;
});
