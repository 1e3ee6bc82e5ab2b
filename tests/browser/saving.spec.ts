import { readFileSync } from 'node:fs';
import { solveByBreadthFirst } from '../../scripts/bench/baseline';
import { COURTYARD_INPUT, numbersIn } from '../reference/fixtures';
import { appOn, expect, test } from './app';
import { piecesShown } from './boards';

/** Puts these records in the app's database, and returns all that it then holds. */
const stored = (page, records = {}) =>
  page.evaluate(async (changes) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('fewest'));
    const store = database.transaction('records', 'readwrite').objectStore('records');
    for (const [key, value] of Object.entries(changes)) store.put(value, key);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, records);

async function win(app, page, level) {
  await page.getByRole('button', { name: new RegExp(`^${level} `) }).click();
  await expect(page.getByText(`This game: ${level}`)).toBeVisible();
  await page.keyboard.type(solveByBreadthFirst(numbersIn(await piecesShown(page)), 10));
  await expect(app.status).toContainText('Solved');
}

test('boards, history and settings survive a reload @main', async ({ app, page }) => {
  await app.open('courtyard');
  await app.paste(COURTYARD_INPUT);
  await expect(app.status).toContainText('4 strokes');
  await app.mode('Edit');
  await app.click('Fill the yard');
  await page.getByRole('link', { name: 'Wheels' }).click();
  await app.mode('Play');
  await page.keyboard.type('11');
  await app.menu('Settings and data');
  await page.getByRole('radio', { name: 'Dark' }).click();
  const position = await piecesShown(page);

  await page.reload();
  await expect(app.score('Moves')).toHaveText('2');
  expect(await piecesShown(page)).toBe(position);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 20, 27)');
  await page.getByRole('link', { name: 'Courtyard' }).click();
  await expect(app.status).toContainText('3 strokes');
  await app.click('Undo');
  await expect(app.text).toHaveValue(COURTYARD_INPUT.trim());
});

const FLAWED = {
  'was damaged': { version: 1, data: { mode: 'watch', board: 7 } },
  'comes from a newer version': { version: 2, data: 'unknown' },
};

for (const [flaw, record] of Object.entries(FLAWED)) {
  test(`saved data that ${flaw} is set aside`, async ({ app, page }) => {
    await app.open('courtyard');
    await stored(page, { wheels: record });
    await page.reload();
    await expect(page.getByText(`Some saved data ${flaw}`)).toBeVisible();
    await page.getByRole('link', { name: 'Wheels' }).click();
    await expect(app.status).toContainText('16 moves');
    await expect.poll(async () => (await stored(page)).wheels?.data.board.moves).toHaveLength(16);
    expect(Object.values(await stored(page))).toContainEqual(record);
  });
}

test('what a newer tab saves meanwhile is set aside, not overwritten', async ({ app, page }) => {
  await app.open('courtyard');
  const newer = FLAWED['comes from a newer version'];
  await stored(page, { wheels: newer });
  await page.getByRole('link', { name: 'Wheels' }).click();
  await expect(page.getByText('comes from a newer version')).toBeVisible();
  expect(Object.values(await stored(page))).toContainEqual(newer);
});

for (const [trouble, owner, method] of [
  ['blocked', 'IDBFactory', 'open'],
  ['full', 'IDBObjectStore', 'put'],
]) {
  test(`with storage ${trouble}, the app works and says that it cannot save`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(`${owner}.prototype.${method} = () => { throw new DOMException(); }`);
    await app.open('courtyard');
    await app.paste(COURTYARD_INPUT);
    await expect(app.status).toContainText('4 strokes');
    await expect(page.getByRole('alert')).toContainText('cannot save');
  });
}

test('two tabs keep each other’s results', async ({ app, page, context }) => {
  const second = await context.newPage();
  const tabs = [
    [app, page, 'Medium'],
    [appOn(second, app.url), second, 'Hard'],
  ];
  for (const [tab] of tabs) {
    await tab.open('wheels');
    await tab.mode('Play');
  }
  for (const [tab, itsPage, level] of tabs) await win(tab, itsPage, level);
  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText(['Medium', 'Hard']);
});

test('an export opens whole in another browser', async ({ app, page, browser }) => {
  await app.open('wheels');
  await app.mode('Play');
  await win(app, page, 'Medium');
  await app.paste(COURTYARD_INPUT);
  await expect(app.status).toContainText('4 strokes');
  await app.menu('Settings and data');
  const file = await app.download(app.button('Export'));

  const otherPage = await browser.newPage();
  const other = appOn(otherPage, app.url);
  await other.open('courtyard');
  await other.menu('Settings and data');
  await other.choose('Import', readFileSync('package.json'));
  await expect(otherPage.getByRole('alert')).toContainText('Nothing was changed');
  await other.choose('Import', file);
  await expect(otherPage.getByRole('alert')).toContainText('imported');
  await other.click('Close');
  await expect(other.status).toContainText('4 strokes');
  await otherPage.getByRole('link', { name: 'Wheels' }).click();
  await expect(otherPage.getByRole('rowheader')).toHaveText(['Medium']);
  await otherPage.close();
});
