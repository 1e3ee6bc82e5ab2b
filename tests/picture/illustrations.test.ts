import { describe, expect, it } from 'vitest';
import { generateYard } from '../../src/core/courtyard/generate';
import { solveYard } from '../../src/core/courtyard/solve';
import { yardOf } from '../../src/core/courtyard/yard';
import { range } from '../../src/core/lists';
import { applyMoves, inverse } from '../../src/core/wheels/moves';
import { fromDigits, readMoves } from '../../src/core/wheels/notation';
import { GOALS, PAINT_PRESETS } from '../../src/core/wheels/toys';
import { solution as en } from '../../src/messages/en/solution';
import { solution as ru } from '../../src/messages/ru/solution';
import { courtyardIllustration } from '../../src/picture/courtyard/illustration';
import { toSvg } from '../../src/picture/svg';
import { wheelsIllustration } from '../../src/picture/wheels/illustration';
import { wheelsScene } from '../../src/picture/wheels/scene';
import { textsOf, wordsOf } from './shapes';

const [paints] = PAINT_PRESETS.classic;

/** The position that these moves solve. */
function wheels(digits, more = {}, solution = en) {
  const moves = fromDigits(digits);
  const position = applyMoves(GOALS.classic, moves.map(inverse).reverse());
  return wheelsIllustration(
    { toy: 'classic', position, moves, cursor: 0, paints, ...more },
    { solution },
  );
}

const courtyard = (yard, more = {}) =>
  courtyardIllustration(
    { yard, strokes: solveYard(yard).plan, cursor: 0, ...more },
    { solution: en },
  );

const generated = (size, colours, extra) => generateYard({ size, colours, extra, seed: 'page' });

const plain = (size) => ({
  size,
  colours: 2,
  tiles: new Uint16Array(size ** 2).map((_, at) => 1 + ((at % 7) % 2)),
});

const STAGES = [
  { piece: 3, steps: [{ setUp: [1, 1, 4], trick: [], undo: [] }] },
  { piece: 5, steps: [] },
  { piece: 4, steps: [{ setUp: [2], trick: fromDigits('12341234'), undo: [4] }] },
];
const method = () => wheels('1142123412344', { stages: STAGES });

const crossing = range(10_000).map((at) => ({
  axis: at % 2 ? 'row' : 'column',
  index: at % 199,
  colour: 1 + (at % 3),
}));

describe.each([
  ['3×3', () => courtyard(generated(3, 2, 1))],
  ['200×200', () => courtyard(generated(200, 199, 2))],
  ['200×200 in a game', () => courtyard(generated(200, 199, 2), { hidden: true })],
  ['2000×2000', () => courtyard(plain(2000))],
  ['10,000 strokes', () => courtyard(generated(200, 9, 0), { strokes: crossing })],
  ['29 turns in Russian', () => wheels('34'.repeat(14) + '3', {}, ru)],
  ['10,000 moves', () => wheels('1223'.repeat(2500))],
  ['one turn of 10,000 clicks', () => wheels('1'.repeat(10_000))],
  ['a method', method],
])('the illustration of %s', (_, make) => {
  it('is one page that stands alone, under 2 MB, with a bounded animation', () => {
    const illustration = make();
    const scene = illustration.storyboard();
    const { width, height } = scene.box;
    const svg = toSvg(scene);
    expect(height / width).toBeLessThan(297 / 210);
    expect(
      textsOf(scene).filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height)),
    ).toEqual([]);
    expect(svg.length).toBeLessThan(2e6);
    expect(svg.replace(/xmlns="[^"]*"/, '')).not.toMatch(/href|url\(|http|<style|NaN|undefined/);
    expect(illustration.frames().length).toBeLessThan(400);
  });
});

describe('a storyboard of the wheels', () => {
  it('has a numbered step for each whole turn', () => {
    expect(wordsOf(wheels('1114').storyboard())).toMatch(
      /4 moves .* 1 Left wheel, 3 clicks clockwise ×3 2 Right wheel, 1 click anticlockwise ×1 Solved in 4 moves/,
    );
  });

  it('goes by the stages of a method', () => {
    expect(wordsOf(method().storyboard())).toContain(
      "1 Blue triangles L2 R' 2 Violet triangles Already in place 3 Blue separator Set-up: R Trick: (L R L' R')2 Undo: R'",
    );
  });

  it('keeps the last turn of a set-up apart from the trick in its text', () => {
    const stages = [{ piece: 7, steps: [{ setUp: [1, 1], trick: [1, 2, 3, 4], undo: [3, 3] }] }];
    expect(wheels('11123433', { stages }).text()).toContain("\nL2 L R L' R' L2'\n");
  });

  it('ignores stages that are not those of the moves', () => {
    expect(wheels('12', { stages: STAGES }).storyboard()).toEqual(wheels('12').storyboard());
  });

  it('does not say that moves solve a position which they leave mixed', () => {
    expect(wordsOf(wheels('12', { moves: [1] }).storyboard())).toContain('After 1 move');
  });

  it('says that a position is solved already', () => {
    expect(wordsOf(wheels('').storyboard())).toContain('already solved');
  });
});

describe('a storyboard of a yard', () => {
  it('makes a long run one step', () => {
    expect(wordsOf(courtyard(generated(200, 199, 2)).storyboard())).toMatch(
      /\d–202 All the other (rows|columns)/,
    );
  });

  it('says that a yard is impossible, or a colour', () => {
    const yard = yardOf(
      [
        [1, 2],
        [2, 1],
      ],
      2,
    );
    expect(wordsOf(courtyard(yard).storyboard())).toContain('cannot be repainted in one colour');
    expect(courtyard(yard, { colour: 2 }).text()).toContain('cannot be repainted in colour 2');
  });
});

describe('in a game', () => {
  const everything = (it) => [
    it.text(),
    it.position(),
    it.storyboard(),
    it.frames().map((frame) => frame.scene()),
  ];

  it('nothing depends on the answer', () => {
    const yard = generated(6, 4, 1);
    expect(everything(courtyard(yard, { hidden: true }))).toEqual(
      everything(courtyard(yard, { hidden: true, strokes: [] })),
    );
    expect(everything(wheels('1214', { hidden: true }))).toEqual(
      everything(wheels('1214', { hidden: true, moves: [] })),
    );
  });
});

describe('the other forms', () => {
  it('have text that can be typed back in', () => {
    const [, digits, letters] = wheels('1114223').text().split('\n');
    expect([digits, letters].map(readMoves)).toEqual(Array(2).fill(fromDigits('1114223')));
  });

  it('show the position at the cursor, and animate from the start to the goal', () => {
    const drawn = (position) => wheelsScene({ toy: 'classic', position, paints }, 'light').shapes;
    const showing = (position) => ({ shapes: expect.arrayContaining(drawn(position)) });
    const illustration = wheels('12', { cursor: 1 });
    const frames = illustration.frames();
    expect(illustration.position()).toMatchObject(showing(applyMoves(GOALS.classic, [4])));
    expect(frames[0].scene()).toMatchObject(showing(applyMoves(GOALS.classic, [4, 3])));
    expect(frames.at(-1).scene()).toMatchObject(showing(GOALS.classic));
  });
});
