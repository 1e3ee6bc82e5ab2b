/** The courses and the method's coach, followed by what the screen says and with real drags. */
import { GOAL } from '../../src/core/wheels/position';
import { drag, expect, fingers, mouse, PHONE, tap, test } from './app';
import { arcOn, dragMoves, piecesShown, settled, tilePlaces } from './boards';

const TURN = /(Left|Right) wheel, (\d) clicks? (anti)?clockwise/;
const MAIN = '.bar .main';

test.use({ reducedMotion: 'reduce' });

/** Waits until the coach has answered the last move, and the page shows its answer. */
async function told(page) {
  await settled(page);
  await expect(page.locator('.caption [aria-busy="true"]')).toHaveCount(0);
  return page.locator('main .caption').innerText();
}

/** Asks for hints until one names a turn, and drags it. False if the goal has been reached. */
async function makeHintedTurn(page, pointer) {
  for (;;) {
    const turn = TURN.exec(await told(page));
    if (turn) {
      const [, side, clicks, anti] = turn;
      const from = side === 'Left' ? 180 : 0;
      const to = from + (anti ? -1 : 1) * (60 * clicks - 10);
      await drag(pointer, await arcOn(page, side.toLowerCase(), from, to));
      return true;
    }
    if (!/Hint|More help/.test(await page.locator(MAIN).innerText())) return false;
    await page.locator(MAIN).click();
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a newcomer is offered the course, and finishes it by drags', async ({ page, app }) => {
    test.slow();
    const finger = await fingers(page);
    await app.open('wheels');
    await app.mode('Play');
    await app.click('Take the course');

    for (const [lesson, exercises] of [3, 3, 3, 3, 4, 6, 2].entries()) {
      await expect(app.status).toContainText(`Lesson ${lesson + 1} of 7 · Demonstration`);
      await expect(app.caption).toContainText(TURN);
      const before = await piecesShown(page);
      await app.click('Next');
      await expect.poll(() => piecesShown(page)).not.toBe(before);
      await page.keyboard.press('End');
      await app.click('Try it yourself');

      for (let exercise = 1; exercise <= exercises; exercise++) {
        await expect(app.status).toContainText(`Exercise ${exercise} of ${exercises}`);
        await expect(page.locator('.coaching')).toBeVisible();
        while (await makeHintedTurn(page, finger));
        await expect(app.status).toContainText('Well done!');
        if (lesson < 6 || exercise < exercises) await app.click('Continue');
      }
    }

    expect(await piecesShown(page)).toBe(GOAL.join(' '));
    await page.reload();
    await expect(app.caption).toHaveText('You have finished the course.');
    await expect(page.locator('.lessons > li > button .done')).toHaveCount(7);
    await app.click('Play a game');
    await expect(app.status).toContainText(/Stage \d of 9/);
    await expect(app.button('Take the course')).toBeHidden();
  });

  test('the courtyard’s course is finished by taps', async ({ page, app }) => {
    const finger = await fingers(page);
    await app.open('courtyard');
    await app.mode('Learn');
    for (const extra of [0, 1, 2, 2, null, 2]) {
      await expect(app.caption).toContainText(/Stroke 1|every row has a pair/);
      await app.click('Skip');
      for (const size of [4, 5]) {
        await expect(app.status).toContainText(`Exercise ${size - 3} of 2`);
        const at = await tilePlaces(page, size);
        for (let stroke = 0; stroke < (extra === null ? 2 : size + extra); stroke++) {
          await app.click('Hint');
          await expect(app.caption).toContainText(/Paint (row|column)/);
          const [, axis, number] = /Paint (\w+) (\d)/.exec(await app.caption.innerText());
          const [x, y] = axis === 'row' ? at(number - 1, -0.5) : at(-0.5, number - 1);
          await tap(finger, axis === 'row' ? [x - 20, y] : [x, y - 20]);
          await expect(app.caption).not.toContainText(`Paint ${axis} ${number}`);
        }
        await expect(app.status).toContainText('Well done!');
        await page.locator(MAIN).click();
      }
    }
    await expect(page.locator('main.mode-play')).toBeVisible();
  });
});

test('a lesson marks a wrong move, and can be dealt again @main', async ({ page, app }) => {
  const hand = mouse(page);
  await app.open('wheels');
  await app.mode('Learn');
  await app.click('4. The trick');
  await expect(app.status).toContainText('The trick');
  await app.click('Exercise 2');
  await expect(app.status).toContainText('Exercise 2 of 3');
  const first = await piecesShown(page);
  await dragMoves(page, hand, '121');
  await expect(app.caption).toContainText('That is not part of this step.');
  await app.click('Take it back');
  await dragMoves(page, hand, '34');
  await expect(app.status).toContainText('Well done!');
  await app.click('Another one');
  await expect(app.status).toContainText('The trick');
  expect(await piecesShown(page)).not.toBe(first);
});

test('a shuffle is solved by the method’s hints, with mistakes on the way', async ({
  page,
  app,
}) => {
  test.slow();
  const hand = mouse(page);
  await app.open('wheels');
  await app.mode('Play');
  await app.click('Classic');
  await page.getByRole('radio', { name: 'By the method' }).check();
  await app.type((await app.section('More games')).getByRole('textbox'), 'slips');
  await page.getByRole('button', { name: 'Shuffle' }).click();
  await expect(app.score).toContainText('Blue triangles');

  await app.click('Hint');
  await expect(app.caption).toHaveText(/^The outlined blue triangle goes to the dashed place/);
  await app.click('More help');
  await expect(app.caption).toHaveText(/^(Left|Right) wheel: bring .* to [A-D]\.\s*$/);

  let [turns, marked] = [0, 0];
  while (await makeHintedTurn(page, hand)) {
    expect(await told(page)).not.toContain('not part of this step');
    if (++turns % 7 !== 0 || (await app.status.innerText()).includes('Solved')) continue;
    await dragMoves(page, hand, ['11', '2', '43'][turns % 3]);
    if (!(await told(page)).includes('not part of this step')) continue;
    marked++;
    // Every other mistake is turned back by hand.
    if (marked % 2 === 0) await page.getByRole('button', { name: /^Take / }).click();
  }
  expect(marked).toBeGreaterThan(1);
  expect(await piecesShown(page)).toBe(GOAL.join(' '));
  await expect(app.status).toContainText('You solved it by the method! (with hints)');
  await expect(await app.section('Your results')).toContainText(/\d+ by the method/);
});
