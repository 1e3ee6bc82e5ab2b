/** The paint itself: tile by tile where tiles are large, and as a grid of cells where they are small. */
import { colourAt, isFresh, type Paintwork } from '../../core/courtyard/paintwork';
import { runsOf, stretchesOf } from '../../core/courtyard/runs';
import { across, AXES, tileOn, type Stroke, type Tile } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { grown, path, rect, rounded, text, type Box, type Shape } from '../scene';
import { INKS, type Theme } from '../colour';
import {
  atLeast,
  boxOn,
  edgeOf,
  lineBox,
  pointOn,
  tileBox,
  type Frame,
  type YardView,
} from './view';
import { boldPaint, edgePaint, FADED, freshPaint } from './palette';

/** Tiles are drawn one by one from this size, and in a yard of this few lines at any size. */
const MIN_SHAPED_TILE = 17;
const MAX_SHAPED_LINES = 24;
const MIN_RULED_TILE = 6;

/** A featured tile is drawn at least this large, if there are few enough for that. */
const SPECK = 4;
const SPECKS_COVER = 0.12;

export type OldPaint = Pick<YardView, 'yard' | 'bright' | 'featured'>;

export const isShaped = ({ tile, size }: Frame) =>
  tile >= MIN_SHAPED_TILE || size <= MAX_SHAPED_LINES;

const inSight = ({ first, end }: Frame['row']) => range(end - first).map((step) => first + step);

const tilesInSight = (frame: Frame): Tile[] =>
  inSight(frame.row).flatMap((row) => inSight(frame.column).map((column) => ({ row, column })));

function numberOn({ x, y, width }: Box, colour: number, weight: number): Shape[] {
  const digits = String(colour).length;
  const usual = Math.max(width * 0.46, Math.min(11, width * 0.72));
  const size = Math.round(Math.min(usual, (width * 1.25) / digits));
  const fill = freshPaint(colour).ink;
  return size < 7 ? [] : [text(colour, x + width / 2, y + width / 2, { size, fill, weight })];
}

/** Fresh paint fills its cell to the edges, so that a stroke is one unbroken band. */
function freshTile(frame: Frame, tile: Tile, colour: number): Shape[] {
  const box = tileBox(frame, tile);
  const face = grown(box, -Math.max(0.4, frame.tile * 0.015));
  return [
    rect(grown(box, 0.3), { fill: edgePaint(colour) }),
    rect(face, { fill: freshPaint(colour).css }, frame.tile * 0.06),
    ...numberOn(grown(box, -frame.tile * 0.06), colour, 700),
  ];
}

/** An old tile stands apart from its neighbours. One of the featured colour is round, and larger. */
function oldTile({ yard, bright, featured }: OldPaint, frame: Frame, tile: Tile): Shape[] {
  const colour = yard.tiles[tile.row * yard.size + tile.column];
  const isFeatured = colour === featured;
  let margin = featured && !isFeatured ? 0.15 : 0.07;
  if (bright) margin = 0.03;
  const body = grown(tileBox(frame, tile), -margin * frame.tile);
  return [
    rect(body, { fill: freshPaint(colour).css }, body.width * (isFeatured ? 0.5 : 0.2)),
    ...numberOn(body, colour, isFeatured ? 700 : 500),
  ];
}

/** The featured tiles in sight, enlarged; or none, if they would cover too much of the yard. */
function specks({ size, tiles }: OldPaint['yard'], colour: number, frame: Frame, fill: string) {
  const { row: rows, column: columns } = frame;
  const most = (SPECKS_COVER * (rows.to - rows.from) * (columns.to - columns.from)) / SPECK ** 2;
  const found: Shape[] = [];
  for (let row = rows.first; row < rows.end; row++) {
    const line = tiles.subarray(row * size, row * size + columns.end);
    let column = line.indexOf(colour, columns.first);
    for (; column >= 0; column = line.indexOf(colour, column + 1)) {
      if (found.length >= most) return [];
      found.push(rect(atLeast(tileBox(frame, { row, column }), SPECK), { fill }, 1));
    }
  }
  return found;
}

