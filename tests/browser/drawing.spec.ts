import { COURTYARD_INPUT } from '../harness/fixtures';
import { drag, expect, fingers, mouse, PHONE, tap, test } from './app';
import { tilePlaces } from './boards';

const EXAMPLE = COURTYARD_INPUT.trim();

test.beforeEach(async ({ app }) => {
  await app.openYard();
  await app.mode('Edit');
});

test('a yard is drawn with one fast drag, which one undo takes back @main', async ({
  app,
  page,
}) => {
  await app.click('Colour 2');
  const at = await tilePlaces(page, 3);
  await drag(mouse(page), [at(0, 0), at(2, 2)]);
  await expect(app.text).toHaveValue('3 2\n2 2 1\n2 2 1\n1 2 2');
  await expect(app.status).toContainText('3 strokes');
  await app.click('Undo');
  await expect(app.text).toHaveValue(EXAMPLE);
  await expect(app.status).toContainText('4 strokes');
});

test('the keyboard draws, and each tile is announced', async ({ app, page }) => {
  await page.getByRole('application').focus();
  for (const key of ['2', 'ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('Row 2, column 2: colour 2')).toBeAttached();
  for (const key of ['1', 'ArrowDown', 'r']) await page.keyboard.press(key);
  await expect(app.text).toHaveValue('3 2\n1 2 1\n2 2 1\n1 1 1');
});

test('N can shrink and grow again without losing tiles', async ({ app, page }) => {
  await page.getByRole('spinbutton', { name: 'Size N' }).fill('2');
  await expect(app.text).toHaveValue('2 2\n1 2\n2 1');
  await page.getByRole('spinbutton', { name: 'Size N' }).fill('4');
  await expect(app.text).toHaveValue('4 2\n1 2 1 1\n2 1 1 1\n1 2 2 1\n1 1 1 1');
});

test('a number of two digits is one step of the history', async ({ app, page }) => {
  // The clock stands still, so that a slow machine makes no pause between the digits.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.type(page.getByRole('spinbutton', { name: 'Colours K' }), '12\n');
  await expect(app.text).toHaveValue(/^3 12\n/);
  await page.keyboard.press('Control+z');
  await expect(app.text).toHaveValue(EXAMPLE);
});

test('typing, Generate and painting are steps of one history', async ({ app, page }) => {
  const history = [EXAMPLE];
  async function step(change) {
    await change();
    await expect(app.text).not.toHaveValue(history.at(-1));
    history.push(await app.text.inputValue());
  }
  await step(async () => {
    await (await app.textField()).fill('4 3\n1 2 3 1\n2 2 2 2\n3 1 2 3\n1 1 2 2');
    await expect(page.getByRole('spinbutton', { name: 'Size N' })).toHaveValue('4');
    await app.click('Close');
  });
  await (await app.section('Generate a yard')).getByRole('textbox').fill('history');
  await step(() => app.click('Generate'));
  await app.click('Colour 3');
  await page.getByRole('radio', { name: 'Fill a row' }).click();
  await step(async () => tap(mouse(page), (await tilePlaces(page, 4))(0, 0)));

  for (const text of history.toReversed().slice(1)) {
    await app.click('Undo');
    await expect(app.text).toHaveValue(text);
  }
  await expect(app.button('Undo')).toBeDisabled();
  for (const text of history.slice(1)) {
    await app.click('Redo');
    await expect(app.text).toHaveValue(text);
  }
});

test('the largest yard is generated, played and kept over a reload', async ({ app, page }) => {
  await page.getByRole('spinbutton', { name: 'Size N' }).fill('2000');
  await app.section('Generate a yard');
  await page.getByRole('radio', { name: 'N+2' }).click();
  await page.getByRole('spinbutton', { name: 'Colours K' }).fill('9');
  await app.click('Generate');
  await expect(app.status).toContainText('2002 strokes');
  await app.click('Solve');
  await page.keyboard.press('End');
  await expect(app.status).toContainText('Solved');
  await app.share();
  await expect(page.getByText('too large for a link')).toBeVisible();
  await page.reload();
  await expect(app.status).toContainText(/Solved.*2002 strokes/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function pinch(page, size) {
    const at = await tilePlaces(page, size);
    const finger = await fingers(page);
    const [x, y] = at((size - 1) / 2, (size - 1) / 2);
    await finger.down([x, y]);
    await finger.down([x, y], [x + 40, y]);
    await finger.move([x - 50, y], [x + 90, y]);
    await finger.up();
    return finger;
  }

  test('a pinch never paints, and a tap does', async ({ app, page }) => {
    await app.click('Colour 2');
    const finger = await pinch(page, 3);
    await tap(finger, (await tilePlaces(page, 3))(0, 0));
    await expect(app.text).toHaveValue('3 2\n2 2 1\n2 1 1\n1 2 2');
  });

  test('a pinch zooms a large yard', async ({ app, page }) => {
    await app.paste(`30 2\n${`${'1 '.repeat(30)}\n`.repeat(30)}`);
    await expect(app.status).toContainText('30 strokes');
    await app.mode('Edit');
    await app.click('Colour 2');
    await pinch(page, 30);
    await expect(app.button('Fit the yard')).toBeEnabled();
    await expect(app.button('Undo')).toBeDisabled();
  });
});
