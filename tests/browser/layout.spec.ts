import { MODES } from '../../src/store/model/records';
import { SIXTEEN } from '../harness/fixtures';
import { drag, expect, fingers, mouse, PHONE, routeTo, test } from './app';
import { wayHome } from './boards';

const PUZZLES = ['courtyard', 'wheels'];
const DIALOGS = ['Recent', 'Rules', 'Check my program', 'Keys', 'Settings and data'];
const CONTROLS = 'button, a, select, textarea, input:not([role=switch]), .switch';

const phone = (width, height, locale) => ({ ...PHONE, viewport: { width, height }, locale });

const SCREENS = {
  'at 1280×720': {},
  'at 390×664': PHONE,
  'at 844×390': phone(844, 390),
  'in Russian at 360×640': phone(360, 640, 'ru-RU'),
  'in Russian at 844×390': phone(844, 390, 'ru-RU'),
};

async function inEveryMode(app, check) {
  for (const puzzle of PUZZLES) {
    await app.open(puzzle);
    for (const mode of MODES) {
      await app.mode(mode);
      await app.answered();
      await test.step(`${puzzle}, ${mode}`, check);
    }
  }
}

async function inEveryLessonPart(app, page, check) {
  for (const puzzle of PUZZLES) {
    await app.open(puzzle);
    await app.mode('Learn');
    for (const lesson of await page.locator('.lessons > li').all()) {
      await lesson.locator('> button').click();
      await expect(lesson).toHaveClass('current');
      for (const [index, part] of (await lesson.locator('.parts button').all()).entries()) {
        await part.dispatchEvent('click');
        await expect(part).toHaveAttribute('aria-current', 'step');
        await check(await app.status.textContent(), index);
      }
    }
  }
}

async function expectNoSidewaysScroll(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBe(page.viewportSize().width);
  const overflowing = (buttons) =>
    buttons.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
  expect(await page.locator('.button.text-always').evaluateAll(overflowing)).toEqual([]);
}

/** Runs in the page, and lists the parts that need scrolling or have no room to speak of. */
function partsOutOfView(mainButton) {
  scrollTo(0, 0);
  const leastHeights = {
    '.status': 1,
    '.stage': 140,
    '.caption': 1,
    '.controls': 1,
    [`.controls ${mainButton}`]: 1,
  };
  return Object.entries(leastHeights).flatMap(([part, least]) => {
    const { right, bottom, height } = document.querySelector(part).getBoundingClientRect();
    const fits = right <= innerWidth + 1 && bottom <= innerHeight + 1 && height >= least;
    return fits ? [] : [`${part}: ${height} px high, ends at ${right}, ${bottom}`];
  });
}

async function expectOneScreen(page, where, mainButton = ':is(.primary, .main)') {
  await expect.poll(() => page.evaluate(partsOutOfView, mainButton), where).toEqual([]);
  await expectNoSidewaysScroll(page);
}

/** A yard's line buttons are left out: each is as narrow as its line. */
const smallTargets = (page) =>
  page
    .locator(`:is(${CONTROLS}):not(.line-button):visible`)
    .evaluateAll((controls) =>
      controls
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
        .map((it) => `${it.ariaLabel ?? it.textContent}: ${it.offsetWidth}×${it.offsetHeight}`),
    );

