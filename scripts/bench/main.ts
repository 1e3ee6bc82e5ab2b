/** npm run bench -- [path of a twsearch binary] [--only wheels|courtyard|browser] */
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchBrowser } from './browser';
import { benchCourtyard } from './courtyard';
import { benchWheels } from './wheels';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, twsearch: { type: 'string' } },
});

const folder = mkdtempSync(join(tmpdir(), 'fewest-bench-'));
const parts = {
  wheels: () => benchWheels(folder, values.twsearch ?? positionals.at(0)),
  courtyard: () => benchCourtyard(folder),
  browser: benchBrowser,
};

try {
  const chosen = Object.entries(parts).filter(([name]) => name === (values.only ?? name));
  if (chosen.length === 0) throw new Error(`--only takes one of: ${Object.keys(parts).join(', ')}`);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  for (const [, run] of chosen) await run();
} finally {
  rmSync(folder, { recursive: true });
}
