/** Reads the two boards off the screen, and finds the points at which to touch them. */
import { expect } from '@playwright/test';
import { across } from '../../src/core/courtyard/yard';
import { range } from '../../src/core/lists';
import { applyMoves, isClockwise, MOVES, wheelOf } from '../../src/core/wheels/moves';
import { isAtGoal } from '../../src/core/wheels/toys';
import { INKS, mix } from '../../src/picture/colour';
import { boldPaint } from '../../src/picture/courtyard/palette';
import { edgeOf, frameOf, GUTTERS, pointOn, WHOLE_YARD } from '../../src/picture/courtyard/view';
import { fitting } from '../../src/picture/scene';
import { CENTRES, middleOf, polar, RADIUS } from '../../src/picture/wheels/geometry';
import { WHEELS_BOX } from '../../src/picture/wheels/scene';
import { linesIn } from '../reference/courtyard';
import { numbersIn } from '../harness/fixtures';
import { drag } from './app';

/** The middle of each tile of an unzoomed yard, as a function of row and column from 0. */
export function tilesWithin(box, size, mode) {
  const canvas = { row: box.height, column: box.width };
  const frame = frameOf(WHOLE_YARD, size, canvas, GUTTERS[mode] ?? GUTTERS.play);
  return (row, column) => [
    box.x + edgeOf(frame, 'column', column + 0.5),
    box.y + edgeOf(frame, 'row', row + 0.5),
  ];
}

export async function tilePlaces(page, size) {
  const [, mode] = /mode-(\w+)/.exec(await page.locator('main').getAttribute('class'));
  return tilesWithin(await page.locator('.stage .surface').boundingBox(), size, mode);
}

/** The colours on the screen at these points, as in `#f05c48`. The browser decodes the picture. */
export async function pixelsAt(page, points) {
  const png = (await page.screenshot({ scale: 'css' })).toString('base64');
  return page.evaluate(
    async ([base64, places]) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return places.map(([x, y]) => {
        const [red, green, blue] = context.getImageData(x, y, 1, 1).data;
        return `#${[red, green, blue].map((each) => each.toString(16).padStart(2, '0')).join('')}`;
      });
    },
    [png, points],
  );
}

/** The colour of each tile, row by row, sampled clear of its number and its ring. */
export async function tilesShown(page, size) {
  const at = await tilePlaces(page, size);
  const points = Array.from({ length: size * size }, (_, tile) =>
    at(Math.floor(tile / size), (tile % size) - 0.27),
  );
  return pixelsAt(page, points);
}

export const coloursShown = async (page, size) => [...new Set(await tilesShown(page, size))];

/** For each row and then each column: its filled dots, and whether it is marked as at fault. */
export async function dotsShown(page, size, colour) {
  const [, mode] = /mode-(\w+)/.exec(await page.locator('main').getAttribute('class'));
  const box = await page.locator('.stage .surface').boundingBox();
  const frame = frameOf(WHOLE_YARD, size, { row: box.height, column: box.width }, GUTTERS[mode]);
  const points = linesIn(size).flatMap(({ axis, index }) =>
    [
      [0, 10.5],
      [0, 20.5],
      [4.5, 15.5],
    ].map(([along, aside]) => {
      const middle = edgeOf(frame, axis, index + 0.5) + along * frame.scale;
      const [x, y] = pointOn(axis, middle, frame[across(axis)].to + aside * frame.scale);
      return [box.x + x, box.y + y];
    }),
  );
  const pixels = await pixelsAt(page, points);
  return linesIn(size).map((line, at) => ({
    ...line,
    dots: pixels.slice(3 * at, 3 * at + 2).filter((it) => it === boldPaint(colour, 'light')).length,
    isAtFault: pixels[3 * at + 2] === mix(INKS.light.ground, INKS.light.danger, 0.2),
  }));
}

const isInk = (colour) => colour.match(/\w\w/g).every((channel) => parseInt(channel, 16) < 0x70);

/** The lines with a dark outline along both their sides, as in `row 4`. For the light theme. */
export async function linesOutlined(page, size) {
  const at = await tilePlaces(page, size);
  const lines = ['row', 'column'].flatMap((axis) => range(size).map((index) => ({ axis, index })));
  const points = lines.flatMap(({ axis, index }) =>
    range(size).flatMap((tile) =>
      [index - 0.5, index + 0.5].map((edge) => (axis === 'row' ? at(edge, tile) : at(tile, edge))),
    ),
  );
  const pixels = await pixelsAt(page, points);
  return lines
    .filter((_, line) => pixels.slice(2 * size * line, 2 * size * (line + 1)).every(isInk))
    .map(({ axis, index }) => `${axis} ${index + 1}`);
}

