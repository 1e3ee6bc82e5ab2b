import { strFromU8, unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { COURTYARD_INPUT, SIXTEEN, WHEELS_INPUT, WHEELS_OUTPUT } from '../harness/fixtures';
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
  // The program's moves are followed by the shortest way from where they end.
  await expect
    .poll(async () => (await app.chips.allTextContents()).slice(0, 4))
    .toEqual(['L', "R'", "L'", 'R']);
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

test('the tests are stepped through with no file, and each check is one row in Recent', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openChecker(app, 'courtyard');
  const chooser = page.getByRole('combobox', { name: 'Test' });
  await app.click('Next test');
  await expect(fields(app).first()).toHaveValue(COURTYARD_INPUT);
  await fields(app).last().fill('4 1');
  await app.click('Check');
  await expect(page.locator('.verdict.right')).toBeVisible();

  await app.click('Next test');
  await expect(chooser.locator(':checked')).toHaveText('Test 2 of 33');
  await expect(fields(app).last()).toHaveValue('');
  await expect(page.locator('.verdict')).toHaveCount(0);

  // The largest yards are cut short in the field, but copied whole.
  await chooser.selectOption('Test 33 of 33');
  await expect(app.button('Next test')).toBeDisabled();
  await app.click('Copy the input');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.trim().split(/\s+/)).toHaveLength(2 + 200 * 200);
  await fields(app).last().pressSequentially('1 1');
  await app.click('Check');
  await expect(page.locator('.verdict.wrong')).toBeVisible();

  // Another seed has other tests, so the input is no longer one of them.
  await page.getByRole('textbox', { name: 'Seed' }).fill('class 9b');
  await expect(app.button('Next test')).toBeEnabled();
  await expect(chooser.locator(':checked')).toHaveText('Choose a test');

  await page.keyboard.press('Escape');
  await app.menu('Recent');
  await expect(app.dialog.getByRole('listitem')).toHaveCount(2);
});

for (const [puzzle, input, output, row] of [
  ['courtyard', COURTYARD_INPUT, '3 1', 'Watch the solution'],
  ['wheels', `${SIXTEEN}\n`.repeat(30), '12\n'.repeat(30), 'Watch case 9'],
]) {
  test(`the keyboard returns from a case of the ${puzzle} to its row`, async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await openChecker(app, puzzle);
    await check(app, input, output);
    await app.button(row).press('Enter');
    await expect(app.dialog).toBeHidden();
    await app.button('Verdicts').press('Enter');
    await expect(app.button(row)).toBeFocused();
    await expect(app.button(row)).toBeInViewport({ ratio: 0.99 });
  });
}

test('a case opens in its own puzzle, and its notice stays with that', async ({ app, page }) => {
  await openChecker(app, 'courtyard');
  await check(app, SIXTEEN, '12');
  await app.click('Watch case 1');
  await expect(page).toHaveURL(/#\/wheels/);
  await expect(app.notices).toContainText('12 does not solve it');
  await page.goto(page.url().replace(/#.*/, '#/courtyard'));
  await expect(app.status).toContainText('strokes');
  await expect(app.button('Verdicts')).toBeHidden();
});

test('an empty line before right answers gets a warning', async ({ app, page }) => {
  await openChecker(app, 'wheels');
  await check(app, WHEELS_INPUT, `\n${WHEELS_OUTPUT}`);
  await expect(page.getByText('3 of 3 right')).toBeVisible();
  await expect(page.getByText('A judge may refuse that.')).toBeVisible();
});

test('surplus lines are summed up in one verdict', async ({ app, page }) => {
  await openChecker(app, 'wheels');
  await check(app, WHEELS_INPUT, WHEELS_OUTPUT + 'debug\n'.repeat(500));
  await expect(page.locator('.verdict.wrong')).toHaveText(/500 extra lines, starting with “debug”/);
  await expect(page.getByText('3 of 3 right, and 500 extra lines')).toBeVisible();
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
