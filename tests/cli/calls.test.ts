import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { readCall } from '../../src/cli/arguments';
import { fewest } from '../harness/terminal';

describe('a call for information', () => {
  it.each(['--help', '-h', 'help', 'wheels --help'])('%s lists the commands', async (call) => {
    expect(await fewest(call)).toEqual({
      code: 0,
      out: expect.stringMatching(/fewest courtyard.*fewest wheels.*fewest serve/s),
      err: '',
    });
  });

  it.each(['--version', '-v'])('%s prints the package’s version', async (call) => {
    expect(await fewest(call)).toEqual({ code: 0, out: `${version}\n`, err: '' });
  });
});

describe('a wrong call exits 2, names its fault and points to the help', () => {
  it.each([
    ['', 'expected a command'],
    ['yard', '“yard”'],
    ['wheels --fast', '--fast'],
    ['wheels a b', '“b”'],
    ['wheels --colour 1', '--colour'],
    ['wheels --max-moves', '--max-moves'],
    ['wheels --max-moves 1.5', '“1.5”'],
    ['wheels --max-moves=-1', '“-1”'],
    ['wheels --check -', 'standard input'],
    ['courtyard --max-moves 3', '--max-moves'],
    ['courtyard --colour 0', '“0”'],
    ['courtyard --colour red', '“red”'],
    ['courtyard in --colour 1 --check out', '--colour'],
    ['wheels --to 1,2,3', '24 numbers'],
    ['wheels --to x --method', 'cannot go with --to'],
    ['wheels --all --method', 'cannot go with --method'],
    ['wheels --all --svg', 'cannot go with --all'],
    ['wheels in --all --check out', 'cannot go with --all'],
    ['wheels --toy cube', '“cube”'],
    ['wheels --method --max-moves 20', '--method has no limit'],
    ['wheels in --method --check out', 'cannot go with --method'],
    ['wheels --svg --max-moves 20', 'cannot go with --max-moves'],
    ['wheels --svg --json', 'cannot go with --json'],
    ['courtyard in --svg --check out', 'cannot go with --check'],
    ['courtyard --toy novice', '--toy'],
    ['courtyard --method', '--method'],
    ['tests', 'expected a puzzle'],
    ['tests yard folder', '“yard”'],
    ['tests wheels', 'folder'],
    ['tests wheels a b', '“b”'],
    ['stress wheels', 'your program'],
    ['stress wheels --', 'your program'],
    ['stress wheels --fast ./a.out', '--fast'],
    ['stress -- ./a.out', 'expected a puzzle'],
    ['stress wheels --seconds 0 -- ./a.out', '“0”'],
    ['stress wheels --timeout soon -- ./a.out', '“soon”'],
    ['stress wheels --files b.in -- ./a.out', 'two different names'],
    ['stress wheels --files b.in b.in -- ./a.out', 'two different names'],
    ['stress wheels --files ../b.in b.out -- ./a.out', 'no folder'],
    ['stress wheels --json -- ./a.out', '--json'],
    ['serve folder', '“folder”'],
    ['serve --json', '--json'],
    ['serve --port 65536', '“65536”'],
  ])('%j', async (call, fault) => {
    const { code, out, err } = await fewest(call);
    expect({ code, out }).toEqual({ code: 2, out: '' });
    expect(err).toContain(fault);
    expect(err).toContain('fewest --help');
  });
});

it.each([
  ['stress wheels ./a.out', './a.out'],
  ['stress wheels python3 -u b.py --help', 'python3 -u b.py --help'],
  ['stress wheels --seed x --files b.in b.out java -cp . Main', 'java -cp . Main'],
  ['stress --files=b.in - wheels --seconds=2 cargo run -- --seed 2', 'cargo run -- --seed 2'],
  ['--seed x stress wheels -- -odd', '-odd'],
])('the program in %j is %j', (call, program) => {
  expect(readCall(call.split(' '))).toMatchObject({
    puzzle: 'wheels',
    program: program.split(' '),
  });
});
