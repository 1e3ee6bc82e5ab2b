import { describe, expect, it } from 'vitest';
import { costsOf } from '../../../src/core/courtyard/solve';
import { explain, linesOf } from '../../../src/core/courtyard/explain';
import {
  canCover,
  colourIn,
  countOn,
  legalStrokes,
  linesIn,
  placesOn,
  replay,
  stateOf,
} from '../../reference/courtyard';
import { everyYard, seededYards } from '../../reference/yards';

const AXES = ['row', 'column'];

const cases = [
  ...everyYard(2, 2),
  ...everyYard(3, 2),
  ...seededYards(120, 4, 5),
  ...seededYards(60, 5, 7),
].flatMap((yard) =>
  costsOf(yard).map((cost, index) => ({
    yard,
    cost,
    held: (line) => countOn(stateOf(yard), line, index + 1),
    ...explain(yard, index + 1, cost),
  })),
);
const possible = cases.filter(({ cost }) => cost !== null);
const impossible = cases.filter(({ cost }) => cost === null);

const axisOf = (obstacle) => obstacle.axis ?? obstacle.line.axis;

function obstaclesOfKind(kind) {
  const found = cases.flatMap((each) =>
    [...each.againstN, ...each.againstOneMore]
      .filter((obstacle) => obstacle.kind === kind)
      .map((obstacle) => ({ ...each, obstacle })),
  );
  expect(found.length).toBeGreaterThan(20);
  return found;
}

describe('why not fewer', () => {
  it('counts the colour on each row and column', () => {
    for (const { yard, counts, held } of cases) {
      expect([...counts.row, ...counts.column]).toEqual(linesIn(yard.size).map(held));
    }
  });

  it.each([
    ['againstN', 0],
    ['againstOneMore', 1],
  ])('gives %s for both axes just when no search finds such a plan', (field, helpers) => {
    for (const { yard, colour, [field]: obstacles } of possible) {
      const exists = AXES.some((axis) => canCover(yard, colour, axis, helpers));
      expect(obstacles.map(axisOf)).toEqual(exists ? [] : AXES);
    }
  });

  it('names a line that really has too few tiles', () => {
    for (const { obstacle, held } of obstaclesOfKind('unready')) {
      expect(held(obstacle.line)).toBe(obstacle.count);
      expect(obstacle.count).toBeLessThan(2);
    }
  });

  it('names a line that really has no tile', () => {
    for (const { obstacle, held } of obstaclesOfKind('empty')) {
      expect(linesOf(obstacle).map(held)).toEqual([0]);
    }
  });

  it('names the only ready line, if there is one, when every other has a single tile', () => {
    for (const { yard, obstacle, held } of obstaclesOfKind('few-ready')) {
      const lines = linesIn(yard.size).filter(({ axis }) => axis === obstacle.axis);
      expect(linesOf(obstacle)).toEqual(lines.filter((line) => held(line) !== 1));
      expect(obstacle.ready.filter((line) => held(line) >= 2)).toEqual(obstacle.ready);
      expect(obstacle.ready.length).toBeLessThan(2);
    }
  });
});

describe('why it is impossible', () => {
  it('is not said of a possible colour', () => {
    expect(new Set(possible.map(({ confinedTo }) => confinedTo))).toEqual(new Set([null]));
  });

  it('names just the lines that can ever be painted', () => {
    const names = (lines) => new Set(lines.map(({ axis, index }) => `${axis} ${index}`));
    for (const { yard, colour, confinedTo } of impossible) {
      let strokes = [];
      for (let round = 0; round < 2 * yard.size; round++) {
        const legal = legalStrokes(yard, replay(yard, strokes));
        strokes = [...strokes, ...legal.filter((stroke) => stroke.colour === colour)];
      }
      expect(names(confinedTo)).toEqual(names(strokes));
    }
    expect(new Set(impossible.map(({ confinedTo }) => confinedTo.length)).size).toBe(3);
  });

  it('names lines that hold every tile of the colour', () => {
    for (const { yard, colour, confinedTo } of impossible.filter((it) => it.confinedTo.length)) {
      const inside = new Set(confinedTo.flatMap((line) => placesOn(yard.size, line)));
      const outside = [...yard.tiles.keys()].filter((place) => !inside.has(place));
      expect(outside.map((place) => colourIn(stateOf(yard), place))).not.toContain(colour);
    }
  });
});
