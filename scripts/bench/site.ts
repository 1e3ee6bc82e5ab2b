/** The built site in Chromium, with the benchmark's probes in each page. */
import { chromium, type Browser, type Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { build } from 'vite';
import { serve } from '../../src/cli/serve';
import { HARDEST } from '../../src/core/wheels/census';
import { positionParameter } from '../../src/core/wheels/position';
import { CHROMIUM } from '../browsers';

export interface Device {
  readonly viewport: { width: number; height: number };
  readonly deviceScaleFactor: number;
  /** How many times slower the page's thread runs. Chromium does not slow a worker. */
  readonly slowdown: number;
}

export const DESKTOP: Device = {
  viewport: { width: 1280, height: 720 },
  deviceScaleFactor: 1,
  slowdown: 1,
};

export const SLOW_PHONE: Device = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  slowdown: 6,
};

/** The route of a position that takes 26 moves. */
export const LONGEST = `wheels?${positionParameter(HARDEST[0])}`;

export interface Site {
  readonly browser: Browser;
  /** A first visit, with nothing stored or cached. The work begins once the answer shows. */
  visit<Result>(
    device: Device,
    route: string,
    work: (page: Page) => Promise<Result>,
    folder?: string,
  ): Promise<Result>;
}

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

export async function withSite(bench: (site: Site) => Promise<void>): Promise<void> {
  const script = await probesScript();
  const browser = await chromium.launch({ executablePath: CHROMIUM });

  const visit: Site['visit'] = async (
    { slowdown, ...screen },
    route,
    work,
    folder = 'dist/app',
  ) => {
    const { server, url } = await serve(folder, 0);
    const page = await browser.newPage({ ...screen, locale: 'en', serviceWorkers: 'block' });
    try {
      await page.addInitScript(script);
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await page.goto(`${url}#/${route}`, { waitUntil: 'commit' });
      await page.evaluate(() => probes.opening);
      return await work(page);
    } finally {
      await page.close();
      server.close();
    }
  };

  try {
    console.log(`Chromium ${browser.version()}`);
    await bench({ browser, visit });
  } finally {
    await browser.close();
  }
}

export const click = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export const paste = (page: Page, text: string, answer: string) =>
  page.evaluate((given) => probes.paste(given.text, given.answer), { text, answer });
