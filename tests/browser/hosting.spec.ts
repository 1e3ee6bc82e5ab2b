import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { FIRST_SCREEN_BYTES, firstScreen, scriptBytes } from '../../scripts/first-screen';
import { serve } from '../../src/cli/serve';
import { applyMoves } from '../../src/core/wheels/moves';
import { GOAL } from '../../src/core/wheels/position';
import { MODES } from '../../src/store/model/records';
import { EIGHTEEN } from '../harness/fixtures';
import { appOn, expect, stop, test } from './app';

const ANSWER = /\d+ (moves|strokes)/;
const ASSETS = readdirSync('dist/app/assets').map((name) => `assets/${name}`);

const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

function copyOfSite(info) {
  const root = info.outputPath('site');
  cpSync('dist/app', root, { recursive: true });
  return root;
}

test.describe('offline', () => {
  test('after one visit, all that loads on first use works @main', async ({ app, page, site }) => {
    await app.open('courtyard');
    await installed(page);
    await stop(site);
    await page.reload();
    await expect(app.status).toContainText('7 strokes');
    for (const mode of MODES) await app.mode(mode);
    await app.mode('Watch');
    await app.paste(EIGHTEEN);
    await expect(app.status).toContainText('18 moves');
    await page.getByRole('radio', { name: /method/i }).click();
    await expect(app.status).toContainText(/shortest.*18/i);
    for (const mode of MODES) await app.mode(mode);
    await app.menu('Settings and data');
    await app.dialog.getByRole('radio', { name: 'Русский' }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  });

  test('a GIF can be made', async ({ app, page, site }) => {
    await app.open('courtyard');
    await installed(page);
    await stop(site);
    await app.click('Share');
    expect((await app.download(app.button('GIF'))).toString('latin1', 0, 6)).toBe('GIF89a');
  });

  test('every built file is at hand', async ({ app, page, site }) => {
    await app.open('courtyard');
    await installed(page);
    await stop(site);
    const fetched = await page.evaluate(
      (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).ok && path)),
      ASSETS,
    );
    expect(fetched).toEqual(ASSETS);
  });

  test('it opens under a sub-path, by any of its addresses', async ({ app, page, site }) => {
    const prefix = '/some/where';
    site.server.prependListener('request', (request) => {
      request.url = request.url.startsWith(prefix) ? request.url.slice(prefix.length) : '/outside';
    });
    await page.goto(`${app.url}some/where/#/wheels`);
    await expect(app.status).toContainText(ANSWER);
    await installed(page);
    await stop(site);
    for (const ending of ['index.html', '?from=mail', '']) {
      await page.goto(`${app.url}some/where/${ending}#/wheels`);
      await expect(app.status).toContainText(ANSWER);
    }
  });
});

test('at a site’s root, the neighbouring pages stay their own @main', async ({ page }, info) => {
  const root = copyOfSite(info);
  mkdirSync(`${root}/notes`);
  const neighbours = ['about.html', 'notes/index.html'];
  for (const path of neighbours) writeFileSync(`${root}/${path}`, `<h1>${path}</h1>`);
  const site = await serve(root, 0);
  await appOn(page, site.url).open('courtyard');
  await installed(page);
  for (const path of neighbours) {
    await page.goto(site.url + path);
    await expect(page.getByRole('heading')).toHaveText(path);
  }
  await page.goto(`${site.url}missing`);
  await expect(page.locator('body')).toHaveText('Not found');
  await stop(site);
});

test('a new version is offered, and taken when asked for', async ({ app, page, site }, info) => {
  await app.open('courtyard');
  await installed(page);
  await expect(page.getByText('A new version')).toBeHidden();
  await page.reload();
  await stop(site);
  const root = copyOfSite(info);
  appendFileSync(`${root}/sw.js`, '\n// The next version.');
  const next = await serve(root, Number(new URL(app.url).port));
  await page.reload();
  await expect(page.getByText('A new version')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), app.click('Reload')]);
  await expect(app.status).toContainText('7 strokes');
  await expect(page.getByText('A new version')).toBeHidden();
  await stop(next);
});

test('opened from a file, it says how to run it', async ({ page }) => {
  await page.goto(pathToFileURL(resolve('dist/app/index.html')).href);
  await expect(page.getByRole('alert')).toContainText('fewest serve');
});

test.describe('when a script cannot load', () => {
  test.use({ serviceWorkers: 'block' });

  /** Makes the server lose the scripts with this name, until the returned function is called. */
  function lose({ server }, name) {
    function listener(request) {
      if (new RegExp(`^/assets/${name}-.*js$`).test(request.url)) request.url = '/lost';
    }
    server.prependListener('request', listener);
    return () => server.off('request', listener);
  }

  for (const name of ['index', 'mountApp', '(en|ru)']) {
    test(`without ${name}, the page says so, and starts on a reload`, async ({ page, site }) => {
      const restore = lose(site, name);
      await page.goto(site.url);
      await expect(page.getByRole('alert')).toContainText('could not start');
      restore();
      await page.reload();
      await expect(appOn(page, site.url).status).toContainText(ANSWER);
      await expect(page.getByText('could not start')).toHaveCount(0);
    });
  }

  test('without its language, the page says so in the other', async ({ app, site }) => {
    lose(site, 'en');
    await app.open('courtyard');
    await expect(app.notices).toContainText('английский текст');
    await expect(app.status).toContainText(/^7 /);
  });

  test('without the worker, it says so until there is one', async ({ app, site }) => {
    const restore = lose(site, 'worker');
    await app.open('courtyard');
    await expect(app.notices).toContainText('The solver could not');
    await expect(app.status).not.toContainText('Solving');
    restore();
    await app.paste(EIGHTEEN);
    await expect(app.status).toContainText('18 moves');
    await expect(app.notices.filter({ hasText: 'solver' })).toHaveCount(0);
  });

  test('without the animation, moves are still made', async ({ app, site }) => {
    lose(site, 'animateValue');
    await app.open(`wheels?position=${applyMoves(GOAL, [1, 2]).join('-')}`);
    await app.click('Play');
    await expect(app.status).toContainText('Solved');
  });

  for (const [name, reach] of Object.entries({
    DialogByName: (app) => app.click('Share'),
    EditPage: (_, page) => page.getByRole('radio', { name: 'Edit' }).click(),
  })) {
    test(`without ${name}, it says so and stays usable`, async ({ app, page, site }) => {
      lose(site, name);
      await app.open('courtyard');
      await reach(app, page);
      await expect(page.getByText('could not be loaded')).toBeVisible();
      await page.keyboard.press('Escape');
      await app.mode('Play');
    });
  }
});

test('the security policy refuses other inline scripts', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow(
    /Security Policy/,
  );
});

for (const route of ['courtyard', 'wheels']) {
  for (const locale of ['en', 'ru']) {
    test(`the first screen of the ${route} in ${locale} is within its budget`, async ({
      browser,
    }) => {
      const files = await firstScreen(browser, route, locale);
      const paths = files.map(({ path }) => path);
      expect(paths.filter((path) => /\/(worker|en|ru)-/.test(path))).toHaveLength(2);
      expect(paths.filter((path) => !/\.(html|js|css|svg|png|webmanifest)$/.test(path))).toEqual(
        [],
      );
      expect(scriptBytes(files)).toBeLessThanOrEqual(FIRST_SCREEN_BYTES);
    });
  }
}
