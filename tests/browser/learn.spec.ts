/** The courses and the method's coach, followed by what the screen says and with real drags. */
import { coachExercise, dealExercise, solutionOf } from '../../src/core/wheels/lessons/exercises';
import { LESSON_IDS, LESSONS } from '../../src/core/wheels/lessons/lessons';
import { movesOfStep } from '../../src/core/wheels/method/steps';
import { moveOf } from '../../src/core/wheels/moves';
import { GOAL } from '../../src/core/wheels/position';
import { drag, expect, fingers, mouse, PHONE, tap, test } from './app';
import { arcOn, dragMoves, piecesShown, settled, tilePlaces, wayHome } from './boards';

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

/** The moves that a list of turns on the screen stands for. */
async function movesIn(tags) {
  const names = await tags.getByRole('img').evaluateAll((all) => all.map((tag) => tag.ariaLabel));
  return names.flatMap((name) => {
    const [, side, clicks, anti] = TURN.exec(name);
    return Array(Number(clicks)).fill(moveOf(side.toLowerCase(), !anti));
  });
}

/** The exercise on the screen, as a learner who has understood the lesson reads it. */
async function exerciseShown(page, id, index) {
  await told(page);
  const start = (await piecesShown(page)).split(' ').map(Number);
  const { goal, guide } = dealExercise(id, index, 'any');
  const { piece, from } = LESSONS[id].exercises[index];
  if (guide.kind === 'turn') guide.solution = Array.from(await wayHome(page), Number);
  if (guide.kind === 'carry') guide.slot = from.find((slot) => start[slot] === piece);
  if (guide.kind === 'trick') guide.setUp = await movesIn(page.locator('.caption .turn-tags'));
  return { start, goal, guide };
}

/** The shared pieces are drawn on whichever wheel turned last. */
async function tapPiece(page, slot) {
  const pieces = page.locator('.stage [data-piece]');
  const onLeft = await page.locator('.stage .wheel-layer').first().locator('[data-piece]').count();
  const ifSharedOnRight = slot < 9 ? slot : slot + (slot < 12 ? 9 : -3);
  await pieces.nth(onLeft === 12 ? slot : ifSharedOnRight).tap();
}

async function press(page, moves) {
  for (const move of moves) await page.keyboard.press(String(move));
}

async function solveExercise(page, id, index) {
  const exercise = await exerciseShown(page, id, index);
  if (LESSONS[id].exercises[index].aid !== 'asked') return press(page, solutionOf(exercise));
  const asked = new Set();
  for (const made = []; coachExercise(exercise, made).next;) {
    const { target, step, placed } = coachExercise(exercise, made);
    if (target && !asked.has(placed)) {
      asked.add(placed);
      await expect(page.locator('main .caption')).toContainText('Tap the piece');
      await tapPiece(page, target.from);
      await tapPiece(page, target.to);
      await expect(page.locator('main .caption')).toContainText('find the turns yourself');
    }
    await press(page, movesOfStep(step));
    made.push(...movesOfStep(step));
  }
}

