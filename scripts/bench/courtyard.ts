/** Reading and solving a yard, at the contest's largest size and at a hundred times the tiles. */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateYard } from '../../src/core/courtyard/generate';
import { solveYard } from '../../src/core/courtyard/solve';
import { formatYard } from '../../src/core/courtyard/yard';
import { readInput } from '../../src/core/input';
import { range } from '../../src/core/lists';
import { median, megabytes, ms, output, race, report } from './measure';

const TILE_RATIO = 100;

/** A yard that takes N + 1 strokes. Both sizes have 199 colours, so a tile is as long in either. */
export function yardText(size: number, seed = 'bench'): string {
  const yard = generateYard({ seed, size, colours: 199, extra: 1 });
  assert.ok(yard);
  return formatYard(yard);
}

function readAndSolve(bytes: Uint8Array): void {
  const input = readInput(bytes, 'courtyard');
  assert.ok(input.ok && input.value.puzzle === 'courtyard');
  assert.equal(solveYard(input.value.yard).plan.length, input.value.yard.size + 1);
}

/** The most memory that the command holds for this input. */
function peakBytes(folder: string, text: string): number {
  const [file, probe] = [join(folder, 'yard.txt'), join(folder, 'probe.cjs')];
  writeFileSync(file, text);
  // Linux would count the parent's memory in maxRSS, so its own record of the peak comes first.
  writeFileSync(
    probe,
    `process.on('exit', () => {
      const fs = require('fs');
      const status = fs.existsSync('/proc/self/status') ? fs.readFileSync('/proc/self/status') : '';
      fs.writeSync(1, String(/VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS));
    });`,
  );
  const run = () => output(process.execPath, '-r', probe, 'dist/cli/fewest.cjs', 'courtyard', file);
  return 1024 * median(range(3).map(() => Number(run().split('\n').at(-1))));
}

export function benchCourtyard(folder: string): void {
  const [small, large] = [yardText(200), yardText(2000)];
  const [smallBytes, largeBytes] = [Buffer.from(small), Buffer.from(large)];
  const time = race(11, {
    small: () => range(TILE_RATIO).forEach(() => readAndSolve(smallBytes)),
    large: () => readAndSolve(largeBytes),
  });
  const times = `${ms(time.small / TILE_RATIO)}, ${ms(time.large)}`;
  report('Courtyard 200² and 2,000², time a tile', times, time.large / time.small, { atMost: 1 });

  const floor = peakBytes(folder, '2 1 1 1 1 1');
  const [less, more] = [small, large].map((text) => peakBytes(folder, text) - floor);
  const sizes = `${megabytes(less)}, ${megabytes(more)}`;
  report('  peak memory above a 2×2 yard, a tile', sizes, more / less / TILE_RATIO, { atMost: 1 });
}
