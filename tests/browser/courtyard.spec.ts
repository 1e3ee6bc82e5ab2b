import { drag, expect, fingers, mouse, PHONE, tap, test } from './app';
import { tilePlaces } from './boards';

async function playExample(app) {
  await app.openYard();
  await app.click('Try it by hand');
  await expect(app.status).toContainText('4 from solved');
  await app.section('Strokes');
}

async function dealSeed(app, level, seed) {
  await app.open('courtyard');
  await app.mode('Play');
  await app.deal(level, seed);
}

test('a yard is finished by hand, and an illegal stroke is explained @main', async ({
  app,
  page,
}) => {
  await playExample(app);
  await app.click('Paint row 3 (not legal now)');
  await expect(page.getByRole('alert')).toHaveText(/Row 3 has only one tile of colour 1/);
  for (const line of ['row 1', 'column 2', 'row 2', 'row 3']) await app.click(`Paint ${line}`);
  await expect(app.status).toContainText(
    /Solved.*4 strokes.*The fewest.*after seeing the solution/,
  );
  await expect(await app.progress()).toContainText('Your own puzzle');
});

test('once the fewest are out of reach, the coach offers the way back', async ({ app }) => {
  await playExample(app);
  await app.click('Paint row 1');
  await expect(app.status).toContainText('3 from solved');
  await app.click('Colour 2');
  await app.click('Paint row 3');
  await expect(app.caption).toContainText('Row 3 got colour 2, not 1');
  await app.click('Take it back');
  await expect(app.score).toContainText('1 made');
  await expect(app.button('Take it back')).toBeHidden();
});

test('hints lead to a finish in the number promised, after a poor start', async ({ app, page }) => {
  await dealSeed(app, 'Easy', '1');
  await app.click('Colour 1');
  await app.click('Paint row 2');
  await expect(app.score).toContainText('1 made');
  await app.answered();
  const promised = Number(/\d+/.exec(await app.status.textContent()));
  for (let left = promised; left > 0; left--) {
    await expect(app.status).toContainText(`${left} from solved`);
    await app.click('Hint');
    await page.locator('.line-button.hinted').click();
  }
  await expect(app.status).toContainText(new RegExp(`Solved.*${promised + 1} strokes.*with hints`));
  await app.click('Next puzzle');
  await expect(app.score).toContainText('0 made');
});

async function followHint(app, page) {
  await app.click('Hint');
  await page.locator('.line-button.hinted').click();
}

test('a second hint takes its colour back from another brush', async ({ app, page }) => {
  await playExample(app);
  await app.click('Hint');
  await expect(app.caption).toContainText('in colour 1');
  await app.click('Colour 2');
  await followHint(app, page);
  await expect(app.status).toContainText('3 from solved');
});

test('where no way is left, Hint goes back to where there was one', async ({ app, page }) => {
  await app.open('courtyard');
  await app.paste('3 3\n1 1 2\n2 3 3\n1 2 2');
  await app.click('Try it by hand');
  await app.click('Colour 1');
  await app.click('Paint row 1');
  await expect(app.caption).toContainText('Colour 1 can never spread beyond row 1 and column 1');
  await expect(app.status).toContainText('No way to finish');
  await followHint(app, page);
  await expect(app.status).toContainText('4 from solved');
});

test('in a spoiled exercise, Hint takes the stroke back and leads on', async ({ app, page }) => {
  await app.open('courtyard');
  await app.mode('Learn');
  await app.click('Skip the demonstration');
  // Two rows give every column its two tiles, and a column is then a stroke too many.
  for (const line of ['row 1', 'row 2', 'column 1']) await app.click(`Paint ${line}`);
  await expect(app.caption).toContainText('Column 1 is one too many');
  await followHint(app, page);
  await expect(app.caption).toContainText('3 of 4');
});

test('a hint on a zoomed yard is brought into sight', async ({ app, page }) => {
  await app.open('courtyard');
  await app.example('200×200');
  await expect(app.status).toContainText('201 strokes');
  await app.click('Try it by hand');
  await expect(app.status).toContainText('201 from solved');
  await page.keyboard.type('======');
  await app.click('Hint');
  await expect(page.locator('.line-button.hinted')).toBeInViewport();
});