async function openExercise(app, lesson, number) {
  await app.open('wheels');
  await app.mode('Learn');
  await app.click(lesson);
  await expect(app.status).toContainText(lesson.replace(/^\d+\. /, ''));
  await app.click(`Exercise ${number}`);
  await expect(app.status).toContainText(`Exercise ${number} of`);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a newcomer is offered the course, and finishes it with no hint', async ({ page, app }) => {
    test.setTimeout(600_000);
    await app.open('wheels');
    await app.mode('Play');
    await app.click('Take the course');

    for (const [lesson, id] of LESSON_IDS.entries()) {
      await expect(app.status).toContainText(`Lesson ${lesson + 1} of 11 · Demonstration`);
      await expect(app.caption).toContainText(TURN);
      const before = await piecesShown(page);
      await app.click('Step forward');
      await expect.poll(() => piecesShown(page)).not.toBe(before);
      await page.keyboard.press('End');
      await app.click('Try it');

      for (const index of LESSONS[id].exercises.keys()) {
        await expect(app.status).toContainText(`Exercise ${index + 1} of`);
        await expect(app.caption).not.toBeEmpty();
        await solveExercise(page, id, index);
        await expect(app.status).toContainText('Well done!');
        if (id !== 'test') await app.click('Continue');
      }
    }

    expect(await piecesShown(page)).toBe(GOAL.join(' '));
    await page.reload();
    await expect(app.caption).toHaveText('You have finished the course.');
    await expect(page.locator('.lessons > li > button .done')).toHaveCount(11);
    await app.click('Play a game');
    await expect(page.getByRole('group', { name: 'Recipe' })).toBeVisible();
    await expect(app.button('Take the course')).toBeHidden();
  });

  test('an exercise that asks corrects a wrong tap, and takes no move before', async ({
    page,
    app,
  }) => {
    await openExercise(app, '7. The doubled trick', 8);
    await expect(app.caption).toContainText('Tap the piece');
    const before = await piecesShown(page);
    await press(page, [1]);
    await tapPiece(page, 1);
    await expect(app.caption).toHaveText(
      'That one is the blue triangle. Next comes the green separator.',
    );
    await page.getByRole('button', { name: 'green separator' }).tap();
    await tapPiece(page, 2);
    await expect(app.caption).toContainText('Not there.');
    expect(await piecesShown(page)).toBe(before);
    await tapPiece(page, 14);
    await expect(app.button('Turn the left wheel clockwise')).toBeEnabled();
  });

  test('an unaided exercise shows nothing, and comes back after hints', async ({ page, app }) => {
    const finger = await fingers(page);
    await openExercise(app, '6. Swapping in a triangle', 6);
    await expect(app.caption).toContainText('No aids now');
    await expect(page.locator('.wheels-hints :is(path, text), .recipe-card')).toHaveCount(0);
    await expect(app.button('The method in short')).toBeHidden();
    while (await makeHintedTurn(page, finger));
    await expect(app.caption).toContainText('This try does not count');
    await app.click('Try again');
    await expect(app.caption).toContainText('No aids now');
    await expect(page.locator('.lessons .done')).toHaveCount(0);
  });

  test('a game has its recipe and last moves in view, and ends in its stages', async ({
    page,
    app,
  }) => {
    await app.open('wheels');
    await app.mode('Learn');
    await app.click('11. The last test');
    await expect(app.status).toContainText('The last test');
    await app.click('Skip the demonstration');
    await expect(app.caption).toContainText('No aids now');
    await solveExercise(page, 'test', 0);
    await expect(app.caption).toContainText('Lessons without a tick are still to do.');
    await app.click('Play a game');

    const card = page.getByRole('group', { name: 'Recipe' });
    await expect(card).toContainText('By eye');
    const exercise = await exerciseShown(page, 'test', 0);
    const moves = solutionOf(exercise);
    const inUndo = moves.findIndex(
      (_, n) => coachExercise(exercise, moves.slice(0, n)).phase === 'undo',
    );
    await press(page, moves.slice(0, inUndo));
    await expect(card.locator('.last-moves')).toContainText('trick');
    const { setUp } = coachExercise(exercise, moves.slice(0, inUndo)).step;
    expect(await movesIn(card.locator('.last-moves'))).toEqual(setUp);
    for (const part of [card, page.locator('.stage'), page.locator('.turn-buttons')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }

    await press(page, moves.slice(inUndo));
    const splits = page.getByRole('table', { name: /cost most/ });
    await expect(splits.locator('.costliest')).toContainText(/\d:\d\d$/);
    const counts = await splits.locator('td:nth-child(2)').allInnerTexts();
    expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(moves.length);
    await expect(page.locator('main')).not.toContainText('with hints');
  });

  test('the courtyard’s course is finished by taps', async ({ page, app }) => {
    const finger = await fingers(page);
    await app.open('courtyard');
    await app.mode('Learn');
    const verdicts = [];
    for (const extra of [0, 1, 2, 2, null, 2]) {
      await expect(app.caption).toContainText(/Stroke 1|every row has a pair/);
      await app.click('Skip the demonstration');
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
        if (size === 5) verdicts.push(await app.caption.innerText());
        await page.locator(MAIN).click();
      }
    }
    expect(verdicts.at(-2)).toContain('This lesson is done.');
    expect(verdicts.at(-1)).toContain('You have finished the course.');
    await expect(page.locator('main.mode-play')).toBeVisible();
  });
});

test('a lesson marks a wrong move, and can be dealt again @main', async ({ page, app }) => {
  const hand = mouse(page);
  await openExercise(app, '4. The trick', 2);
  const first = await piecesShown(page);
  await dragMoves(page, hand, '121');
  await expect(app.caption).toContainText('Click 3 of the trick is left anticlockwise.');
  await app.click('Take it back');
  await dragMoves(page, hand, '34');
  await expect(app.status).toContainText('Well done!');
  await app.click('Another one');
  await expect(app.status).toContainText('The trick');
  expect(await piecesShown(page)).not.toBe(first);
});

test('a shuffle is solved by the hints, with mistakes on the way', async ({ page, app }) => {
  test.slow();
  const hand = mouse(page);
  const takeBack = page.getByRole('button', { name: /^Take / });
  await openExercise(app, '9. A whole shuffle', 2);
  await expect(app.caption).toHaveText(/^(Left|Right) wheel: bring .* to [A-D]\.\s*$/);

  let [turns, marked] = [0, 0];
  while (await makeHintedTurn(page, hand)) {
    await told(page);
    await expect(page.locator('.mistake')).toBeHidden();
    if (++turns % 7 !== 0 || (await app.status.innerText()).includes('Well done')) continue;
    await dragMoves(page, hand, ['11', '2', '43'][turns % 3]);
    await told(page);
    // Every other mistake is turned back by hand.
    if ((await takeBack.isVisible()) && ++marked % 2 === 0) await takeBack.click();
  }
  expect(marked).toBeGreaterThan(1);
  expect(await piecesShown(page)).toBe(GOAL.join(' '));
});
