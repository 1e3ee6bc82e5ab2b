import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN, SOLVED } from '../harness/fixtures';
import { expect, mouse, routeTo, test } from './app';
import { arrowShown, coloursShown, dragMoves, linesOutlined } from './boards';
import { piecesShown, settled, turned } from './boards';

/** The contest's answer for SIXTEEN, cut into whole turns. */
const TURNS = ['1', '4', '3', '4', '33', '2', '33', '4', '33', '2', '3', '2', '3'];
const CHIPS = "L R' L' R' L2' R L2' R' L2' R L' R L'".split(' ');

const markedChip = (page) => page.locator('.move[aria-current]');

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
  await expect.poll(() => coloursShown(page, 3)).toEqual(['#f05c48']);
  await app.click('Step back');
  await expect(app.status).not.toContainText('Solved');
});

test('a pasted position plays to the goal through the worker @main', async ({ app, page }) => {
  await app.open('courtyard');
  await app.paste(`1\n${EIGHTEEN}\n`);
  await expect(app.status).toContainText('18 moves');
  await expect(page.locator('.output-line code')).toHaveText([
    'NO SOLUTION WAS FOUND IN 16 STEPS',
    /^[1-4]{18}$/,
  ]);
  await expect(page.getByText('Contest output (limit: 16 moves)')).toBeVisible();
  expect(await piecesShown(page)).toBe(EIGHTEEN);
  await app.speed.selectOption('4');
  await app.click('Play');
  await expect(app.status).toContainText('Solved');
  expect(await piecesShown(page)).toBe(SOLVED);
});

test('the keys and the move list steer playback @main', async ({ app, page }) => {
  await app.open(routeTo(SIXTEEN));
  await expect(app.status).toContainText('16 moves');
  const { scrubber } = app;
  for (const [key, cursor] of [
    ['End', '16'],
    ['ArrowLeft', '15'],
    ['Home', '0'],
    ['ArrowRight', '1'],
    ['PageDown', '2'],
    ['PageUp', '1'],
  ]) {
    await page.keyboard.press(key);
    await expect(scrubber).toHaveValue(cursor);
  }
  await page.getByRole('button', { name: /^6\. Right wheel/ }).click();
  await expect(scrubber).toHaveValue('6');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
});

