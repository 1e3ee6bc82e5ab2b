import { appendFileSync, cpSync } from 'node:fs';
import { firstScreen, scriptBytes } from '../../scripts/first-screen';
import { serve } from '../../src/cli/serve';
import { EIGHTEEN } from '../reference/fixtures';
import { expect, stop, test } from './app';

const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

test('after one visit it works with no server, solver included @main', async ({
  app,
  page,
  site,
}) => {
  await app.open('courtyard');
  await installed(page);
  await stop(site);
  await page.reload();
  await expect(app.status).toContainText('7 strokes');
  await app.paste(EIGHTEEN);
  await expect(app.status).toContainText('18 moves');
  await app.mode('Play');
  await expect(app.status).toContainText('3 moves left');
});

test('it works under a sub-path, offline too', async ({ app, page, site }) => {
  const prefix = '/some/where';
  site.server.prependListener('request', (request) => {
    request.url = request.url.startsWith(prefix) ? request.url.slice(prefix.length) : '/outside';
  });
  await page.goto(`${app.url}some/where/#/wheels`);
  await expect(app.status).toContainText('16 moves');
  await installed(page);
  await stop(site);
  await page.reload();
  await expect(app.status).toContainText('16 moves');
});

test('a new version is offered, and taken when asked for', async ({ app, page, site }, info) => {
  await app.open('courtyard');
  await installed(page);
  await expect(page.getByText('A new version')).toBeHidden();
  await page.reload();
  await stop(site);
  const root = info.outputPath('next');
  cpSync('dist/app', root, { recursive: true });
  appendFileSync(`${root}/sw.js`, '\n// The next version.');
  const next = await serve(root, Number(new URL(app.url).port));
  await page.reload();
  await expect(page.getByText('A new version')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), app.click('Reload')]);
  await expect(app.status).toContainText('7 strokes');
  await expect(page.getByText('A new version')).toBeHidden();
  await stop(next);
});

test('the security policy refuses inline scripts', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(
    /Security Policy/,
  );
});

for (const [route, locale] of [
  ['courtyard', 'en'],
  ['wheels', 'ru'],
]) {
  test(`the first screen of the ${route} in ${locale} is within 150 kB, with no table`, async ({
    browser,
  }) => {
    const files = await firstScreen(browser, route, locale);
    expect(files.some(({ path }) => path.includes('worker'))).toBe(true);
    expect(scriptBytes(files)).toBeLessThanOrEqual(150_000);
    expect(files.filter(({ path }) => !/\.(html|js|css|svg|png|webmanifest)$/.test(path))).toEqual(
      [],
    );
  });
}
