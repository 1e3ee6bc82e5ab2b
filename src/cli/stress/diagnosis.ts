/** Says what went wrong in a run: in the program, or in the way that it was called. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, extname, join, parse } from 'node:path';
import { counted } from '../../messages/plural';
import type { Files } from '../arguments';
import { causeOf, codeOf } from '../terminal';
import {
  IS_WINDOWS,
  isBareName,
  MAX_OUTPUT_MEGABYTES,
  runProgram,
  type Result,
  type Run,
} from './program';

const QUOTED_LINES = 15;
const QUOTED_LINE_LENGTH = 300;

/** The first line of a report by a sanitizer, the C++ library, Java or Free Pascal. */
const START_OF_REPORT =
  /ERROR: \w+Sanitizer|: runtime error: |^Error: attempt|^Exception in thread|^Runtime error \d|^An unhandled exception/;

/** From the start of a report if there is one, since its cause comes first. Otherwise the end. */
function tellingLines(text: string): string[] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== '');
  const start = lines.findIndex((line) => START_OF_REPORT.test(line));
  if (start < 0) return lines.slice(-QUOTED_LINES);
  // A sanitizer follows its summary with a map of memory and a legend.
  const summary = lines.findIndex((line, at) => at > start && line.startsWith('SUMMARY: '));
  if (summary < 0) return lines.slice(start, start + QUOTED_LINES);
  return [...lines.slice(start, summary).slice(0, QUOTED_LINES - 1), lines[summary]];
}

const quoted = (text: string): string =>
  tellingLines(text)
    .map((line) => `\n  | ${line.slice(0, QUOTED_LINE_LENGTH).replace(/[^\P{Cc}\t]/gu, '\ufffd')}`)
    .join('');

export const hasErrorReport = (text: string): boolean =>
  text.split('\n').some((line) => START_OF_REPORT.test(line));

/** What the program itself said of its trouble, to follow a verdict. */
export function ownWords({ kind, errors, output }: Result): string {
  if (errors.trim() !== '') return `\nIts standard error says:${quoted(errors)}`;
  // Free Pascal reports a crash on standard output.
  const printed = kind === 'crash' ? Buffer.from(output).toString() : '';
  return hasErrorReport(printed) ? `\nIts output says:${quoted(printed)}` : '';
}

/** The verdict on a run that gave no answer to judge. */
export function verdictOn(result: Result, { timeout, files }: Run): string {
  switch (result.kind) {
    case 'finished':
      return files
        ? 'No output. The program ended without writing an answer.'
        : 'No output. The program printed nothing. If it reads and writes files, name them with --files IN OUT.';
    case 'no-output-file': {
      const others =
        result.written?.join(' and ') || (result.output.length > 0 && 'to standard output');
      return others
        ? `No output. The program wrote ${others}, but --files names ${result.name}.`
        : `No output. The program ended without writing ${result.name}.`;
    }
    case 'crash':
      return result.signal
        ? `Crash. The program was killed by ${result.signal}.`
        : `Crash. The program ended with exit code ${result.code}.`;
    case 'time-limit':
      return `Time limit. The program hangs or is too slow: it was still running after ${counted(timeout, 'second')}. --timeout allows longer.`;
    case 'endless-output':
      return `Endless output. The program wrote over ${MAX_OUTPUT_MEGABYTES} MB.`;
    case 'not-started':
      return `The program could not be started: ${causeOf(result.error)}.`;
  }
}

/** A larger file is no student's program. */
const MAX_PROGRAM_BYTES = 64 * 1024 * 1024;

/** Each byte as one character. Null if there is no such file, or it cannot be read. */
function contentOf(path: string): string | null {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_PROGRAM_BYTES ? readFileSync(path, 'latin1') : null;
  } catch {
    return null;
  }
}

/** The file that a command names, as the system looks it up. */
function fileOf(command: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const paths = isBareName(command) ? folders.map((folder) => join(folder, command)) : [command];
  return paths.find((path) => existsSync(path));
}

