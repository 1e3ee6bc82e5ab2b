import { run } from '../../src/cli/run';
import { finish } from '../../src/core/work';

/** Runs a command line on files held in memory, where `-` is standard input. */
export async function fewest(commandLine, files = {}, appRoot = '') {
  const written = { out: '', err: '' };
  const terminal = {
    read: (file) => Buffer.from(files[file]),
    print: (text) => (written.out += text),
    warn: (line) => (written.err += `${line}\n`),
    run: finish,
  };
  const code = await run(commandLine.split(' ').filter(Boolean), terminal, appRoot);
  return { code, ...written };
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
