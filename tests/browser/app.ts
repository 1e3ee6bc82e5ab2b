/** The built site on a server of each test's own, and the steps that many tests take in it. */
import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { serve } from '../../src/cli/serve';
import { MODES } from '../../src/store/model/records';
import { COURTYARD_INPUT } from '../harness/fixtures';

export { expect };

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** The hash of `body {}`, a style that Playwright itself adds for a screenshot in Firefox. */
const SCREENSHOT_STYLE = 'sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=';

/** The route of a position, given as its 24 numbers. */
export const routeTo = (position) => `wheels?position=${position.replaceAll(' ', '-')}`;

export async function stop({ server }) {
  server.closeAllConnections();
  await new Promise((resolve) => server.close(resolve));
}

export function appOn(page, url) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const status = page.locator('main').getByRole('status');
  const dialog = page.getByRole('dialog');

  /** Opens the section with this title, unless it is open, and returns its content. */
  async function section(title) {
    const opener = page.getByRole('heading').getByRole('button', { name: title, exact: true });
    if ((await opener.getAttribute('aria-expanded')) === 'false') await opener.click();
    await expect(opener).toHaveAttribute('aria-expanded', 'true');
    return page.locator(`[id="${await opener.getAttribute('aria-controls')}"]`);
  }

  /** Opens the panel of the button with this name, unless it is open, and returns it. */
  async function panel(name) {
    const content = page.locator(`[id="${await button(name).getAttribute('popovertarget')}"]`);
    if (await content.isHidden()) await button(name).click();
    await expect(content).toBeVisible();
    return content;
  }

  /** The dialog's own code is fetched on first use, so its frame comes before its content. */
  const dialogShown = () => expect(dialog.locator('.dialog-content > *').nth(1)).toBeAttached();

  return {
    url,
    button,
    status,
    dialog,
    section,
    panel,
    dialogShown,
    caption: page.locator('main .caption'),
    notices: page.locator('.notice'),
    chips: page.locator('.move'),
    /** The count of moves made in a game, and its clock. */
    score: page.locator('.score'),
    /** The puzzle as text. It has its value even while its panel is closed. */
    text: page.locator('main textarea[aria-invalid]'),
    textField: async () => (await panel('Paste or open')).getByRole('textbox'),
    scrubber: page.getByRole('slider', { name: 'Progress' }),
    speed: page.getByRole('combobox', { name: 'Speed' }),
    click: (name) => button(name).click(),
    async open(route) {
      await page.goto(`${url}#/${route}`);
      await expect(status).toBeVisible();
    },
    /** Waits for the worker: until it answers, the headline ends in dots in both languages. */
    answered: () => expect(status).toHaveText(/^[^…]+$/),
    /** The contest's example of a yard. */
    async openYard() {
      await this.open('courtyard');
      await this.paste(COURTYARD_INPUT);
      await expect(status).toContainText('4 strokes');
    },
    /** Deals a game with the button of its level, and waits for it. */
    async deal(level, seed = '') {
      const choice = page.getByRole('button', { name: new RegExp(`^${level} `) });
      await button('New game').click();
      if (seed) await this.type(page.getByRole('textbox', { name: 'Seed' }), seed);
      await choice.click();
      await button('New game').click();
      await expect(choice).toHaveAttribute('aria-current', 'true');
      await expect(dialog).toContainText(`seed ${seed}`);
      await button('Close').click();
      await page.evaluate(() => scrollTo(0, 0));
      await this.answered();
    },
    /** The level and seed of the game on show. */
    async currentGame() {
      await button('New game').click();
      const note = await page.getByText('This game: ').textContent();
      await button('Close').click();
      return note.split('This game: ')[1];
    },
    async progress() {
      await button('Progress').click();
      return page.getByRole('dialog', { name: 'Progress' });
    },
    /** Opens every section, and waits for those whose code is fetched on first use. */
    async openSections() {
      const closed = page.locator('.section [aria-expanded=false]:visible');
      while ((await closed.count()) > 0) await closed.first().click();
      await expect(page.locator('.section-body:empty:not([hidden])')).toHaveCount(0);
    },
    async puzzle(name) {
      await page.getByRole('link', { name }).click();
      await expect(page.locator(`main.${name.toLowerCase()} .stage`)).toBeVisible();
    },
    /** By its English name, whatever the language of the page. */
    async mode(name) {
      const value = name.toLowerCase();
      await page.locator('.header').getByRole('radio').nth(MODES.indexOf(value)).click();
      await expect(page.locator(`main.mode-${value} .stage`)).toBeVisible();
    },
    async share() {
      await button('Share').click();
      await dialogShown();
    },
    /** Opens a dialog from the menu. */
    async menu(name, opener = 'Menu') {
      await button(opener).click();
      await button(name).click();
      await dialogShown();
    },
    async example(name) {
      await (await panel('Paste or open')).getByRole('button', { name }).click();
    },
    async sharedLink() {
      await button('Share').click();
      const link = await dialog.getByRole('textbox', { name: 'Link' }).inputValue();
      await button('Close').click();
      return link;
    },
    /** Firefox's driver fills a field in a way that React does not see, so this types. */
    async type(field, text) {
      await field.press('ControlOrMeta+a');
      await field.pressSequentially(text);
    },
    paste: (text) =>
      page.evaluate((pasted) => {
        // Firefox empties the clipboard data of a made-up ClipboardEvent.
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        const event = new Event('paste', { bubbles: true });
        document.body.dispatchEvent(Object.assign(event, { clipboardData }));
      }, text),
    async choose(opener, content) {
      const choosing = page.waitForEvent('filechooser');
      await button(opener).click();
      const buffer = Buffer.from(content);
      await (await choosing).setFiles({ name: 'file.txt', mimeType: 'text/plain', buffer });
    },
    async download(locator) {
      const downloading = page.waitForEvent('download');
      await locator.click();
      return readFileSync(await (await downloading).path());
    },
  };
}

export const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
  async site({}, provide) {
    const site = await serve('dist/app', 0);
    await provide(site);
    await stop(site);
  },

  /** Every test also holds the page to no errors, and to no request that leaves its origin. */
  async app({ page, site }, provide) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (entry) => /Content.Security/i.test(entry.text()) && faults.push(entry.text()),
    );
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(site.url)) faults.push(url);
    });
    await provide(appOn(page, site.url));
    expect(faults.filter((fault) => !fault.includes(SCREENSHOT_STYLE))).toEqual([]);
  },
});

/** Real touches, as the browser gets them from a screen. Points are [x, y]. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
  return {
    down: send('touchStart'),
    move: send('touchMove'),
    up: send('touchEnd'),
    cancel: send('touchCancel'),
  };
}

export const mouse = (page) => ({
  async down(point) {
    await page.mouse.move(...point);
    await page.mouse.down();
  },
  move: (point) => page.mouse.move(...point),
  up: () => page.mouse.up(),
});

export const tap = (pointer, point) => drag(pointer, [point]);

export async function drag(pointer, [first, ...rest]) {
  await pointer.down(first);
  for (const point of rest) await pointer.move(point);
  await pointer.up();
}
