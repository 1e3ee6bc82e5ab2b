/** Reads the two boards off the screen. */
import { frameOf, edgeOf, WHOLE_YARD } from '../../src/picture/courtyard/viewport';

/** The middle of each tile of an unzoomed yard, as a function of row and column from 0. */
export async function tilePlaces(page, size) {
  const box = await page.locator('.surface').boundingBox();
  const frame = frameOf(WHOLE_YARD, size, { row: box.height, column: box.width });
  return (row, column) => [
    box.x + edgeOf(frame, 'column', column + 0.5),
    box.y + edgeOf(frame, 'row', row + 0.5),
  ];
}

/** The different colours that the canvas shows on the tiles, sampled clear of their numbers. */
export async function coloursShown(page, size) {
  const at = await tilePlaces(page, size);
  const points = Array.from({ length: size * size }, (_, tile) =>
    at(Math.floor(tile / size) - 0.3, (tile % size) - 0.3),
  );
  return page.locator('.surface canvas').evaluate((canvas, places) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const scale = canvas.width / width;
    const pixel = ([x, y]) =>
      canvas.getContext('2d').getImageData((x - left) * scale, (y - top) * scale, 1, 1).data;
    return [...new Set(places.map((place) => pixel(place).slice(0, 3).join(' ')))];
  }, points);
}

/** The 24 numbers of the picture. The shared pieces are drawn on one wheel only. */
export const piecesShown = (page) =>
  page.locator('.stage .wheel').evaluateAll((wheels) => {
    const [left, right] = wheels.map((wheel) =>
      [...wheel.querySelectorAll('.piece')].map((piece) => piece.dataset.piece),
    );
    const shared = (left.length > right.length ? left : right).slice(9);
    return [...left.slice(0, 9), ...shared, ...right.slice(0, 9), ...shared].join(' ');
  });

/** Points along a circle on a wheel, from one bearing to another, in degrees clockwise. */
export async function arcOn(page, wheel, from, to, reach = 0.75) {
  const { x, y, radius } = await page.locator('.stage .figure-of-wheels').evaluate((svg, name) => {
    const toScreen = svg.getScreenCTM();
    const centre = new DOMPoint(name === 'left' ? 0 : 140, 0).matrixTransform(toScreen);
    return { x: centre.x, y: centre.y, radius: 100 * toScreen.a };
  }, wheel);
  return Array.from({ length: 9 }, (_, step) => {
    const radians = ((from + ((to - from) * step) / 8) * Math.PI) / 180;
    return [x + reach * radius * Math.cos(radians), y + reach * radius * Math.sin(radians)];
  });
}
