import { readFileSync } from 'node:fs';
import { COURTYARD_INPUT, EIGHTEEN, WHEELS_INPUT } from '../harness/fixtures';
import { appOn, expect, routeTo, test } from './app';
import { piecesShown, winByKeys } from './boards';

const FILLED = '3 2\n2 2 2\n2 2 2\n2 2 2';

const recent = ({ dialog }) => dialog.locator('.recent-row b');

async function draw(app) {
  await app.openYard();
  await app.mode('Edit');
  await app.click('Colour 2');
  await app.click('Fill the yard');
  await expect(app.text).toHaveValue(FILLED);
}

async function win(app, page, level) {
  await app.mode('Play');
  await app.deal(level);
  await winByKeys(app, page);
}

async function secondTab(context, { url }) {
  const page = await context.newPage();
  return [appOn(page, url), page];
}

test('boards, history, the brush and settings survive a reload @main', async ({ app, page }) => {
  await draw(app);
  await app.puzzle('Wheels');
  await app.mode('Play');
  await page.keyboard.type('11');
  await app.section('Moves');
  await app.menu('Settings and data');
  await page.getByRole('radio', { name: 'Dark' }).click();
  const position = await piecesShown(page);

  await page.reload();
  await expect(app.score).toContainText('2 made');
  expect(await piecesShown(page)).toBe(position);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 20, 27)');
  await expect(app.button('Moves')).toHaveAttribute('aria-expanded', 'true');
  await app.puzzle('Courtyard');
  await expect(app.status).toContainText('3 strokes');
  await expect(app.button('Colour 2')).toHaveAttribute('aria-pressed', 'true');
  await app.click('Undo');
  await expect(app.text).toHaveValue(COURTYARD_INPUT.trim());
});

test('a drawing outlives links, examples and a new visit, in Recent', async ({ app, page }) => {
  await app.open('courtyard');
  await app.answered();
  const link = await app.sharedLink();
  await draw(app);
  await page.goto(`${link}&at=2`);
  await expect(app.caption).toContainText('Stroke 3');
  await app.example('An impossible yard');
  await expect(app.status).toContainText('Impossible');
  await page.goto('about:blank');
  await app.open('wheels');
  await app.menu('Recent');
  await expect(recent(app)).toHaveText(['Yard, 3×3']);
  await expect(app.dialog.locator('.thumbnail .picture')).toBeVisible();
  await recent(app).click();
  await expect(app.dialog).toBeHidden();
  await expect(app.text).toHaveValue(FILLED);
});

test('Recent deletes, with undo', async ({ app, page }) => {
  await draw(app);
  await app.paste(WHEELS_INPUT);
  await expect(page.getByRole('region', { name: '3 positions' })).toBeVisible();
  await app.menu('Recent');
  await app.click('Delete: Yard, 3×3');
  await app.dialog.getByRole('button', { name: 'Undo' }).click();
  await app.click('Delete: 3 positions');
  await page.reload();
  await app.menu('Recent');
  await expect(recent(app)).toHaveText(['Yard, 3×3']);
});

test('watching in one tab costs the other tab nothing', async ({ app, page, context }) => {
  await app.open(routeTo(EIGHTEEN));
  const [second, secondPage] = await secondTab(context, app);
  await draw(second);
  await second.puzzle('Wheels');
  await second.mode('Play');
  await secondPage.keyboard.type('11');
  await second.menu('Settings and data');
  await secondPage.getByRole('radio', { name: 'Dark' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await secondPage.close();

  await app.click('Step forward');
  await app.puzzle('Courtyard');
  await page.reload();
  await app.menu('Recent');
  await expect(recent(app)).toHaveText(['Easy: 2 moves so far', 'Yard, 3×3']);
  await recent(app).first().click();
  await expect(app.score).toContainText('2 made');
});

test('two tabs on one drawing follow each other', async ({ app, context }) => {
  await draw(app);
  const [second] = await secondTab(context, app);
  await second.open('courtyard');
  await expect(second.text).toHaveValue(FILLED);
  await second.click('Undo');
  await expect(app.text).toHaveValue(COURTYARD_INPUT.trim());
  await app.click('Redo');
  await expect(second.text).toHaveValue(FILLED);
});

test('two tabs keep each other’s results', async ({ app, page, context }) => {
  const [second, secondPage] = await secondTab(context, app);
  for (const tab of [app, second]) await tab.open('wheels');
  await win(app, page, 'Medium');
  await win(second, secondPage, 'Hard');
  await page.reload();
  const rows = (await app.progress()).getByRole('rowheader');
  await expect(rows).toHaveText(['Hard', 'Medium', 'Medium', 'Hard']);
});

test('an import adds to what another browser has, and says what', async ({
  app,
  page,
  browser,
}) => {
  await draw(app);
  await app.puzzle('Wheels');
  await win(app, page, 'Medium');
  await app.menu('Settings and data');
  const file = await app.download(app.button('Export'));

  const otherPage = await browser.newPage();
  const other = appOn(otherPage, app.url);
  const said = other.dialog.getByRole('alert');
  await other.open('wheels');
  await other.paste(WHEELS_INPUT);
  await other.menu('Settings and data');
  await other.choose('Import', readFileSync('package.json'));
  await expect(said).toContainText('Nothing was changed');
  await other.choose('Import', file);
  await expect(said).toContainText('Added 2 items to Recent, 1 result');
  await other.choose('Import', file);
  await expect(said).toContainText('here already');
  await other.click('Close');
  await expect(otherPage.getByRole('region', { name: '3 positions' })).toBeVisible();
  await other.menu('Recent');
  await expect(recent(other)).toHaveText(['3 positions', /^Medium.*solved in 6/, 'Yard, 3×3']);
  await recent(other).last().click();
  await expect(other.text).toHaveValue(FILLED);
  await otherPage.close();
});

test('an export of version 1 is imported', async ({ app }) => {
  await app.open('wheels');
  await app.menu('Settings and data');
  await app.choose('Import', readFileSync('tests/store/version-1/export.json'));
  // The file sets the language too.
  await expect(app.dialog.getByRole('alert')).toContainText('2 результата');
});

for (const isKept of [true, false]) {
  test(`Settings ${isKept ? 'is silent' : 'warns'} if persisted() is ${isKept}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(`navigator.storage.persisted = async () => ${isKept}`);
    await app.open('wheels');
    await app.menu('Settings and data');
    await expect(app.button('Export')).toBeVisible();
    await expect(app.dialog.getByText('has not promised to keep')).toHaveCount(isKept ? 0 : 1);
  });
}

test('a change outlasts a reload that comes while it is being written', async ({ app, page }) => {
  const grey = page.getByRole('combobox', { name: 'For grey' });
  async function openPaints() {
    await app.panel('Toy…');
    await app.section('Match your toy’s paints');
  }
  await app.open('wheels');
  await openPaints();
  // The reload meets an unfinished write about every other time.
  for (const paint of Array(4).fill(['white', 'grey']).flat()) {
    await grey.selectOption(paint);
    await page.reload();
    await openPaints();
    await expect(grey).toHaveValue(paint);
  }
});
