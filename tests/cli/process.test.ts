/** What only a real process shows: its files, its pipes and its exit code. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { MAX_BYTES } from '../../src/core/text/decode';
import { builtCommand, outcomeOf } from '../harness/command';
import { isRunning } from '../harness/terminal';
import { COURTYARD_INPUT, SOLVED, WHEELS_INPUT, WHEELS_OUTPUT } from '../harness/fixtures';

const { folder: cwd, program } = builtCommand();

const fewest = (args, input = '', nodeFlags = []) =>
  outcomeOf([process.execPath, ...nodeFlags, program, ...args], { cwd, input });

/** Like `fewest … | head -0`. */
async function withOutputClosed(args, input) {
  const child = spawn(process.execPath, [program, ...args], { cwd });
  child.stdout.destroy();
  await once(child.stdout, 'close');
  child.stdin.end(input);
  const [err, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { code, err };
}

beforeAll(() => writeFileSync(join(cwd, 'a yard.txt'), COURTYARD_INPUT));

describe('the built command', () => {
  it('reads a file, or standard input', () => {
    expect(fewest(['courtyard', 'a yard.txt'])).toEqual({ code: 0, out: '4 1\n', err: '' });
    expect(fewest(['wheels'], WHEELS_INPUT)).toEqual({ code: 0, out: WHEELS_OUTPUT, err: '' });
  });

  it('runs through a link, as it is installed', () => {
    const link = join(cwd, 'link.cjs');
    symlinkSync(program, link);
    const options = { input: WHEELS_INPUT, encoding: 'utf8' };
    expect(spawnSync(process.execPath, [link, 'wheels'], options).stdout).toBe(WHEELS_OUTPUT);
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

  it.runIf(existsSync('/dev/full'))('says so when the answer cannot be written', () => {
    const options = {
      cwd,
      encoding: 'utf8',
      stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'],
    };
    expect(
      spawnSync(process.execPath, [program, 'courtyard', 'a yard.txt'], options),
    ).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('the disk is full'),
    });
  });

  it('says what it is waiting for when standard input is a terminal', () => {
    writeFileSync(join(cwd, 'keyboard.cjs'), 'process.stdin.isTTY = true;');
    expect(fewest(['courtyard'], COURTYARD_INPUT, ['--require', './keyboard.cjs'])).toEqual({
      code: 0,
      out: '4 1\n',
      err: expect.stringMatching(/waiting for a yard.*Ctrl\+/),
    });
  });

  it('sums up millions of surplus lines within a small heap', () => {
    writeFileSync(join(cwd, 'wheels.txt'), WHEELS_INPUT);
    const args = ['wheels', 'wheels.txt', '--check', '-'];
    expect(fewest(args, '1\n'.repeat(4_000_003), ['--max-old-space-size=64'])).toEqual({
      code: 1,
      out: expect.stringMatching(
        /^(.*\n){3}4,000,000 extra lines.*\n0 of 3 right, and 4,000,000 extra lines\n$/,
      ),
      err: '',
    });
  });

  it('under stress catches a wheels program that keeps state between positions', () => {
    // It is the command itself, except that it keeps its first answer for every position.
    const script = `"$0" "$1" wheels | awk 'NR == 1 { first = $0 } { print first }'`;
    const stale = ['sh', '-c', script, process.execPath, program];
    const { code, out, err } = fewest(['stress', 'wheels', '--seconds', '50', '--', ...stale]);
    expect([code, out]).toEqual([1, expect.stringMatching(`^2\n${SOLVED}\n.*\n$`)]);
    expect(err).toMatch(/Case 2: .*\n.*rightly when they are given apart/);
    expect(err).toContain(`#/wheels?position=${out.split('\n')[2].replaceAll(' ', '-')}\n`);
  });

  it.each([
    ['right', COURTYARD_INPUT, '4 1', 0],
    ['wrong', COURTYARD_INPUT, '5 1', 1],
    ['given a broken input', '3 2\n1 2 1\n', '4 1', 3],
  ])('in the manual’s checker script tells a program that is %s', (_, input, output, code) => {
    const [script] = /#!\/bin\/sh\n[^`]*/.exec(readFileSync('docs/command-line.md', 'utf8'));
    writeFileSync(join(cwd, 'checker'), script, { mode: 0o755 });
    writeFileSync(join(cwd, 'fewest'), `#!/bin/sh\nexec node '${program}' "$@"`, { mode: 0o755 });
    writeFileSync(join(cwd, 'in'), input);
    writeFileSync(join(cwd, 'out'), output);
    const env = { PATH: `${cwd}:${process.env.PATH}` };
    expect(outcomeOf(['./checker', 'in', 'out', 'ans'], { cwd, env }).code).toBe(code);
  });

  it('under stress links to a wrong tie with the program’s own answer', () => {
    const script = `"$0" "$1" wheels --all | awk '{ print /^[1-4]/ ? $NF : $0 }'`;
    const args = ['stress', 'wheels', '--seconds', '50', 'sh', '-c', script];
    const { err } = fewest([...args, process.execPath, program]);
    expect(err).toMatch(/(333|444) is shortest, but.*weaker tests.*position=[\d-]+&answer=\1\n$/s);
  });

  it('on Ctrl-C ends the program under stress, and removes its folder', async () => {
    const trace = join(cwd, 'trace.json');
    const script = `
      fs.writeFileSync(${JSON.stringify(trace)}, JSON.stringify([process.pid, process.cwd()]));
      setInterval(() => {}, 1000);`;
    const args = ['stress', 'courtyard', '--files', 'b.in', 'b.out', '--timeout', '50', '--'];
    const child = spawn(process.execPath, [program, ...args, process.execPath, '-e', script]);
    const [pid, folder] = await vi.waitFor(() => JSON.parse(readFileSync(trace, 'utf8')), 30_000);
    expect(isRunning(pid)).toBe(true);
    child.kill('SIGINT');
    const [out, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect([code, out, isRunning(pid), existsSync(folder)]).toEqual([130, '', false, false]);
  });
});
