import { spawnSync } from 'node:child_process';
import { run } from '../../src/cli/run';
import { finish } from '../../src/core/work';

/** Runs a command line on files held in memory, where `-` is standard input. */
export async function fewest(commandLine, files = {}, appRoot = '') {
  const written = { out: '', err: '' };
  const terminal = {
    read: async (file) => Buffer.from(files[file]),
    print: (text) => (written.out += text),
    warn: (line) => (written.err += `${line}\n`),
    showProgress: () => {},
    run: async (work) => finish(work),
    flush: async () => {},
  };
  const args = Array.isArray(commandLine) ? commandLine : commandLine.split(' ').filter(Boolean);
  const code = await run(args, terminal, appRoot);
  return { code, ...written };
}

/** A process that has ended but that nobody has waited for is listed in the state Z. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', String(pid)]).stdout.toString());

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
