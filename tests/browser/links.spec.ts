import { COURTYARD_INPUT, EIGHTEEN } from '../reference/fixtures';
import { expect, test } from './app';
import { piecesShown } from './boards';

const LINK = `wheels?position=${EIGHTEEN.replaceAll(' ', '-')}`;

async function sharedLink(app, page) {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
  });
  await app.click('Share');
  await expect(page.getByText('Link copied.')).toBeVisible();
  return page.evaluate(() => window.copied);
}

test('a link carries a yard and its strokes to another browser @main', async ({
  app,
  page,
  browser,
}) => {
  await app.open('courtyard');
  await app.paste(COURTYARD_INPUT);
  await app.click('Colour 2: 5 strokes');
  await expect(app.status).toContainText('5 strokes');
  await app.click('Step forward');
  const other = await browser.newPage();
  await other.goto(await sharedLink(app, page));
  await expect(other.getByRole('status')).toContainText('5 strokes');
  await expect(other.getByRole('textbox')).toHaveValue(COURTYARD_INPUT.trim());
  await expect(other.getByRole('slider')).toHaveValue('1');
  await other.close();
});

test('a link carries a position and its moves', async ({ app, page, browser }) => {
  await app.open(LINK);
  await page.keyboard.type('1124');
  await expect(page.locator('.figure-of-wheels.still')).toBeVisible();
  const other = await browser.newPage();
  await other.goto(await sharedLink(app, page));
  await expect(other.locator('.move')).toHaveText(['1', '1', '2', '4']);
  expect(await piecesShown(other)).toBe(await piecesShown(page));
  await other.close();
});

for (const broken of ['wheels?position=1-2-3', `${LINK}&moves=5`, 'courtyard?v=1&yard=AAAA', 'x']) {
  test(`the broken link ${broken.slice(-22)} leaves a working app`, async ({ app, page }) => {
    await app.open(broken);
    await expect(page.getByRole('alert')).toContainText('link');
    await app.click('Go to end');
    await expect(app.status).toContainText('Solved');
  });
}

test('a drawing outlives two links and a reload', async ({ app, page }) => {
  await app.open('courtyard');
  const link = await sharedLink(app, page);
  await app.paste(COURTYARD_INPUT);
  await expect(app.status).toContainText('4 strokes');
  await app.mode('Edit');
  await app.click('Fill the yard');
  await page.goto(link);
  await expect(page.getByText('took the place of yours')).toBeVisible();
  await page.goto(`${link}&at=2`);
  await expect(page.getByRole('slider')).toHaveValue('2');
  await page.goto('about:blank');
  await app.open('courtyard');
  await app.menu('Bring back the previous puzzle');
  await expect(app.text).toHaveValue('3 2\n1 1 1\n1 1 1\n1 1 1');
});

const DETOURS = {
  'a move': [(page) => page.keyboard.press('2'), 2],
  'a reload': [(page) => page.reload(), 1],
  'the other puzzle': [(page) => page.getByRole('link', { name: 'Courtyard' }).click(), 2],
};

for (const [detour, [take, steps]] of Object.entries(DETOURS)) {
  test(`Back returns to what a link replaced, after ${detour}`, async ({ app, page }) => {
    await app.open('wheels');
    await app.menu('Five moves from home', 'Examples');
    await expect(app.status).toContainText('5 moves');
    await app.open(LINK);
    await expect(app.status).toContainText('18 moves');
    await take(page);
    for (let step = 0; step < steps; step++) {
      await expect(app.status).toContainText(/\d/);
      await page.goBack();
    }
    await expect(app.status).toContainText(/^5 moves/);
  });
}

test('a link leaves the game alone, and Back and Forward behave @main', async ({ app, page }) => {
  await app.open('wheels');
  await app.mode('Play');
  await page.keyboard.press('1');
  await expect(app.score('Moves')).toHaveText('1');
  const inGame = await piecesShown(page);
  await app.open(LINK);
  await expect(app.status).toContainText('18 moves');
  await page.evaluate(() => history.back());
  await expect(app.score('Moves')).toHaveText('1');
  expect(await piecesShown(page)).toBe(inGame);
  await page.evaluate(() => history.forward());
  await expect(app.status).toContainText('18 moves');
  await app.mode('Play');
  expect(await piecesShown(page)).toBe(inGame);
});
