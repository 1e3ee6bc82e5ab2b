/** The levels of "How it was found" as bars, each as long as its count, on a scale that zooms out. */
import { clamp } from '../../../core/lists';
import { mix } from '../../colour';
import { path, rect, text, type Shape } from '../../scene';
import { at } from '../geometry';
import { boxAt, eased, pointAt, progressOf, type Frame } from './frame';
import { costsAt, meetingAfter, stepsOf } from './story';

/** The share of the picture's length that each end keeps for its board. */
const END_ROOM = 0.125;
const MIN_BAR = 2;

/** There is a slot for each level of both searches, with their levels 0. */
export const slotOf = ({ length, story }: Frame): number =>
  (length * (1 - 2 * END_ROOM)) / (story.solution.length + 2);

export const placeOf = (frame: Frame, slot: number): number =>
  frame.length * END_ROOM + (slot + 0.5) * slotOf(frame);

interface Bar {
  readonly slot: number;
  readonly depth: number;
  readonly count: number;
  readonly ink: string;
  /** From 0 to 1. */
  readonly grown: number;
}

function barsOfBothEnds(frame: Frame): Bar[] {
  const { story, inks } = frame;
  const last = story.solution.length + 1;
  const roots = [
    { end: 'start', depth: 0, count: 1 },
    { end: 'goal', depth: 0, count: 1 },
  ] as const;
  const firstStep = stepsOf(story).lastOfBoards + 1;
  return [...roots, ...story.levels].map(({ end, depth, count }, index) => ({
    slot: end === 'start' ? depth : last - depth,
    depth,
    count,
    ink: inks[end],
    grown: eased(progressOf(frame, Math.max(firstStep, index - 1))),
  }));
}

/** The search from the goal goes on alone, one level after another, until it reaches the start. */
function barsOfOneEnd(frame: Frame): Bar[] {
  const { story, inks } = frame;
  const { length } = story.solution;
  const first = length - meetingAfter(story) + 1;
  const reached = progressOf(frame, stepsOf(story).oneEnd) * (length + 1 - first);
  return story.census.counts.slice(first, length + 1).map((count, index) => ({
    slot: length + 1 - first - index,
    depth: first + index,
    count,
    ink: inks.danger,
    grown: clamp(reached - index, 0, 1),
  }));
}

/** A ruler of 1, 2 or 5 times a power of ten. */
function rulerShapes(frame: Frame, full: number, unit: number): Shape[] {
  const { words, inks, isWide } = frame;
  const most = Math.max(1, full / 4);
  const power = 10 ** Math.floor(Math.log10(most));
  const count = power * ([5, 2].find((digit) => digit * power <= most) ?? 1);
  const size = count * unit;
  const ruler = isWide ? `M4 4h8m-4 0v${size}m-4 0h8` : `M4 4v8m0 -4h${size}m0 -4v8`;
  const font = { size: isWide ? 13 : 11, fill: inks.soft, align: 'start' } as const;
  const [x, y] = isWide ? [18, 4 + size / 2] : [2, 22];
  return [path(ruler, { stroke: inks.soft, pen: 1.5 }), text(words.positions(count), x, y, font)];
}

/** Names the row of depths, and in the end points out how small the two searches have become. */
function noteShapes(frame: Frame): Shape[] {
  const { story, words, inks, isWide, length, breadth } = frame;
  const font = { size: 12, fill: inks.soft, align: 'start' } as const;
  const depths = isWide
    ? text(words.depth, END_ROOM * length, breadth - 10, { ...font, align: 'end' })
    : text(words.depth, 2, (1 - END_ROOM) * length + 10, font);
  const { start, goal, oneEnd } = costsAt(story, stepsOf(story).oneEnd);
  if (progressOf(frame, stepsOf(story).oneEnd) < 1 || oneEnd < 20 * (start + goal)) return [depths];
  const meeting = placeOf(frame, meetingAfter(story) + 0.5);
  const [from, to] = (isWide ? [14, 44] : [-8, -24]).map((across) =>
    pointAt(frame, meeting, across),
  );
  const strong = { size: isWide ? 14 : 11, weight: 650, fill: inks.strong };
  return [
    depths,
    path(`M${at(from)}L${at(to)}`, { stroke: inks.strong, pen: 1.5 }),
    isWide
      ? text(words.metHere, to.x, to.y + 12, strong)
      : text(words.metHere, to.x - 4, to.y, { ...strong, align: 'end' }),
  ];
}

