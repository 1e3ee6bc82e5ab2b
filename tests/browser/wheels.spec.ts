import { readMoves } from '../../src/core/wheels/notation';
import { seededRandom } from '../../src/core/random';
import { SIXTEEN } from '../harness/fixtures';
import { drag, expect, fingers, mouse, PHONE, routeTo, test } from './app';
import { arcOn, dragMoves, piecesShown, settled, turned, wayHome, winByKeys } from './boards';

const movesListed = async (app) =>
  readMoves((await app.chips.allTextContents()).join(' ')).join('');

/** An easy game, which the seed makes the same one every time. */
async function startGame(app) {
  await app.open('wheels');
  await app.mode('Play');
  await app.deal('Easy', 'first');
  await expect(app.status).toContainText('3 from solved');
}

/** A turn of the other wheel than the shortest way begins with, and its undoing. */
const detourFrom = (way) => ('13'.includes(way[0]) ? '24' : '13');

test('a game is finished by mouse, and offers the next @main', async ({ app, page }) => {
  await startGame(app);
  await expect(page.locator('.output-line')).toHaveCount(0);
  await dragMoves(page, mouse(page), await wayHome(page));
  await expect(app.status).toContainText(/Solved.*3 moves.*Perfect/);
  await expect(await app.progress()).toContainText('Easy3 (fewest 3)');
  await app.click('Close');
  await app.click('Next puzzle');
  await expect(app.status).toContainText('3 from solved');
});

test('a game is finished by keys alone, with no help @main', async ({ app, page }) => {
  await app.open('wheels');
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowRight']) await page.keyboard.press(key);
  await expect(app.status).toContainText('3 from solved');
  await app.button('Coach and solution').press('Enter');
  await page.getByRole('switch', { name: 'Coach' }).press('Space');
  await expect(app.status).toContainText('Fewest: 3 moves');
  await winByKeys(app, page);
  await expect(app.status).toHaveText(/Perfect: the fewest possible!$/);
});

test('the coach marks a losing move at once, and takes it back', async ({ app, page }) => {
  await startGame(app);
  const start = await piecesShown(page);
  await dragMoves(page, mouse(page), detourFrom(await wayHome(page))[0]);
  await expect(app.caption).toContainText('That led no closer');
  await expect(app.status).toContainText('4 from solved');
  await app.click('Take it back');
  await expect(app.status).toContainText('3 from solved');
  await expect(app.score).toContainText('0 made');
  expect(await piecesShown(page)).toBe(start);
});

test('following hints from a shuffle finishes in the fewest moves', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startGame(app);
  await app.deal('Shuffle');
  const fewest = parseInt(await app.status.textContent());
  expect(fewest).toBeGreaterThan(16);
  for (let left = fewest; left > 0; left--) {
    await expect(app.status).toHaveText(`${left} from solved`);
    await app.click('Hint');
    await page.locator('.turn-buttons .hinted').click();
  }
  await expect(app.status).toContainText(
    new RegExp(`Solved ${fewest} moves The fewest.*with hints`),
  );
});

test('a game can start at the greatest distance', async ({ app }) => {
  await startGame(app);
  await app.deal('Hardest');
  await expect(app.status).toContainText('26 from solved');
});

test('the review leads to the move that lost ground', async ({ app, page }) => {
  await startGame(app);
  const way = await wayHome(page);
  await page.keyboard.type(detourFrom(way) + way);
  await expect(app.status).toContainText('2 more than the fewest');
  await app.click('Review');
  await expect(page.getByText('Move 1 lost ground (1 of 1).')).toBeVisible();
  await expect(app.status).toContainText('3 from solved');
  await expect(app.caption).toContainText(/You: .*Best/);
});

test('a win by hand after giving up is the player’s, with that help', async ({ app, page }) => {
  await startGame(app);
  await app.section('Coach and solution');
  await app.click('Give up and show the solution');
  await expect(app.status).toContainText('The solver finished this one');
  await app.click('Restart');
  await expect(app.status).toContainText('3 from solved');
  await winByKeys(app, page);
  await expect(app.status).toContainText(/The fewest.*after seeing the solution/);
});

test('sixty fast moves all land, in order @main', async ({ app, page }) => {
  await app.open(`${routeTo(SIXTEEN)}&mode=play`);
  await expect(app.status).toContainText('16 from solved');
  const random = seededRandom('sixty');
  const moves = Array.from({ length: 60 }, () => 1 + random(4)).join('');
  await page.keyboard.type(moves);
  await expect(app.score).toContainText('60 made');
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, moves));
  await app.section('Moves');
  expect(await movesListed(app)).toBe(moves);
});

test('a long drag makes several moves, and one on the shared pieces picks its wheel', async ({
  app,
  page,
}) => {
  await app.open(routeTo(SIXTEEN));
  await drag(mouse(page), await arcOn(page, 'left', 120, 235));
  await settled(page);
  expect(await piecesShown(page)).toBe(turned(SIXTEEN, '11'));
  await drag(mouse(page), await arcOn(page, 'right', 210, 268, 0.82));
  await settled(page);
  expect(await piecesShown(page)).toBe(turned(SIXTEEN, '112'));
});

test('tracing a rim through the shared pieces turns that wheel', async ({ app, page }) => {
  await app.open(routeTo(SIXTEEN));
  const start = await arcOn(page, 'left', 0, 16, 0.9);
  await drag(mouse(page), [...start, ...(await arcOn(page, 'left', 16, 58, 0.9))]);
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, '1'));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game is finished by touch', async ({ app, page }) => {
    await startGame(app);
    // A touch where Close has just been would be dropped as the second tap of a double tap.
    await page.waitForTimeout(500);
    await dragMoves(page, await fingers(page), await wayHome(page));
    await expect(app.status).toContainText(/Solved.*Perfect/);
  });

  test('a touch on a wheel that is still turning makes no move', async ({ app, page }) => {
    await app.open(routeTo(SIXTEEN));
    await app.speed.selectOption('0.5');
    await page.evaluate(() => scrollTo(0, 0));
    const [point] = await arcOn(page, 'left', 180, 180);
    await app.click('Play');
    await page.touchscreen.tap(...point);
    await expect(app.button('Play')).toBeVisible();
    await settled(page);
    expect(await movesListed(app)).toBe('1434332334332323');
  });

  test('a finger beside the wheels scrolls the page', async ({ app, page }) => {
    await app.open(routeTo(SIXTEEN));
    const [[x, y]] = await arcOn(page, 'left', 135, 135, 1.5);
    const upwards = [0, 30, 60, 90, 120].map((up) => [x, y - up]);
    await drag(await fingers(page), upwards);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await piecesShown(page)).toBe(SIXTEEN);
  });

  test('a cancelled drag changes nothing', async ({ app, page }) => {
    await app.open(routeTo(SIXTEEN));
    const finger = await fingers(page);
    await drag({ ...finger, up: finger.cancel }, await arcOn(page, 'left', 180, 280));
    await settled(page);
    expect(await piecesShown(page)).toBe(SIXTEEN);
  });
});
