/** Runs the program under test on one input, with no shell, and leaves none of its processes. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import type { Files } from '../arguments';
import { codeOf } from '../terminal';

export const MAX_OUTPUT_MEGABYTES = 1;
const MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 1024 * 1024;

/** The end of standard error is kept. This is enough for Java's longest stack trace. */
const KEPT_ERROR_LENGTH = 200_000;

const POLL_MS = 25;

export const IS_WINDOWS = process.platform === 'win32';

export interface Run {
  readonly command: readonly string[];
  readonly input: string;
  readonly files?: Files;
  readonly timeout: number;
  readonly interruption: AbortSignal;
}

type Ending =
  | { kind: 'finished' | 'time-limit' | 'endless-output' }
  | { kind: 'crash'; code: number | null; signal: string | null }
  | { kind: 'not-started'; error: unknown }
  | { kind: 'no-output-file'; name: string };

export type Result = Ending & {
  readonly output: Uint8Array;
  readonly errors: string;
  /** With `files`, the names of those that the program made. */
  readonly written?: readonly string[];
};

interface Surroundings {
  readonly folder?: string;
  readonly variables?: Record<string, string>;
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

async function start([file, ...args]: readonly string[], { folder, variables }: Surroundings) {
  // No judge minds memory that is not freed, so a sanitizer should not fail a program for it.
  const env = { ASAN_OPTIONS: 'detect_leaks=0', ...process.env, ...variables };
  // Detached, it leads a process group of its own, which can be killed as one.
  const child = spawn(file, args, { cwd: folder, env, detached: !IS_WINDOWS });
  await once(child, 'spawn');
  return child;
}

/** An interrupted run ends as a crash. */
async function runChild(run: Run, surroundings: Surroundings = {}): Promise<Result> {
  let child;
  try {
    child = await start(run.command, surroundings);
  } catch (error) {
    return { kind: 'not-started', error, output: new Uint8Array(), errors: '' };
  }

  const chunks: Buffer[] = [];
  let bytes = 0;
  let errors = '';
  child.stdout.on('data', (chunk: Buffer) => {
    if (bytes <= MAX_OUTPUT_BYTES) chunks.push(chunk);
    bytes += chunk.length;
  });
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    errors += text;
    // Cutting copies the text, which is too slow to do for each line of a program's tracing.
    if (errors.length > 2 * KEPT_ERROR_LENGTH) errors = errors.slice(-KEPT_ERROR_LENGTH);
  });
  // A program may end without reading all of its input.
  child.stdin.on('error', () => {}).end(run.input);
  child.on('exit', () => killAll(child));

  const deadline = Date.now() + 1000 * run.timeout;
  const wroteTooMuch = () => Math.max(bytes, surroundings.bytesInFile?.() ?? 0) > MAX_OUTPUT_BYTES;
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
  const texts = { output: Buffer.concat(chunks), errors };
  if (wroteTooMuch()) return { kind: 'endless-output', ...texts };
  if (code === 0) return { kind: 'finished', ...texts };
  return timedOut ? { kind: 'time-limit', ...texts } : { kind: 'crash', code, signal, ...texts };
}

export const isBareName = (file: string): boolean => basename(file) === file;

/** In the scratch folder, `./a.out`, `python3 b.py` and `java -cp .:lib Main` would miss their files. */
function withFullPaths([file, ...args]: readonly string[], { input, output }: Files): string[] {
  const fullPaths = (arg: string) => {
    const paths = arg.split(delimiter);
    const arePaths = paths.every((path) => path !== input && path !== output && existsSync(path));
    return arePaths ? paths.map((path) => resolve(path)).join(delimiter) : arg;
  };
  return [isBareName(file) ? file : resolve(file), ...args.map(fullPaths)];
}

/** So would `java Main` and `python3 -m b`, which look in the folders that these variables list. */
const searchPaths = () =>
  Object.fromEntries(
    ['CLASSPATH', 'PYTHONPATH'].map((name) => {
      const folders = ['.', ...(process.env[name]?.split(delimiter) ?? [])];
      return [name, folders.map((folder) => resolve(folder)).join(delimiter)];
    }),
  );

/** Each run has a new folder, so that an earlier run's output is never taken for its own. */
async function runWithFiles(run: Run, files: Files): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'fewest-'));
  const outputPath = join(folder, files.output);
  const outputFile = () => statSync(outputPath, { throwIfNoEntry: false });
  try {
    if (files.input !== '-') writeFileSync(join(folder, files.input), run.input);
    const input = files.input === '-' ? run.input : '';
    const ending = await runChild(
      { ...run, command: withFullPaths(run.command, files), input },
      { folder, variables: searchPaths(), bytesInFile: () => outputFile()?.size ?? 0 },
    );
    const result = { ...ending, written: readdirSync(folder).filter((it) => it !== files.input) };
    if (result.kind !== 'finished' || files.output === '-') return result;
    if (!outputFile()?.isFile()) return { ...result, kind: 'no-output-file', name: files.output };
    return { ...result, output: readFileSync(outputPath) };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export const runProgram = (run: Run): Promise<Result> =>
  run.files ? runWithFiles(run, run.files) : runChild(run);
