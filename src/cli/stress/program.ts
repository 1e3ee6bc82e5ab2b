/** Gives the program under test one input, through its standard streams or through files. */
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { decode } from '../../core/text/decode';
import { attempt } from '../../core/text/problem';
import { counted } from '../../messages/plural';
import type { StressCall } from '../arguments';
import { causeOf, codeOf, EXIT, Failure } from '../terminal';
import { MAX_OUTPUT_MEGABYTES, runChild, type Ending, type Run } from './child';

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
