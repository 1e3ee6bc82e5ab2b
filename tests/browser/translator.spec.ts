/** A translated page is compared with a plain one, while both get the same clicks. */
import { MODES } from '../../src/store/model/records';
import { appOn, expect, test } from './app';

/** Runs in the page. Like a browser's translator it goes on swapping new text, here for capitals. */
function translate() {
  function swapTexts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const [index, text] of texts.entries()) {
      if (text.parentElement.closest('font, svg, textarea, select, script')) continue;
      const font = document.createElement('font');
      font.append(text.data.toUpperCase());
      // Translators differ in how they swap.
      if (index % 2) text.replaceWith(font);
      else {
        text.before(font);
        text.remove();
      }
    }
  }
  swapTexts();
  setInterval(swapTexts, 20);
}

/** Gives a page the same time and the same deals as any other. */
async function fixChance(page) {
  await page.clock.setFixedTime('2030-01-31T12:00');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    let draws = 0;
    // A seed has 8 digits. Other ids are drawn at times that differ from page to page.
    crypto.getRandomValues = (numbers) => numbers.fill(numbers.length === 8 ? 1 : ++draws);
  });
}

/** Play is left out, since two pages would not keep in step. */
const CONTROLS = '.controls button:not(.filled, [aria-disabled])';

for (const puzzle of ['courtyard', 'wheels']) {
  test(`the translated ${puzzle} stays current in every mode`, async ({ app, page, browser }) => {
    const plainPage = await browser.newPage();
    const pages = [page, plainPage];
    const apps = [app, appOn(plainPage, app.url)];
    await Promise.all(pages.map(fixChance));
    await Promise.all(apps.map((each) => each.open(puzzle)));
    await page.evaluate(translate);
    await expect(app.status).toContainText(/STROKES|MOVES/);

    async function expectSameText() {
      await Promise.all(apps.map((each) => each.answered()));
      await expect(async () => {
        const texts = await Promise.all(pages.map((each) => each.locator('main').textContent()));
        expect(texts[0].toLowerCase()).toBe(texts[1].toLowerCase());
      }).toPass({ timeout: 10_000 });
    }

    for (const mode of MODES) {
      await Promise.all(apps.map((each) => each.mode(mode)));
      await expectSameText();
      // A step of the wheels' demonstration takes several beats, in which two pages drift apart.
      if (puzzle === 'wheels' && mode === 'learn') {
        await Promise.all(pages.map((each) => each.keyboard.press('End')));
        await expectSameText();
        await Promise.all(apps.map((each) => each.caption.getByRole('button').click()));
        await Promise.all(apps.map((each) => expect(each.status).toContainText(/exercise/i)));
      }
      // From the last button backwards, which begins with the main action.
      for (const fromEnd of mode === 'edit' ? [2, 3, 2] : [1, 1, 2, 1, 3, 1]) {
        const count = await page.locator(CONTROLS).count();
        const at = Math.max(0, count - fromEnd);
        await Promise.all(pages.map((each) => each.locator(CONTROLS).nth(at).click()));
        await expectSameText();
      }
    }
    await expect(page.locator('.failure')).toHaveCount(0);
    await expect(app.status).not.toContainText(/[a-z]/);
    await plainPage.close();
  });
}
