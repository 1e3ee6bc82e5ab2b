/** Searches all positions of the wheels, and writes the counts and the hardest as the app's data. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { DISTINCT_SLOTS, LAST_PIECE } from '../../src/core/wheels/position';
import { BreadthFirstSearch } from '../../src/core/wheels/solver/breadthFirst';
import { GOALS, hasAnyColours, TOYS, type Toy } from '../../src/core/wheels/toys';
import { finish } from '../../src/core/work';
import { levels, type Level } from './search';

const DATA = new URL('../../src/core/wheels/data', import.meta.url);

const seconds = () => `${process.uptime().toFixed(0)} s`;
const grouped = (count: number) => count.toLocaleString('en').padStart(14);

console.log(`distance${'positions'.padStart(14)}${'so far'.padStart(16)}`);
const found: Level[] = [];
let total = 0;
for (const level of levels()) {
  found.push(level);
  total += level.count;
  const distance = String(level.distance).padStart(8);
  console.log(`${distance}${grouped(level.count)}  ${grouped(total)}  ${seconds()}`);
}

const hardest = found[found.length - 1]
  .positions()
  .map((position) => DISTINCT_SLOTS.map((slot) => position[slot].toString(LAST_PIECE + 1)).join(''))
  .toSorted();

/** The other toys are small enough to keep every position. */
function countsOf(toy: Toy): number[] {
  const search = new BreadthFirstSearch([GOALS[toy]], hasAnyColours({ toy }));
  const counts = [];
  for (let count = 1; count > 0; count = finish(search.grow())) counts.push(count);
  return counts;
}

const counts = TOYS.map((toy) => [
  toy,
  toy === 'classic' ? found.map((level) => level.count) : countsOf(toy),
]);

mkdirSync(DATA, { recursive: true });
for (const [name, data] of [
  ['counts.json', Object.fromEntries(counts)],
  ['hardest.json', hardest],
] as const) {
  writeFileSync(new URL(name, DATA), `${JSON.stringify(data, null, 2)}\n`);
}

const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
console.log(
  `Wrote the counts and ${hardest.length} hardest positions: ${seconds()}, ${megabytes} MB.`,
);
