/** The animation of the longest solution, from the click to the file. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { megabytes, ms, report } from './measure';
import { click, DESKTOP, LONGEST, type Site } from './site';

export const benchGif = (site: Site): Promise<void> =>
  site.visit(DESKTOP, LONGEST, async (page) => {
    await click(page, 'Share');
    await page.getByRole('button', { name: 'GIF' }).waitFor();
    const started = performance.now();
    const [download] = await Promise.all([
      page.waitForEvent('download', { timeout: 0 }),
      click(page, 'GIF'),
    ]);
    const time = performance.now() - started;
    const file = readFileSync(await download.path());
    assert.equal(file.toString('latin1', 0, 6), 'GIF89a');
    report('A GIF of 26 moves, against 5 s', ms(time), time / 5000, { atMost: 1 });
    report('  its size, against 5 MB', megabytes(file.length), file.length / 5e6, { atMost: 1 });
  });
