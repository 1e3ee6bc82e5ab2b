/** `fewest stress` on real child programs. Most are shell scripts, which start in a moment. */
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { inflateSync } from 'node:zlib';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { unpackYard } from '../../src/core/courtyard/link';
import { courtyardSamples } from '../../src/core/courtyard/samples';
import { formatYard } from '../../src/core/courtyard/yard';
import { filesOf } from '../../src/core/sample';
import { COURTYARD_INPUT } from '../harness/fixtures';
import { fewest, isRunning } from '../harness/terminal';

const folder = mkdtempSync(join(tmpdir(), 'fewest-'));
afterAll(() => rmSync(folder, { recursive: true }));

const SMALLEST = '2 1\n1 1\n1 1\n';
const FILES = 'courtyard --files b.in b.out';
const RIGHT = ['awk', '-f', 'tests/fixtures/courtyard.awk'];

const stress = (options, program) => fewest(['stress', ...options.split(' '), '--', ...program]);
const shell = (script) => ['sh', '-c', script];
const linkIn = (err) =>
  new URLSearchParams(/http:\/\/127\.0\.0\.1:4173\/#\/\w+\?(\S+)\n/.exec(err)[1]);

describe('fewest stress', () => {
  it('runs the whole test set however short the time, and says how to run longer', async () => {
    expect(await stress('courtyard --seconds 0.001', RIGHT)).toEqual({
      code: 0,
      out: '',
      err: expect.stringMatching(/^no failure found in 33 tests and 0 seeded.*--seconds 60\.\n$/),
    });
  });

  it('passes right answers after an empty line, with one warning', async () => {
    expect(await stress('courtyard --seconds 0.001', shell(`echo; ${RIGHT.join(' ')}`))).toEqual({
      code: 0,
      out: '',
      err: expect.stringMatching(/^warning: .*empty line.*judge may refuse.*\nno failure/),
    });
  });

  it('gives a slow program fewer positions at once, and so finds its wrong answer', async () => {
    const script = 'read count; [ $count = 1 ] || sleep 50; echo 1';
    const { code, err } = await stress('wheels --timeout 1', shell(script));
    expect([code, err]).toEqual([
      1,
      expect.stringMatching(/Wrong answer\. Case 1: 1 does not solve/),
    ]);
  });

  it('shrinks a crash that depends on the input', async () => {
    const { out, err } = await stress('courtyard', shell(`read n k; [ $n -lt 3 ] && echo 2 1`));
    expect([out, err]).toEqual([
      '3 1\n1 1 1\n1 1 1\n1 1 1\n',
      expect.stringMatching(/smallest.*Crash/s),
    ]);
  });

  it('quotes standard error after a wrong answer', async () => {
    const { out, err } = await stress('courtyard', shell('echo too few >&2; echo 9 9'));
    expect([out, err]).toEqual([SMALLEST, expect.stringMatching(/Wrong answer.*\| too few/s)]);
  });

  it('prints the smallest failing input alone, and its verdict and link apart', async () => {
    const { code, out, err } = await stress('courtyard', [...RIGHT, 'needed=3']);
    expect([code, out]).toEqual([1, expect.stringMatching(/^3 2\n([12] [12] [12]\n){3}$/)]);
    expect(err).toMatch(/Wrong answer\. .*A right answer is/);
    const packed = inflateSync(Buffer.from(linkIn(err).get('yard'), 'base64url'));
    expect(formatYard(unpackYard(packed).yard)).toBe(out);
  });

  it.each([
    ['echo no room >&2; exit 3', /Crash\. .*exit code 3.*no room/s],
    ['kill -TERM $$', /Crash\. .*SIGTERM/],
    ['while :; do :; done', /Time limit\. .*0\.5 seconds/],
    ['yes', /Endless output/],
    ['true', /No output\. .*--files/],
  ])('has a verdict for %j, which fails alike and is not shrunk', async (script, verdict) => {
    expect(await stress('courtyard --timeout 0.5', shell(script))).toEqual({
      code: 1,
      out: COURTYARD_INPUT,
      err: expect.stringMatching(verdict),
    });
  });

  it.each([
    ['fewest-no-such-program', /no such command/],
    ['package.json', /write \.\/package\.json/],
    ['echo 4 1', /No shell is used/],
    ['./package.json', /permission denied/],
  ])('exits 2 when %j cannot be started', async (command, cause) => {
    expect(await stress('courtyard', [command])).toEqual({
      code: 2,
      out: '',
      err: expect.stringMatching(cause),
    });
  });

  it('passes arguments as they are', async () => {
    const { err } = await stress('courtyard', ['echo', '$HOME;', '--help']);
    expect(err).toContain('“$HOME; --help”');
  });

  it.each([
    ['ends', '', /No output/],
    ['hangs', 'wait', /Time limit/],
  ])('leaves no process of a program that %s', async (name, ending, verdict) => {
    const trace = join(folder, name);
    const script = `sleep 50 & printf '%s\\n' $! $$ >>'${trace}'; ${ending}`;
    expect((await stress('courtyard --timeout 0.5', shell(script))).err).toMatch(verdict);
    const pids = readFileSync(trace, 'utf8').trim().split('\n');
    expect(pids).toHaveLength(6);
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 5000);
  });
});

describe('fewest stress --files', () => {
  it('finds a program and its files by relative paths, and reads what it writes', async () => {
    const script = join(folder, 'my program');
    writeFileSync(script, '#!/bin/sh\nawk -f "$1" b.in >b.out\n', { mode: 0o755 });
    const program = [relative('.', script), 'tests/fixtures/courtyard.awk'];
    expect(await stress(`${FILES} --seconds 0.5`, program)).toMatchObject({ code: 0, out: '' });
  });

  it.each([
    ['echo 2 1', COURTYARD_INPUT, /No output\. .*standard output.*b\.out/],
    ['yes >b.out', COURTYARD_INPUT, /Endless output/],
    ['grep -q "^3" b.in && echo 4 1 >b.out; true', SMALLEST, /without writing b\.out/],
  ])('has a verdict for %j', async (script, out, verdict) => {
    expect(await stress(FILES, shell(script))).toEqual({
      code: 1,
      out,
      err: expect.stringMatching(verdict),
    });
  });
});

describe('fewest tests', () => {
  const written = (path) =>
    Object.fromEntries(
      readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'utf8')]),
    );

  it('writes the numbered set that the page offers, making the folder', async () => {
    const path = join(folder, 'new', 'tests');
    expect(await fewest(['tests', 'courtyard', path, '--seed', 'x'])).toMatchObject({ code: 0 });
    expect(written(path)).toEqual(Object.fromEntries(filesOf(courtyardSamples('x'))));
    expect(written(path)).toMatchObject({ '01.in': COURTYARD_INPUT, '01.ans': '4 1\n' });
  });

  it('says why it cannot write', async () => {
    expect(await fewest('tests courtyard package.json')).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('cannot write the tests in package.json'),
    });
  });
});
