import { execFileSync } from 'node:child_process';
import { captionedScene, paperScene } from '../../src/picture/page';
import { WHEELS_BOX } from '../../src/picture/wheels/scene';
import { SIXTEEN, SOLVED } from '../harness/fixtures';
import { expect, PHONE, routeTo, stop, test } from './app';
import { turned } from './boards';
import { decode, piecesIn, tilesIn } from './pictures';

const TYPES = { PNG: 'image/png', SVG: 'image/svg+xml', GIF: 'image/gif' };
const HARDEST = '0 7 2 5 4 9 0 7 6 1 0 3 0 1 10 5 8 3 0 9 0 1 0 3';
const NO_WHEELS = { box: WHEELS_BOX, shapes: [] };

const exportButton = ({ dialog }, row, name) =>
  dialog.getByRole('group', { name: row }).getByRole('button', { name });

async function exported(app, browser, row, format) {
  const bytes = await app.download(exportButton(app, row, format));
  return { bytes, ...(await decode(browser, bytes, TYPES[format])) };
}

async function openWheels(app, position = SIXTEEN) {
  await app.open(routeTo(position));
  await app.answered();
}

const PUZZLES = {
  courtyard: {
    open: (app) => app.openYard(),
    read: tilesIn,
    afterOneMove: ['###', '.11', '1..'],
    steps: ['Row 1', 'Column 2', 'Row 2', 'Row 3'],
  },
  wheels: {
    open: openWheels,
    read: (pixels) => piecesIn(pixels, paperScene(NO_WHEELS, '').box),
    afterOneMove: turned(SIXTEEN, '1'),
    steps: ['Left wheel, 1 click clockwise', 'Left wheel, 2 clicks anticlockwise'],
  },
};

for (const [puzzle, { open, read, afterOneMove, steps }] of Object.entries(PUZZLES)) {
  test(`a position, storyboard and text of the ${puzzle} are saved`, async ({ app, browser }) => {
    await open(app);
    await app.click('Step forward');
    await app.share();
    for (const format of ['PNG', 'SVG']) {
      expect(read((await exported(app, browser, 'Position', format)).first)).toEqual(afterOneMove);
    }

    const png = await exported(app, browser, 'Storyboard', 'PNG');
    const svg = await exported(app, browser, 'Storyboard', 'SVG');
    const unlike = png.first.filter((level, at) => Math.abs(level - svg.first[at]) > 90);
    expect(unlike.length / png.first.length).toBeLessThan(0.01);
    expect(String(svg.bytes)).not.toMatch(/<(script|style|link|image)|url\(/);

    const text = String(await app.download(exportButton(app, 'Text', 'TXT')));
    const captions = String(svg.bytes).replaceAll(/(<[^>]+>|\s)+/g, ' ');
    for (const step of steps) {
      expect(text).toContain(step);
      expect(captions).toContain(step);
    }
  });
}

test('a yard’s GIF loops from the start to the finished board', async ({ app, browser }) => {
  await app.openYard();
  await app.share();
  const { first, last, loops } = await exported(app, browser, 'Animation', 'GIF');
  expect(tilesIn(first)).toEqual(['1.1', '.11', '1..']);
  expect(tilesIn(last)).toEqual(['###', '###', '###']);
  expect(loops).toBe(true);
});

test('a GIF of 26 moves does too, offline and in under 5 MB', async ({
  app,
  page,
  site,
  browser,
}) => {
  await openWheels(app, HARDEST);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  await stop(site);
  await page.reload();
  await expect(app.status).toContainText('26 moves');
  await app.share();
  const { bytes, first, last, frameCount } = await exported(app, browser, 'Animation', 'GIF');
  const { box } = captionedScene(NO_WHEELS, 'Start', 0);
  expect([piecesIn(first, box), piecesIn(last, box)]).toEqual([HARDEST, SOLVED]);
  expect(frameCount).toBeGreaterThan(3 * 26);
  expect(bytes.length).toBeLessThan(5e6);
});

test('a GIF shows its progress, and Cancel ends it without a file', async ({ app, page }) => {
  const files = [];
  page.on('download', (file) => files.push(file.suggestedFilename()));
  await openWheels(app);
  await app.share();
  // The encoder is sent only its first few frames, so it cannot finish before Cancel is pressed.
  await page.evaluate(() => {
    let left = 5;
    window.Worker = class extends Worker {
      postMessage = (message) => left-- > 0 && super.postMessage(message);
    };
  });
  const starting = page.waitForEvent('worker');
  await app.click('GIF');
  const encoder = await starting;
  const bar = app.dialog.getByRole('progressbar');
  await expect.poll(() => bar.evaluate(({ value }) => value)).toBeGreaterThan(0);
  await Promise.all([encoder.waitForEvent('close'), app.click('Cancel')]);
  await expect(app.button('GIF')).toBeVisible();
  await expect(app.dialog.getByRole('alert')).toHaveCount(0);
  await app.download(app.button('TXT'));
  expect(files).toEqual(['wheels-solution.txt']);
});

/** A share sheet that notes what it gets, and then fails with the error of this name, if any. */
const offerShareSheet = (page, failure) =>
  page.addInitScript((name) => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      window.sent.push(url ?? `${files[0].name} ${files[0].type}`);
      if (name) throw new DOMException('', name);
    };
  }, failure);