export function levelShapes(frame: Frame): Shape[] {
  const { story, words, inks, isWide, breadth } = frame;
  const alone = barsOfOneEnd(frame).filter(({ grown }) => grown > 0);
  const both = barsOfBothEnds(frame).filter(({ grown }) => grown > 0);
  if (both.length === 0) return [];
  const steps = stepsOf(story);
  const slot = slotOf(frame);
  const longest = [...both, ...alone].reduce((a, b) =>
    a.count * a.grown < b.count * b.grown ? b : a,
  );
  const full = Math.max(12, longest.count * longest.grown);
  const unit = (breadth - (isWide ? 64 : 150)) / full;
  const size = Math.min(isWide ? 14 : 12, isWide ? slot / 2 : slot);
  // The bars pale while the solution is drawn over them.
  const pale =
    eased(3 * progressOf(frame, steps.solution)) - eased(5 * progressOf(frame, steps.oneEnd));

  function barShape({ slot: own, count, ink, grown }: Bar): Shape {
    const box = boxAt(
      frame,
      pointAt(frame, placeOf(frame, own), 0),
      0.84 * slot * Math.min(1, 4 * grown),
      Math.max(MIN_BAR, count * grown * unit),
    );
    return rect(
      box,
      { fill: mix(ink, inks.ground, 0.86 * pale) },
      Math.min(4, box.width / 2, box.height / 2),
    );
  }

  /** A count that is wider than its slot overhangs the shorter bars, if it is clear of them. */
  function countShapes({ slot: own, count, ink, grown }: Bar): Shape[] {
    const label = words.number(count);
    const half = Math.max(MIN_BAR, count * grown * unit) / 2;
    const font = { size, weight: 600, fill: ink };
    if (!isWide) {
      const { x, y } = pointAt(frame, placeOf(frame, own), half + 5);
      return [text(label, x, y, { ...font, align: 'start' })];
    }
    const { x, y } = pointAt(frame, placeOf(frame, own), -half - 0.8 * size);
    if (0.58 * size * label.length < slot) return [text(label, x, y, font)];
    const side = own < longest.slot || (own === longest.slot && ink === inks.start) ? 1 : -1;
    const isClear = half > 1.5 * size;
    return isClear
      ? [text(label, x + 0.42 * side * slot, y, { ...font, align: side > 0 ? 'end' : 'start' })]
      : [];
  }

  function depthShape({ slot: own, depth, ink }: Bar): Shape {
    const { x, y } = pointAt(frame, placeOf(frame, own), (isWide ? 1 : -1) * (breadth / 2 - 10));
    return text(depth, x, y, { size: 0.9 * size, fill: ink });
  }

  // The last level of the search from one end holds the start, so it replaces the start's bar too.
  const shown = [
    ...both.filter(({ slot: own }) => alone.every((bar) => bar.slot !== Math.max(1, own))),
    ...alone,
  ];
  const [from, to] = [0, story.solution.length + 1].map((own) =>
    pointAt(frame, placeOf(frame, own), 0),
  );
  const legends = [
    ...shown.map(depthShape),
    ...shown.filter(({ grown }) => grown > 0.5).flatMap(countShapes),
    ...rulerShapes(frame, full, unit),
    ...noteShapes(frame),
  ];
  return [
    path(`M${at(from)}L${at(to)}`, { stroke: inks.line, pen: 1, dash: [2, 5] }),
    ...shown.map(barShape),
    ...(pale > 0 ? [] : legends),
  ];
}