test('a turn runs smoothly to zero, backwards too', async ({ app, page }) => {
  await app.open(routeTo(SIXTEEN));
  await expect(app.status).toContainText('16 moves');
  await page.getByRole('group', { name: 'Left wheel' }).evaluate((layer) => {
    const record = () => window.angles.push(parseFloat(layer.style.transform.slice(7)));
    window.angles = [];
    new MutationObserver(record).observe(layer, { attributeFilter: ['style'] });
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

test('a step is a whole turn, and the words, the arrow and the chip agree', async ({
  app,
  page,
}) => {
  await app.open(routeTo(SIXTEEN));
  await expect(app.chips).toHaveText(CHIPS);
  for (const [index, turn] of TURNS.entries()) {
    const wheel = '13'.includes(turn[0]) ? 'Left' : 'Right';
    const [clicks, isClockwise] = [turn.length, '12'.includes(turn[0])];
    const words = `${wheel} wheel, ${clicks} clicks? ${isClockwise ? '' : 'anti'}clockwise$`;
    await expect(markedChip(page)).toHaveAccessibleName(new RegExp(`^${index + 1}\\. ${words}`));
    await expect(app.caption).toHaveText(new RegExp(words));
    expect(await arrowShown(page)).toEqual({ wheel, clicks, isClockwise });
    expect(await piecesShown(page)).toBe(turned(SIXTEEN, TURNS.slice(0, index).join('')));
    await app.click('Step forward');
    await settled(page);
  }
  await expect(app.status).toContainText('Solved');
  await expect(app.button('Step forward')).toBeDisabled();
});

test('the caption, the outlined line and the chip name one stroke', async ({ app, page }) => {
  await app.open('courtyard');
  await expect(page.getByText('Row 4, then column 1, then all the other rows')).toBeVisible();
  const plan = ['row 4', 'column 1', 'row 1', 'row 2', 'row 3', 'row 5', 'row 6'];
  async function expectStroke(index) {
    await expect(app.caption).toContainText(
      new RegExp(`Stroke ${index + 1}\\..* ${plan[index]} (gives|can)`, 'i'),
    );
    await expect(markedChip(page)).toHaveText(plan[index], { ignoreCase: true });
    await expect.poll(() => linesOutlined(page, 6)).toEqual([plan[index]]);
  }
  for (const index of [0, 1, 2]) {
    await expectStroke(index);
    await app.click('Step forward');
  }
  await app.chips.nth(6).click();
  await expectStroke(6);
  await app.click('Step back');
  await expectStroke(5);
});

for (const way of ['Step back', 'Back to the solution']) {
  test(`a stray turn keeps the solution, and “${way}” returns to it`, async ({ app, page }) => {
    await app.open(routeTo(SIXTEEN));
    await expect(app.status).toContainText('16 moves');
    await app.click('Step forward');
    await settled(page);
    await dragMoves(page, mouse(page), '2');
    await expect(app.status).toContainText('from here');
    expect(await piecesShown(page)).toBe(turned(SIXTEEN, '12'));
    await app.click(way);
    await expect(app.chips).toHaveText(CHIPS);
    await expect(markedChip(page)).toHaveAccessibleName(/^2\./);
    await app.mode('Edit');
    expect(await piecesShown(page)).toBe(SIXTEEN);
  });
}

test('typed moves are played, and Play then goes on to the goal', async ({ app, page }) => {
  await app.open(routeTo(SOLVED));
  await (await app.section('Make your own moves')).getByRole('textbox').fill('L r’');
  await app.click('Apply');
  await app.paste('L2');
  await expect.poll(() => piecesShown(page)).toBe(turned(SOLVED, '1411'));
  await expect(app.status).toContainText('4 moves');
  await app.click('Play');
  await expect(app.status).toContainText('Solved');
});

test('moves that are entered while others play go after them', async ({ app }) => {
  await app.open(routeTo(SOLVED));
  await app.paste('111222');
  await app.paste('44');
  await expect(app.chips).toHaveText(['L3', 'R3', "R2'", "R'", 'L3']);
});

test('the method’s solution goes by stages to the goal', async ({ app, page }) => {
  await app.open('wheels');
  await page.getByRole('radio', { name: 'By the method' }).click();
  await expect(app.status).toContainText('The shortest way takes 16');
  const stages = (await app.section('Stage by stage')).getByRole('button');
  await expect(stages).toHaveCount(9);
  await stages.filter({ hasText: 'Trick' }).first().click();
  await expect(app.caption).toContainText(/Set-up|Trick/);
  await page.keyboard.press('End');
  await expect(app.status).toContainText('Solved');
  expect(await piecesShown(page)).toBe(SOLVED);
});

test('another colour can be watched, and an impossible one is explained', async ({ app }) => {
  await app.open('courtyard');
  await app.click('Why not fewer?');
  await app.click('Colour 1: 8 strokes');
  await expect(app.status).toContainText('8 strokes');
  await expect(app.caption).toContainText('fewer than two tiles of colour 1');
  await app.click('Colour 5: impossible');
  await expect(app.status).toContainText('Impossible');
  await expect(app.caption).toContainText('Colour 5 cannot finish. No row or column has two tiles');
  await app.click('Show the best plan');
  await expect(app.status).toContainText('7 strokes');
});

test('only a large yard has zoom, and a reason brings its lines into view', async ({ app }) => {
  await app.open('courtyard');
  await app.answered();
  await expect(app.button('Zoom in')).toBeHidden();
  await app.example('200×200');
  await expect(app.status).toContainText('201 strokes');
  await expect(app.button('Fit the yard')).toBeDisabled();
  await app.click('Why not fewer?');
  await app.click('Next');
  await expect(app.button('Fit the yard')).toBeEnabled();
});
