/** What stands beside the grid: the lines' numbers before it, and their readiness after it. */
import type { Paintwork } from '../../core/courtyard/paintwork';
import { stretchesOf } from '../../core/courtyard/runs';
import { across, type Axis, type Lines } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { INKS, mix, type Theme } from '../colour';
import { circle, group, grown, path, rect, text, type Shape } from '../scene';
import { boldPaint } from './palette';
import { boxOn, edgeOf, isInSight, pointOn, type Frame, type YardView } from './view';

const STRIDES = [2, 5, 10, 20, 50, 100, 200, 500, 1000];
/** More lines than this would crowd out the round numbers. */
const MOST_NOTED = 6;

/** Beside smaller tiles, dots give way to bars. */
const MIN_DOTTED_TILE = 8;
const DOT_RADIUS = 4;
/** How far from the grid a line's two dots stand. */
const DOT_PLACES = [10.5, 20.5];

const linesInSight = (frame: Frame, axis: Axis) =>
  range(frame[axis].end).filter((index) => isInSight(frame, { axis, index }));

/** The ink of each line along this axis that the view points out. */
function pointedOut(view: YardView, theme: Theme, axis: Axis): Map<number, string> {
  const { lit = [], helped = [], faults = [], short = [] } = view;
  const { accent, danger } = INKS[theme];
  const inked = (all: readonly Lines[], ink: string) =>
    all
      .flatMap((lines) => (lines.axis === axis ? lines.indices : []))
      .map((at) => [at, ink] as const);
  return new Map([...inked([...lit, ...helped], accent), ...inked([...faults, ...short], danger)]);
}

/** Where there is no room for every number, lines that are pointed out come before round numbers. */
export function numberShapes(view: YardView, frame: Frame, theme: Theme, axis: Axis): Shape[] {
  const { tile, scale, size } = frame;
  const { soft, strong } = INKS[theme];
  const room = scale * (axis === 'row' ? 13 : 1.5 + 6.75 * String(size).length);
  const stride = tile >= room ? 1 : (STRIDES.find((each) => each * tile >= 1.6 * room) ?? size);
  const inks = pointedOut(view, theme, axis);
  const next = view.next?.axis === axis ? [view.next.index] : [];
  const round = range(Math.floor(frame[axis].end / stride)).map((step) => (step + 1) * stride - 1);

  const noted = inks.size > MOST_NOTED ? [] : inks.keys();

  const shown: number[] = [];
  for (const index of [...next, ...noted, ...round]) {
    const isClear = shown.every((other) => Math.abs(other - index) * tile >= room);
    if (isClear && isInSight(frame, { axis, index })) shown.push(index);
  }
  const aside = frame[across(axis)].from - scale * (axis === 'row' ? 9 : 13);
  return shown.map((index) => {
    const ink = next.includes(index) ? strong : inks.get(index);
    return text(index + 1, ...pointOn(axis, edgeOf(frame, axis, index + 0.5), aside), {
      size: scale * 11.5,
      fill: ink ?? soft,
      weight: ink ? 700 : 400,
      align: axis === 'row' ? 'end' : undefined,
    });
  });
}

/** What the marks along one edge are made from. */
interface Edge {
  readonly axis: Axis;
  /** For each line, its tiles of the colour, up to two. */
  readonly held: readonly number[];
  readonly colour: number;
  readonly paintwork: Paintwork;
}

/** One bar beside the lines that have a tile, and a second beside those that have two. */
function barShapes({ axis, held, colour }: Edge, frame: Frame, theme: Theme): Shape[] {
  const lines = linesInSight(frame, axis);
  return [1, 2].flatMap((least) =>
    stretchesOf(lines.filter((index) => held[index] >= least)).map(([first, last]) => {
      const aside = frame[across(axis)].to + frame.scale * (6 * least - 2);
      const breadth = (last - first + 1) * frame.tile;
      const box = boxOn(axis, edgeOf(frame, axis, first), breadth, aside, frame.scale * 5);
      return rect(box, { fill: boldPaint(colour, theme) });
    }),
  );
}

/** Two dots beside each line, filled for its tiles and joined once both are. A painted line has a tick. */
export function readinessShapes(view: YardView, frame: Frame, theme: Theme, edge: Edge): Shape[] {
  if (frame.tile < MIN_DOTTED_TILE) return barShapes(edge, frame, theme);
  const { axis, held, colour, paintwork } = edge;
  const { ground, soft } = INKS[theme];
  const paint = boldPaint(colour, theme);
  const inks = pointedOut(view, theme, axis);
  const [first, second] = DOT_PLACES;
  const pair = grown(boxOn(axis, 0, 0, first, second - first), DOT_RADIUS);

  function marks(index: number): Shape[] {
    if (
      held[index] === 2 &&
      paintwork.strokes[paintwork.last[axis][index] - 1]?.colour === colour
    ) {
      const [x, y] = pointOn(axis, 0, (first + second) / 2);
      return [path(`M${x - 5} ${y}l3.5 3.5l6.5 -7`, { stroke: soft, pen: 2 })];
    }
    const ink = inks.get(index);
    const isReady = held[index] === 2;
    const dots = DOT_PLACES.map((place, dot) => {
      const centre = pointOn(axis, 0, place);
      if (dot < held[index]) return circle(...centre, DOT_RADIUS, { fill: paint });
      return circle(...centre, DOT_RADIUS - 0.6, { stroke: ink ?? soft, pen: 1.2 });
    });
    const link = rect(grown(pair, -2), { fill: paint }, 2);
    const backing = ink ? [rect(grown(pair, 2.5), { fill: mix(ground, ink, 0.2) }, 6.5)] : [];
    return [...backing, ...(isReady ? [link] : []), ...dots];
  }

  const scale = Math.min(frame.scale, frame.tile / 13);
  return linesInSight(frame, axis).map((index) => {
    const [x, y] = pointOn(axis, edgeOf(frame, axis, index + 0.5), frame[across(axis)].to);
    return group({ x, y, scale }, marks(index));
  });
}
