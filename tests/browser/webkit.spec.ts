import { COURTYARD_INPUT, EIGHTEEN, SOLVED } from '../harness/fixtures';
import { expect, routeTo } from './app';
import { arcWithin, piecesOnPage, slotsWithin, tilesWithin, turned } from './boards';
import { KEYS, test } from './webkit';

const TEXT = 'main textarea[aria-invalid]';

const valueOf = (tab, selector) =>
  tab.evaluate((wanted) => document.querySelector(wanted)?.value, selector);

const selectText = (tab) =>
  tab.evaluate((selector) => {
    document.querySelector(selector).focus();
    document.querySelector(selector).select();
  }, TEXT);

async function typeYard(tab) {
  await tab.open('courtyard');
  await tab.click('Paste or open');
  await selectText(tab);
  for (const key of COURTYARD_INPUT.replaceAll('\n', KEYS.enter)) await tab.press(key);
  await tab.click('Load');
  await tab.expectStatus('4 strokes');
}

test('a typed yard is watched, and then painted by hand', async ({ tab }) => {
  await typeYard(tab);
  await tab.press(' ');
  await tab.expectStatus('Solved');
  await tab.click('Try it by hand');
  await tab.expectStatus('4 from solved');
  const at = tilesWithin(await tab.box('.surface'), 3, 'play');
  await tab.drag([at(0, 0), at(0, 1), at(0, 2)]);
  for (const line of ['column 2', 'row 2', 'row 3']) await tab.click(`Paint ${line}`);
  await tab.expectStatus(/Solved.*4 strokes.*The fewest/);
});

test('a drawing and its history survive a reload', async ({ tab }) => {
  await typeYard(tab);
  await tab.click('Edit');
  await tab.click('Colour 2');
  const at = tilesWithin(await tab.box('.surface'), 3, 'edit');
  await tab.drag([at(0, 0), at(2, 2)]);
  await tab.expectStatus('3 strokes');
  await tab.reload();
  await tab.expectStatus('3 strokes');
  expect(await valueOf(tab, TEXT)).toBe('3 2\n2 2 1\n2 2 1\n1 2 2');
  await tab.press(KEYS.control, 'z');
  await tab.expectStatus('4 strokes');
});

test('a position is solved, and a game is won by a drag and a key', async ({ tab }) => {
  await tab.open(routeTo(EIGHTEEN));
  await tab.expectStatus('18 moves');
  await tab.open(`${routeTo(turned(SOLVED, '43'))}&mode=play`);
  await tab.expectStatus('2 from solved');
  await tab.drag(arcWithin(await tab.box('.stage .wheels-figure'), 'left', 180, 230));
  await tab.expectStatus('1 from solved');
  await tab.press('2');
  await tab.expectStatus(/Solved.*2 moves.*Perfect/);
  expect(await tab.evaluate(piecesOnPage)).toBe(SOLVED);
});

test('each of the editor’s 21 pieces takes a click', async ({ tab }) => {
  await tab.open(routeTo(SOLVED));
  await tab.click('Edit');
  await tab.click('Erase a piece');
  const at = slotsWithin(await tab.box('.stage .wheels-figure'));
  for (let slot = 0; slot < 21; slot++) await tab.drag([at(slot)]);
  await tab.expectStatus('21 pieces to go');
});

test('menus and dialogs fit their content, and a click outside closes them', async ({ tab }) => {
  async function expectToFit(outer, last) {
    const [frame, content] = [await tab.box(outer), await tab.box(last)];
    expect(frame.bottom - content.bottom).toBeLessThan(30);
    expect(frame.height).toBeLessThan((await tab.evaluate(() => innerHeight)) - 100);
  }
  await tab.open('wheels');
  await tab.click('Menu');
  await expect.poll(() => tab.text(':focus')).toBe('Recent');
  await expectToFit('.menu', '.menu > :last-child');
  await tab.press(KEYS.down);
  await tab.press(KEYS.enter);
  await tab.expectText('dialog', 'Two wheels share');
  await expectToFit('dialog', '.rules-list');
  await tab.drag([[20, 400]]);
  await expect.poll(() => tab.text('dialog')).toBe('');
  expect(await tab.evaluate(() => document.activeElement.ariaLabel)).toBe('Menu');
});

test('the puzzle on show is underlined', async ({ tab }) => {
  await tab.open('wheels');
  const lines = () =>
    [...document.querySelectorAll('nav a')].map(
      (link) => getComputedStyle(link).textDecorationLine,
    );
  expect(await tab.evaluate(lines)).toEqual(['none', 'underline']);
});

test('the courtyard’s link is copied, and opens its yard', async ({ tab }) => {
  await typeYard(tab);
  await tab.click('Share');
  await tab.click('Copy the link');
  await tab.expectText('dialog', 'Copied');
  await tab.press(KEYS.escape);
  await tab.click('Paste or open');
  await tab.click('An impossible yard');
  await tab.expectStatus('Impossible');
  await tab.click('Paste or open');
  await selectText(tab);
  await tab.press(KEYS.control, 'v');
  await tab.expectStatus('4 strokes');
  expect(await tab.evaluate(() => location.hash)).toContain('yard=');
});

test('pictures and an animation are made', async ({ tab }) => {
  await typeYard(tab);
  await tab.click('Share');
  // The files go to a touch screen's share sheet, since WebDriver cannot reach a download.
  await tab.evaluate(() => {
    window.sent = [];
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.includes('coarse') ? 'all' : query);
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const { width } = await createImageBitmap(file);
      window.sent.push(`${file.name} ${width}`);
    };
  });
  // The link comes last, and moves the buttons below it.
  await tab.expectText('dialog', 'Copy the link');
  await tab.click('PNG');
  await tab.click('GIF');
  await expect
    .poll(() => tab.evaluate(() => window.sent.toSorted()), { timeout: 90_000 })
    .toEqual(['courtyard-position.png 1800', 'courtyard.gif 560']);
});