test('the mouse wheel over a large yard scrolls the page, and zooms with Ctrl', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 600, height: 700 });
  await app.open('courtyard');
  await app.example('200×200');
  await expect(app.status).toContainText('201 strokes');
  await page.mouse.move(...(await tilePlaces(page, 200))(100, 100));
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect(app.button('Fit the yard')).toBeEnabled();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

test('a drag from beside the grid paints nothing', async ({ app, page }) => {
  await playExample(app);
  const at = await tilePlaces(page, 3);
  for (const from of [-0.6, -0.9]) await drag(mouse(page), [at(0, from), at(0, 1), at(0, 2)]);
  await drag(mouse(page), [at(1, 0), at(1, 1), at(1, 2)]);
  await expect(app.chips).toHaveText(['Row 2']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function touchExample(app, page) {
    await playExample(app);
    await page.evaluate(() => scrollTo(0, 0));
    return [await fingers(page), await tilePlaces(page, 3)];
  }

  test('a swipe paints its row or its column', async ({ app, page }) => {
    const [finger, at] = await touchExample(app, page);
    await drag(finger, [at(0, 0), at(0, 1), at(0, 2)]);
    await drag(finger, [at(2, 1), at(1, 1), at(0, 1)]);
    await expect(app.chips).toHaveText(['Row 1', 'Column 2']);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test('a double tap spends one stroke', async ({ app, page }) => {
    const [finger, at] = await touchExample(app, page);
    for (const row of [0, 0, 1]) await tap(finger, at(row, -0.8));
    await expect(app.chips).toHaveText(['Row 1', 'Row 2']);
  });

  test('a pinch paints nothing, and a tap takes a tile’s colour', async ({ app, page }) => {
    const [finger, at] = await touchExample(app, page);
    await finger.down(at(0, 1));
    await finger.down(at(0, 1), at(0, 1.5));
    await finger.move(at(0, 0), at(0, 2.4));
    await finger.up();
    await tap(finger, at(2, 2));
    await expect(app.button('Colour 2')).toHaveAttribute('aria-pressed', 'true');
    await expect(app.score).toContainText('0 made');
  });

  test('Expert has a button for every line', async ({ app, page }) => {
    await dealSeed(app, 'Expert', 'lines');
    await expect(page.locator('.line-button')).toHaveCount(24);
    await app.button('Hint').tap();
    await expect(page.locator('.line-button.hinted')).toBeInViewport({ ratio: 1 });
    await page.locator('.line-button.hinted').tap();
    await expect(app.score).toContainText('1 made');
    await expect(app.button('Take it back')).toBeHidden();
  });

  for (const { width, height, zooms } of [
    { width: 375, height: 553, zooms: ['Zoom in', 'Zoom in', 'Zoom out', 'Zoom out'] },
    { width: 360, height: 640, zooms: [] },
  ]) {
    test(`Expert at ${width}×${height} has its arrows, and takes a swipe after a hint`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await dealSeed(app, 'Expert', 'lines');
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.locator('.line-button')).toHaveCount(24);
      for (const name of [...zooms, 'Hint']) await app.button(name).tap();
      await expect(app.caption).toContainText(/Paint (row|column)/);
      const [, axis, number] = /Paint (\w+) (\d+)/.exec(await app.caption.innerText());
      const at = await tilePlaces(page, 12);
      const along = [2, 5, 8].map((step) =>
        axis === 'row' ? at(number - 1, step) : at(step, number - 1),
      );
      await drag(await fingers(page), along);
      await expect(app.score).toContainText('1 made');
    });
  }

  test('a finger on a watched board scrolls the page', async ({ app, page }) => {
    await app.open('courtyard');
    const at = await tilePlaces(page, 6);
    const upwards = [5, 4, 3, 2, 1, 0].map((row) => at(row, 3));
    await drag(await fingers(page), upwards);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});
