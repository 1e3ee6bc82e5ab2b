/** What the courtyard's board says and marks, read off the screen and held to the plain rules. */
import AxeBuilder from '@axe-core/playwright';
import { formatYard } from '../../src/core/courtyard/yard';
import { FIRST_YARD } from '../../src/store/courtyard/definition';
import {
  canCover,
  countOn,
  legalStrokes,
  linesHolding,
  linesIn,
  replay,
  searchExhaustively,
  stateOf,
} from '../reference/courtyard';
import { seededYards, yardFrom } from '../harness/yards';
import { drag, expect, mouse, test } from './app';
import { dotsShown, tilePlaces } from './boards';

const AXES = ['row', 'column'];
const nameOf = ({ axis, index }) => `${axis} ${index + 1}`;
const named = (axis, indices) => indices.map((index) => nameOf({ axis, index }));

/** "Rows 1 and 3, and column 2" gives `row 1`, `row 3` and `column 2`. */
const linesNamed = (text) =>
  [...text.toLowerCase().matchAll(/(row|column)s? (\d(?:(?:, | and )\d)*)/g)].flatMap(
    ([, axis, numbers]) => numbers.match(/\d/g).map((number) => `${axis} ${number}`),
  );

const expectFaults = (page, { size }, colour, lines) =>
  expect
    .poll(async () =>
      (await dotsShown(page, size, colour)).filter((it) => it.isAtFault).map(nameOf),
    )
    .toEqual(lines);

async function openYard(app, yard) {
  await app.open('courtyard');
  await app.paste(formatYard(yard));
  await expect(app.text).toHaveValue(formatYard(yard).trim());
  await app.answered();
}

test('the dots and captions follow the opening yard stroke by stroke', async ({ app, page }) => {
  await app.open('courtyard');
  await expect(app.chips).toHaveCount(7);
  const plan = (await app.chips.allTextContents()).map((chip) => ({
    ...linesIn(6).find((line) => nameOf(line) === chip.toLowerCase()),
    colour: 2,
  }));
  for (const [made, stroke] of plan.entries()) {
    await expect(app.caption).toContainText(`Stroke ${made + 1}.`);
    const [before, after] = [made, made + 1].map((end) => replay(FIRST_YARD, plan.slice(0, end)));
    const isPainted = (line) => plan.slice(0, made).map(nameOf).includes(nameOf(line));
    const dots = linesIn(6).map((line) =>
      isPainted(line) ? 0 : Math.min(2, countOn(before, line, 2)),
    );
    await expect.poll(async () => (await dotsShown(page, 6, 2)).map((it) => it.dots)).toEqual(dots);

    const helped = plan
      .slice(made + 1)
      .filter((line) => countOn(before, line, 2) === 1 && countOn(after, line, 2) === 2);
    const lastSentence = (await app.caption.innerText()).split('. ').at(-1);
    expect(linesNamed(lastSentence)).toEqual([stroke, ...helped].map(nameOf));
    await app.click('Step forward');
  }
  await expect(app.caption).toContainText(/7, not 6.*in every colour/);
  for (const colour of [1, 2, 3, 4, 5]) {
    expect(AXES.map((axis) => canCover(FIRST_YARD, colour, axis, 0))).toEqual([false, false]);
  }
});

// prettier-ignore
const ARGUED = [
  [[1, 2, 1], [2, 1, 1], [1, 2, 2]],
  [[1, 1, 2], [2, 2, 2], [1, 1, 2]],
  [[1, 1, 2], [3, 1, 1], [4, 2, 3]],
].map((rows) => yardFrom(rows));

