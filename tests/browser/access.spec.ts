import AxeBuilder from '@axe-core/playwright';
import { solveByBreadthFirst } from '../../scripts/bench/baseline';
import { numbersIn, UNREAL, WHEELS_INPUT } from '../reference/fixtures';
import { expect, PHONE, test } from './app';
import { piecesShown } from './boards';

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

const LOOKS = { light: {}, dark: { colorScheme: 'dark' }, phone: PHONE };

for (const [look, options] of Object.entries(LOOKS)) {
  test.describe(`axe (${look})`, () => {
    test.use(options);

    for (const puzzle of ['courtyard', 'wheels']) {
      test(`finds nothing in any mode of the ${puzzle}`, async ({ app, page }) => {
        await app.open(puzzle);
        for (const mode of ['Watch', 'Play', 'Edit']) {
          await app.mode(mode);
          await expect(app.status).toContainText(/\d/);
          await expectAccessible(page);
        }
      });
    }

    test('finds nothing in a review, a batch, an error or a dialog', async ({ app, page }) => {
      await app.open('wheels');
      await app.mode('Play');
      await page.keyboard.type(`1324${solveByBreadthFirst(numbersIn(await piecesShown(page)), 3)}`);
      await expect(page.getByRole('heading', { name: 'Review' })).toBeVisible();
      await expectAccessible(page);
      await app.paste(`${WHEELS_INPUT}${UNREAL}`);
      await expect(page.getByText('4 of 4 done')).toBeVisible();
      await app.paste('nonsense');
      await expect(page.getByRole('alert')).toBeVisible();
      await expectAccessible(page);
      for (const dialog of ['Rules', 'Keys', 'Settings and data', 'Check my program']) {
        await app.menu(dialog);
        await expect(page.getByRole('dialog', { name: dialog })).toBeVisible();
        await expectAccessible(page);
        await page.keyboard.press('Escape');
      }
    });
  });
}

test('with reduced motion a turn has no frames in between', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('wheels');
  const before = await piecesShown(page);
  const motion = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Digit2' }));
    await new Promise(requestAnimationFrame);
    return document.querySelector('.figure-of-wheels').getAttribute('class');
  });
  expect(motion).toContain('still');
  expect(await piecesShown(page)).not.toBe(before);
});

test('pieces can carry labels, and ? lists the keys', async ({ app, page }) => {
  await app.open('wheels');
  await app.menu('Settings and data');
  await page.getByRole('switch', { name: 'Labels on pieces' }).click();
  await app.click('Close');
  await expect(page.locator('.piece text', { hasText: /^\d+$/ })).toHaveCount(21);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('every mode fits the narrowest phone', async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const puzzle of ['courtyard', 'wheels']) {
      await app.open(puzzle);
      for (const mode of ['Смотреть', 'Играть', 'Изменить']) {
        await page.getByRole('radio', { name: mode }).click();
        await expect(app.status).toContainText(/\d/);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      }
    }
  });

  test('everything is in Russian until the switch says otherwise', async ({ app, page }) => {
    await app.open('courtyard');
    await expect(app.status).toContainText('7 мазков');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await app.paste('3 2\n1 2 1\n2 1\n1 2 2');
    await expect(page.getByRole('alert')).toContainText('2 плитки, а нужно 3');
    await app.click('Меню');
    await app.click('Настройки и данные');
    await page.getByRole('radio', { name: 'English' }).click();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('alert')).toContainText('expected 3 tiles');
  });
});
