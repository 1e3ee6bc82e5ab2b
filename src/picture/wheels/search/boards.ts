/** The parts of "How it was found" that are real boards: the ends, their first levels, the solution. */
import { positionsAlong } from '../../../core/wheels/moves';
import { nameOf } from '../../../core/wheels/notation';
import {
  ENDS,
  firstBranches,
  positionAtEnd,
  type Branch,
  type End,
} from '../../../core/wheels/frontiers';
import { mix } from '../../colour';
import { circle, group, path, rect, text, type Shape } from '../../scene';
import { at, type Point } from '../geometry';
import {
  BOARD_RATIO,
  boardShape,
  boxAt,
  eased,
  pointAt,
  progressOf,
  widthFor,
  type Frame,
} from './frame';
import { placeOf, slotOf } from './levels';
import { meetingAfter, stepsOf } from './story';

/** As shares of the picture's length: how far each level lies from its end, and the room that it has. */
const ROOT = { from: 0.06, room: 0.11 };
const FIRST = { from: 0.22, room: 0.09 };
const SECOND = { from: 0.395, room: 0.086 };

const fromEnd = (frame: Frame, end: End, share: number, across = 0): Point =>
  pointAt(frame, frame.length * (end === 'start' ? share : 1 - share), across);

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

export function endShapes(frame: Frame, end: End): Shape[] {
  const { story, words, inks, isWide, length, breadth } = frame;
  const middle = fromEnd(frame, end, ROOT.from);
  const width = widthFor(frame, ROOT.room * length, breadth / 3);
  const font = { size: 16, weight: 700, fill: inks[end] };
  return [
    boardShape(frame, positionAtEnd(story.wheels, end), middle, width, { ring: inks[end] }),
    isWide
      ? text(words.ends[end], middle.x, middle.y + width / BOARD_RATIO / 2 + 18, font)
      : text(words.ends[end], middle.x + width / 2 + 10, middle.y, { ...font, align: 'start' }),
  ];
}

function moveTag(
  { inks }: Frame,
  name: string,
  { x, y }: Point,
  radius: number,
  ink: string,
): Shape[] {
  return [
    circle(x, y, radius, { fill: inks.ground, stroke: ink, pen: 1.2 }),
    text(name, x, y, { size: 1.1 * radius, weight: 700, fill: ink }),
  ];
}

/** A board comes out of its parent in the first part of its step. A repeat is struck out in the rest. */
function branchShapes(
  frame: Frame,
  branch: Branch,
  from: Point,
  to: Point,
  width: number,
  progress: number,
): Shape[] {
  const out = eased(progress / 0.6);
  const struck = branch.isRepeat ? eased((progress - 0.6) / 0.4) : 0;
  const middle = between(from, to, out);
  const board = boardShape(frame, branch.position, middle, width * out, { faded: 0.72 * struck });
  if (struck === 0) return [board];
  const cross = path('M-1 -1L1 1M-1 1L1 -1', { stroke: frame.inks.danger, pen: 0.32 });
  return [board, group({ ...middle, scale: 0.17 * width * struck }, [cross])];
}

/** Four moves from one end, and behind each a tray of the four that follow it. */
export function treeShapes(frame: Frame, end: End): Shape[] {
  const { story, inks, length, breadth } = frame;
  const { lastOfBoards } = stepsOf(story);
  const [first, second] = [1, 3]
    .map((step) => step + ENDS.indexOf(end))
    .map((step) => (step > lastOfBoards ? 0 : progressOf(frame, step)));
  const left = 1 - eased(progressOf(frame, lastOfBoards + 1) / 0.6);
  if (first === 0 || left === 0) return [];
  const root = fromEnd(frame, end, ROOT.from);
  const lane = breadth / 4;
  const line = (from: Point, to: Point, progress: number) =>
    path(`M${at(from)}L${at(between(from, to, eased(progress / 0.6)))}`, {
      stroke: inks[end],
      pen: 1.6,
    });

  function trayShapes(parent: Point, across: number, branches: readonly Branch[]): Shape[] {
    const middle = fromEnd(frame, end, SECOND.from, across);
    const out = eased(second / 0.6);
    const tray = boxAt(
      frame,
      between(parent, middle, out),
      2.15 * SECOND.room * length * out,
      0.95 * lane * out,
    );
    const width = 0.94 * widthFor(frame, SECOND.room * length, 0.45 * lane);
    return [
      line(parent, middle, second),
      rect(tray, { fill: mix(inks.ground, inks[end], 0.13) }, 8),
      ...branches.flatMap((branch, index) => {
        const share = SECOND.from + (Math.floor(index / 2) - 0.5) * SECOND.room;
        const to = fromEnd(frame, end, share, across + ((index % 2) - 0.5) * 0.45 * lane);
        return branchShapes(frame, branch, parent, to, width, second);
      }),
    ];
  }

  const shapes = firstBranches(story.wheels, end).flatMap((branch, index) => {
    const across = (index - 1.5) * lane;
    const middle = fromEnd(frame, end, FIRST.from, across);
    const width = widthFor(frame, FIRST.room * length, 0.8 * lane);
    const tag = between(root, middle, Math.abs(index - 1.5) > 1 ? 0.6 : 0.55);
    return [
      line(root, middle, first),
      ...(second > 0 && !branch.isRepeat ? trayShapes(middle, across, branch.branches) : []),
      ...branchShapes(frame, branch, root, middle, width, first),
      ...moveTag(
        frame,
        nameOf(branch.move, 'letters'),
        tag,
        Math.min(12, width / 7) * eased(first),
        inks[end],
      ),
    ];
  });
  // The tree shrinks into its root as the bars take over.
  return [group({ x: root.x * (1 - left), y: root.y * (1 - left), scale: left }, shapes)];
}