/** What to do with a file that is no program by itself. */
function howToRun(file: string): string | undefined {
  const runWith = (command: string) => `it does not run by itself. Write “${command}”`;
  const extension = extname(file).toLowerCase();
  if (/^\.(c|cc|cpp|cxx|pas|pp|dpr)$/.test(extension)) {
    return 'it is source code. Compile it, and name the program that the compiler makes';
  }
  if (extension === '.bat' || extension === '.cmd') {
    return IS_WINDOWS
      ? runWith(`cmd /c ${file}`)
      : 'it is a batch file, which runs only on Windows';
  }
  const { dir, name } = parse(file);
  const commands: Partial<Record<string, string>> = {
    '.py': `${IS_WINDOWS ? 'py' : 'python3'} ${file}`,
    '.js': `node ${file}`,
    '.java': `java ${file}`,
    '.jar': `java -jar ${file}`,
    '.class': `java -cp ${dir || '.'} ${name}`,
  };
  return commands[extension] && runWith(commands[extension]);
}

/** The system says “no such file” of a script whose first line names no interpreter that exists. */
function faultInFirstLine(line: string): string | undefined {
  if (line.endsWith('\r')) {
    return 'its lines end in CRLF, as on Windows, which breaks its #! line. Save it with LF line ends';
  }
  const [first, second] = line.slice('#!'.length).trim().split(/\s+/);
  const interpreter = basename(first) === 'env' && /^\w[^=]*$/.test(second ?? '') ? second : first;
  return fileOf(interpreter)
    ? undefined
    : `its #! line names ${interpreter}, which is not installed`;
}

/** `env` exits with this if it finds no interpreter. */
const NOT_FOUND = 127;

/** Why the program never really started, if that is how the run failed. */
export function whyNotStarted(command: string, result: Result): string | undefined {
  if (result.kind !== 'not-started' && result.kind !== 'crash') return undefined;
  const content = contentOf(fileOf(command) ?? command);
  const firstLine = IS_WINDOWS ? undefined : /^#![^\n]*/.exec(content ?? '')?.[0];
  // The system hands a file with no #! line to the shell, which then fails like a program.
  const advice = content !== null && !firstLine ? howToRun(command) : undefined;
  if (advice) return advice;
  const isMissing =
    result.kind === 'crash' ? result.code === NOT_FOUND : codeOf(result.error) === 'ENOENT';
  const fault = isMissing && firstLine && faultInFirstLine(firstLine);
  if (fault || result.kind === 'crash') return fault || undefined;

  if (!isMissing) {
    const lacksRight = codeOf(result.error) === 'EACCES' && firstLine;
    return lacksRight ? `permission denied. Run “chmod +x ${command}”` : causeOf(result.error);
  }
  if (fileOf(command)) return 'it was built for another system. Compile it on this one';
  if (content !== null) return `there is no such command. For the file here, write ./${command}`;
  return command.includes(' ')
    ? 'there is no such command. No shell is used, so put no quotes round its words'
    : 'there is no such command';
}

const DATA_FILE = /[\w-]{1,40}\.(?:in|txt|dat)\b/gi;

/** Each costs a run or two. */
const MAX_NAMES_TRIED = 3;

/** The input files that the program's code or its errors mention. */
export function inputNamesIn([file, ...args]: readonly string[], errors: string): string[] {
  const paths = [...(isBareName(file) ? [] : [file]), ...args.flatMap((it) => [it, `${it}.class`])];
  const texts = [errors, ...args, ...paths.map((path) => contentOf(path) ?? '')];
  const names = new Set(texts.flatMap((text) => text.match(DATA_FILE) ?? []));
  return [...names].filter((name) => !/^out/i.test(name)).slice(0, MAX_NAMES_TRIED);
}

/** Other ways in which the program may take its input and give its answer. Each input costs a run. */
export async function* otherFiles(run: Run, errors: string): AsyncGenerator<Files> {
  const { input: given = '-', output: wanted = '-' } = run.files ?? {};
  const names = inputNamesIn(run.command, errors);
  if (names.length === 0 && !run.files) return;
  for (const input of new Set([...names, given, '-'])) {
    const { written = [] } = await runProgram({ ...run, files: { input, output: '-' } });
    for (const output of [...written.slice(0, MAX_NAMES_TRIED), '-']) {
      if (input !== given || output !== wanted) yield { input, output };
    }
  }
}

export function adviceOn({ input, output }: Files): string {
  const from = input === '-' ? 'standard input' : input;
  const to = output === '-' ? 'standard output' : output;
  const change =
    input === output ? 'Leave out --files' : `Put “--files ${input} ${output}” before it`;
  return `the program reads ${from} and writes ${to}. ${change}.`;
}
