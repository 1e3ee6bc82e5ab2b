/** Decodes exported pictures, and reads the boards back from their pixels. */
import { range } from '../../src/core/lists';
import { PAINT_PRESETS } from '../../src/core/wheels/toys';
import { CENTRES, middleOf, polar } from '../../src/picture/wheels/geometry';
import { paintOf } from '../../src/picture/wheels/palette';

const WIDTH = 560;

/** The picture's first and last frames, all at one width. The browser decodes it, on a bare page. */
export async function decode(browser, bytes, type) {
  const page = await browser.newPage();
  // ImageDecoder exists only on a secure origin.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('http://localhost/');
  const url = `data:${type};base64,${bytes.toString('base64')}`;
  const { frames, ...facts } = await page.evaluate(
    async ([src, mime, width]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const height = Math.round((width * image.height) / image.width);
      function pixelsOf(source) {
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.imageSmoothingQuality = 'high';
        context.drawImage(source, 0, 0, width, height);
        return new Uint8Array(context.getImageData(0, 0, width, height).data);
      }
      if (mime !== 'image/gif') return { height, frames: [pixelsOf(image)] };
      const decoder = new ImageDecoder({ data: await (await fetch(src)).bytes(), type: mime });
      await decoder.tracks.ready;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frame = async (frameIndex) => pixelsOf((await decoder.decode({ frameIndex })).image);
      const ends = [await frame(0), await frame(frameCount - 1)];
      return { height, frameCount, loops: repetitionCount === Infinity, frames: ends };
    },
    [url, type, WIDTH],
  );
  await page.close();
  return { ...facts, first: frames[0], last: frames.at(-1) };
}

function colourAt(pixels, x, y) {
  const at = 4 * (Math.round(y) * WIDTH + Math.round(x));
  return [...pixels.subarray(at, at + 3)];
}

const isNear = (colour, hex) =>
  hex.match(/\w\w/g).every((channel, at) => Math.abs(parseInt(channel, 16) - colour[at]) < 20);

/** The 24 numbers of a classic toy, in a picture that shows this box of the wheels' geometry. */
export function piecesIn(pixels, box) {
  const scale = WIDTH / box.width;
  function pieceAt(slot) {
    const [centre, middle] = [CENTRES[slot < 12 ? 'left' : 'right'], middleOf(slot)];
    // Beside the piece's mark.
    const aside = polar(12, (Math.atan2(middle.y, middle.x) * 180) / Math.PI + 180);
    const [x, y] = ['x', 'y'].map((way) => centre[way] + middle[way] + aside[way] - box[way]);
    const seen = colourAt(pixels, scale * x, scale * y);
    const colour = PAINT_PRESETS.classic[0].findIndex((paint) => isNear(seen, paintOf(paint).css));
    return 2 * colour - (slot % 2);
  }
  return range(24).map(pieceAt).join(' ');
}

/**
 * The rows of a 3×3 yard that has colour 1 on all four sides: `#` for a tile that is freshly painted
 * in it, `1` for one that has it from the start, and `.` for any other.
 */
export function tilesIn(pixels) {
  const isReddish = ([red, green, blue]) => red - Math.max(green, blue) > 25;
  const places = range(pixels.length / 4)
    .map((at) => [at % WIDTH, Math.floor(at / WIDTH)])
    .filter(([x, y]) => isReddish(colourAt(pixels, x, y)));
  const isTiles = (count) => count > 50;
  const [across, down] = [0, 1].map((way) => {
    const counts = range(WIDTH * 2).fill(0);
    for (const place of places) counts[place[way]]++;
    // The small marks beside the lines are red too, but never this many pixels in a line.
    const [first, last] = [counts.findIndex(isTiles), counts.findLastIndex(isTiles)];
    return (tile) => first + ((last - first) * tile) / 3;
  });
  /** Fresh paint reaches a tile's corner, and an old tile is a disc. Its number is in the middle. */
  function tile(row, column) {
    const isRedAt = (x, y) => isReddish(colourAt(pixels, across(column + x), down(row + y)));
    if (isRedAt(0.07, 0.07)) return '#';
    return isRedAt(0.25, 0.5) ? '1' : '.';
  }
  const row = (index) => range(3).map((column) => tile(index, column));
  return range(3).map((index) => row(index).join(''));
}
