/** What only a real process shows: its files, its pipes and its exit code. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BYTECODE_FILE, PROGRAM_FILE } from '../../src/cli/bytecode';
import { MAX_BYTES } from '../../src/core/text/decode';
import { COURTYARD_INPUT, SOLVED, WHEELS_INPUT, WHEELS_OUTPUT } from '../reference/fixtures';

const cwd = mkdtempSync(join(tmpdir(), 'fewest-'));
const program = join(cwd, 'cli', 'fewest.cjs');

function fewest(args, input = '') {
  const result = spawnSync(process.execPath, [program, ...args], { cwd, input, encoding: 'utf8' });
  return { code: result.status, out: result.stdout, err: result.stderr };
}

/** Like `fewest … | head -0`. */
async function withOutputClosed(args, input) {
  const child = spawn(process.execPath, [program, ...args], { cwd });
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.end(input);
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { code, err };
}

beforeAll(async () => {
  const outDir = join(cwd, 'cli');
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir } });
  writeFileSync(join(cwd, 'a yard.txt'), COURTYARD_INPUT);
}, 60_000);

afterAll(() => rmSync(cwd, { recursive: true }));

describe('the built command', () => {
  it('reads a file, or standard input', () => {
    expect(fewest(['courtyard', 'a yard.txt'])).toEqual({ code: 0, out: '4 1\n', err: '' });
    expect(fewest(['wheels'], WHEELS_INPUT)).toEqual({ code: 0, out: WHEELS_OUTPUT, err: '' });
  });

  it.each([[[]], [['--preserve-symlinks-main']]])('runs through a link, given %j', (flags) => {
    const link = join(cwd, `link-${flags.length}.cjs`);
    symlinkSync(program, link);
    const options = { input: WHEELS_INPUT, encoding: 'utf8' };
    expect(spawnSync(process.execPath, [...flags, link, 'wheels'], options).stdout).toBe(
      WHEELS_OUTPUT,
    );
  });

  it('passes a large batch through pipes whole, with no progress among it', () => {
    expect(fewest(['wheels'], `${SOLVED}\n`.repeat(30_000))).toEqual({
      code: 0,
      out: 'PUZZLE ALREADY SOLVED\n'.repeat(30_000),
      err: '',
    });
  });

  it.each([
    [['courtyard', 'missing.txt'], 1, /^fewest: cannot read missing\.txt: there is no such file/],
    [['courtyard', 'cli'], 1, /^fewest: cannot read cli: it is a directory/],
    [['wheels'], 1, /^fewest: .*empty/],
    [['nothing'], 2, /^fewest: expected a command/],
  ])('given %j exits %i with a message on standard error', (args, code, message) => {
    expect(fewest(args)).toEqual({ code, out: '', err: expect.stringMatching(message) });
  });

  it('refuses a file above the limit, and does not solve the part that fits', () => {
    writeFileSync(join(cwd, 'huge.txt'), COURTYARD_INPUT.padEnd(MAX_BYTES + 1));
    expect(fewest(['courtyard', 'huge.txt'])).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('32 MB'),
    });
  });

  it.each([1, 5000])('ends quietly when the output of %i answers is closed', async (count) => {
    const input = `${SOLVED}\n`.repeat(count);
    expect(await withOutputClosed(['wheels'], input)).toEqual({ code: 0, err: '' });
  });

  it('still exits 1 for a wrong answer when nobody reads the verdict', async () => {
    const args = ['courtyard', 'a yard.txt', '--check', '-'];
    expect(await withOutputClosed(args, '5 2')).toEqual({ code: 1, err: '' });
  });
});

describe('the saved bytecode', () => {
  /** A copy of the command whose source, but not its bytecode, gives a sentence in lower case. */
  function marked(name) {
    const folder = join(cwd, name);
    cpSync(join(cwd, 'cli'), folder, { recursive: true });
    const source = readFileSync(join(folder, PROGRAM_FILE), 'utf8');
    writeFileSync(join(folder, PROGRAM_FILE), source.replace('PUZZLE ALREADY', 'puzzle already'));
    return folder;
  }

  const answerOf = (folder, ...flags) =>
    spawnSync(process.execPath, [...flags, join(folder, 'fewest.cjs'), 'wheels'], {
      input: SOLVED,
      encoding: 'utf8',
    }).stdout;

  it('is what runs', () => {
    expect(answerOf(marked('whole'))).toBe('PUZZLE ALREADY SOLVED\n');
  });

  it('gives way to the source under another Node, which does not find it', () => {
    const folder = marked('other-node');
    rmSync(join(folder, BYTECODE_FILE));
    expect(answerOf(folder)).toBe('puzzle already SOLVED\n');
  });

  it('gives way to the source under other V8 flags', () => {
    expect(answerOf(marked('other-flags'), '--no-opt')).toBe('puzzle already SOLVED\n');
  });
});
