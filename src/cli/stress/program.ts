/** Runs the program under test on one input, with no shell, and leaves none of its processes. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { decode } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import { counted } from '../../messages/plural';
import type { StressCall } from '../arguments';
import { causeOf, codeOf, EXIT, Failure } from '../terminal';

const MAX_OUTPUT_MEGABYTES = 1;
const MAX_OUTPUT_BYTES = MAX_OUTPUT_MEGABYTES * 1024 * 1024;

/** Only the end of standard error is kept, since that is where a crash is explained. */
const KEPT_ERROR_LENGTH = 2000;

const POLL_MS = 25;

const IS_WINDOWS = process.platform === 'win32';

type Ending =
  | { kind: 'finished'; output: Uint8Array }
  | { kind: 'crash'; code: number | null; signal: string | null; errors: string }
  | { kind: 'hang' | 'endless-output' };

interface Run {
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
async function runChild(run: Run): Promise<Ending> {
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

type Files = NonNullable<StressCall['files']>;
type Result = Ending | { kind: 'no-output-file'; name: string };

/** The program's output, or the verdict on a run that gave none to judge. */
export type Reply = { output: string } | { verdict: string };

const QUOTED_ERROR_LINES = 15;

const isBareName = (file: string): boolean => basename(file) === file;

function cannotStart(file: string, error: unknown): Failure {
  let cause = causeOf(error);
  if (codeOf(error) === 'ENOENT') {
    cause = 'there is no such command';
    if (isBareName(file) && existsSync(file)) cause += `. For the file here, write ./${file}`;
    else if (file.includes(' ')) cause += '. No shell is used, so put no quotes round its words';
  }
  return new Failure(`cannot start “${file}”: ${cause}.`, EXIT.wrongCall);
}

async function start(run: Run): Promise<Ending> {
  try {
    return await runChild(run);
  } catch (error) {
    throw cannotStart(run.command[0], error);
  }
}

/** In the scratch folder, `./a.out` and `python3 b.py` would no longer find their files. */
function withFullPaths([file, ...args]: readonly string[], { input, output }: Files): string[] {
  const isPath = (arg: string) => arg !== input && arg !== output && existsSync(arg);
  return [
    isBareName(file) ? file : resolve(file),
    ...args.map((arg) => (isPath(arg) ? resolve(arg) : arg)),
  ];
}

/** Each run has a new folder, so that an earlier run's output is never taken for its own. */
async function startWithFiles(run: Run, files: Files): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'fewest-'));
  const outputPath = join(folder, files.output);
  const outputFile = () => statSync(outputPath, { throwIfNoEntry: false });
  try {
    writeFileSync(join(folder, files.input), run.input);
    const command = withFullPaths(run.command, files);
    const bytesInFile = () => outputFile()?.size ?? 0;
    const ending = await start({ ...run, command, input: '', folder, bytesInFile });
    if (ending.kind !== 'finished') return ending;
    if (!outputFile()?.isFile()) return { kind: 'no-output-file', name: files.output };
    return { kind: 'finished', output: readFileSync(outputPath) };
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function crashVerdict({ code, signal, errors }: Extract<Ending, { kind: 'crash' }>): string {
  const how = signal ? `was killed by ${signal}` : `ended with exit code ${code}`;
  const lines = errors
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .slice(-QUOTED_ERROR_LINES)
    .map((line) => `\n  | ${line.replace(/[^\P{Cc}\t]/gu, '\ufffd')}`);
  const quote = lines.length > 0 ? ` Its standard error ends:${lines.join('')}` : '';
  return `Crash. The program ${how}.${quote}`;
}

export async function askProgram(run: Run, files: Files | undefined): Promise<Reply> {
  const result = await (files ? startWithFiles(run, files) : start(run));
  switch (result.kind) {
    case 'finished': {
      const text = attempt(() => decode(result.output));
      return text.ok
        ? { output: text.value }
        : { verdict: 'Wrong answer. The output is not text.' };
    }
    case 'crash':
      return { verdict: crashVerdict(result) };
    case 'hang': {
      const time = counted(run.timeout, 'second');
      return {
        verdict: `Time limit. The program hangs or is too slow: it was still running after ${time}. --timeout allows longer.`,
      };
    }
    case 'endless-output':
      return { verdict: `Endless output. The program wrote over ${MAX_OUTPUT_MEGABYTES} MB.` };
    case 'no-output-file':
      return { verdict: `No output. The program ended without writing ${result.name}.` };
  }
}