/** The controls in whose middle a tap would reach something else. */
const coveredControls = (page) =>
  page.locator(`:is(.header, .notices, .controls) :is(${CONTROLS}):visible`).evaluateAll((all) =>
    all
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(screen, () => {
    test.use(options);

    test('the board, the sentence and the main action fit in every mode', ({ app, page }) =>
      inEveryMode(app, async () => {
        await expectOneScreen(page);
        expect(await smallTargets(page)).toEqual([]);
      }));

    test('they fit with the method, a win, a blank board and Expert', async ({ app, page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await app.open('wheels');
      await page.locator('.sections').getByRole('radio').last().click();
      await expect(app.caption.locator('small')).toBeVisible();
      await expectOneScreen(page);
      await app.mode('Play');
      await page.keyboard.type('12');
      await app.answered();
      await expectOneScreen(page);
      await page.keyboard.type(await wayHome(page));
      await expect(page.locator('.status.solved')).toBeVisible();
      await expectOneScreen(page);
      await app.mode('Watch');
      await page.locator('.sections > .actions > button').nth(1).click();
      await expect(app.status).toContainText('21');
      await page.keyboard.press('Escape');
      await expectOneScreen(page);

      await app.open('courtyard');
      await app.mode('Play');
      await page.locator('.actions > button').first().click();
      await page.locator('.levels button').last().click();
      await expect(page.locator('.line-button')).toHaveCount(24);
      await expectOneScreen(page);
      expect(await smallTargets(page)).toEqual([]);
    });

    if (options.locale) {
      // Russian has the longer texts.
      test('they fit in every part of every lesson', ({ app, page }) =>
        inEveryLessonPart(app, page, (where, index) =>
          // An exercise's Hint is plain, so that it does not invite a press.
          expectOneScreen(page, where, index === 0 ? '.primary' : '.main.plain'),
        ));
    }

    test('a notice covers no control', async ({ app, page }) => {
      for (const puzzle of PUZZLES) {
        await app.open(puzzle);
        await app.mode('Play');
        await app.paste('nonsense');
        await expect(app.notices).toBeInViewport({ ratio: 1 });
        expect(await coveredControls(page)).toEqual([]);
        await app.notices.getByRole('button').click();
      }
    });
  });
}

test('every mode shows its task and its goal, and at most three sections, all closed', ({
  app,
  page,
}) =>
  inEveryMode(app, async () => {
    await expect(page.locator('.task')).toHaveText(/\w+ \w+ \w+.*\./);
    await expect(page.locator('.goal .picture')).toBeVisible();
    await expect(page.locator('.section-body:visible')).toHaveCount(0);
    expect(await page.locator('.section:visible').count()).toBeLessThanOrEqual(3);
  }));

for (const [screen, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`with nothing opened on a ${screen}`, () => {
    test.use(options);

    test('pasting, the scrubber and the speed are in view, with one way forward', async ({
      app,
      page,
    }) => {
      for (const puzzle of PUZZLES) {
        await app.open(puzzle);
        await app.answered();
        for (const control of [app.button('Paste or open'), app.scrubber, app.speed]) {
          await expect(control).toBeInViewport({ ratio: 1 });
        }
        await expect(page.getByRole('button', { name: /forward|Next/ })).toHaveCount(1);
        const { x, y, width, height } = await app.scrubber.boundingBox();
        const pointer = options.hasTouch ? await fingers(page) : mouse(page);
        await drag(
          pointer,
          [8, width / 3, width / 2, width].map((along) => [x + along, y + height / 2]),
        );
        await expect(app.status).toContainText('Solved');
        await app.mode('Edit');
        await expect(app.button('Paste or open')).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

async function expectFullBoard(page, where, ...others) {
  await page.evaluate(() => scrollTo(0, 0));
  expect((await page.locator('.stage').boundingBox()).height, where).toBeGreaterThanOrEqual(260);
  for (const part of ['.status', '.stage', '.caption', ...others]) {
    await expect(page.locator(`main ${part}`), where).toBeInViewport({ ratio: 1 });
  }
}

for (const locale of ['en', 'ru']) {
  test.describe(`at 375×553 (${locale})`, () => {
    test.use(phone(375, 553, locale));

    test('the board is at least 260 px high, with the controls in view', ({ app, page }) =>
      inEveryMode(app, () => expectFullBoard(page, 'the mode', '.controls')));

    test('so it is in every part of every lesson, with the bar in view', ({ app, page }) =>
      inEveryLessonPart(app, page, (where) => expectFullBoard(page, where, '.controls .bar')));

    test('so it is in a game by the method, with the recipe in view', async ({ app, page }) => {
      await app.open('wheels');
      await page.locator('.sections').getByRole('radio').last().click();
      await page.getByRole('button', { name: /Try it by hand|Решить вручную/ }).click();
      await expect(page.locator('.recipe-card')).toBeVisible();
      for (const key of ['1', 'h', 'h', '2', '2']) {
        await page.keyboard.press(key);
        await expect(page.locator('.caption [aria-busy="true"]')).toHaveCount(0);
        await expectFullBoard(page, `after ${key}`, '.recipe-card', '.controls .bar');
      }
    });
  });
}

test('on a projector the captions are at least 26 px, and all still fits', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await inEveryMode(app, async () => {
    const size = await app.caption.evaluate((caption) => getComputedStyle(caption).fontSize);
    expect(parseFloat(size)).toBeGreaterThanOrEqual(26);
    await expectOneScreen(page);
  });
});

test.describe('in Russian at 360 px', () => {
  test.use(phone(360, 640, 'ru-RU'));

  test('a deleted game’s row in Recent holds all its text', async ({ app, page }) => {
    await app.open(`${routeTo(SIXTEEN)}&mode=play`);
    await expect(page.locator('.turn-buttons b')).toHaveText(['L', 'L', 'R', 'R']);
    await page.keyboard.type('12');
    await app.menu('Недавнее', 'Меню');
    await app.dialog.getByRole('button', { name: /^Удалить.*ход/ }).tap();
    await expect(app.button('Отменить').last()).toBeInViewport({ ratio: 1 });
    const overflows = (all) =>
      all.filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
        .length;
    expect(await page.locator('.recent-row, .recent-row > button').evaluateAll(overflows)).toBe(0);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every target in the sections and dialogs has 44 px', async ({ app, page }) => {
    await inEveryMode(app, async () => {
      await app.openSections();
      expect(await smallTargets(page)).toEqual([]);
      await expectNoSidewaysScroll(page);
    });
    await app.mode('Watch');
    for (const name of ['Paste or open', 'Toy…']) {
      await expect((await app.panel(name)).locator('.picture').first()).toBeVisible();
      await expect(app.dialog).toBeInViewport({ ratio: 1 });
      expect(await smallTargets(page)).toEqual([]);
      await app.click('Close');
    }
    for (const name of [...DIALOGS, 'Share']) {
      await (name === 'Share' ? app.share() : app.menu(name));
      await expect(app.dialog).toBeInViewport({ ratio: 1 });
      expect(await smallTargets(page)).toEqual([]);
      await app.click('Close');
    }
  });
});

test.describe('in Russian at 320 px', () => {
  test.use(phone(320, 640, 'ru-RU'));

  test('nothing scrolls sideways', ({ app, page }) =>
    inEveryMode(app, async () => {
      await app.openSections();
      await expectNoSidewaysScroll(page);
    }));
});

test('text follows the browser’s font size', async ({ app, page, context }) => {
  const sizes = () =>
    page
      .locator('.task, .headline, .caption, .header a, .controls .label, .section h2, .move')
      .evaluateAll((parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize)));
  await page.setViewportSize({ width: 1280, height: 1000 });
  await app.open('wheels');
  await app.answered();
  const usual = await sizes();
  const session = await context.newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 24, fixed: 20 } });
  await expect.poll(sizes).toEqual(usual.map((size) => expect.closeTo(1.5 * size)));
  await page.setViewportSize({ width: 390, height: 664 });
  await inEveryMode(app, () => expectNoSidewaysScroll(page));
});
