import { SIXTEEN, SOLVED } from '../harness/fixtures';
import { expect, routeTo, test } from './app';
import { piecesShown, turned } from './boards';

/** What each layout's keys for Z, Y and 1 type, and where they are. */
const LAYOUTS = {
  AZERTY: { z: ['z', 'KeyW'], y: ['y', 'KeyY'], one: ['&', 'Digit1'] },
  Dvorak: { z: ['z', 'Slash'], y: ['y', 'KeyT'], one: ['1', 'Digit1'] },
  QWERTZ: { z: ['z', 'KeyY'], y: ['y', 'KeyZ'], one: ['1', 'Digit1'] },
  Russian: { z: ['я', 'KeyZ'], y: ['н', 'KeyY'], one: ['1', 'Digit1'] },
};
const CONTROL = 2;

test('a move, Ctrl+Z and Ctrl+Y work on every layout', async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  async function press([key, code], modifiers = 0) {
    for (const type of ['keyDown', 'keyUp']) {
      await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
    }
  }
  await app.open(`${routeTo(SIXTEEN)}&mode=play`);
  await expect(app.score).toContainText('0 made');
  for (const [made, [layout, { z, y, one }]] of Object.entries(LAYOUTS).entries()) {
    await press(one);
    await expect(app.score, layout).toContainText(`${made + 1} made`);
    await press(z, CONTROL);
    await expect(app.score, layout).toContainText(`${made} made`);
    await press(y, CONTROL);
    await expect(app.score, layout).toContainText(`${made + 1} made`);
  }
});

test('after Enter in a field, the keys make moves again @main', async ({ app, page }) => {
  await app.open(routeTo(SIXTEEN));
  const field = (await app.section('Make your own moves')).getByRole('textbox');
  await app.type(field, '22');
  await page.keyboard.press('Enter');
  await page.keyboard.press('3');
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, '223'));

  await app.mode('Play');
  await app.click('New game');
  await app.type(page.getByRole('textbox', { name: 'Seed' }), 'word');
  await page.keyboard.press('Enter');
  await expect.poll(() => app.currentGame()).toContain('seed word');
  await page.keyboard.press('3');
  await expect(app.score).toContainText('1 made');
});

test('4 makes a move, and does not set the speed', async ({ app, page }) => {
  await app.open(routeTo(SIXTEEN));
  const { speed } = app;
  await speed.focus();
  await speed.selectOption('2');
  await page.keyboard.press('4');
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, '4'));
  await expect(speed).toHaveValue('2');
});

test('the menu has arrow keys, and a dialog gives the focus back @main', async ({ app, page }) => {
  await app.open('wheels');
  await app.button('Menu').press('Enter');
  await expect(app.button('Recent')).toBeFocused();
  for (const [key, item] of [
    ['ArrowUp', 'Settings and data'],
    ['ArrowDown', 'Recent'],
    ['End', 'Settings and data'],
    ['Home', 'Recent'],
    ['ArrowDown', 'Rules'],
  ]) {
    await page.keyboard.press(key);
    await expect(app.button(item)).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Rules' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.button('Menu')).toBeFocused();

  await app.button('Share').press('Enter');
  await app.button('Close').press('Enter');
  await expect(app.button('Share')).toBeFocused();
});

test('? lists the keys, which rest until a click outside closes the list', async ({
  app,
  page,
}) => {
  await app.open(routeTo(SIXTEEN));
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Turn a wheel');
  await page.keyboard.press('2');
  await page.mouse.click(20, 400);
  await expect(app.dialog).toBeHidden();
  await page.keyboard.press('3');
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, '3'));
});

test('the keys of [ and ] change the brush on a Russian layout', async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  await app.open('courtyard');
  await app.mode('Edit');
  await page.getByRole('application').focus();
  for (const [key, code, colour] of [
    ['ъ', 'BracketRight', 2],
    ['х', 'BracketLeft', 1],
  ]) {
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    await expect(app.button(`Colour ${colour}`)).toHaveAttribute('aria-pressed', 'true');
  }
});

test('N never replaces a game under way, and deals the next after a win', async ({ app, page }) => {
  await app.open(`${routeTo(turned(SOLVED, '12'))}&mode=play`);
  await expect(app.score).toContainText('0 made');
  await page.keyboard.type('4n3');
  await expect(app.status).toContainText('Solved');
  await page.keyboard.press('n');
  await expect(app.score).toContainText('0 made');
});
