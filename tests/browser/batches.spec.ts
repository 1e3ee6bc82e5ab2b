import { strFromU8, unzipSync } from 'fflate';
import { seededRandom } from '../../src/core/random';
import { contestInput } from '../../src/core/wheels/contest';
import { randomPosition } from '../../src/core/wheels/scramble';
import {
  COURTYARD_INPUT,
  SIXTEEN,
  SOLVED,
  WHEELS_INPUT,
  WHEELS_OUTPUT,
} from '../reference/fixtures';
import { expect, test } from './app';

test('a batch lists its answers and downloads the contest output @main', async ({
  app,
  page,
  browserName,
}) => {
  await app.open('wheels');
  await app.paste(WHEELS_INPUT);
  const panel = page.getByRole('region', { name: '3 positions' });
  await expect(panel).toContainText('3 of 3 done');
  await panel.getByRole('button', { name: /18 moves/ }).click();
  await expect(app.status).toContainText('18 moves');
  // Firefox's driver does not report downloads.
  if (browserName === 'firefox') return;
  const output = await app.download(panel.getByRole('button', { name: 'Download' }));
  expect(String(output)).toBe(WHEELS_OUTPUT);
});

test('one bad line does not stop the others', async ({ app, page }) => {
  await app.open('wheels');
  const text = `3\n${SOLVED}\n${SOLVED.replace('10', 'ten')}\n${SIXTEEN}`;
  await app.text.fill(text);
  await app.click('Load');
  await expect(page.getByText('3 of 3 done')).toBeVisible();
  await page.getByRole('button', { name: /16 moves/ }).click();
  await expect(app.text).toHaveValue(text);
  await expect(page.getByRole('alert').first()).toContainText('Line 3, column 37');
  await expect(page.getByRole('button', { name: /^3 1434332334332323/ })).toBeVisible();
});

test('a batch of 100,000 is cancelled, and then continued', async ({ app, page }) => {
  const random = seededRandom('batch');
  await app.open('wheels');
  await app.choose(
    'Open',
    contestInput(Array.from({ length: 100_000 }, () => randomPosition(random))),
  );
  const done = () => page.getByRole('progressbar').evaluate((bar) => bar.value);
  await expect.poll(done, { intervals: [20] }).toBeGreaterThan(0);
  await app.click('Cancel');
  const atCancel = await done();
  expect(await page.locator('.batch-row').count()).toBeLessThan(30);

  await page.keyboard.type('1212');
  await expect(app.status).toContainText(/\d+ moves.*from the position shown/);
  expect(await done()).toBe(atCancel);
  await app.click('Continue');
  await expect.poll(done).toBeGreaterThan(atCancel);
});

test('a program is checked, and its faulty moves are played @main', async ({ app, page }) => {
  await app.open('wheels');
  await app.menu('Check my program');
  await app.type(page.getByRole('textbox', { name: 'Input', exact: true }), WHEELS_INPUT);
  await app.type(
    page.getByRole('textbox', { name: /output/ }),
    WHEELS_OUTPUT.replace(/\d{16}/, '1432'),
  );
  await app.click('Check');
  await expect(page.getByText('2 of 3 right')).toBeVisible();
  await expect(page.getByText('2. 1432 does not solve it')).toBeVisible();
  await app.click('Watch case 2');
  await expect(page.locator('.move')).toHaveText(['1', '4', '3', '2']);
  await expect(page.getByRole('slider')).toHaveValue('4');
});

test('a courtyard answer is checked, and the test inputs pass the check', async ({ app, page }) => {
  await app.open('courtyard');
  await app.menu('Check my program');
  async function check(input, output) {
    await app.choose('Open a file: Input', input);
    await page.getByRole('textbox', { name: /output/ }).fill(output);
    await expect(page.getByRole('textbox', { name: 'Input', exact: true })).toHaveValue(input);
    await app.click('Check');
  }
  await check(COURTYARD_INPUT, '3 1');
  await expect(page.locator('.verdict')).toContainText('The count is wrong');
  const files = unzipSync(await app.download(app.button('Download with answers')));
  await check(...['in', 'out'].map((end) => strFromU8(files[`n-plus-2-by-rows.${end}`])));
  await expect(page.locator('.verdict')).toHaveText('Right.');
});
