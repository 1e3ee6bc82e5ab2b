/**
 * What all parts of "How it was found" draw with. The search runs *along* the longer side of the
 * picture, from the start to the goal, and its levels spread *across* it from the middle.
 */
import { clamp } from '../../../core/lists';
import { WHEELS } from '../../../core/wheels/moves';
import {
  colourOf,
  DISTINCT_SLOTS,
  WHEEL_SLOTS,
  type Position,
} from '../../../core/wheels/position';
import type { End } from '../../../core/wheels/frontiers';
import { INKS, mix, type Inks, type Theme } from '../../colour';
import { circle, group, path, type Box, type Shape } from '../../scene';
import { PLATE } from '../body';
import { CENTRES, RADIUS, slotPath, SPACING, type Point } from '../geometry';
import { paintOf } from '../palette';
import type { SearchWords, Story } from './story';

const GOAL_INKS: Record<Theme, string> = { light: '#0a7d70', dark: '#5fd6c5' };

const PLATE_RADIUS = RADIUS + 5;
const BOARD_WIDTH = SPACING + 2 * PLATE_RADIUS;
export const BOARD_RATIO = BOARD_WIDTH / (2 * PLATE_RADIUS);

export interface Frame {
  readonly story: Story;
  readonly words: SearchWords;
  readonly inks: Inks & Record<End, string>;
  /** The step on show, with a fraction while it gives way to the next. */
  readonly time: number;
  readonly isWide: boolean;
  readonly length: number;
  readonly breadth: number;
}

export function frameOf(
  story: Story,
  time: number,
  box: Box,
  theme: Theme,
  words: SearchWords,
): Frame {
  const isWide = box.width > 1.5 * box.height;
  const [length, breadth] = isWide ? [box.width, box.height] : [box.height, box.width];
  const inks = { ...INKS[theme], start: INKS[theme].accent, goal: GOAL_INKS[theme] };
  return { story, words, inks, time, isWide, length, breadth };
}

export const pointAt = ({ isWide, breadth }: Frame, along: number, across: number): Point =>
  isWide ? { x: along, y: breadth / 2 + across } : { x: breadth / 2 + across, y: along };

/** The box with this middle, and these sizes along and across. */
export function boxAt({ isWide }: Frame, { x, y }: Point, along: number, across: number): Box {
  const [width, height] = isWide ? [along, across] : [across, along];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The width of the largest board that fits this much room. */
export const widthFor = ({ isWide }: Frame, along: number, across: number): number =>
  isWide ? Math.min(along, across * BOARD_RATIO) : Math.min(along * BOARD_RATIO, across);

/** How far this step has come, from 0 to 1. */
export const progressOf = ({ time }: Frame, step: number): number => clamp(time - step + 1, 0, 1);

export const eased = (share: number): number => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;

/** Each slot's outline in its place, so that all the pieces of a colour can be one path. */
const OUTLINES = DISTINCT_SLOTS.map((slot) =>
  slotPath(slot, 1, slot < WHEEL_SLOTS ? CENTRES.left : CENTRES.right),
);

interface Look {
  /** The colour of a ring round the board. */
  readonly ring?: string;
  /** From 0 to 1: how far it has faded into the ground. */
  readonly faded?: number;
}

/** A board in ten shapes, where the usual one takes over a hundred: dozens move at once. */
export function boardShape(
  frame: Frame,
  position: Position,
  middle: Point,
  width: number,
  look: Look = {},
): Shape {
  const { ring, faded = 0 } = look;
  const { story, inks } = frame;
  const fade = (colour: string) => mix(colour, inks.ground, faded);
  const discs = (radius: number, fill: string) =>
    WHEELS.map((wheel) => circle(CENTRES[wheel].x, 0, radius, { fill }));
  const pieces = story.paints.map((paint, colour) => {
    const own = OUTLINES.filter((_, slot) => colourOf(position[slot]) === colour);
    return path(own.join(''), { fill: fade(paintOf(paint).css), stroke: fade(PLATE), pen: 4 });
  });
  const scale = width / BOARD_WIDTH;
  return group({ x: middle.x - (scale * SPACING) / 2, y: middle.y, scale }, [
    ...(ring ? discs(PLATE_RADIUS + 12, ring) : []),
    ...discs(PLATE_RADIUS, fade(PLATE)),
    ...pieces,
  ]);
}
