import AxeBuilder from '@axe-core/playwright';
import { appOn, expect, PHONE, test } from './app';
import { piecesShown, wayHome, winByKeys } from './boards';

/** A turn of the other wheel than the shortest way begins with, and its undoing. */
const detourFrom = (way) => ('13'.includes(way[0]) ? '24' : '13');

async function openLadder(app, puzzle = 'wheels') {
  await app.open(puzzle);
  await app.mode('Play');
  await app.answered();
}

async function expectAccessible(page) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('the ladder says where the player stands, and Progress keeps each game', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLadder(app);
  await expect(page.locator('main .primary')).toHaveCount(0);
  await winByKeys(app, page);
  await expect(app.status).toHaveText('Solved 3 moves Perfect: the fewest possible!');
  await expect(app.caption).toHaveText(
    /^0:\d\d · fewest 3 · 0 take-backs · your best! You see 3 moves ahead\.$/,
  );
  await expectAccessible(page);

  await app.click('Next puzzle');
  await expect(app.status).toHaveText('4 from solved');
  await page.keyboard.type(detourFrom(await wayHome(page))[0]);
  await app.click('Take it back');
  await winByKeys(app, page);
  await expect(app.status).toContainText('The fewest, but not at the first try');
  await expect(app.caption).toContainText('1 take-back');
  await app.click('Shortest way');
  await expect(app.status).toHaveText('Solved 4 moves The shortest way');
  await expectAccessible(page);
  await app.click('To the result');
  await page.keyboard.press('n');
  await expect(app.status).toHaveText('3 from solved');

  await page.reload();
  const recent = (await app.progress()).getByRole('table', { name: 'Recent games' });
  await expect(recent.getByRole('row')).toHaveText([/^Distance 4.*1 take-back/, /^Easy/]);
  await expectAccessible(page);
  await recent.getByRole('button', { name: 'Review' }).last().click();
  await expect(page.getByText('No move lost ground.')).toBeVisible();
  await expect(app.status).toContainText('Solved 3 moves');
});

test('a review of the courtyard goes straight to the stroke that lost ground', async ({
  app,
  page,
}) => {
  await app.openYard();
  await app.click('Try it by hand');
  await app.click('Paint row 1');
  await app.click('Colour 2');
  await app.click('Paint row 3');
  await app.answered();
  for (let left = Number(/\d+/.exec(await app.status.textContent())); left > 0; left--) {
    await expect(app.status).toContainText(`${left} from solved`);
    await app.click('Hint');
    await page.locator('.line-button.hinted').click();
  }
  await app.click('Review');
  await expect(page.getByText(/^Move 2 lost ground/)).toBeVisible();
  await expect(app.caption).toHaveText(/^You: Row 3.* 2\. Best: .* 1\.$/);
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function challengeFrom(app, button) {
    await app.button(button).tap();
    const text = await app.dialog.getByRole('textbox', { name: 'Your result' }).inputValue();
    await app.click('Close');
    return text;
  }

  test('a challenge goes there and back between two profiles', async ({ app, page, browser }) => {
    await openLadder(app);
    await app.deal('Medium', '<img src=x>');
    const [start, way] = [await piecesShown(page), await wayHome(page)];
    await page.keyboard.type(detourFrom(way) + way);
    const sent = await challengeFrom(app, 'Challenge');
    expect(sent).toMatch(
      /^Fewest · Wheels · Medium · 8 moves, 0:\d\d · 2 more than the fewest · http\S+$/,
    );

    const friendPage = await (await browser.newContext(PHONE)).newPage();
    const friend = appOn(friendPage, app.url);
    await friendPage.goto(sent.split(' ').at(-1));
    await expect(friend.score).toContainText(`Beat ${/8 moves, 0:\d\d/.exec(sent)[0]}`);
    await expect(friend.score).toBeInViewport({ ratio: 1 });
    expect(await piecesShown(friendPage)).toBe(start);
    await expect(friendPage.locator('.move, .wheels-hints text, .win-actions')).toHaveCount(0);
    expect(await friend.currentGame()).toBe('Medium, seed <img src=x>');
    await winByKeys(friend, friendPage);
    await expect(friend.caption).toContainText('You beat your friend’s 8 moves');
    await friend.button('Watch theirs').tap();
    await expect(friend.status).toHaveText('Solved 8 moves Your friend’s moves');
    await friend.button('To the result').tap();
    await friend.button('Watch mine').tap();
    await expect(friend.status).toHaveText('Solved 6 moves Your moves');
    await friend.button('To the result').tap();
    const answer = await challengeFrom(friend, 'Send back');
    await friendPage.context().close();

    await app.click('Next puzzle');
    await app.paste(answer);
    await expect(app.caption).toContainText('Your friend wins with 6 moves');
    await expect(app.status).toContainText('Solved 8 moves');
    await app.button('Watch theirs').tap();
    await expect(app.status).toHaveText('Solved 6 moves Your friend’s moves');
  });

  test('a turn by hand vibrates and is silent, until the settings say otherwise', async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = () => window.felt.push('vibration');
      OscillatorNode.prototype.start = () => window.felt.push('sound');
      OscillatorNode.prototype.stop = () => {};
    });
    const felt = () => page.evaluate(() => window.felt.splice(0));
    await app.open('wheels');
    await app.answered();
    await app.click('Play');
    await expect(app.scrubber).toHaveValue('2');
    await app.mode('Play');
    await app.answered();
    await app.button('Turn the left wheel clockwise').tap();
    expect(await felt()).toEqual(['vibration']);
    await app.menu('Settings and data');
    await page.getByRole('switch', { name: 'Vibrate' }).click();
    await page.getByRole('switch', { name: 'A soft click' }).click();
    await app.click('Close');
    await app.button('Turn the left wheel clockwise').tap();
    expect(await felt()).toEqual(['sound']);
  });
});

/** Counted in the same way in release 1.0, on a first visit to Play. */
const RELEASED_CONTROLS = { wheels: 23, courtyard: 16 };

for (const [puzzle, released] of Object.entries(RELEASED_CONTROLS)) {
  test(`Play has fewer controls than it had: ${puzzle}`, async ({ app, page }) => {
    await openLadder(app, puzzle);
    const controls = page.locator('main :is(button, input, select, a):not(.line-button):visible');
    expect(await controls.count()).toBeLessThan(released);
    if (puzzle === 'wheels') await page.getByRole('radio', { name: 'By the method' }).click();
    await expect(page.locator('.section')).toHaveCount(puzzle === 'wheels' ? 3 : 2);
  });
}
