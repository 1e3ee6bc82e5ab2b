/** What the page does when its storage, its worker or one of its scripts fails. */
import { COURTYARD_INPUT, EIGHTEEN } from '../harness/fixtures';
import { expect, test } from './app';

// The offline copy would answer the requests that these tests make fail.
test.use({ serviceWorkers: 'block' });

/** Puts these records in the app's database, and returns the values that it then holds. */
const stored = (page, records = {}) =>
  page.evaluate(async (changes) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('fewest'));
    const store = database.transaction('records', 'readwrite').objectStore('records');
    for (const [key, value] of Object.entries(changes)) store.put(value, key);
    return result(store.getAll());
  }, records);

/** Makes a script of the build fail to load, and returns what mends that. */
async function withhold(context, name) {
  const script = `**/assets/${name}-*.js`;
  await context.route(script, (route) => route.abort());
  return () => context.unroute(script);
}

const FLAWED = {
  'was damaged': { version: 2, data: { kind: 'game', timeline: 7 } },
  'comes from a newer version': { version: 99, data: 'unknown' },
};

for (const [flaw, record] of Object.entries(FLAWED)) {
  test(`saved data that ${flaw} is reported, and kept`, async ({ app, page }) => {
    await app.open('courtyard');
    await stored(page, { 'game/flawed': record });
    await page.reload();
    await expect(app.notices).toContainText(`Some saved data ${flaw}`);
    await app.paste(COURTYARD_INPUT);
    const kinds = async () => (await stored(page)).map(({ data }) => data.kind);
    await expect.poll(kinds).toContain('draft');
    expect(await stored(page)).toContainEqual(record);
  });
}

for (const [advice, owner, method, error] of [
  ['has blocked its storage', 'IDBFactory', 'open', 'SecurityError'],
  ['storage is full', 'IDBObjectStore', 'put', 'QuotaExceededError'],
  ['storage was lost', 'IDBObjectStore', 'put', 'InvalidStateError'],
]) {
  test(`the app works on, and says “${advice}”`, async ({ app, page }) => {
    await page.addInitScript(
      `${owner}.prototype.${method} = () => { throw new DOMException('', '${error}'); }`,
    );
    await app.openYard();
    await expect(page.getByRole('alert')).toContainText(advice);
    await app.click('Settings and data');
    expect(String(await app.download(app.button('Export')))).toContain('"kind":"draft"');
  });
}

test('a dead worker is restarted, and the user is told', async ({ app, page }) => {
  await app.open('wheels');
  await expect(app.status).toContainText('16 moves');
  page.removeAllListeners('pageerror');
  await page.workers()[0].evaluate(() => {
    setTimeout(() => reportError('worn out'));
    addEventListener('error', () => close());
  });
  await expect(app.notices).toContainText('was restarted');
  await app.paste(EIGHTEEN);
  await expect(app.status).toContainText('18 moves');
});

test('a worker that cannot load is reported, until it can', async ({ app, context }) => {
  const mend = await withhold(context, 'worker');
  await app.open('wheels');
  await expect(app.status).toHaveText('No answer');
  await expect(app.notices).toContainText('The solver could not finish');
  await mend();
  await app.paste(EIGHTEEN);
  await expect(app.status).toContainText('18 moves');
  await expect(app.notices).toHaveCount(0);
});

test('dialogs that cannot load say so, and the page stays usable', async ({ app, context }) => {
  const mend = await withhold(context, 'DialogByName');
  await app.open('courtyard');
  await app.menu('Rules');
  await expect(app.dialog.getByRole('alert')).toContainText('could not be loaded');
  await app.click('Close');
  await app.click('Step forward');
  await expect(app.caption).toContainText('Stroke 2');
  await app.menu('Rules');
  await mend();
  await app.click('Reload');
  await expect(app.dialog).toBeHidden();
  await app.menu('Rules');
  await expect(app.dialog).toContainText('A stroke paints');
});

test('a mode that cannot load says so, and the others work', async ({ app, page, context }) => {
  await withhold(context, 'EditPage');
  await app.open('wheels');
  await page.getByRole('radio', { name: 'Edit' }).click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await app.mode('Watch');
  await expect(app.status).toContainText('16 moves');
});

test('a section that cannot load says so, and leaves the board', async ({ app, context }) => {
  await withhold(context, 'TypedMoves');
  await app.open('wheels');
  await expect(await app.section('Make your own moves')).toContainText('could not be loaded');
  await expect(app.status).toContainText('16 moves');
});

test('an animation that cannot be made is reported', async ({ app, context }) => {
  await withhold(context, 'gifWorker');
  await app.openYard();
  await app.share();
  await app.click('GIF');
  await expect(app.dialog.getByRole('alert')).toContainText('could not be made');
});

test.describe('in a Russian browser', () => {
  test.use({ locale: 'ru-RU' });

  test('without the Russian script, the page says so in English', async ({ app, context }) => {
    const mend = await withhold(context, 'ru');
    await app.open('courtyard');
    await expect(app.status).toContainText('7 strokes');
    await expect(app.notices).toContainText('The Russian text could not be loaded');
    await mend();
    await app.click('Reload');
    await expect(app.status).toContainText('7 мазков');
  });
});
