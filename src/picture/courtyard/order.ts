/** A plan's order, as tags that point at their lines from the right and bottom edges. */
import { runsOf } from '../../core/courtyard/runs';
import { across, sameStroke, type Axis } from '../../core/courtyard/yard';
import { clamp } from '../../core/lists';
import { group, path, rect, rounded, text, type Shape } from '../scene';
import { INKS, type Inks, type Theme } from '../theme';
import { isInSight, pointOn } from './boxes';
import type { YardView } from './view';
import { edgeOf, type Frame } from './viewport';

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
const roomFor = (axis: Axis, tag: Tag) =>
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
    const room = roomFor(axis, tag);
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
