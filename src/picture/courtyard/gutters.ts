/** What stands beside the grid: the lines' numbers, their counts, and a plan's order. */
import { runsOf, stretchesOf } from '../../core/courtyard/runs';
import { across, sameStroke, type Axis } from '../../core/courtyard/yard';
import { clamp, range } from '../../core/lists';
import { group, path, rect, rounded, squareAt, text, type Shape } from '../scene';
import { INKS, type Inks, type Theme } from '../colour';
import { boldPaint } from './palette';
import { boxOn, edgeOf, isInSight, pointOn, type Frame, type YardView } from './view';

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

const TAG_HEIGHT = 16;
/** Where lines are too close for a tag each, a run longer than this gets one for all its strokes. */
export const SHORT_RUN = 3;
/** How many places a tag may move aside to clear the others. */
const SHIFTS = [0, 1, -1, 2, -2, 3, -3];

type State = 'made' | 'next' | 'waiting';

interface Tag {
  readonly label: string;
  readonly state: State;
  /** Where its line is; or, for a run, where its lines begin and end. */
  readonly from: number;
  readonly to: number;
  /** The current stroke's tag within a run. It passes over the others without shifting them. */
  readonly isMoving?: boolean;
}

const isRun = ({ from, to }: Tag) => to > from;
const fontSize = (label: string) => (label.length === 4 ? 9 : 11);
const widthOf = (label: string) => Math.max(TAG_HEIGHT, 6 + 0.64 * fontSize(label) * label.length);

/** The room that a tag takes along its edge. A run's tag always lies along the edge. */
const roomForTag = (axis: Axis, tag: Tag) =>
  1 + (axis === 'row' && !isRun(tag) ? TAG_HEIGHT : widthOf(tag.label));

function tagShapes(axis: Axis, tag: Tag, along: number, edge: number, inks: Inks): Shape[] {
  const { fill, stroke, ink } = {
    made: { fill: inks.soft, stroke: inks.soft, ink: inks.ground },
    next: { fill: inks.accent, stroke: inks.accent, ink: inks.ground },
    waiting: { fill: inks.ground, stroke: inks.soft, ink: inks.strong },
  }[tag.state];
  const point = (at: number, aside: number) =>
    pointOn(axis, at, edge + aside)
      .map(rounded)
      .join(' ');
  const { from, to, label } = tag;
  const width = widthOf(label);
  const isUpright = axis === 'row' && !isRun(tag);
  const [x, y] = pointOn(axis, along, edge + 8 + (isUpright ? width : TAG_HEIGHT) / 2);
  const pointer = isRun(tag)
    ? path(`M${point(from, 3)}L${point(from, 16)}L${point(to, 16)}L${point(to, 3)}`, { stroke })
    : path(`M${point(from, 3)}L${point(along - 4, 11)}L${point(along + 4, 11)}Z`, { fill: stroke });
  const body = { x: -width / 2, y: -TAG_HEIGHT / 2, width, height: TAG_HEIGHT };
  return [
    pointer,
    group({ x, y, rotate: axis === 'row' && isRun(tag) ? 90 : 0 }, [
      rect(body, { fill, stroke }, TAG_HEIGHT / 2),
      text(label, 0, 0, { size: fontSize(label), weight: 700, fill: ink }),
    ]),
  ];
}

/** The tags of one edge, in the order in which they are given a place. */
function tagsOf({ order = [], strokes, next }: YardView, frame: Frame, axis: Axis): Tag[] {
  const made = strokes.length;
  const current = next && order[made] && sameStroke(next, order[made]) ? made : -1;
  const stateOf = (step: number): State => (step < made ? 'made' : 'waiting');
  const single = (step: number): Tag[] => {
    if (order[step]?.axis !== axis || !isInSight(frame, order[step])) return [];
    const at = edgeOf(frame, axis, order[step].index + 0.5);
    const state = step === current ? 'next' : stateOf(step);
    return [{ label: String(step + 1), state, from: at, to: at }];
  };
  const hasRoom = frame.tile > (axis === 'row' ? TAG_HEIGHT : widthOf(String(order.length))) + 1;

  return runsOf(order, frame.size).flatMap(({ indices, from, ...run }): Tag[] => {
    if (run.axis !== axis) return [];
    if (hasRoom || indices.length <= SHORT_RUN) {
      return indices.flatMap((_, at) => single(from + at));
    }
    const [start, end] = [Math.min(...indices), Math.max(...indices) + 1].map((index) =>
      clamp(edgeOf(frame, axis, index), frame[axis].from, frame[axis].to),
    );
    const label = `${from + 1}–${from + indices.length}`;
    const state = stateOf(from + indices.length - 1);
    const within = current >= from && current < from + indices.length ? single(current) : [];
    const moving = within.map((tag) => ({ ...tag, isMoving: true }));
    return end > start ? [{ label, state, from: start, to: end }, ...moving] : [];
  });
}

export function orderShapes(view: YardView, frame: Frame, theme: Theme, axis: Axis): Shape[] {
  const taken: { along: number; room: number }[] = [];
  const placed = tagsOf(view, frame, axis).flatMap((tag) => {
    const room = roomForTag(axis, tag);
    const wanted = (tag.from + tag.to) / 2;
    if (tag.isMoving) return [{ tag, along: wanted }];
    const isFree = (along: number) =>
      along > frame[axis].from - room &&
      along < frame[axis].to + room / 2 &&
      taken.every((other) => Math.abs(other.along - along) >= (other.room + room) / 2 - 0.01);
    // It moves away from the tag in its way, so that their pointers do not cross.
    const isBefore = taken.some((other) => other.along > wanted && other.along < wanted + room);
    const along = SHIFTS.map((shift) => wanted + shift * (isBefore ? -room : room)).find(isFree);
    if (along === undefined) return [];
    taken.push({ along, room });
    return [{ tag, along }];
  });
  // A run's bracket passes behind the other tags.
  return placed
    .toSorted((a, b) => Number(isRun(b.tag)) - Number(isRun(a.tag)))
    .flatMap(({ tag, along }) => tagShapes(axis, tag, along, frame[across(axis)].to, INKS[theme]));
}
