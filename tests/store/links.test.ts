import { deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { solveYard } from '../../src/core/courtyard/solve';
import { seededRandom } from '../../src/core/random';
import { MAX_MOVES } from '../../src/core/wheels/notation';
import { randomPosition } from '../../src/core/wheels/deal';
import { TOYS } from '../../src/core/wheels/toys';
import { fromBase64, toBase64 } from '../../src/store/model/base64';
import { link as courtyardLink } from '../../src/store/courtyard/format';
import { timelineOf } from '../../src/store/model/timeline';
import { link as wheelsLink } from '../../src/store/wheels/format';
import { numbersIn, SIXTEEN } from '../harness/fixtures';
import { CONTEST_YARD, seededYards } from '../harness/yards';

const readWheels = (query) => wheelsLink.read(new URLSearchParams(query));
const readYard = (query) => courtyardLink.read(new URLSearchParams(query));

describe('a wheels link', () => {
  const START = { toy: 'classic', position: numbersIn(SIXTEEN) };
  const position = `position=${SIXTEEN.replaceAll(' ', '-')}`;

  it('carries any toy, position and moves', async () => {
    const random = seededRandom('links');
    for (let length = 0; length < 50; length++) {
      const moves = Array.from({ length }, () => 1 + random(4));
      const toy = TOYS[length % TOYS.length];
      const linked = { start: { toy, position: randomPosition(random, toy) }, moves };
      expect(await readWheels(await wheelsLink.write(linked))).toEqual(linked);
    }
  });

  it('may be written by hand, with commas and letters', async () => {
    const query = `position=${SIXTEEN.replaceAll(' ', ',')}&moves=L+R'+L2`;
    expect(await readWheels(query)).toEqual({ start: START, moves: [1, 4, 1, 1] });
  });

  it('is not made for more moves than can be read', async () => {
    const linkWith = (count) => wheelsLink.write(timelineOf(START, Array(count).fill(1)));
    expect((await readWheels(await linkWith(MAX_MOVES))).moves).toHaveLength(MAX_MOVES);
    expect(await linkWith(MAX_MOVES + 1)).toBeNull();
  });

  it.each([
    ['no position', 'moves=1', 'position'],
    ['23 numbers', position.slice(0, -2), 'position'],
    ['25 numbers', `${position}-1`, 'position'],
    ['an empty last number', position.slice(0, -1), 'position'],
    ['a piece above 10', position.replace('10', '11'), 'position'],
    ['a move that does not exist', `${position}&moves=15`, 'moves'],
    ['an unknown toy', `${position}&toy=other`, 'toy'],
    ['a later version', `v=2&${position}`, 'version'],
  ])('is refused with %s', async (_, query, fault) => {
    expect(await readWheels(query)).toBe(fault);
  });
});

describe('a courtyard link', () => {
  const planned = (start) => ({ start, moves: solveYard(start).plan });

  // Each side of the sizes and colour counts that need another bit.
  it.each([
    [1, 1],
    [2, 2],
    [4, 3],
    [5, 4],
    [16, 5],
    [17, 256],
    [32, 257],
    [33, 2000],
  ])('carries %i rows in %i colours, with strokes', async (size, colours) => {
    for (const yard of seededYards(4, size, colours)) {
      const timeline = planned(yard);
      const query = await courtyardLink.write(timeline);
      expect(query).toMatch(/^[\w=&-]+$/);
      expect(await readYard(query)).toEqual(timeline);
    }
  });

  it('is made for a large plain yard, but not for a large noisy one', async () => {
    const plain = planned({ size: 200, colours: 199, tiles: new Uint16Array(40_000).fill(7) });
    expect(await readYard(await courtyardLink.write(plain))).toEqual(plain);
    expect(await courtyardLink.write(timelineOf(seededYards(1, 200, 199)[0]))).toBeNull();
  });

  it('is refused wherever it is cut', async () => {
    const query = await courtyardLink.write(planned(CONTEST_YARD));
    for (let length = 0; length < query.length; length++) {
      expect(await readYard(query.slice(0, length)), `cut at ${length}`).toBe('yard');
    }
  });

  it('never opens another yard because of one mistyped letter', async () => {
    const timeline = planned(CONTEST_YARD);
    const query = await courtyardLink.write(timeline);
    for (let at = 'v=1&yard='.length; at < query.length; at++) {
      const mistyped = query.slice(0, at) + (query[at] === 'A' ? 'B' : 'A') + query.slice(at + 1);
      expect(['yard', timeline]).toContainEqual(await readYard(mistyped));
    }
  });

  it.each([
    ['a size of 0', (bytes) => bytes.with(0, 0)],
    ['a size above the limit', (bytes) => bytes.with(1, 255)],
    ['too few tiles', (bytes) => bytes.slice(0, -1)],
    ['bytes left over', (bytes) => Uint8Array.of(...bytes, 0)],
  ])('is refused with %s', async (_, damage) => {
    const query = new URLSearchParams(await courtyardLink.write(timelineOf(CONTEST_YARD)));
    const bytes = Uint8Array.from(inflateSync(fromBase64(query.get('yard'))));
    expect(await readYard(`v=1&yard=${toBase64(deflateSync(damage(bytes)))}`)).toBe('yard');
  });

  it.each([
    ['is not legal', { axis: 'row', index: 0, colour: 2 }],
    ['lies outside the yard', { axis: 'column', index: 3, colour: 1 }],
  ])('is refused if a stroke %s', async (_, stroke) => {
    expect(await readYard(await courtyardLink.write(timelineOf(CONTEST_YARD, [stroke])))).toBe(
      'moves',
    );
  });

  it('is refused if a later version made it', async () => {
    expect(await readYard('v=2&yard=anything')).toBe('version');
  });
});
