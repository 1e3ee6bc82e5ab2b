import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN, SOLVED } from '../reference/fixtures';
import { expect, PHONE, test } from './app';
import { coloursShown, piecesShown } from './boards';

test('a pasted yard plays to one fresh colour @main', async ({ app, page }) => {
  await app.open('wheels');
  await app.paste(COURTYARD_INPUT);
  await expect(app.status).toContainText('4 strokes');
  await expect(page).toHaveURL(/#\/courtyard$/);
  await expect(page.locator('.output-line code')).toHaveText('4 1');
  await expect.poll(() => coloursShown(page, 3)).toHaveLength(2);
  await expect(app.status).not.toContainText('Solved');
  await app.click('Play');
  await expect(app.status).toContainText('Solved');
  await expect.poll(() => coloursShown(page, 3)).toEqual(['240 92 72']);
  await app.click('Step back');
  await expect(app.status).not.toContainText('Solved');
});

test('a pasted position plays to the goal through the worker @main', async ({ app, page }) => {
  await app.open('courtyard');
  await app.paste(`1\n${EIGHTEEN}\n`);
  await expect(app.status).toContainText('18 moves');
  await expect(page.locator('.output-line code')).toHaveText([
    /^[1-4]{18}$/,
    'NO SOLUTION WAS FOUND IN 16 STEPS',
  ]);
  expect(await piecesShown(page)).toBe(EIGHTEEN);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
  await app.click('Play');
  await expect(app.status).toContainText('Solved');
  expect(await piecesShown(page)).toBe(SOLVED);
});

test('the keys and the move list steer playback @main', async ({ app, page }) => {
  await app.open('wheels');
  await expect(app.status).toContainText('16 moves');
  const scrubber = page.getByRole('slider');
  for (const [key, cursor] of [
    ['End', '16'],
    ['ArrowLeft', '15'],
    ['Home', '0'],
    ['ArrowRight', '1'],
  ]) {
    await page.keyboard.press(key);
    await expect(scrubber).toHaveValue(cursor);
  }
  await page.getByRole('button', { name: /^Move 7:/ }).click();
  await expect(scrubber).toHaveValue('7');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
});

test('a turn runs smoothly to zero, backwards too', async ({ app, page }) => {
  await app.open('wheels');
  await expect(app.status).toContainText('16 moves');
  await page.locator('.figure-of-wheels').evaluate((svg) => {
    const record = () => window.angles.push(parseFloat(svg.style.getPropertyValue('--angle')));
    window.angles = [];
    new MutationObserver(record).observe(svg, { attributeFilter: ['style'] });
  });
  for (const [name, start] of [
    ['Step forward', -60],
    ['Step back', 60],
  ]) {
    await app.click(name);
    await expect.poll(() => page.evaluate(() => window.angles.at(-1))).toBe(0);
    const angles = await page.evaluate(() => window.angles.splice(0));
    expect(angles[0]).toBe(start);
    expect(angles.map(Math.abs)).toEqual(angles.map(Math.abs).toSorted((a, b) => b - a));
  }
});

test('bad input is named, and neither the puzzle nor the text is lost @main', async ({
  app,
  page,
}) => {
  await app.open('courtyard');
  const bad = '3 2\n1 2 1\n2 <b>x 1\n1 2 2';
  await app.type(app.text, bad);
  await app.click('Load');
  await expect(page.getByRole('alert')).toContainText(/Line 3, column 3: .*<b>x/);
  await expect(app.text).toHaveValue(bad);
  await expect(app.status).toContainText('7 strokes');
});

test('a file can be opened or dropped, and the change undone', async ({ app, page }) => {
  await app.open('courtyard');
  await app.choose('Open', Buffer.from(`\ufeff${COURTYARD_INPUT}`, 'utf16le'));
  await expect(app.status).toContainText('4 strokes');
  await app.click('Undo');
  await expect(app.status).toContainText('7 strokes');
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'input.txt'));
    return data;
  }, SIXTEEN);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.status).toContainText('16 moves');
});

test('a dead worker is restarted, and the user is told', async ({ app, page }) => {
  await app.open('wheels');
  await expect(app.status).toContainText('16 moves');
  await page.workers()[0].evaluate(() => {
    setTimeout(() => reportError('worn out'));
    addEventListener('error', () => close());
  });
  await expect(page.getByText('was restarted')).toBeVisible();
  page.removeAllListeners('pageerror');
  await app.paste(EIGHTEEN);
  await expect(app.status).toContainText('18 moves');
});

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);
    for (const puzzle of ['courtyard', 'wheels']) {
      test(`the ${puzzle} and the transport fit on one screen`, async ({ app, page }) => {
        await app.open(puzzle);
        for (const part of [app.status, page.locator('.board'), page.locator('.transport')]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          page.viewportSize().width,
        );
      });
    }
  });
}
