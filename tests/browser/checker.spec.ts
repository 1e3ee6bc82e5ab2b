import { strFromU8, unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { COURTYARD_INPUT, SIXTEEN, WHEELS_INPUT, WHEELS_OUTPUT } from '../reference/fixtures';
import { expect, PHONE, test } from './app';
import { piecesShown, turned } from './boards';

const fields = ({ dialog }) => dialog.locator('textarea');

async function check(app, input, output, button = 'Check') {
  await fields(app).first().fill(input);
  await fields(app).last().fill(output);
  await app.click(button);
}

async function openChecker(app, puzzle) {
  await app.open(puzzle);
  await app.menu('Check my program');
}

test('a program is checked, and its faulty moves are played @main', async ({ app, page }) => {
  await openChecker(app, 'wheels');
  await app.type(fields(app).first(), WHEELS_INPUT);
  await app.type(fields(app).last(), WHEELS_OUTPUT.replace(/\d{16}/, '1432'));
  await app.click('Check');
  await expect(page.getByText('2 of 3 right')).toBeVisible();
  await expect(page.getByText('2. 1432 does not solve it')).toBeVisible();
  await app.click('Watch case 2');
  await expect(app.chips).toHaveText(['L', "R'", "L'", 'R']);
  await expect.poll(() => piecesShown(page)).toBe(turned(SIXTEEN, '1432'));
});

test('it keeps its filter and its place while a case is watched', async ({ app, page }) => {
  await openChecker(app, 'wheels');
  const input = `60\n${`${SIXTEEN}\n`.repeat(60)}`;
  await check(app, input, '1434332334332323\n12\n'.repeat(30));
  const filter = page.getByRole('switch', { name: 'Only the wrong ones' });
  await filter.click();
  const list = page.getByRole('group', { name: 'Verdicts' });
  await list.hover();
  await page.mouse.wheel(0, 10_000);
  await expect(app.button('Watch case 60')).toBeInViewport({ ratio: 1 });
  await app.click('Watch case 58');
  await expect(app.notices).toContainText('case 58');
  await app.click('Verdicts');
  await expect(filter).toBeChecked();
  await expect(app.button('Watch case 58')).toBeInViewport({ ratio: 1 });

  await page.reload();
  await app.menu('Check my program');
  await expect(fields(app).first()).toHaveValue(input);
});

test('surplus lines are summed up in one verdict', async ({ app, page }) => {
  await openChecker(app, 'wheels');
  await check(app, WHEELS_INPUT, WHEELS_OUTPUT + 'debug\n'.repeat(500));
  await expect(page.locator('.verdict.wrong')).toHaveText(/500 extra lines, starting with “debug”/);
});

for (const puzzle of ['courtyard', 'wheels']) {
  test(`the tests for the ${puzzle} are those of the command, and pass`, async ({
    app,
    page,
  }, info) => {
    await openChecker(app, puzzle);
    const zip = unzipSync(await app.download(app.button('Download with answers')));
    const files = Object.fromEntries(Object.entries(zip).map(([name, b]) => [name, strFromU8(b)]));
    const folder = info.outputPath('tests');
    execFileSync(process.execPath, ['dist/cli/fewest.cjs', 'tests', puzzle, folder, '--seed', '1']);
    const written = readdirSync(folder).map((name) => [
      name,
      readFileSync(`${folder}/${name}`, 'utf8'),
    ]);
    expect(files).toEqual(Object.fromEntries(written));

    await app.choose('Open a file: Input', files['04.in']);
    await expect(fields(app).first()).toHaveValue(files['04.in']);
    await fields(app).last().fill(files['04.ans']);
    await app.click('Check');
    await expect(page.locator('.verdict.right').first()).toBeVisible();
    await expect(page.locator('.verdict.wrong')).toHaveCount(0);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a yard’s verdict comes into view, and leads to its solution', async ({ app, page }) => {
    await openChecker(app, 'courtyard');
    await check(app, COURTYARD_INPUT, '3 1');
    await expect(page.locator('.verdict')).toContainText('The count is wrong');
    await expect(page.locator('.verdict')).toBeInViewport({ ratio: 0.99 });
    await app.button('Watch the solution').tap();
    await expect(app.status).toContainText('4 strokes');
  });
});

test.describe('in Russian at 360 px', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, locale: 'ru-RU' });

  test('the verdicts come into view, and fit their rows', async ({ app, page }) => {
    await app.open('wheels');
    await app.menu('Проверить мою программу', 'Меню');
    const output = [
      'NO SOLUTION WAS FOUND IN 16 STEPS',
      'NO SOLUTION FOUND IN 16 STEPS, SORRY',
      '',
    ];
    await check(app, `3\n${`${SIXTEEN}\n`.repeat(3)}`, output.join('\n'), 'Проверить');
    const verdicts = page.locator('.verdict p');
    await expect(verdicts).toHaveCount(3);
    await expect(verdicts.first()).toBeInViewport({ ratio: 1 });
    const cut = await verdicts.evaluateAll((all) =>
      all.filter((p) => p.scrollHeight > p.clientHeight + 1).map((p) => p.textContent),
    );
    expect(cut).toEqual([]);
  });
});
