import { COURTYARD_INPUT } from '../reference/fixtures';
import { drag, expect, fingers, mouse, PHONE, test } from './app';
import { tilePlaces } from './boards';

async function openExample(app) {
  await app.open('courtyard');
  await app.paste(COURTYARD_INPUT);
  await expect(app.status).toContainText('4 strokes');
}

test('a yard is drawn with one fast drag, which one undo takes back @main', async ({
  app,
  page,
}) => {
  await openExample(app);
  await app.mode('Edit');
  await app.click('Colour 2');
  const at = await tilePlaces(page, 3);
  await drag(mouse(page), [at(0, 0), at(2, 2)]);
  await expect(app.text).toHaveValue('3 2\n2 2 1\n2 2 1\n1 2 2');
  await expect(app.status).toContainText('3 strokes');
  await app.click('Undo');
  await expect(app.text).toHaveValue(COURTYARD_INPUT.trim());
  await expect(app.status).toContainText('4 strokes');
});

test('the keyboard draws, and each tile is announced', async ({ app, page }) => {
  await openExample(app);
  await app.mode('Edit');
  await page.getByRole('application').focus();
  for (const key of ['2', 'ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(page.getByText('Row 2, column 2: colour 2')).toBeAttached();
  for (const key of ['1', 'ArrowDown', 'r']) await page.keyboard.press(key);
  await expect(app.text).toHaveValue('3 2\n1 2 1\n2 2 1\n1 1 1');
});

test('N can shrink and grow again without losing tiles', async ({ app, page }) => {
  await openExample(app);
  await app.mode('Edit');
  await page.getByRole('spinbutton', { name: 'Size N' }).fill('2');
  await expect(app.text).toHaveValue('2 2\n1 2\n2 1');
  await page.getByRole('spinbutton', { name: 'Size N' }).fill('4');
  await expect(app.text).toHaveValue('4 2\n1 2 1 1\n2 1 1 1\n1 2 2 1\n1 1 1 1');
});

test('a number of two digits is one step of the history', async ({ app, page }) => {
  await openExample(app);
  await app.mode('Edit');
  await app.type(page.getByRole('spinbutton', { name: 'Colours K' }), '12\n');
  await expect(app.text).toHaveValue(/^3 12\n/);
  await app.click('Undo');
  await expect(app.text).toHaveValue(COURTYARD_INPUT.trim());
});

test('a hint on a zoomed yard is brought into sight', async ({ app, page }) => {
  await app.open('courtyard');
  await app.menu('200×200, with 199 colours', 'Examples');
  await expect(app.status).toContainText('201 strokes');
  await app.click('Try it by hand');
  await expect(app.status).toContainText('201 strokes left');
  await page.keyboard.type('======');
  await app.click('Hint');
  await expect(page.locator('.line-button.hinted')).toBeInViewport();
});

test('a yard is finished by hand, and an illegal stroke is explained @main', async ({
  app,
  page,
}) => {
  await openExample(app);
  await app.click('Try it by hand');
  await app.click('Paint row 3 (not legal now)');
  await expect(page.getByRole('alert')).toHaveText(/Row 3 has only one tile of colour 1/);
  for (const line of ['row 1', 'column 2', 'row 2', 'row 3']) await app.click(`Paint ${line}`);
  await expect(app.status).toContainText(/Solved.*4 strokes.*on par/);
});

test('once par is lost, the coach offers the way back', async ({ app }) => {
  await openExample(app);
  await app.click('Try it by hand');
  await app.click('Paint row 1');
  await expect(app.status).toContainText('3 strokes left');
  await app.click('Paint row 1');
  await expect(app.status).toContainText('Par is out of reach');
  await app.click('Go back to stroke 1');
  await expect(app.score('Strokes')).toHaveText('1');
  await expect(app.status).not.toContainText('out of reach');
});

test('another colour can be watched, and an impossible one is explained', async ({ app, page }) => {
  await app.open('courtyard');
  await app.click('Colour 1: 8 strokes');
  await expect(app.status).toContainText('8 strokes');
  await expect(page.getByRole('heading', { name: 'Why not 7?' })).toBeVisible();
  await app.click('Colour 5: impossible');
  await expect(app.status).toContainText('Impossible');
  await expect(page.getByText('No row or column has two tiles of colour 5')).toBeVisible();
});

test('the largest yard is generated, played and kept over a reload', async ({ app, page }) => {
  await app.open('courtyard');
  await app.mode('Edit');
  await page.getByRole('spinbutton', { name: 'Size N' }).fill('2000');
  await page.getByRole('radio', { name: 'N+2' }).click();
  await app.click('Generate');
  await expect(app.status).toContainText('2002 strokes');
  await app.mode('Watch');
  await app.click('Go to end');
  await expect(app.status).toContainText('Solved');
  await app.click('Share');
  await expect(page.getByText('too large for a link')).toBeVisible();
  await page.reload();
  await expect(app.status).toContainText(/Solved.*2002 strokes/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch zooms and never paints', async ({ app, page }) => {
    await openExample(app);
    await app.mode('Edit');
    await app.click('Colour 2');
    const at = await tilePlaces(page, 3);
    const finger = await fingers(page);
    await finger.down(at(1, 1));
    await finger.down(at(1, 1), at(1, 1.6));
    await finger.move(at(1, 0), at(1, 2));
    await finger.up();
    await expect(app.button('Fit the yard')).toBeEnabled();
    await expect(app.text).toHaveValue(COURTYARD_INPUT.trim());
  });

  test('a swipe along a row paints it', async ({ app, page }) => {
    await openExample(app);
    await app.click('Try it by hand');
    await expect(app.score('Strokes')).toHaveText('0');
    const at = await tilePlaces(page, 3);
    await drag(await fingers(page), [at(0, 0), at(0, 1), at(0, 2)]);
    await expect(page.locator('.move')).toHaveText(['R1']);
  });

  test('a finger on the board scrolls the page', async ({ app, page }) => {
    await app.open('courtyard');
    const at = await tilePlaces(page, 6);
    await drag(
      await fingers(page),
      [5, 4, 3, 2, 1, 0].map((row) => at(row, 3)),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});
