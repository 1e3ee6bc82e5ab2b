import { numbersIn, SIXTEEN, SOLVED, TOY_CASES } from '../harness/fixtures';
import { expect, fingers, mouse, PHONE, routeTo, tap, test } from './app';
import { piecesShown, pixelsAt, slotPlaces, winByKeys } from './boards';

/** The last three numbers of a position repeat the shared pieces. */
const SLOTS = Array.from({ length: 21 }, (_, slot) => slot);
const COLOURS = ['grey', 'yellow', 'blue', 'violet', 'green', 'red'];
const SHUFFLED = '2 5 0 1 8 7 0 7 4 3 0 5 6 9 0 1 0 3 0 9 10 3 0 5';

const SCREENS = { desktop: [{}, mouse], phone: [PHONE, fingers] };

for (const [screen, [options, pointerOn]] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test('each of the 21 pieces takes a tap at its place', async ({ app, page }) => {
      await app.open(routeTo(SOLVED));
      await app.mode('Edit');
      await app.click('Erase a piece');
      const pointer = await pointerOn(page);
      const at = await slotPlaces(page);
      for (const slot of SLOTS) {
        await tap(pointer, at(slot));
        await expect(app.button(`Slot ${slot}: blank`)).toBeVisible();
        await expect(app.status).toContainText(new RegExp(`^${slot + 1} pieces? to go`));
      }
    });

    test('a toy is entered on a blank board, with no complaint on the way', async ({
      app,
      page,
    }) => {
      await app.open(routeTo(SOLVED));
      await app.click('Enter my toy');
      await expect(app.dialog).toContainText('Which toy?');
      await app.click('Classic');
      await expect(app.status).toContainText('21 pieces to go');
      await expect(page.locator('.stage')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.output-line')).toHaveCount(0);
      const pointer = await pointerOn(page);
      const at = await slotPlaces(page);
      const colours = numbersIn(SHUFFLED).map((piece) => COLOURS[Math.ceil(piece / 2)]);
      let left = 21;
      // The editor moves on from colour to colour, and fills in the grey pieces by itself.
      for (const colour of COLOURS.slice(1)) {
        for (const slot of SLOTS.filter((each) => colours[each] === colour)) {
          await expect(app.status).toHaveText(`${left--} pieces to go`);
          await expect(app.caption).toContainText(`Tap the ${colour} pieces`);
          await tap(pointer, at(slot));
        }
      }
      await expect(app.text).toHaveValue(SHUFFLED);
      await app.click('Solve');
      await expect(app.status).toContainText('16 moves');
      await expect(app.button('Step forward')).toContainClass('primary');
      await expect(app.button('Step forward')).toBeInViewport({ ratio: 1 });
    });
  });
}

test('choosing the toy that is chosen already keeps the entry', async ({ app, page }) => {
  await app.open('wheels');
  await app.click('Enter my toy');
  await app.click('Novice');
  await tap(mouse(page), (await slotPlaces(page))(1));
  await expect(app.caption).toContainText(/\d triangles? and \d separators? to go/);
  await app.panel('Toy…');
  await app.click('Novice');
  await expect(app.dialog).toBeHidden();
  await expect(app.status).toContainText('20 pieces to go');
});

test('the editor names what is wrong, and solves once it is real @main', async ({ app, page }) => {
  await app.open(routeTo(SOLVED));
  await app.mode('Edit');
  await app.click('violet');
  await app.button('Slot 3: blue triangle').press('Enter');
  await expect(app.status).toContainText(/Not a real position.*Missing: blue triangle/);
  await expect(app.button('Solve')).toBeDisabled();
  await app.click('blue');
  await tap(mouse(page), (await slotPlaces(page))(5));
  await expect(app.text).toHaveValue(SIXTEEN);
  await expect(app.status).toContainText('16 moves');
});

for (const name of ['Novice', 'Challenger', 'Avenger']) {
  const toy = name.toLowerCase();

  test(`the ${name} is watched, shared, played and edited`, async ({ app, page }) => {
    const { position, solution } = TOY_CASES.findLast((each) => each.toy === toy);
    await app.open(`${routeTo(position.join(' '))}&toy=${toy}`);
    await expect(page.locator('.output-line code')).toHaveText(solution);
    expect(await app.sharedLink()).toContain(`toy=${toy}`);
    await page.keyboard.press('End');
    await expect(app.status).toContainText('Solved');

    await app.mode('Play');
    await expect(page.getByRole('combobox', { name: 'Toy' })).toHaveValue(toy);
    await app.deal('Medium');
    await winByKeys(app, page, toy);
    await expect(await app.progress()).toContainText(`Medium (${name})`);
    await app.click('Close');

    await app.mode('Edit');
    await app.panel('Toy…');
    await expect(app.button(name)).toHaveAttribute('aria-pressed', 'true');
    expect(await piecesShown(page)).toBe(position.join(' '));
  });
}

test('paints change the picture and the names, and never the numbers', async ({ app, page }) => {
  await app.open(routeTo(SOLVED));
  await app.mode('Edit');
  const [x, y] = (await slotPlaces(page))(4);
  // Beside the piece's mark.
  const paint = async () => (await pixelsAt(page, [[x, y + 32]]))[0];
  await expect.poll(paint).toBe('#cdd1db');
  await app.panel('Toy…');
  await app.section('Match your toy’s paints');
  await app.click('Paints 2');
  await expect(app.button('Slot 3: yellow triangle')).toBeVisible();
  await page.getByRole('combobox', { name: 'For grey' }).selectOption('white');
  await page.reload();
  await expect(app.button('Slot 4: white separator')).toBeVisible();
  await expect.poll(paint).toBe('#fbfbf6');
  await expect(app.text).toHaveValue(SOLVED);
});
