import { describe, expect, it } from 'vitest';
import { advise } from '../../../src/core/courtyard/advice';
import * as paint from '../../../src/core/courtyard/paintwork';
import { seededRandom } from '../../../src/core/random';
import {
  finishedIn,
  legalStrokes,
  replay,
  searchExhaustively,
  stateOf,
  strokesIn,
} from '../../reference/courtyard';
import { CONTEST_YARD, nameOf, seededYards, yardFrom } from '../../harness/yards';

/** Every moment of a game of random legal strokes, which strays from its colour now and then. */
function momentsOfGame(yard, random, strays) {
  const moments = [[]];
  for (let made = 0; made < 2 * yard.size + 1; made++) {
    const strokes = moments[made];
    const legal = legalStrokes(yard, replay(yard, strokes));
    const free = made === 0 || (strays && random(3) === 0);
    const choices = legal.filter(({ colour }) => free || colour === strokes[made - 1].colour);
    moments.push([...strokes, choices[random(choices.length)]]);
  }
  return moments;
}

const random = seededRandom('games');
const moments = [
  ...seededYards(60, 3, 2),
  ...seededYards(60, 3, 3),
  ...seededYards(8, 4, 2),
  ...seededYards(4, 4, 4),
].flatMap((yard) => {
  const { left } = searchExhaustively(yard);
  const par = left(stateOf(yard));
  if (par === Infinity) return [];
  return Array.from({ length: yard.size === 3 ? 4 : 16 })
    .flatMap((_, game) => momentsOfGame(yard, random, game % 4 === 0))
    .map((strokes) => ({ yard, strokes, par, left, state: replay(yard, strokes) }));
});

const isMixed = ({ strokes }) => new Set(strokes.map(({ colour }) => colour)).size > 1;
const label = ({ yard, strokes }) => `${nameOf(yard)} after ${JSON.stringify(strokes)}`;
const failing = (some, holds) => some.filter((moment) => !holds(moment)).map(label);

describe('the hint, against an exhaustive search', () => {
  const advised = moments.map((it) => ({ ...it, ...advise(it.yard, it.strokes) }));
  const ofOneColour = advised.filter((moment) => !isMixed(moment));

  it('gives the true number left while all strokes have one colour', () => {
    const wrong = failing(
      ofOneColour,
      ({ rest, exact, left, state }) => exact && (rest?.length ?? Infinity) === left(state),
    );
    expect(wrong).toEqual([]);
    expect(ofOneColour.some(({ rest }) => rest === null)).toBe(true);
  });

  it('gives strokes that finish the yard', () => {
    const wrong = failing(
      advised.filter(({ rest }) => rest !== null),
      ({ yard, strokes, rest }) => finishedIn(replay(yard, [...strokes, ...rest])),
    );
    expect(wrong).toEqual([]);
  });

  it('calls its number exact only where it is, and never promises too few', () => {
    const wrong = failing(advised, ({ rest, exact, left, state }) => {
      const promised = rest?.length ?? Infinity;
      return exact ? promised === left(state) : promised >= left(state) && promised < Infinity;
    });
    expect(wrong).toEqual([]);
    expect(advised.filter(({ exact }) => !exact).length).toBeGreaterThan(100);
  });

  it('promises at least one stroke fewer after each hint, in mixed colours too', () => {
    const wrong = failing(
      advised.filter(({ rest }) => rest?.length),
      ({ yard, strokes, rest }) => advise(yard, [...strokes, rest[0]]).rest.length < rest.length,
    );
    expect(wrong).toEqual([]);
  });

  it('says when par is out of reach, and the last stroke from which it was not', () => {
    const wrong = failing(advised, ({ yard, strokes, par, left, backTo }) => {
      let kept = strokes.length;
      while (kept + left(replay(yard, strokes.slice(0, kept))) !== par) kept--;
      return backTo === (kept === strokes.length ? null : kept);
    });
    expect(wrong).toEqual([]);
  });

  it('leads to a finish in par when it is followed stroke by stroke', () => {
    for (const yard of seededYards(20, 12, 9)) {
      const strokes = [];
      const par = advise(yard, []).rest.length;
      while (strokes.length < par) strokes.push(advise(yard, strokes).rest[0]);
      expect(finishedIn(replay(yard, strokes))).not.toBeNull();
      expect(advise(yard, strokes)).toEqual({ rest: [], exact: true, backTo: null });
    }
  });
});

describe('a painted yard', () => {
  it('shows the colours and the fresh paint of a tile-by-tile replay', () => {
    const wrong = failing(moments, ({ yard, strokes, state }) => {
      const paintwork = paint.paintworkOf(yard, strokes);
      return state.split('').every((tile, place) => {
        const at = [paintwork, Math.floor(place / yard.size), place % yard.size];
        return tile.charCodeAt(0) === 2 * paint.colourAt(...at) + Number(paint.isFresh(...at));
      });
    });
    expect(wrong).toEqual([]);
  });

  it('is finished just when it has one colour and no tile has escaped the brush', () => {
    const wrong = failing(
      moments,
      ({ yard, strokes, state }) =>
        paint.isFinished(paint.paintworkOf(yard, strokes)) === (finishedIn(state) !== null),
    );
    expect(wrong).toEqual([]);
  });

  it('allows just the strokes that the rules allow', () => {
    for (const { yard, strokes, state } of moments.filter((_, index) => index % 10 === 0)) {
      const allowed = strokesIn(yard).filter((next) => paint.allLegal(yard, [...strokes, next]));
      expect(allowed).toEqual(legalStrokes(yard, state));
    }
  });

  it('is not finished before a stroke, though it has one colour', () => {
    const plain = yardFrom([
      [1, 1],
      [1, 1],
    ]);
    expect(paint.isFinished(paint.paintworkOf(plain))).toBe(false);
  });

  it.each([3, -1])('refuses a stroke along column %i, outside the yard', (index) => {
    expect(paint.allLegal(CONTEST_YARD, [{ axis: 'column', index, colour: 1 }])).toBe(false);
  });
});
