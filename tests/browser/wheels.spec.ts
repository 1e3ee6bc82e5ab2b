import { applyMoves } from '../../src/core/wheels/moves';
import { seededRandom } from '../../src/core/random';
import { solveByBreadthFirst } from '../../scripts/bench/baseline';
import { numbersIn, SIXTEEN, SOLVED } from '../reference/fixtures';
import { drag, expect, fingers, mouse, PHONE, test } from './app';
import { arcOn, piecesShown } from './boards';

const wayHome = async (page) => solveByBreadthFirst(numbersIn(await piecesShown(page)), 10);
const turned = (position, moves) => applyMoves(numbersIn(position), moves).join(' ');
const settled = (page) => expect(page.locator('.figure-of-wheels.still')).toBeVisible();

async function startGame(app) {
  await app.open('wheels');
  await app.mode('Play');
  await expect(app.status).toContainText('3 moves left');
}

async function dragHome(page, pointer) {
  for (const move of await wayHome(page)) {
    const [wheel, from] = '13'.includes(move) ? ['left', 180] : ['right', 0];
    await drag(pointer, await arcOn(page, wheel, from, from + ('12'.includes(move) ? 55 : -55)));
    await settled(page);
  }
}

test('a game is finished by mouse @main', async ({ app, page }) => {
  await startGame(app);
  await expect(page.locator('.output-line')).toHaveCount(0);
  await dragHome(page, mouse(page));
  await expect(app.status).toContainText(/Solved.*3 moves.*on par/);
  await expect(page.getByRole('row', { name: /Easy.*3 \(par 3\).*with the coach/ })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game is finished by touch', async ({ app, page }) => {
    await startGame(app);
    await dragHome(page, await fingers(page));
    await expect(app.status).toContainText(/Solved.*on par/);
  });

  test('a touch on a wheel that is still turning makes no move', async ({ app, page }) => {
    await app.open('wheels');
    const [point] = await arcOn(page, 'left', 180, 180);
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('0.5');
    await app.click('Play');
    await page.touchscreen.tap(...point);
    await settled(page);
    await expect(page.locator('.move')).toHaveCount(16);
  });

  test('a finger beside the wheels scrolls the page', async ({ app, page }) => {
    await app.open('wheels');
    const [[x, y]] = await arcOn(page, 'left', 135, 135, 1.5);
    await drag(
      await fingers(page),
      [0, 30, 60, 90, 120].map((up) => [x, y - up]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await piecesShown(page)).toBe(SIXTEEN);
  });

  test('a cancelled drag changes nothing', async ({ app, page }) => {
    await app.open('wheels');
    const finger = await fingers(page);
    await drag({ ...finger, up: finger.cancel }, await arcOn(page, 'left', 180, 280));
    await settled(page);
    expect(await piecesShown(page)).toBe(SIXTEEN);
  });
});

test('a game is finished by keys alone, with no help @main', async ({ app, page }) => {
  await app.open('wheels');
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(app.status).toContainText('3 moves left');
  await page.getByRole('switch', { name: 'Coach' }).press('Space');
  await expect(app.status).not.toContainText('left');
  await page.keyboard.type(await wayHome(page));
  await expect(app.status).toContainText(/Solved.*no help/);
});

test('following hints from a random position finishes in par', async ({ app, page }) => {
  await startGame(app);
  await page.getByRole('textbox', { name: 'Seed' }).fill('hints');
  await page.getByRole('button', { name: /^Random/ }).click();
  await expect(page.getByText('seed hints')).toBeVisible();
  const par = Number(await app.score('Par').textContent());
  expect(par).toBeGreaterThan(16);
  for (let left = par; left > 0; left--) {
    await expect(app.status).toContainText(new RegExp(`^${left} moves? left`));
    await app.click('Hint');
    await page.locator('.turn-buttons .primary').click();
  }
  await expect(app.status).toContainText(new RegExp(`Solved.*${par} moves.*on par.*with hints`));
});

test('a game can start at the greatest distance', async ({ app, page }) => {
  await startGame(app);
  await page.getByRole('button', { name: /^Hardest/ }).click();
  await expect(app.status).toContainText('26 moves left');
});

test('the review leads to the move that lost ground', async ({ app, page }) => {
  await startGame(app);
  const way = await wayHome(page);
  const [wrong, back] = '13'.includes(way[0]) ? '24' : '13';
  await page.keyboard.type(wrong + back + way);
  await expect(app.status).toContainText('2 over par');
  await app.click('Move 1');
  await expect(app.status).toContainText(/3 moves left.*You turned.*Best/);
});

test('sixty fast moves all land, in order @main', async ({ app, page }) => {
  await app.open('wheels');
  const random = seededRandom('sixty');
  const moves = Array.from({ length: 60 }, () => 1 + random(4));
  await page.keyboard.type(moves.join(''));
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, moves));
  await expect(page.locator('.move')).toHaveText(moves.map(String));
});

test('a long drag makes several moves, and one on the shared pieces picks its wheel', async ({
  app,
  page,
}) => {
  await app.open('wheels');
  await drag(mouse(page), await arcOn(page, 'left', 120, 235));
  await settled(page);
  expect(await piecesShown(page)).toBe(turned(SIXTEEN, [1, 1]));
  await drag(mouse(page), await arcOn(page, 'right', 210, 268, 0.82));
  await settled(page);
  expect(await piecesShown(page)).toBe(turned(SIXTEEN, [1, 1, 2]));
});

test('tracing a rim through the shared pieces turns that wheel', async ({ app, page }) => {
  await app.open('wheels');
  const start = await arcOn(page, 'left', 0, 16, 0.9);
  await drag(mouse(page), [...start, ...(await arcOn(page, 'left', 16, 58, 0.9))]);
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, [1]));
});

test('a typed sequence is played, and Play then goes on to the goal', async ({ app, page }) => {
  await app.open(`wheels?position=${SOLVED.replaceAll(' ', '-')}`);
  await page.getByRole('textbox', { name: 'Moves to make' }).fill('L r’');
  await app.click('Apply');
  await expect(page.getByRole('slider')).toHaveValue('2');
  await app.paste('L2');
  await expect.poll(() => piecesShown(page)).toBe(turned(SOLVED, [1, 4, 1, 1]));
  await expect(app.status).toContainText('4 moves');
  await app.click('Play');
  await expect(app.status).toContainText('Solved');
});

test('the editor names what is missing, and solves once it is real @main', async ({
  app,
  page,
}) => {
  await app.open(`wheels?position=${SOLVED.replaceAll(' ', '-')}`);
  await app.mode('Edit');
  await app.click('violet');
  await app.button('Slot 3: blue triangle').press('Enter');
  await expect(app.status).toContainText('Not a real position');
  await expect(page.locator('.faults')).toContainText('Missing: 1 blue triangle');
  await app.click('blue');
  await app.click('Slot 5: violet triangle');
  await expect(app.text).toHaveValue(SIXTEEN);
  await expect(app.status).toContainText('16 moves');
});
