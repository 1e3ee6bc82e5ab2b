import AxeBuilder from '@axe-core/playwright';
import { GOALS } from '../../src/core/wheels/toys';
import { GOAL_CASES, numbersIn, SIXTEEN, SOLVED } from '../harness/fixtures';
import { expect, PHONE, routeTo, test } from './app';
import { piecesShown } from './boards';

const BUTTERFLY = '4 3 0 3 0 5 0 5 6 1 2 1 8 7 0 7 0 9 0 9 10 1 2 1';
const SECOND_TIE = '3212114112114141';

const routeBetween = (position, goal) => `${routeTo(position.join(' '))}&goal=${goal.join('-')}`;

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test('"How it was found" plays, scrubs, and plays a tie on the board', async ({
      app,
      page,
    }) => {
      await app.open(routeTo(SIXTEEN));
      await app.answered();
      await app.click('How it was found');
      await expect(app.status).toContainText(/moves? from the (start|goal): \d+ positions/);
      await expect(app.button('Pause')).toBeInViewport({ ratio: 1 });
      await page.getByRole('slider', { name: 'Progress' }).fill('16');
      await expect(app.status).toContainText('8 moves from the goal: 6,120 positions');
      await app.click('Step forward');
      await expect(app.status).toContainText('8 + 8 = 16 moves');
      await expect(page.getByRole('img', { name: /9,489 \+ 9,489.*33,034,627/ })).toBeVisible();
      await expect(page.locator('.tie code')).toHaveText(['1434332334332323', SECOND_TIE]);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

      await app.click('Play solution 2');
      await expect(app.chips.first()).toHaveText("L'");
      await page.keyboard.press('End');
      await expect(app.status).toContainText('Solved 16 moves');
    });

    test('a pattern becomes the goal of Watch, its link and a game', async ({ app, page }) => {
      await app.open(routeTo(SOLVED));
      await app.click('Change the goal');
      await app.click('Butterfly');
      await expect(app.status).toContainText(/^\d+ moves The shortest way/);
      await expect(page.getByRole('radio', { name: 'By the method' })).toHaveCount(0);
      expect(await app.sharedLink()).toContain(`goal=${BUTTERFLY.replaceAll(' ', '-')}`);
      await page.reload();
      await app.answered();
      const digits = await page.locator('.output-line code').innerText();
      await app.click('Try it by hand');
      await expect(app.score).toContainText(`fewest ${digits.length}`);
      for (const digit of digits) await page.keyboard.press(digit);
      await expect(app.status).toContainText('Solved');
      expect(await piecesShown(page)).toBe(BUTTERFLY);
    });
  });
}

test('the search is saved as a picture, and Back and Escape close it', async ({ app, page }) => {
  await app.open(routeTo(SIXTEEN));
  await app.answered();
  await app.click('How it was found');
  const png = await app.download(app.button('Save as a picture'));
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1800]);
  await page.goBack();
  await expect(app.status).toContainText('16 moves The shortest way');
  await app.click('How it was found');
  await expect(app.button('Back to the board')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.button('How it was found')).toBeFocused();
});

test('a goal is drawn in the editor, which names any other pieces', async ({ app, page }) => {
  await app.open(routeTo(SOLVED));
  await app.click('Change the goal');
  await app.click('Draw my own');
  await app.click('red');
  await app.click('Slot 1: blue triangle');
  await expect(app.status).toContainText(/other pieces.*red triangle.*Missing: blue triangle/);
  await app.click('blue');
  await app.click('Slot 19: red triangle');
  await app.click('Solve');
  await app.answered();
  expect(await piecesShown(page)).toBe(SOLVED);
  await page.keyboard.press('End');
  await expect(app.status).toContainText('Solved');
  expect(await piecesShown(page)).toBe(numbersIn(SOLVED).with(1, 9).with(19, 3).join(' '));
  await app.menu('Recent');
  await expect(app.dialog.getByText('to a pattern')).toHaveCount(1);
});

test('a link’s goal is solved for, or its other pieces are named', async ({ app, page }) => {
  const { position, goal, solution } = GOAL_CASES.find((each) => each.solution.length > 20);
  await app.open(`${routeBetween(position, goal)}&way=method`);
  await expect(page.locator('.output-line code')).toHaveText(solution);
  await app.open(routeBetween(position, GOALS.novice));
  await expect(app.status).toContainText(/Too many: blue triangle.*Missing: yellow triangle/);
  await app.click('Change the goal');
  await app.click('The toy’s own');
  await expect(app.status).toContainText(/^\d+ moves/);
});

test.describe('while the worker is slow', () => {
  test.use({ serviceWorkers: 'block' });

  test('the way to another goal has a progress bar, and can be cancelled', async ({
    app,
    page,
    context,
  }) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await context.route('**/worker-*.js', (route) => released.then(() => route.continue()));
    await app.open(routeBetween(numbersIn(SIXTEEN), numbersIn(BUTTERFLY)));
    await expect(page.getByRole('progressbar')).toBeVisible();
    await app.click('Cancel');
    release();
    await expect(app.status).toContainText('16 moves');
  });
});

test('a program’s answer stands beside the right one, until another position opens', async ({
  app,
  page,
}) => {
  await app.open(`${routeTo(SIXTEEN)}&answer=${SECOND_TIE}`);
  const comparison = page.locator('.comparison');
  await expect(comparison.locator('code')).toHaveText([SECOND_TIE, '1434332334332323']);
  await expect(comparison.locator('mark')).toHaveText(['3', '1']);
  await expect(comparison).toContainText('not the smallest: digit 1 is 3, and can be 1');
  await app.paste(SOLVED);
  await expect(comparison).toHaveCount(0);
});

test('typed moves show their arrows, their sentence and a shorter equal', async ({ app, page }) => {
  await app.open(routeTo(SOLVED));
  const section = await app.section('Make your own moves');
  const arrows = page.locator('.stage .wheels-hints path');
  await section.getByRole('textbox').fill('[Л, П]2 L6');
  await expect(app.caption).toContainText('Cycles three separators; 3 times brings all back.');
  // Each arrow is a line and its dark edge.
  await expect(arrows).toHaveCount(2 * 3);
  await expect(section).toContainText(/The same for this board in \d moves/);
  await section.getByRole('textbox').fill('L5 R');
  await expect(section.locator('code')).toHaveText("L' R");
  await app.click('Apply');
  await expect(app.status).toContainText('2 moves The shortest way from here');
  await expect(app.caption).toContainText('times brings all back');
  await app.click('Play');
  await expect(app.caption).not.toContainText('times brings all back');
});

test('a typed sequence’s error comes into view', async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  await app.open('wheels');
  const field = (await app.section('Make your own moves')).getByRole('textbox');
  await field.fill('[L, R');
  await field.evaluate((input) => input.scrollIntoView({ block: 'end' }));
  await field.press('Enter');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.9 });
});
