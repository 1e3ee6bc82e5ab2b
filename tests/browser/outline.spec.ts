/** What index.html shows before any script has arrived. */
import { expect, PHONE, test } from './app';
import { tilePlaces } from './boards';

test.use({ serviceWorkers: 'block' });

const PARTS = ['.header', '.header .segments', '.header-tools', '.stage'];

const boxes = (page) => Promise.all(PARTS.map((part) => page.locator(part).boundingBox()));

/** Holds back every script, and returns what lets them through. */
async function holdScripts(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

const SCREENS = {
  desktop: {},
  phone: PHONE,
  'short phone in Russian': { ...PHONE, viewport: { width: 375, height: 553 }, locale: 'ru' },
};

for (const [screen, options] of Object.entries(SCREENS)) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    for (const puzzle of ['courtyard', 'wheels']) {
      test(`the ${puzzle} arrives where its outline was`, async ({ app, page }) => {
        const release = await holdScripts(page);
        await page.goto(`${app.url}#/${puzzle}`, { waitUntil: 'commit' });
        const outline = await page.locator('.outline .stage > *').boundingBox();
        const before = await boxes(page);
        release();
        await app.answered();
        expect(await boxes(page)).toEqual(before);
        if (puzzle === 'wheels') return;
        const at = await tilePlaces(page, 6);
        const { x, y, width, height } = outline;
        const corners = [x, y, x + width, y + height].map((edge) => expect.closeTo(edge, -0.5));
        expect([...at(-0.5, -0.5), ...at(5.5, 5.5)]).toEqual(corners);
      });
    }
  });
}

test('the outline has the chosen theme, language and mode', async ({ app, page }) => {
  await app.open('wheels');
  await app.mode('Edit');
  await app.menu('Settings and data');
  await page.getByRole('radio', { name: 'Dark' }).click();
  await page.getByRole('radio', { name: 'Русский' }).click();
  await expect(app.status).toContainText('16 ходов');
  await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('.outline label:has(:checked)')).toHaveText('Изменить');
  await expect(page.locator('.outline [aria-current]')).toHaveText('Колёса');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 20, 27)');
});

test('a copy of the settings from another version is ignored', async ({ app, page }) => {
  await page.addInitScript(`localStorage['fewest-outline'] = '{"version":2,"theme":"dark"}'`);
  await holdScripts(page);
  await page.goto(app.url, { waitUntil: 'commit' });
  await expect(page.locator('.outline')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');
});
