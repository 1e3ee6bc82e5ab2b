import { SOLVED } from '../harness/fixtures';
import { expect, PHONE, routeTo, test } from './app';
import { turned } from './boards';

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test('a double click on GIF makes the file, and does not cancel it', async ({ app, page }) => {
  await app.openYard();
  await app.share();
  await Promise.all([page.waitForEvent('download'), app.button('GIF').dblclick({ delay: 30 })]);
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
});

test('a double click leaves a dialog open, and steps twice', async ({ app }) => {
  await app.open('wheels');
  await app.answered();
  await app.button('Step forward').dblclick();
  await expect(app.scrubber).toHaveValue('2');
  await app.button('Share').dblclick();
  await expect(app.button('Copy the link')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** With its own times, so that a busy machine cannot make two single taps of it. */
  async function doubleTap(page, locator) {
    const [x, y] = await middleOf(locator);
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: start + at * 0.06,
      });
      await page.waitForTimeout(60);
    }
  }

  test('a double tap on the next game takes no hint in it', async ({ app, page }) => {
    await app.open(`${routeTo(turned(SOLVED, '1'))}&mode=play`);
    await expect(app.score).toContainText('0 made');
    await page.keyboard.press('3');
    await expect(app.status).toContainText('Solved');
    await doubleTap(page, page.locator('.controls .primary'));
    await expect(app.score).toContainText('0 made');
    await app.answered();
    await expect(page.locator('.hinted')).toHaveCount(0);
  });

  test('a double tap on “Paste or open” opens no example', async ({ app, page }) => {
    await app.open('wheels');
    await app.panel('Paste or open');
    await expect(app.button('The goal')).toBeVisible();
    await app.click('Close');
    await doubleTap(page, app.button('Paste or open'));
    await expect(app.dialog).toBeVisible();
    await expect(app.status).toContainText('16 moves');
  });
});
