/** The numbers of the lines before the grid, and their counts of one colour after it. */
import { across, AXES, type Axis } from '../../core/courtyard/yard';
import type { Easel } from './drawTiles';
import type { Scene } from './scene';
import { edgeOf } from '../../picture/courtyard/viewport';

const STRIDES = [1, 2, 5, 10, 20, 50, 100, 200, 500];

/** The room that a number needs beside its neighbour. */
const roomFor = (axis: Axis, largest: number) =>
  axis === 'row' ? 15 : 8 + 7.5 * String(largest).length;

function write(easel: Easel, axis: Axis, index: number, offset: number, text: number): void {
  const { context, frame } = easel;
  const along = edgeOf(frame, axis, index + 0.5);
  if (along < frame[axis].from || along > frame[axis].to) return;
  if (axis === 'row') context.fillText(String(text), offset, along);
  else context.fillText(String(text), along, offset);
}

/** A bar beside each line that could be painted, for when there is no room for every count. */
function markReadyLines(easel: Easel, axis: Axis, counts: Int32Array): void {
  const { context, frame, inks } = easel;
  const offset = frame[across(axis)].from - 4;
  context.fillStyle = inks.accent;
  for (let index = frame[axis].first; index < frame[axis].end; index++) {
    if (counts[index] < 2) continue;
    const start = edgeOf(frame, axis, index);
    if (axis === 'row') context.fillRect(offset, start, 3, frame.tile);
    else context.fillRect(start, offset, frame.tile, 3);
  }
}

function drawGutter(easel: Easel, scene: Scene, axis: Axis): void {
  const { context, frame, inks, font } = easel;
  const { first, end } = frame[axis];
  const room = roomFor(axis, frame.size);
  const stride = STRIDES.find((each) => each * frame.tile >= room) ?? frame.size;
  const { from, to } = frame[across(axis)];
  const counts = scene.counts?.[axis];
  const noted = [...(scene.lit ?? []), scene.next].flatMap((line) =>
    line?.axis === axis ? [line.index] : [],
  );

  function label(index: number, isNoted: boolean): void {
    context.fillStyle = isNoted ? inks.strong : inks.soft;
    if (!scene.hasButtons) write(easel, axis, index, from - (axis === 'row' ? 18 : 13), index + 1);
    if (!counts) return;
    if (counts[index] < 2) context.fillStyle = isNoted ? inks.danger : inks.soft;
    else context.fillStyle = inks.accent;
    write(easel, axis, index, to + 12, counts[index]);
  }

  context.font = `500 12px ${font}`;
  for (let index = first; index < end; index++) {
    const isCrowded = noted.some((other) => Math.abs(other - index) * frame.tile < room);
    if ((index + 1) % stride === 0 && !isCrowded) label(index, false);
  }
  context.font = `750 13px ${font}`;
  for (const index of noted) label(index, true);
  if (counts && stride > 1 && !scene.hasButtons) markReadyLines(easel, axis, counts);
}

export function drawGutters(easel: Easel, scene: Scene): void {
  for (const axis of AXES) drawGutter(easel, scene, axis);
}