/** The meeting position, and then every board of the solution, on both sides of its line in turn. */
export function solutionShapes(frame: Frame): Shape[] {
  const { story, words, inks, length, breadth } = frame;
  const steps = stepsOf(story);
  const kept = 1 - eased(progressOf(frame, steps.oneEnd) / 0.2);
  const met = kept * eased(progressOf(frame, steps.meeting));
  if (met === 0) return [];
  const { solution, wheels } = story;
  const meeting = meetingAfter(story);
  const running = progressOf(frame, steps.solution);
  const slot = slotOf(frame);
  const pointOf = (made: number, across = 0) => pointAt(frame, placeOf(frame, made + 0.5), across);
  const inkOf = (made: number) => inks[made < meeting ? 'start' : 'goal'];
  const positions = positionsAlong(wheels.position, solution);
  const width = widthFor(frame, Math.min(1.85 * slot, 0.12 * length), breadth / 5);
  const offset = (frame.isWide ? width / BOARD_RATIO : width) / 2 + 18;

  const way = solution.flatMap((move, made) => {
    const shown = kept * eased(running * solution.length - made);
    if (shown === 0) return [];
    const from = made === 0 ? fromEnd(frame, 'start', ROOT.from) : pointOf(made);
    const to = made + 1 === solution.length ? fromEnd(frame, 'goal', ROOT.from) : pointOf(made + 1);
    const ink = inkOf(made);
    const beside = pointOf(
      made + 1,
      (made + meeting) % 2 === Number(frame.isWide) ? offset : -offset,
    );
    const hasBoard = made + 1 !== meeting && made + 1 < solution.length;
    return [
      path(`M${at(from)}L${at(between(from, to, shown))}`, { stroke: ink, pen: 3 }),
      ...(hasBoard
        ? [
            path(`M${at(to)}L${at(between(to, beside, shown))}`, { stroke: ink, pen: 1.5 }),
            boardShape(frame, positions[made + 1], beside, width * shown),
          ]
        : []),
      ...moveTag(
        frame,
        nameOf(move, 'letters'),
        pointOf(made + 0.5),
        shown * Math.min(13, 0.47 * slot),
        ink,
      ),
    ];
  });

  // It stands between the two searches, and then moves aside for the solution's line.
  const large = widthFor(frame, 0.11 * length, breadth / 5);
  const high = large / BOARD_RATIO;
  const half = (frame.isWide ? high : large) / 2;
  const room = frame.isWide ? breadth / 2 - half - 28 : breadth / 2 - 64;
  const aside = eased(3 * running) * (frame.isWide ? Math.min(2 * offset + half - 8, room) : -room);
  const middle = pointOf(meeting, aside);
  // In a tall picture the counts stand to the right of the line, so the label keeps to its left.
  const x = frame.isWide ? middle.x : Math.min(middle.x, pointOf(meeting, -62).x);
  const label = { x, y: middle.y + high / 2 + 17 };
  return [
    path(`M${at(pointOf(meeting))}L${at(middle)}`, { stroke: inks.strong, pen: 2.5 * met }),
    ...way,
    boardShape(frame, positions[meeting], middle, large * met, { ring: inks.strong }),
    group({ ...label, scale: met }, [
      rect({ x: -54, y: -11, width: 108, height: 22 }, { fill: inks.strong }, 11),
      text(words.meeting, 0, 0, { size: 12.5, weight: 700, fill: inks.ground }),
    ]),
  ];
}
