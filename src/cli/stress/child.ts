/** One run of someone's program, with no shell, after which none of its processes is left. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { codeOf } from '../terminal';

export const MAX_OUTPUT_MEGABYTES = 1;
export const MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 1024 * 1024;

/** Only the end of standard error is kept, since that is where a crash is explained. */
const KEPT_ERROR_LENGTH = 2000;

const POLL_MS = 25;

const IS_WINDOWS = process.platform === 'win32';

export type Ending =
  | { kind: 'finished'; output: Uint8Array }
  | { kind: 'crash'; code: number | null; signal: string | null; errors: string }
  | { kind: 'hang' | 'endless-output' };

export interface Run {
  readonly command: readonly string[];
  readonly input: string;
  readonly timeout: number;
  readonly interruption: AbortSignal;
  readonly folder?: string;
  /** The size of what the program has written elsewhere than to standard output. */
  readonly bytesInFile?: () => number;
}

/** Ends the program and all that it started. */
function killAll({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    // The group is empty already. macOS says EPERM while its last member is being cleared away.
    if (codeOf(error) !== 'ESRCH' && codeOf(error) !== 'EPERM') throw error;
  }
}

/** Rejects if the program cannot be started. An interrupted run ends as a crash. */
export async function runChild(run: Run): Promise<Ending> {
  const [file, ...args] = run.command;
  // Detached, it leads a process group of its own, which can be killed as one.
  const child = spawn(file, args, { cwd: run.folder, detached: !IS_WINDOWS });
  await once(child, 'spawn');

  const chunks: Buffer[] = [];
  let bytes = 0;
  let errors = '';
  child.stdout.on('data', (chunk: Buffer) => {
    if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
    bytes += chunk.length;
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    errors = (errors + text).slice(-KEPT_ERROR_LENGTH);
  });
  // A program may end without reading all of its input.
  child.stdin.on('error', () => {}).end(run.input);
  child.on('exit', () => killAll(child));

  const deadline = Date.now() + 1000 * run.timeout;
  const wroteTooMuch = () => Math.max(bytes, run.bytesInFile?.() ?? 0) > MAX_OUTPUT_BYTES;
  let timedOut = false;
  const watch = setInterval(() => {
    timedOut = Date.now() > deadline;
    if (!timedOut && !wroteTooMuch() && !run.interruption.aborted) return;
    killAll(child);
    // A process that has left the group could hold the pipes open for ever.
    for (const stream of child.stdio) stream?.destroy();
  }, POLL_MS);
  await once(child, 'close');
  clearInterval(watch);

  const { exitCode: code, signalCode: signal } = child;
  if (wroteTooMuch()) return { kind: 'endless-output' };
  if (code === 0) return { kind: 'finished', output: Buffer.concat(chunks) };
  return timedOut ? { kind: 'hang' } : { kind: 'crash', code, signal, errors };
}
