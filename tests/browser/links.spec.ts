import { COURTYARD_INPUT, EIGHTEEN, SOLVED } from '../harness/fixtures';
import { appOn, expect, routeTo, test } from './app';
import { piecesShown, settled, turned, winByKeys } from './boards';

const LINK = routeTo(EIGHTEEN);

async function inAnotherBrowser(browser, link, check) {
  const page = await browser.newPage();
  await page.goto(link);
  await check(appOn(page, link), page);
  await page.close();
}

test('a link carries a yard and its strokes to another browser @main', async ({ app, browser }) => {
  await app.openYard();
  await app.click('Why not fewer?');
  await app.click('Colour 2: 5 strokes');
  await app.click('Back to the plan');
  await expect(app.status).toContainText('5 strokes');
  await app.click('Step forward');
  await inAnotherBrowser(browser, await app.sharedLink(), async (other) => {
    await expect(other.status).toContainText('5 strokes');
    await expect(other.text).toHaveValue(COURTYARD_INPUT.trim());
    await expect(other.scrubber).toHaveValue('1');
  });
});

test('a link carries a position and its moves', async ({ app, page, browser }) => {
  await app.open(LINK);
  await page.keyboard.type('1123');
  await settled(page);
  await inAnotherBrowser(browser, await app.sharedLink(), async (other, otherPage) => {
    await expect(other.chips).toContainText(['L2', 'R', "L'"]);
    await expect(other.scrubber).toHaveValue('4');
    expect(await piecesShown(otherPage)).toBe(turned(EIGHTEEN, '1123'));
  });
});

test('a link from a game opens it unplayed, and can earn a result', async ({
  app,
  page,
  browser,
}) => {
  await app.open('wheels');
  await app.mode('Play');
  await app.deal('Medium');
  const start = await piecesShown(page);
  await page.keyboard.press('1');
  await inAnotherBrowser(browser, await app.sharedLink(), async (other, otherPage) => {
    await expect(other.status).toHaveText('6 from solved');
    await expect(otherPage.locator('.move, .output-line, .wheels-hints text')).toHaveCount(0);
    expect(await piecesShown(otherPage)).toBe(start);
    await winByKeys(other, otherPage);
    await expect(await other.progress()).toContainText('Medium6 (fewest 6)');
  });
});

test('Share leaves out moves that are too many for a link', async ({ app, page, browser }) => {
  await app.open(`${LINK}&moves=${'12'.repeat(5000)}&at=10000`);
  await app.answered();
  await page.keyboard.press('1');
  await app.share();
  await expect(app.dialog).toContainText('too many moves for a link');
  await app.click('Close');
  await inAnotherBrowser(browser, await app.sharedLink(), async (other) => {
    await expect(other.status).toContainText('18 moves');
    await expect(other.notices).toHaveCount(0);
  });
});

test('the link is copied', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(routeTo(SOLVED));
  await app.share();
  await app.click('Copy the link');
  await expect(app.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test('with no clipboard, the link is shown ready to copy', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await app.open(routeTo(SOLVED));
  await app.share();
  await app.click('Copy the link');
  const field = page.getByRole('textbox', { name: /copy by hand/ });
  await expect(field).toBeFocused();
  const selected = ({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd);
  expect(await field.evaluate(selected)).toBe(page.url());
});

for (const broken of ['wheels?position=1-2-3', `${LINK}&moves=5`, 'courtyard?v=1&yard=AAAA', 'x']) {
  test(`the broken link ${broken.slice(-22)} leaves a working app`, async ({ app, page }) => {
    await app.open(broken);
    await expect(page.getByRole('alert')).toContainText('link');
    await app.answered();
    await page.keyboard.press('End');
    await expect(app.status).toContainText('Solved');
  });
}

const DETOURS = {
  'a move': [(page) => page.keyboard.press('2'), 2],
  'a reload': [(page) => page.reload(), 1],
  'the other puzzle': [(page) => page.getByRole('link', { name: 'Courtyard' }).click(), 2],
};

for (const [detour, [take, steps]] of Object.entries(DETOURS)) {
  test(`Back returns to what a link replaced, after ${detour}`, async ({ app, page }) => {
    await app.open('wheels');
    await app.example('Five moves from home');
    await expect(app.status).toContainText(/^5 moves/);
    await app.open(LINK);
    await expect(app.status).toContainText('18 moves');
    await take(page);
    for (let step = 0; step < steps; step++) {
      await app.answered();
      await page.goBack();
    }
    await expect(app.status).toContainText(/^5 moves/);
  });
}

test('a link leaves the game alone, and Back and Forward behave @main', async ({ app, page }) => {
  await app.open('wheels');
  await app.mode('Play');
  await page.keyboard.press('1');
  await expect(app.score).toContainText('1 made');
  const inGame = await piecesShown(page);
  await app.open(LINK);
  await expect(app.status).toContainText('18 moves');
  await page.evaluate(() => history.back());
  await expect(app.score).toContainText('1 made');
  expect(await piecesShown(page)).toBe(inGame);
  await page.evaluate(() => history.forward());
  await expect(app.status).toContainText('18 moves');
  await app.mode('Play');
  expect(await piecesShown(page)).toBe(inGame);
});
