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
  await expect(app.caption).toHaveText('Streak: 1 dayCopy result');

  await visitOn(app, page, '2030-02-01');
  await expect(app.notices).toContainText('There is a new puzzle of the day');
  await app.button('Play it').tap();
  await expect(app.status).toHaveText('9 from solved');
  await expect(app.notices).toHaveCount(0);
  expect(await piecesShown(page)).not.toBe(first);
  await winByKeys(app, page);
  await expect(app.caption).toHaveText('Streak: 2 daysCopy result');

  await app.button('Copy result').tap();
  await expect(app.button('Copied')).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    'Fewest · Wheels · 2030-02-01',
    'Perfect: the fewest possible! (coach on, no hints)',
    expect.stringMatching(/^\d+:\d\d · Streak: 2 days$/),
  ]);
  await expect(await app.section('Your results')).toContainText(/Feb 1.*Jan 31/);
});

test('a page that stays open announces the new day', async ({ app, page }) => {
  await page.clock.install({ time: '2030-01-31T22:00Z' });
  await app.open('courtyard');
  await page.clock.fastForward('03:00:00');
  await app.button('Play it').tap();
  await expect(app.status).toHaveText('8 from solved');
  await expect(await app.section('More games')).toContainText('seed 2030-02-01');
});

test('a solution that was watched counts, however the game is reached again', async ({
  app,
  page,
}) => {
  await visitOn(app, page, '2030-01-31');
  await app.click('Puzzle of the day');
  await expect(app.status).toHaveText('9 from solved');
  await app.paste(await piecesShown(page));
  await expect(app.status).toContainText('9 moves');
  await app.mode('Play');
  await app.deal('Easy');
  await app.click('Puzzle of the day');
  await expect(app.status).toHaveText('9 from solved');
  await winByKeys(app, page);
  await expect(app.status).toContainText('after seeing the solution');
});
