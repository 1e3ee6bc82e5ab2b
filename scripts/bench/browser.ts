/** The built site in Chromium: frame rates, the wait after a paste, the worker, and the download. */
import { chromium, type Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { build } from 'vite';
import { serve } from '../../src/cli/serve';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { contestInput } from '../../src/core/wheels/contest';
import { HARDEST } from '../../src/core/wheels/hardest';
import { MAX_DISTANCE } from '../../src/core/wheels/moves';
import { randomPosition } from '../../src/core/wheels/scramble';
import { CHROMIUM } from '../browsers';
import { firstScreen, scriptBytes } from '../first-screen';
import { yardText } from './courtyard';
import { median, ms, report } from './measure';

const FRAME_MS = 1000 / 60;

async function probesScript(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      lib: { entry: 'scripts/bench/page/probes.ts', formats: ['iife'], name: 'unused' },
    },
  });
  assert.ok(Array.isArray(built));
  return built[0].output[0].code;
}

const frames = (page: Page, hand: Parameters<typeof probes.frames>[0]) =>
  page.evaluate((name) => probes.frames(name, 3000), hand);

const paste = (page: Page, text: string, answer: string) =>
  page.evaluate((given) => probes.paste(given.text, given.answer), { text, answer });

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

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
  const idle = (await frames(page, 'idle')).rate;
  async function reportRate(work: string, hand: Parameters<typeof frames>[1], atLeast?: number) {
    const { rate, longest } = await frames(page, hand);
    const figures = `${rate.toFixed(1)} fps, idle ${idle.toFixed(1)}, longest frame ${ms(longest)}`;
    report(work, figures, rate / idle, atLeast === undefined ? undefined : { atLeast });
  }

  const waits = [];
  for (const round of range(7)) {
    await paste(page, '3 2 1 2 1 2 1 1 1 2 2', '4 strokes');
    await page.waitForTimeout(300);
    waits.push((await paste(page, yardText(200, String(round)), '201 strokes')).time);
  }
  report('200²: paste to answer, against 100 ms', ms(median(waits)), median(waits) / 100, {
    atMost: 1,
  });

  await page.waitForTimeout(1000);
  await click(page, 'Play');
  await reportRate('200²: playback', 'idle', 0.9);
  await reportRate('200²: scrubbing', 'scrub', 0.9);
  await page.getByRole('radio', { name: 'Edit' }).click();
  await page.getByRole('application').hover();
  await page.mouse.down();
  await reportRate('200²: drawing', 'draw', 0.9);
  await page.mouse.up();

  const large = await paste(page, yardText(2000), '2001 strokes');
  report('2,000²: paste to answer', `${ms(large.time)}, longest frame ${ms(large.longest)}`);
  await page.waitForTimeout(1000);
  await click(page, 'Play');
  await reportRate('2,000²: playback', 'idle');

  const random = seededRandom('batch');
  await paste(page, contestInput(range(100_000).map(() => randomPosition(random))), 'moves');
  await reportRate('100,000 positions: while they are solved', 'idle');
}

export async function benchBrowser(): Promise<void> {
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const { server, url } = await serve('dist/app', 0);
  try {
    console.log(`Chromium ${browser.version()}`);
    for (const locale of ['en', 'ru']) {
      const bytes = scriptBytes(await firstScreen(browser, 'wheels', locale));
      const size = `${(bytes / 1000).toFixed(1)} kB`;
      report(`First screen (${locale}), against 150 kB`, size, bytes / 150_000, { atMost: 1 });
    }
    const page = await browser.newPage({ serviceWorkers: 'block' });
    await page.addInitScript(await probesScript());
    await page.goto(url);
    await page.getByText('7 strokes').first().waitFor();
    await benchWorker(page);
    await benchPage(page);
  } finally {
    await browser.close();
    server.close();
  }
}
