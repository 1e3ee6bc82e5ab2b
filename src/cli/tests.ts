/** `fewest tests`: the numbered set that the page offers too. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { courtyardSamples } from '../core/courtyard/samples';
import type { Puzzle } from '../core/input';
import { filesOf, type Sample } from '../core/sample';
import { wheelsSamples } from '../core/wheels/samples';
import { WheelsSolver } from '../core/wheels/solver/solvers';
import { finish } from '../core/work';
import type { TestsCall } from './arguments';
import { causeOf, EXIT, Failure, type Terminal } from './terminal';

const SAMPLES: Record<Puzzle, (seed: string) => Sample[]> = {
  courtyard: courtyardSamples,
  wheels: (seed) => finish(wheelsSamples(new WheelsSolver(), seed)),
};

export async function writeTests(terminal: Terminal, call: TestsCall): Promise<number> {
  const { puzzle, folder, seed } = call;
  const samples = SAMPLES[puzzle](seed);
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, text] of filesOf(samples)) await writeFile(join(folder, name), text);
  } catch (error) {
    throw new Failure(`cannot write the tests in ${folder}: ${causeOf(error)}.`);
  }
  terminal.print(`Wrote ${samples.length} tests in ${folder}: 01.in, 01.ans and so on.\n`);
  return EXIT.answered;
}