/** What the arrow on the wheels shows: its wheel, its clicks and the side to which its head points. */
export const arrowShown = (page) =>
  page.locator('.stage .wheels-hints').evaluate((hints) => {
    const middle = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return (left + right) / 2;
    };
    const [count, head] = ['text', 'g g path'].map((part) => hints.querySelector(part));
    return {
      wheel: middle(count) < middle(hints) ? 'Left' : 'Right',
      clicks: Number(count.textContent.slice(1)),
      isClockwise: middle(head) > middle(count),
    };
  });

/** Runs in the page. The shared pieces are drawn on one wheel only. */
export function piecesOnPage() {
  const [left, right] = [...document.querySelectorAll('.stage .wheel-layer')].map((layer) =>
    [...layer.querySelectorAll('[data-piece]')].map((piece) => piece.dataset.piece),
  );
  const shared = (left.length > right.length ? left : right).slice(9);
  return [...left.slice(0, 9), ...shared, ...right.slice(0, 9), ...shared].join(' ');
}

/** The 24 numbers of the picture. */
export async function piecesShown(page) {
  await expect(page.locator('.stage .wheel-layer')).toHaveCount(2);
  return page.evaluate(piecesOnPage);
}

/** The digits of a shortest way from the pieces on screen, by plain search. For up to ten moves. */
export async function wayHome(page, toy = 'classic') {
  await settled(page);
  const ways = new Map([[await piecesShown(page), '']]);
  for (const [pieces, way] of ways) {
    const position = numbersIn(pieces);
    if (isAtGoal({ toy, position })) return way;
    if (way.length > 10) break;
    for (const move of MOVES) {
      const next = applyMoves(position, [move]).join(' ');
      if (!ways.has(next)) ways.set(next, way + move);
    }
  }
  throw new Error(`The pieces are not within ten moves of the ${toy}'s goal.`);
}

export const turned = (position, moves) =>
  applyMoves(numbersIn(position), Array.from(moves, Number)).join(' ');

/** Wins the game on screen by the keys, in the fewest moves. */
export async function winByKeys(app, page, toy) {
  await page.keyboard.type(await wayHome(page, toy));
  await expect(app.status).toContainText('Solved');
}

/** Waits until no wheel is held or turning. */
export const settled = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll('.stage .wheel-layer')].every(
      (layer) => layer.style.transform === 'rotate(0deg)' && !layer.closest('.held'),
    ),
  );

const figureOn = (page) => page.locator('.stage .wheels-figure').boundingBox();

/** Takes a point from a wheel's centre, in the units of the geometry, to the screen. */
function placeWithin(figure, wheel, point) {
  const { x, y, scale } = fitting(WHEELS_BOX, figure);
  return [x + scale * (CENTRES[wheel].x + point.x), y + scale * (CENTRES[wheel].y + point.y)];
}

/** The middle of each piece, as a function of its slot from 0 to 23. */
export const slotsWithin = (figure) => (slot) =>
  placeWithin(figure, slot < 12 ? 'left' : 'right', middleOf(slot));

export const slotPlaces = async (page) => slotsWithin(await figureOn(page));

/** Points along a circle on a wheel, from one bearing to another, in degrees clockwise. */
export const arcWithin = (figure, wheel, from, to, reach = 0.75) =>
  range(9).map((step) =>
    placeWithin(figure, wheel, polar(reach * RADIUS, from + ((to - from) * step) / 8)),
  );

export const arcOn = async (page, ...arc) => arcWithin(await figureOn(page), ...arc);

/** Makes moves, given as digits or numbers, by dragging the outer side of a wheel for each. */
export async function dragMoves(page, pointer, moves) {
  for (const move of Array.from(moves, Number)) {
    const wheel = wheelOf(move);
    const from = wheel === 'left' ? 180 : 0;
    await drag(pointer, await arcOn(page, wheel, from, from + (isClockwise(move) ? 50 : -50)));
    await settled(page);
  }
}
