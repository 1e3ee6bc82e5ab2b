import type { Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serve } from '../src/cli/serve';

const SITE = 'dist/app';

/** The most gzipped JavaScript that the first screen may fetch, in either language. */
export const FIRST_SCREEN_BYTES = 165_000;

/** Each file that a first visit fetches until its answer shows, with its gzipped size. */
export async function firstScreen(browser: Browser, route: string, locale: string) {
  const { server, url } = await serve(SITE, 0);
  const paths = new Set<string>();
  server.on('request', (request) =>
    paths.add(request.url === '/' ? '/index.html' : `${request.url}`),
  );
  // The offline copy is fetched behind the first screen, and is no part of it.
  const context = await browser.newContext({ locale, serviceWorkers: 'block' });
  try {
    const page = await context.newPage();
    await page.goto(`${url}#/${route}`, { waitUntil: 'networkidle' });
    await page.getByRole('status').getByText(/^\d+ /).waitFor();
  } finally {
    await context.close();
    server.close();
  }
  return [...paths].map((path) => ({ path, bytes: gzipSync(readFileSync(SITE + path)).length }));
}

export const scriptBytes = (files: { path: string; bytes: number }[]): number =>
  files.filter(({ path }) => path.endsWith('.js')).reduce((sum, { bytes }) => sum + bytes, 0);