/** Where there are more lines in sight than `detail`, evenly spaced tiles stand for the others. */
function gridOf({ size, tiles }: OldPaint['yard'], frame: Frame, detail: number) {
  const { row, column } = frame;
  const [down, wide] = [row.end - row.first, column.end - column.first];
  const stride = Math.max(1, Math.max(down, wide) / detail);
  const [rows, columns] = [down, wide].map((lines) => Math.max(1, Math.round(lines / stride)));
  const cells = new Uint16Array(rows * columns);
  for (let y = 0; y < rows; y++) {
    const start = (row.first + Math.floor(y * stride)) * size + column.first;
    for (let x = 0; x < columns; x++)
      cells[y * columns + x] = tiles[start + Math.floor(x * stride)];
  }
  const [top, left] = [edgeOf(frame, 'row', row.first), edgeOf(frame, 'column', column.first)];
  return { box: boxOn('row', top, down * frame.tile, left, wide * frame.tile), columns, cells };
}

/** The yard as it was before any stroke. */
export function oldShapes(view: OldPaint, frame: Frame, theme: Theme, detail: number): Shape[] {
  if (isShaped(frame)) {
    return tilesInSight(frame).flatMap((tile) => oldTile(view, frame, tile));
  }
  const { yard, bright, featured } = view;
  const palette = range(yard.colours + 1).map((colour) => {
    if (bright) return freshPaint(colour).css;
    if (!featured) return FADED[theme](colour);
    return colour === featured ? boldPaint(colour, theme) : INKS[theme].neutral;
  });
  const grid: Shape = { kind: 'grid', ...gridOf(yard, frame, detail), palette };
  if (bright || !featured || frame.tile >= SPECK) return [grid];
  return [grid, ...specks(yard, featured, frame, boldPaint(featured, theme))];
}

/** Bands overlap a little, so that no seam shows between them, and a thin one stays in sight. */
const band = (frame: Frame, stroke: Stroke, count = 1): Shape =>
  rect(atLeast(grown(lineBox(frame, stroke, count), 0.3), 2), {
    fill: freshPaint(stroke.colour).css,
  });

function rules(frame: Frame, theme: Theme): Shape {
  const lines = AXES.flatMap((axis) =>
    inSight(frame[axis]).map((index) => {
      const { from, to } = frame[across(axis)];
      const end = (aside: number) => pointOn(axis, edgeOf(frame, axis, index), aside).map(rounded);
      return `M${end(from).join(' ')}L${end(to).join(' ')}`;
    }),
  );
  return path(lines.join(''), { stroke: INKS[theme].ground, pen: frame.tile / 12 });
}

/** What the strokes have painted. */
export function freshShapes(paintwork: Paintwork, frame: Frame, theme: Theme): Shape[] {
  if (isShaped(frame)) {
    return tilesInSight(frame)
      .filter(({ row, column }) => isFresh(paintwork, row, column))
      .flatMap((tile) => freshTile(frame, tile, colourAt(paintwork, tile.row, tile.column)));
  }
  const { strokes, last } = paintwork;
  const showing = strokes.filter(({ axis, index }, made) => last[axis][index] === made + 1);
  const bands = runsOf(showing, frame.size).flatMap(({ axis, colour, indices }) =>
    stretchesOf(indices).map(([index, end]) =>
      band(frame, { axis, index, colour }, end - index + 1),
    ),
  );
  return frame.tile < MIN_RULED_TILE ? bands : [...bands, rules(frame, theme)];
}

/** One stroke's paint, from end to end. */
export function strokeShapes(stroke: Stroke, frame: Frame): Shape[] {
  if (!isShaped(frame)) return [band(frame, stroke)];
  return inSight(frame[across(stroke.axis)]).flatMap((step) =>
    freshTile(frame, tileOn(stroke, step), stroke.colour),
  );
}
