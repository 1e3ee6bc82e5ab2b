import AxeBuilder from '@axe-core/playwright';
import { MODES } from '../../src/store/model/records';
import { SIXTEEN, UNREAL, WHEELS_INPUT } from '../harness/fixtures';
import { expect, PHONE, routeTo, test } from './app';
import { piecesShown, turned, winByKeys } from './boards';

async function expectAccessible(page) {
  // The default mode opens a blank page for each run, to join the results of frames. There are none.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

const LOOKS = { light: {}, 'dark, on a phone': { ...PHONE, colorScheme: 'dark' } };

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(`axe (${look})`, () => {
    test.use({ ...options, reducedMotion: 'reduce' });

    for (const puzzle of ['courtyard', 'wheels']) {
      test(`finds nothing in any mode of the ${puzzle}`, async ({ app, page }) => {
        await app.open(puzzle);
        for (const mode of MODES) {
          await app.mode(mode);
          await app.answered();
          await app.openSections();
          await expectAccessible(page);
        }
      });
    }

    test('finds nothing in the panels', async ({ app, page }) => {
      await app.open('wheels');
      for (const name of ['Paste or open', 'Toy…']) {
        await expect((await app.panel(name)).locator('.picture').first()).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
        await expect(app.button(name)).toBeFocused();
      }
    });

    test('finds nothing in a review, a list, an error or a dialog', async ({ app, page }) => {
      await app.open('wheels');
      await app.mode('Play');
      await page.keyboard.type('1324');
      await winByKeys(app, page);
      await app.openSections();
      await app.click('Review');
      await expect(page.getByText('lost ground')).toBeVisible();
      await expectAccessible(page);
      await app.paste(`${WHEELS_INPUT}${UNREAL}`);
      await expect(page.getByText('not real')).toBeVisible();
      await app.paste('nonsense');
      await expect(page.getByRole('alert')).toBeVisible();
      await app.click('Menu');
      await expectAccessible(page);
      await page.keyboard.press('Escape');

      for (const name of ['Recent', 'Rules', 'Keys', 'Settings and data', 'Share']) {
        await (name === 'Share' ? app.share() : app.menu(name));
        await expect(page.getByRole('dialog', { name })).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
      await app.menu('Check my program');
      await app.dialog.getByRole('textbox', { name: 'Input' }).fill(WHEELS_INPUT);
      await app.click('Check');
      await expect(page.getByText('0 of 3 right')).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test('with reduced motion a turn has no frames in between', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open(routeTo(SIXTEEN));
  await page.getByRole('group', { name: 'Right wheel' }).evaluate((layer) => {
    window.transforms = new Set([layer.style.transform]);
    const record = () => window.transforms.add(layer.style.transform);
    new MutationObserver(record).observe(layer, { attributeFilter: ['style'] });
  });
  await page.keyboard.press('2');
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, '2'));
  expect(await page.evaluate(() => [...window.transforms])).toEqual(['rotate(0deg)']);
});

test('pieces can carry their numbers', async ({ app, page }) => {
  await app.open('wheels');
  await app.menu('Settings and data');
  await page.getByRole('switch', { name: 'Numbers on the wheels’ pieces' }).click();
  await app.click('Close');
  await expect(page.locator('.piece-label text', { hasText: /^\d+$/ })).toHaveCount(21);
  await app.share();
  const svg = app.dialog.getByRole('button', { name: 'SVG' }).first();
  expect(String(await app.download(svg)).match(/>\d+<\/text>/g).length).toBeGreaterThanOrEqual(21);
});

test('with forced colours, every chosen state shows', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  async function expectToLookChanged(control, change) {
    const look = async () => {
      await page.mouse.move(0, 0);
      await page.evaluate(() => document.activeElement.blur());
      return control.screenshot();
    };
    const before = await look();
    await change();
    await expect.poll(async () => before.equals(await look())).toBe(false);
  }
  const expectChoiceToShow = (control) => expectToLookChanged(control, () => control.click());

  await app.open('courtyard');
  await expectChoiceToShow(app.chips.nth(2));
  await app.click('Why not fewer?');
  await expectChoiceToShow(app.button('Colour 1: 8 strokes'));
  await expectChoiceToShow(page.getByRole('radio', { name: 'Edit' }));
  await expectChoiceToShow(app.button('Colour 3'));
  await expectChoiceToShow(page.getByRole('radio', { name: 'Fill a row' }));
  await expectChoiceToShow(page.getByRole('link', { name: 'Wheels' }));
  await app.mode('Edit');
  await expectChoiceToShow(app.button('violet'));
  await expectChoiceToShow(app.button('Erase a piece'));
  await app.mode('Play');
  await app.click('New game');
  await expectToLookChanged(app.button('Hard 10 moves'), async () => {
    await app.click('Hard 10 moves');
    await expect(app.status).toHaveText('10 from solved');
    await app.click('New game');
  });
  await app.click('Close');
  await expectToLookChanged(page.locator('.turn-buttons'), () => app.click('Hint'));
  await app.section('Coach and solution');
  await expectChoiceToShow(page.getByRole('switch', { name: 'Coach' }));
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('everything is in Russian until the switch says otherwise', async ({ app, page }) => {
    await app.open('courtyard');
    await expect(app.status).toContainText('7 мазков');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await app.paste('3 2\n1 2 1\n2 1\n1 2 2');
    await expect(page.getByRole('alert')).toContainText('2 плитки, а нужно 3');
    await app.menu('Настройки и данные', 'Меню');
    await page.getByRole('radio', { name: 'English' }).click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toContainText('expected 3 tiles');
  });
});
