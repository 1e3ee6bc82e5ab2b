import { describe, expect, it } from 'vitest';
import { generateYard } from '../../src/core/courtyard/generate';
import { colourAt, paintworkOf } from '../../src/core/courtyard/paintwork';
import { solveYard } from '../../src/core/courtyard/solve';
import { range } from '../../src/core/lists';
import { applyMove, applyMoves, isClockwise, MOVES, wheelOf } from '../../src/core/wheels/moves';
import { GOALS, PAINT_PRESETS, PAINTS } from '../../src/core/wheels/toys';
import { boldPaint, freshPaint } from '../../src/picture/courtyard/palette';
import { smallYardScene, yardScene } from '../../src/picture/courtyard/scene';
import { frameOf, tileAt, WHOLE_YARD } from '../../src/picture/courtyard/view';
import { group, text } from '../../src/picture/scene';
import { toSvg } from '../../src/picture/svg';
import { plateShapes } from '../../src/picture/wheels/body';
import { markOf, paintOf } from '../../src/picture/wheels/palette';
import { wheelsScene } from '../../src/picture/wheels/scene';
import { countOn, linesIn, replay } from '../reference/courtyard';
import { leavesOf, textsOf } from './shapes';

const BOX = { x: 0, y: 0, width: 10, height: 10 };
const [paints] = PAINT_PRESETS.classic;
const position = applyMoves(GOALS.classic, [1, 2, 2, 3, 4, 1, 1, 2, 3, 3, 2, 1]);
const spot = ({ x, y }) => [x, y].map((value) => Math.round(value * 7 + 0.123)).join();

describe('SVG text', () => {
  it('escapes text, titles and attributes, and drops what XML cannot hold', () => {
    const words = '</text><b a="1">&\u0000\ud800';
    const svg = toSvg({
      box: BOX,
      title: words,
      shapes: [text(words, 0, 0, { size: 9, fill: '"><b' })],
    });
    const escaped = '&#60;/text&#62;&#60;b a=&#34;1&#34;&#62;&#38;  ';
    expect(svg).toContain(`<title>${escaped}</title>`);
    expect(svg).toContain(`>${escaped}</text>`);
    expect(svg).not.toContain('<b');
  });

  it('writes a grid as runs that end with their rows', () => {
    const cells = Uint16Array.of(0, 1, 1, 1, 2, 0);
    const palette = ['#000000', '#ffffff', '#ffffff'];
    const svg = toSvg({
      box: BOX,
      shapes: [{ kind: 'grid', box: BOX, columns: 3, cells, palette }],
    });
    expect(svg).toContain('d="M0 0.5h1M2 1.5h1" stroke="#000000"');
    expect(svg).toContain('d="M1 0.5h2M0 1.5h2" stroke="#ffffff"');
  });
});

