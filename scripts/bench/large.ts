/** Large inputs on a desktop: the wait after a paste, frame rates, and the worker's latency. */
import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { contestInput } from '../../src/core/wheels/contest';
import { HARDEST } from '../../src/core/wheels/census';
import { MAX_DISTANCE } from '../../src/core/wheels/moves';
import { randomPosition } from '../../src/core/wheels/deal';
import { yardText } from './courtyard';
import { median, ms, report } from './measure';
import { ratesOf } from './rates';
import { DESKTOP, paste, type Site } from './site';

const FRAME_MS = 1000 / 60;

async function benchWorker(page: Page): Promise<void> {
  const file = readdirSync('dist/app/assets').find((name) => name.startsWith('worker'));
  const { cancels, answers } = await page.evaluate(
    (given) => probes.worker(given.url, given.positions),
    { url: `assets/${file}`, positions: HARDEST },
  );
  assert.ok(answers.every(({ length }) => length === MAX_DISTANCE));
  const times = answers.map(({ time }) => time);
  const worst = Math.max(...times);
  const figures = `median ${ms(median(times))}, worst ${ms(worst)}`;
  report('The 622 hardest in the worker, against a frame', figures, worst / FRAME_MS, {
    atMost: 1,
  });
  const waits = `median ${ms(median(cancels))}, worst ${ms(Math.max(...cancels))}`;
  report('A cancel while a table is built', waits);
}

async function benchPage(page: Page): Promise<void> {
  const rates = await ratesOf(page);
  const waits = [];
  for (const round of range(7)) {
    await paste(page, '3 2 1 2 1 2 1 1 1 2 2', '4 strokes');
    await page.waitForTimeout(300);
    waits.push((await paste(page, yardText(200, String(round)), '201 strokes')).time);
  }
  const wait = median(waits);
  report('200²: paste to answer, against 100 ms', ms(wait), wait / 100, { atMost: 1 });

  await page.waitForTimeout(1000);
  await rates.playback('200²: playback', 0.9);
  await rates.scrubbing('200²: scrubbing', 0.9);
  await page.getByRole('radio', { name: 'Edit' }).click();
  await rates.dragging('200²: drawing', 'draw', 0.9);

  const large = await paste(page, yardText(2000), '2001 strokes');
  report('2,000²: paste to answer', `${ms(large.time)}, longest frame ${ms(large.longest)}`);
  await page.waitForTimeout(1000);
  await rates.playback('2,000²: playback');

  const random = seededRandom('batch');
  await paste(page, contestInput(range(100_000).map(() => randomPosition(random))), 'moves');
  await rates.measure('100,000 positions: while they are solved', 'idle');
}

export async function benchLarge(site: Site): Promise<void> {
  await site.visit(DESKTOP, 'courtyard', benchWorker);
  await site.visit(DESKTOP, 'courtyard', benchPage);
}