test('a desktop downloads a file with its type, though it has a share sheet', async ({
  app,
  page,
}) => {
  await offerShareSheet(page);
  await openWheels(app);
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => (window.sent.push(blob.type), createObjectURL(blob));
  });
  await app.share();
  await app.download(exportButton(app, 'Storyboard', 'SVG'));
  await app.download(app.button('TXT'));
  expect(await page.evaluate(() => window.sent)).toEqual(['image/svg+xml', 'text/plain']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the share sheet gets the link and the files, and may be closed', async ({ app, page }) => {
    await offerShareSheet(page, 'AbortError');
    await openWheels(app);
    await app.share();
    await app.click('Send');
    await exportButton(app, 'Storyboard', 'PNG').click();
    await expect
      .poll(() => page.evaluate(() => window.sent))
      .toEqual([`${page.url()}&moves=1434332334332323`, 'wheels-storyboard.png image/png']);
    await expect(app.dialog.getByRole('alert')).toHaveCount(0);
  });

  test('a share that fails says so, and the file is downloaded', async ({ app, page }) => {
    await offerShareSheet(page, 'NotAllowedError');
    await openWheels(app);
    await app.share();
    await app.click('Send');
    await app.download(app.button('TXT'));
    await expect(app.dialog.getByRole('alert')).toHaveText([/Copy it instead/, /was downloaded/]);
  });
});

test.describe('printing from the dark theme', () => {
  test.use({ colorScheme: 'dark' });

  /** The text of a print, once it is known to be one light page. */
  async function printed(page, format = 'A4') {
    const input = await page.pdf({ format, printBackground: true });
    const poppler = (program, ...options) => execFileSync(program, options, { input });
    expect(String(poppler('pdfinfo', '-'))).toMatch(/^Pages: +1$/m);
    const greys = poppler('pdftoppm', '-gray', '-r', '20', '-');
    expect(greys.filter((grey) => grey > 200).length / greys.length).toBeGreaterThan(0.6);
    return String(poppler('pdftotext', '-', '-')).replaceAll(/\s+/g, ' ');
  }

  test('gives the storyboard on one light page, of A4 or Letter', async ({ app, page }) => {
    await openWheels(app, HARDEST);
    await app.share();
    for (const format of ['A4', 'Letter']) {
      const text = await printed(page, format);
      expect(text).toContain('Solved in 26 moves');
      expect(text).not.toMatch(/Share|Watch/);
    }
    await expect(app.dialog).toBeVisible();
    await app.click('Close');
    await app.puzzle('Courtyard');
    await app.example('200×200');
    await expect(app.status).toContainText('201 strokes');
    expect(await printed(page)).toContain('Courtyard 200×200: 201 strokes');
  });

  test('gives a game without its answer', async ({ app, page }) => {
    for (const [puzzle, task] of [
      ['courtyard', 'Repaint every tile'],
      ['wheels', 'Turn the wheels until'],
    ]) {
      await app.open(puzzle);
      await app.mode('Play');
      await app.click('Hint');
      await expect(app.caption.locator('b')).toBeVisible();
      const text = await printed(page);
      expect(text).toContain(task);
      expect(text).not.toMatch(/(row|column) \d|clockwise|\d (moves|strokes)/i);
      await app.share();
      await expect(app.dialog.getByRole('group')).toHaveText([/^Position/, /without its answer/]);
      await app.click('Close');
    }
  });

  test.describe('while the solver is still loading', () => {
    test.use({ serviceWorkers: 'block' });

    test('does not call the yard impossible', async ({ app, page, context }) => {
      const held = [];
      await context.route('**/assets/worker-*.js', (route) => void held.push(route));
      await app.open('courtyard');
      await app.share();
      await expect(app.status).toHaveText('Solving…');
      expect(await printed(page)).toContain('Repaint every tile');
      await expect(app.button('GIF')).toBeHidden();
      await held[0].continue();
      await expect(app.button('GIF')).toBeVisible();
      expect(await printed(page)).toContain('7 strokes');
    });
  });
});
