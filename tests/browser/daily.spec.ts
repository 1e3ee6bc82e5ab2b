import { expect, PHONE, test } from './app';
import { piecesShown, winByKeys } from './boards';

test.use({ ...PHONE, timezoneId: 'UTC', permissions: ['clipboard-read', 'clipboard-write'] });

async function visitOn(app, page, day) {
  await page.clock.setFixedTime(`${day}T12:00Z`);
  await page.goto('about:blank');
  await app.open('wheels');
}

test('each day has its puzzle and its result, and they make a streak', async ({ app, page }) => {
  await visitOn(app, page, '2030-01-31');
  await expect(app.notices).toHaveCount(0);
  await expect(app.button('Puzzle of the day')).toBeInViewport({ ratio: 1 });
  await app.button('Puzzle of the day').tap();
  await expect(app.status).toHaveText('9 from solved');
  const first = await piecesShown(page);
  await winByKeys(app, page);
  await expect(app.caption).toContainText('Streak: 1 day');

  await visitOn(app, page, '2030-02-01');
  await expect(app.notices).toContainText('There is a new puzzle of the day');
  await app.button('Play it').tap();
  await expect(app.status).toHaveText('9 from solved');
  await expect(app.notices).toHaveCount(0);
  expect(await piecesShown(page)).not.toBe(first);
  await winByKeys(app, page);
  await expect(app.caption).toContainText('Streak: 2 days');

  await app.button('Copy result').tap();
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Fewest · Wheels · 2030-02-01 · 9 moves, 0:\d\d · Perfect: the fewest possible! · Streak: 2 days · http\S+challenge=\S+$/,
  );
  await expect(await app.progress()).toContainText(/Streak: 2 days.*Feb 1.*Jan 31/);
});

test('a page that stays open announces the new day', async ({ app, page }) => {
  await page.clock.install({ time: '2030-01-31T22:00Z' });
  await app.open('courtyard');
  await page.clock.fastForward('03:00:00');
  await app.button('Play it').tap();
  await expect(app.status).toHaveText('8 from solved');
  expect(await app.currentGame()).toContain('seed 2030-02-01');
});
