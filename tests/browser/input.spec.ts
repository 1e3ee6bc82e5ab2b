import { seededRandom } from '../../src/core/random';
import { contestInput } from '../../src/core/wheels/contest';
import { randomPosition } from '../../src/core/wheels/deal';
import { COURTYARD_INPUT, SIXTEEN, SOLVED, WHEELS_INPUT, WHEELS_OUTPUT } from '../harness/fixtures';
import { expect, PHONE, test } from './app';

test('bad input is named, and neither the puzzle nor the text is lost @main', async ({
  app,
  page,
}) => {
  await app.open('courtyard');
  const bad = '3 2\n1 2 1\n2 <b>x 1\n1 2 2';
  await app.type(await app.textField(), bad);
  await app.click('Load');
  await expect(page.getByRole('alert')).toContainText(/Line 3, column 3: .*<b>x/);
  await expect(app.text).toHaveValue(bad);
  await expect(app.status).toContainText('7 strokes');
});

test('a file can be opened or dropped', async ({ app, page }) => {
  await app.open('courtyard');
  await app.textField();
  await app.choose('Open a file', Buffer.from(`\ufeff${COURTYARD_INPUT}`, 'utf16le'));
  await expect(app.status).toContainText('4 strokes');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'input.txt'));
    return data;
  }, SIXTEEN);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.locator('main.wheels')).toBeVisible();
  await expect(app.text).toHaveValue(SIXTEEN);
});

test('a drawing too large for the field has nothing to load', async ({ app }) => {
  await app.open('courtyard');
  await app.paste(`300 2\n${`${'1 2 '.repeat(150)}\n`.repeat(300)}`);
  await expect(app.status).toContainText('300 strokes');
  await expect(await app.textField()).toHaveAttribute('placeholder', /Too large/);
  await expect(app.button('Load')).toBeHidden();
});

test('a list shows its answers and downloads the contest output @main', async ({
  app,
  page,
  browserName,
}) => {
  await app.open('wheels');
  await app.paste(`${WHEELS_INPUT}\n${WHEELS_OUTPUT}`);
  const list = page.getByRole('region', { name: '3 positions' });
  await list.getByRole('button', { name: /18 moves/ }).click();
  await expect(app.status).toContainText('18 moves');
  // Firefox's driver does not report downloads.
  if (browserName === 'firefox') return;
  const output = await app.download(list.getByRole('button', { name: 'Download' }));
  expect(String(output)).toBe(WHEELS_OUTPUT);
});

test('one bad line does not stop the others', async ({ app, page }) => {
  await app.open('wheels');
  const text = `3\n${SOLVED}\n${SOLVED.replace('10', 'ten')}\n${SIXTEEN}`;
  await (await app.textField()).fill(text);
  await app.click('Load');
  await page.getByRole('button', { name: /^3 1434332334332323 16 moves/ }).click();
  await expect(app.status).toContainText('16 moves');
  await expect(app.text).toHaveValue(text);
  await expect(page.getByRole('alert')).toContainText('Line 3, column 37');
});

test('a list of 100,000 is cancelled, and then continued', async ({ app, page }) => {
  const random = seededRandom('batch');
  await app.open('wheels');
  await app.textField();
  const positions = Array.from({ length: 100_000 }, () => randomPosition(random));
  await app.choose('Open a file', contestInput(positions));
  const done = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(done, { intervals: [20] }).toBeGreaterThan(0);
  await app.click('Cancel');
  const atCancel = await done();
  expect(await page.locator('.list-row').count()).toBeLessThan(30);

  await page.keyboard.type('1212');
  await expect(app.status).toContainText(/\d+ moves.*from here/);
  expect(await done()).toBe(atCancel);
  await app.click('Continue');
  await expect.poll(done).toBeGreaterThan(atCancel);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the clipboard is one tap away, and a refusal is told', async ({ app, page, context }) => {
    await app.open('wheels');
    await app.button('Paste or open').tap();
    await expect(app.text).not.toBeFocused();
    await context.grantPermissions([]);
    await app.button('Use the clipboard').tap();
    await expect(app.dialog.getByRole('alert')).toContainText('Paste into the field');
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), COURTYARD_INPUT);
    await app.button('Use the clipboard').tap();
    await expect(app.status).toContainText('4 strokes');
    await expect(app.dialog).toBeHidden();
  });

  test('an example is chosen by its picture', async ({ app }) => {
    await app.open('wheels');
    await app.button('Paste or open').tap();
    await app.button('Five moves from home').locator('.picture').tap();
    await expect(app.status).toContainText('5 moves');
    await expect(app.dialog).toBeHidden();
  });

  test('a pasted list shows its cases and their output lines together', async ({ app, page }) => {
    await app.open('wheels');
    await app.paste(WHEELS_INPUT);
    const glimpse = page.locator('.list-glimpse');
    await expect(glimpse.locator('code')).toHaveText(WHEELS_OUTPUT.trim().split('\n'));
    await expect(glimpse).toContainText('Position 1 of 3');
    await expect(glimpse).toBeInViewport({ ratio: 1 });
    await app.button('Next position').tap();
    await expect(app.status).toContainText('16 moves');
    await expect(app.button('Play')).toBeInViewport({ ratio: 1 });
  });
});