describe('the wheels', () => {
  const numbers = (view, angle) =>
    textsOf(wheelsScene({ toy: 'avenger', paints, labels: true, ...view }, 'light', angle))
      .map((label) => `${label.text} at ${spot(label)}`)
      .sort();

  it.each(MOVES)('look the same before move %i as after it, turned back', (move) => {
    const after = { position: applyMove(position, move), turning: wheelOf(move) };
    expect(numbers({ position })).toHaveLength(21);
    expect(numbers(after, isClockwise(move) ? -60 : 60)).toEqual(numbers({ position }));
  });

  it.each(PAINTS)('have a mark for %s that a click does not change', (paint) => {
    const pointsOf = (shape) =>
      [...shape.d.matchAll(/(-?\d+\.\d\d) (-?\d+\.\d\d)/g)].map(([, x, y]) => ({ x: +x, y: +y }));
    const [before, after] = [0, 60].map((rotate) =>
      leavesOf({ shapes: [group({ rotate }, [markOf(paint)])] }).flatMap(({ shape, place }) =>
        pointsOf(shape).map(place),
      ),
    );
    const isKept = (a) => before.some((b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.02);
    expect(after.map(isKept)).toEqual(before.map(() => true));
  });

  it.each([
    ['classic', ['blue', 'violet', 'green', 'red', 'yellow']],
    ['novice', ['blue', 'red']],
    ['challenger', ['yellow', 'green']],
    ['avenger', []],
  ])('mark the goal of the %s on the rim', (toy, expected) => {
    const plate = JSON.stringify(plateShapes({ toy, paints }, 'light'));
    const shown = PAINTS.filter((paint) => plate.includes(paintOf(paint).css));
    expect(new Set(shown)).toEqual(new Set(expected));
  });
});

describe('a yard', () => {
  function planned(size, colours) {
    const yard = generateYard({ size, colours, extra: 2, seed: 'picture' });
    const { plan, colour } = solveYard(yard);
    const frame = frameOf(WHOLE_YARD, size, { row: 390, column: 390 });
    return { frame, view: { yard, strokes: plan.slice(0, 3), featured: colour } };
  }

  it('shows on each tile the number of its topmost paint', () => {
    const { view, frame } = planned(6, 4);
    const shown = new Map();
    for (const { x, y, text: number } of textsOf(yardScene(view, frame, 'light'))) {
      const { row, column } = tileAt(frame, { row: y, column: x });
      shown.set(`${row} ${column}`, Number(number));
    }
    const paintwork = paintworkOf(view.yard, view.strokes);
    const each = (read) => range(6).map((row) => range(6).map((column) => read(row, column)));
    expect(each((row, column) => shown.get(`${row} ${column}`))).toEqual(
      each((row, column) => colourAt(paintwork, row, column)),
    );
  });

  it.each([0, 1, 2, 3])(
    'fills a dot beside a line for each tile up to two, after %i strokes',
    (made) => {
      const { view, frame } = planned(6, 4);
      const strokes = view.strokes.slice(0, made);
      const dots = leavesOf(yardScene({ ...view, strokes }, frame, 'light'))
        .filter(
          ({ shape }) =>
            shape.fill === boldPaint(view.featured, 'light') && shape.width === shape.height,
        )
        .map(({ shape, place }) => place(shape))
        .map(({ x, y }) => tileAt(frame, { row: y, column: x }));
      const bare = linesIn(6).filter(
        (line) => !strokes.some((it) => it.axis === line.axis && it.index === line.index),
      );
      const beside = ({ axis, index }) =>
        dots.filter((dot) => dot[axis] === index && Math.max(dot.row, dot.column) >= 6).length;
      expect(bare.map(beside)).toEqual(
        bare.map((line) => Math.min(2, countOn(replay(view.yard, strokes), line, view.featured))),
      );
    },
  );

  it.each(['light', 'dark'])(
    'keeps real colours at 20×20 on a phone, and parts only unpainted tiles, in the %s theme',
    (theme) => {
      const { view, frame } = planned(20, 6);
      const [bare, painted] = [[], view.strokes].map((strokes) =>
        leavesOf(yardScene({ ...view, strokes }, frame, theme))
          .map(({ shape }) => shape)
          .filter(({ kind }) => kind === 'rect'),
      );
      const tiles = bare.slice(0, 400);
      expect(tiles.map(({ fill }) => fill)).toEqual(
        Array.from(view.yard.tiles, (colour) => freshPaint(colour).css),
      );
      expect(Math.max(...tiles.map(({ width }) => width))).toBeLessThan(0.9 * frame.tile);
      expect(painted[400].width).toBeGreaterThanOrEqual(frame.tile);
    },
  );

  it('draws only the featured colour of a large yard in colour', () => {
    const { view, frame } = planned(200, 199);
    const { shape } = leavesOf(yardScene(view, frame, 'light'))[0];
    expect(shape.cells).toEqual(view.yard.tiles);
    expect(new Set(shape.palette.toSpliced(view.featured, 1)).size).toBe(1);
    expect(shape.palette[view.featured]).not.toBe(shape.palette[0]);
  });

  it('has a small picture that stays small', () => {
    const yard = {
      size: 2000,
      colours: 9,
      tiles: new Uint16Array(4e6).map((_, at) => 1 + (at % 9)),
    };
    expect(toSvg(smallYardScene({ yard, strokes: [] }, 'dark')).length).toBeLessThan(30_000);
  });
});
