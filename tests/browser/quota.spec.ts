/** A storage that is really full, since browsers fail differently from any error that a test fakes. */
import { FIREFOX, CHROMIUM } from '../../scripts/browsers';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { COURTYARD_INPUT } from '../harness/fixtures';
import { expect, test } from './app';

/** The offline copy takes about 1,300 kB of it. */
const QUOTA_KB = 3072;
const SIZE = 500;

test.use({
  launchOptions: [
    ({ browserName }, provide) =>
      provide({
        executablePath: browserName === 'firefox' ? FIREFOX : CHROMIUM,
        firefoxUserPrefs: { 'dom.quotaManager.temporaryStorage.fixedLimit': QUOTA_KB },
      }),
    { scope: 'worker' },
  ],
});

/** Half a megabyte that no browser can compress. */
function noisyYard(seed) {
  const random = seededRandom(String(seed));
  const row = () => range(SIZE).map(() => 1 + random(2000));
  return `${SIZE} 2000\n${range(SIZE)
    .map(() => row().join(' '))
    .join('\n')}`;
}

/** Runs in the page. */
const storedDrafts = () =>
  new Promise((resolve) => {
    indexedDB.open('fewest').onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction('records').objectStore('records').getAll();
      request.onsuccess = () =>
        resolve(request.result.filter(({ data }) => data?.kind === 'draft').length);
      database.close();
    };
  });

test('a full storage says so, frees room, and saves what fits @main', async ({
  app,
  page,
  browserName,
}) => {
  test.slow();
  if (browserName === 'chromium') {
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(app.url);
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: QUOTA_KB * 1024 });
  }
  await app.open('courtyard');
  const rows = app.dialog.locator('.recent-row');
  const PASTED = 8;
  for (const count of range(PASTED)) {
    await app.paste(noisyYard(count));
    await app.menu('Recent');
    await expect(rows).toHaveCount(count + 1);
    await app.dialog.getByRole('button', { name: 'Close' }).click();
  }
  await expect(app.notices.filter({ hasText: 'cannot save' })).toContainText('storage is full');

  await page.reload();
  await app.menu('Recent');
  const kept = await rows.count();
  expect([kept > 0, kept < PASTED]).toEqual([true, true]);
  await app.dialog.getByRole('button', { name: 'Close' }).click();
  await app.paste(noisyYard('one too many'));
  await expect(app.notices.filter({ hasText: 'storage is full' })).toBeVisible();

  await app.menu('Recent');
  await expect(rows).toHaveCount(kept + 1);
  // The newest stays, and has room once the others are gone.
  for (const at of range(kept))
    await rows
      .nth(at + 1)
      .getByRole('button', { name: /^Delete/ })
      .click();
  await app.dialog.getByRole('button', { name: 'Close' }).click();
  await expect(async () => {
    // Chromium keeps the room of a large record that was read until the page's next collection.
    if (browserName === 'chromium') await page.requestGC();
    await expect(app.notices.filter({ hasText: 'cannot save' })).toBeHidden({ timeout: 1000 });
  }).toPass();
  await app.paste(COURTYARD_INPUT);
  await expect(app.status).toContainText('4 strokes');
  await expect.poll(() => page.evaluate(storedDrafts), { timeout: 60_000 }).toBe(2);

  await page.reload();
  await expect(app.status).toContainText('4 strokes');
  await app.menu('Recent');
  await expect(rows.locator('b')).toHaveText(['Yard, 3×3', `Yard, ${SIZE}×${SIZE}`]);
});

for (const room of [700, 1200]) {
  test(`the app starts again though only ${room} kB of its files fitted @main`, async ({
    app,
    page,
    browserName,
  }) => {
    test.skip(browserName !== 'firefox', 'Only Firefox reports no error for such a file.');
    // A page of the same origin fills the storage before the service worker is installed.
    await page.goto(`${app.url}icon.svg`);
    await page.evaluate(async (kilobytes) => {
      const noise = Array.from({ length: kilobytes }, () =>
        crypto.getRandomValues(new Uint8Array(1024)),
      );
      await (await caches.open('other')).put('/noise', new Response(new Blob(noise)));
    }, QUOTA_KB - room);
    await app.open('courtyard');
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await page.reload();
    await expect(app.status).toContainText('7 strokes');
    await app.mode('Learn');
    await app.mode('Edit');
  });
}