for (const [number, yard] of ARGUED.entries()) {
  test(`"Why not fewer?" agrees with exhaustive search on yard ${number + 1}`, async ({
    app,
    page,
  }) => {
    await openYard(app, yard);
    await app.click('Why not fewer?');
    await expect(app.caption).toContainText('At least 3 strokes');
    const { costs } = searchExhaustively(yard);
    for (const [index, cost] of costs.entries()) {
      const colour = index + 1;
      await page.getByRole('button', { name: `Colour ${colour}: ${cost ?? 'impossible'}` }).click();
      await expect(app.status).toContainText(cost ? `${cost} strokes` : 'Impossible');
      await expect(app.caption).toContainText(new RegExp(`colour ${colour}`, 'i'));
      if (cost === null) {
        await expect(app.caption).toContainText('cannot finish');
        const within = linesNamed(await app.caption.innerText());
        const painted = legalStrokes(yard, stateOf(yard)).filter((it) => it.colour === colour);
        expect(within).toEqual(expect.arrayContaining(painted.map(nameOf)));
        await expectFaults(
          page,
          yard,
          colour,
          linesIn(3)
            .map(nameOf)
            .filter((it) => within.includes(it)),
        );
        continue;
      }
      for (let helpers = 0; 3 + helpers < cost; helpers++) {
        for (const axis of AXES) {
          await expect(app.caption).toContainText(`${axis}s ${helpers ? 'and one' : 'alone'}`);
          const text = await app.caption.innerText();
          const counts = text.includes('no tile') ? [0] : [0, 1];
          const faults = named(axis, linesHolding(stateOf(yard), axis, colour, counts));
          expect(linesNamed(text)).toEqual(faults);
          await expectFaults(page, yard, colour, faults);
          await app.click('Next');
        }
      }
      await expect(app.caption).toContainText(`${cost} are enough`);
      await app.click('Next');
      await expect(app.caption).toContainText(
        `No colour beats ${Math.min(...costs.filter(Boolean))}`,
      );
    }
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(`the argument has no axe violation in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openYard(app, seededYards(1, 8, 7)[0]);
    await app.click('Why not fewer?');
    await app.click('Next');
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

/** Seven strokes on the opening yard are six along one axis and at most one across it. */
const canFinishInSeven = (colour, made) =>
  AXES.some((axis) => {
    const helpers = 1 - made.filter((stroke) => stroke.axis !== axis).length;
    return helpers >= 0 && canCover(FIRST_YARD, colour, axis, helpers, made);
  });

/** Swipes, the last of which is refused or loses ground; what is said; and the lines marked. */
const MISTAKES = [
  [2, ['row 1'], 'Row 1 has only one tile of colour 2', ['row 1']],
  [
    2,
    ['row 4', 'row 5', 'column 5'],
    'Column 5 adds no second tile to rows 1 and 2',
    ['row 1', 'row 2'],
  ],
  [
    2,
    ['row 4', 'column 1', 'row 1', 'column 2'],
    'Column 2 is one too many',
    named('row', [1, 2, 4, 5]),
  ],
  [4, ['row 4'], 'Colour 4 takes 8 strokes, not 7', ['row 3', 'column 3', 'column 5', 'column 6']],
];

for (const [colour, swipes, words, faults] of MISTAKES) {
  test(`a game says "${words}", and marks the lines`, async ({ app, page }) => {
    await app.open('courtyard');
    await app.click('Try it by hand');
    await app.click(`Colour ${colour}`);
    const strokes = swipes.map((name) => ({
      ...linesIn(6).find((line) => nameOf(line) === name),
      colour,
    }));
    for (const { axis, index } of strokes) {
      const at = await tilePlaces(page, 6);
      await drag(
        mouse(page),
        [0, 2, 4].map((step) => (axis === 'row' ? at(index, step) : at(step, index))),
      );
    }
    await expect(app.caption).toContainText(words);
    await expectFaults(page, FIRST_YARD, colour, faults);
    const [kept, last] = [strokes.slice(0, -1), strokes.at(-1)];
    const isLegal = countOn(replay(FIRST_YARD, kept), last, colour) >= 2;
    expect(isLegal && canFinishInSeven(colour, strokes)).toBe(false);
    expect(kept.length === 0 || canFinishInSeven(colour, kept)).toBe(true);
  });
}
