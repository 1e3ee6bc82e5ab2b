/** The numbers of the lines before the grid, and their counts of one colour after it. */
import { stretchesOf } from '../../core/courtyard/runs';
import { across, type Axis } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { rect, squareAt, text, type Shape } from '../scene';
import { INKS, type Theme } from '../theme';
import { boxOn, isInSight, pointOn } from './boxes';
import { boldPaint } from './palette';
import type { YardView } from './view';
import { edgeOf, type Frame } from './viewport';

const STRIDES = [2, 5, 10, 20, 50, 100, 200, 500, 1000];

/** The room that a number needs beside its neighbour. */
const roomFor = (axis: Axis, largest: number) =>
  axis === 'row' ? 14 : 4 + 7.5 * String(largest).length;

const linesInSight = (frame: Frame, axis: Axis) =>
  range(frame[axis].end).filter((index) => isInSight(frame, { axis, index }));

/** The lines that there is room to label. Those that are pointed out come before round numbers. */
function labelled({ lit = [], next, refused }: YardView, frame: Frame, axis: Axis) {
  const room = roomFor(axis, frame.size);
  const sparse = STRIDES.find((each) => each * frame.tile >= 1.6 * room) ?? frame.size;
  const stride = frame.tile >= room ? 1 : sparse;
  const noted: number[] = [];
  const isClear = (index: number) =>
    noted.every((other) => Math.abs(other - index) * frame.tile >= room);
  for (const line of [next, refused, ...lit]) {
    if (line?.axis === axis && isInSight(frame, line) && isClear(line.index))
      noted.push(line.index);
  }
  const plain = linesInSight(frame, axis).filter((at) => (at + 1) % stride === 0 && isClear(at));
  return { noted, plain, stride };
}

export function numberShapes(view: YardView, frame: Frame, theme: Theme, axis: Axis): Shape[] {
  const { noted, plain } = labelled(view, frame, axis);
  const { soft, strong } = INKS[theme];
  const aside = frame[across(axis)].from - (axis === 'row' ? 9 : 14);
  const align = axis === 'row' ? 'end' : undefined;
  const number = (index: number, fill: string, weight: number) => {
    const point = pointOn(axis, edgeOf(frame, axis, index + 0.5), aside);
    return text(index + 1, ...point, { size: 12, fill, weight, align });
  };
  return [
    ...plain.map((index) => number(index, soft, 400)),
    ...noted.map((index) => number(index, strong, 700)),
  ];
}

/** Each count stands beside a small tile of the colour that is counted. */
export function countShapes(view: YardView, frame: Frame, theme: Theme, axis: Axis): Shape[] {
  if (!view.counts) return [];
  const counts = view.counts[axis];
  const { soft, strong, accent } = INKS[theme];
  const paint = view.featured ? boldPaint(view.featured, theme) : accent;
  const { noted, plain, stride } = labelled(view, frame, axis);
  const { to } = frame[across(axis)];

  function count(index: number): Shape[] {
    const along = edgeOf(frame, axis, index + 0.5);
    const enough = counts[index] >= 2;
    const [fill, weight] = enough ? [strong, 700] : [soft, 400];
    const size = counts[index] < 10 ? 11 : 9;
    const words = counts[index] < 100 ? `×${counts[index]}` : '99+';
    const tile = squareAt(...pointOn(axis, along, to + 10), enough ? 4 : 3.4);
    const align = axis === 'row' ? 'start' : undefined;
    const point = pointOn(axis, along, to + (axis === 'row' ? 15.5 : 23));
    return [
      rect(tile, enough ? { fill: paint } : { stroke: paint, pen: 1.2 }, 2),
      text(words, ...point, { size, fill, weight, align }),
    ];
  }

  if (stride === 1) return [...plain, ...noted].flatMap(count);
  // With no room for every count, a bar stands beside the lines that could be painted.
  const paintable = linesInSight(frame, axis).filter((index) => counts[index] >= 2);
  const bars = stretchesOf(paintable).map(([first, last]) => {
    const breadth = (last - first + 1) * frame.tile;
    return rect(boxOn(axis, edgeOf(frame, axis, first), breadth, to + 2, 3), { fill: paint });
  });
  return [...bars, ...noted.flatMap(count)];
}
