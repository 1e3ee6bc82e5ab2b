/** npm run bench -- [--only PART,PART] [--earlier OTHER/dist] [path of a twsearch binary] */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchCoach } from './coach';
import { benchCourtyard } from './courtyard';
import { benchFrames } from './frames';
import { benchGif } from './gif';
import { benchLarge } from './large';
import { withSite } from './site';
import { benchStart } from './start';
import { benchContest, benchPairs, benchWheels } from './wheels';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, earlier: { type: 'string' }, twsearch: { type: 'string' } },
});
const rivals = { earlier: values.earlier, twsearch: values.twsearch ?? positionals.at(0) };

const PARTS = new Map<string, (folder: string) => void | Promise<void>>([
  ['wheels', (folder) => benchWheels(folder, rivals)],
  ['contest', benchContest],
  ['pairs', benchPairs],
  ['coach', benchCoach],
  ['courtyard', benchCourtyard],
  ['start', () => withSite((site) => benchStart(site, rivals.earlier))],
  ['frames', () => withSite(benchFrames)],
  ['large', () => withSite(benchLarge)],
  ['gif', () => withSite(benchGif)],
]);

const names = (values.only ?? [...PARTS.keys()].join(','))
  .replace('browser', 'start,frames,large,gif')
  .split(',');
const chosen = names.map((name) => {
  const part = PARTS.get(name);
  if (!part) throw new Error(`--only takes some of: ${[...PARTS.keys()].join(',')},browser`);
  return part;
});

const folder = mkdtempSync(join(tmpdir(), 'fewest-bench-'));
try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const part of chosen) await part(folder);
} finally {
  rmSync(folder, { recursive: true });
}
