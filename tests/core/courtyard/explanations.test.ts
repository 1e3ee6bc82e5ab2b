import { describe, expect, it } from 'vitest';
import { lossOf, purposeOf, reasonsFor } from '../../../src/core/courtyard/explain';
import { paintworkOf, readinessOf, witnessesOf } from '../../../src/core/courtyard/paintwork';
import { costsOf, planFor } from '../../../src/core/courtyard/solve';
import { seededRandom } from '../../../src/core/random';
import {
  canCover,
  colourIn,
  countOn,
  legalStrokes,
  linesHolding,
  linesIn,
  placesOn,
  replay,
  searchExhaustively,
  stateOf,
} from '../../reference/courtyard';
import { everyYard, seededYards } from '../../harness/yards';

const AXES = ['row', 'column'];
const other = (axis) => AXES[1 - AXES.indexOf(axis)];
const names = (lines) => new Set(lines.map(({ axis, index }) => `${axis} ${index}`));
const spread = ({ axis, indices }) => indices.map((index) => ({ axis, index }));

const YARDS = [
  ...everyYard(2, 2),
  ...everyYard(3, 2),
  ...seededYards(120, 4, 5),
  ...seededYards(60, 5, 7),
];

const cases = YARDS.flatMap((yard) => {
  const costs = costsOf(yard);
  return costs.map((cost, index) => ({
    yard,
    cost,
    colour: index + 1,
    reasons: reasonsFor(yard, index + 1, costs),
  }));
});
const possible = cases.filter(({ cost }) => cost !== null);

function ofKind(all, kind) {
  const found = all.filter((each) => each.kind === kind);
  expect(found.length).toBeGreaterThan(10);
  return found;
}

/** Every line that can ever be painted in the colour. */
function reach(yard, colour) {
  let strokes = [];
  for (let round = 0; round < 2 * yard.size; round++) {
    const legal = legalStrokes(yard, replay(yard, strokes));
    strokes = [...strokes, ...legal.filter((stroke) => stroke.colour === colour)];
  }
  return names(strokes);
}

it('counts each line’s tiles of a colour up to two, after strokes in any colours', () => {
  const random = seededRandom('dots');
  for (const yard of seededYards(150, 5, 4)) {
    const strokes = [];
    for (let made = 0; made < 7; made++) {
      const [state, colour] = [replay(yard, strokes), 1 + random(4)];
      const { row, column } = readinessOf(paintworkOf(yard, strokes), colour);
      expect([...row, ...column]).toEqual(
        linesIn(5).map((line) => Math.min(2, countOn(state, line, colour))),
      );
      const legal = legalStrokes(yard, state);
      strokes.push(legal[random(legal.length)]);
    }
  }
});

describe('the caption of a stroke in a plan', () => {
  const steps = possible.flatMap(({ yard, colour }) => {
    const plan = planFor(paintworkOf(yard), colour);
    return plan.map((_, made) => {
      const paintwork = paintworkOf(yard, plan.slice(0, made));
      const [before, after] = [made, made + 1].map((end) => replay(yard, plan.slice(0, end)));
      return {
        paintwork,
        before,
        after,
        later: plan.slice(made + 1),
        ...purposeOf(paintwork, plan.slice(made)),
      };
    });
  });

  it('names just the lines to come that gain a first or a second tile', () => {
    for (const { stroke, before, after, later, firstTile, secondTile } of steps) {
      const gaining = (count) =>
        later.filter(
          (line) =>
            countOn(before, line, stroke.colour) === count - 1 &&
            countOn(after, line, stroke.colour) === count,
        );
      expect([firstTile, secondTile].map(spread).map(names)).toEqual(
        [1, 2].map(gaining).map(names),
      );
    }
  });

  it('gives every stroke beyond the N a line that it helps', () => {
    const helpers = steps.filter(
      ({ stroke, later }) => later.length > 0 && later.at(-1).axis !== stroke.axis,
    );
    expect(helpers.length).toBeGreaterThan(100);
    expect(
      helpers.filter((it) => it.firstTile.indices.length + it.secondTile.indices.length === 0),
    ).toEqual([]);
  });

  it('says of a line that it waits only if it may not be painted', () => {
    const held = steps.flatMap(({ stroke, before, waiting }) =>
      spread(waiting).map((line) => countOn(before, line, stroke.colour)),
    );
    expect(new Set(held)).toEqual(new Set([0, 1]));
  });

  it('rings two tiles of the line that have the colour at that moment', () => {
    for (const { paintwork, stroke, before } of steps) {
      const { size } = paintwork.yard;
      const ringed = witnessesOf(paintwork, stroke).map(({ row, column }) => row * size + column);
      const fitting = placesOn(size, stroke).filter(
        (place) => colourIn(before, place) === stroke.colour,
      );
      expect(ringed).toEqual(fitting.slice(0, 2));
    }
  });
});

describe('why not fewer', () => {
  const reasons = cases.flatMap((each) => each.reasons.map((reason) => ({ ...each, ...reason })));
  const holding = ({ yard, colour, lines }, counts) =>
    linesHolding(stateOf(yard), lines.axis, colour, counts);

  it.each([
    [0, ['unready']],
    [1, ['empty', 'lone']],
  ])('rules out N + %i for both axes just when no search finds such a plan', (helpers, kinds) => {
    for (const each of possible) {
      const exists = AXES.some((axis) => canCover(each.yard, each.colour, axis, helpers));
      const given = each.reasons.filter(({ kind }) => kinds.includes(kind));
      expect(given.map(({ lines }) => lines.axis)).toEqual(exists ? [] : AXES);
    }
  });

  it.each([
    ['unready', [0, 1]],
    ['empty', [0]],
    ['lone', [1]],
  ])('marks as %s all the lines with %j tiles, and there are some', (kind, counts) => {
    for (const reason of ofKind(reasons, kind)) {
      expect(reason.lines.indices).toEqual(holding(reason, counts));
      expect(reason.lines.indices).not.toEqual([]);
    }
  });

  it('says that a helper needs a lone tile only if all but one line have just that', () => {
    for (const { yard, lines } of ofKind(reasons, 'lone')) {
      expect(lines.indices.length).toBeGreaterThanOrEqual(yard.size - 1);
    }
  });

  it('shows helpers after which every line across them is ready', () => {
    for (const { yard, colour, cost, strokes, helpers } of ofKind(reasons, 'enough')) {
      expect(linesHolding(replay(yard, strokes), other(helpers.axis), colour, [0, 1])).toEqual([]);
      expect(yard.size + helpers.indices.length).toBe(cost);
    }
  });

  it('confines an impossible colour to the lines that it can ever paint, which hold all its tiles', () => {
    const confined = ofKind(reasons, 'confined');
    expect(confined).toHaveLength(cases.length - possible.length);
    expect(new Set(confined.map(({ within }) => within.length))).toEqual(new Set([0, 1, 2]));
    for (const { yard, colour, within } of confined) {
      expect(names(within)).toEqual(reach(yard, colour));
      const inside = new Set(within.flatMap((line) => placesOn(yard.size, line)));
      const outside = yard.tiles.filter((tile, place) => tile === colour && !inside.has(place));
      expect(within.length === 0 || outside.length === 0).toBe(true);
    }
  });
});

describe('a stroke that loses ground, by exhaustive search', () => {
  const random = seededRandom('losses');
  const yards = [...seededYards(150, 3, 3), ...seededYards(40, 3, 2), ...seededYards(12, 4, 4)];

  /** Every losing stroke beside one random shortest way. */
  const losses = yards.flatMap((yard) => {
    const { costs, left } = searchExhaustively(yard);
    const par = left(stateOf(yard));
    const [kept, found] = [[], []];
    while (par < Infinity && kept.length < par) {
      const keeps = (stroke) => left(replay(yard, [...kept, stroke])) === par - kept.length - 1;
      const legal = legalStrokes(yard, replay(yard, kept));
      for (const stroke of legal.filter((each) => !keeps(each))) {
        const loss = lossOf(yard, kept, stroke);
        found.push({
          yard,
          costs,
          par,
          kept: [...kept],
          after: replay(yard, [...kept, stroke]),
          ...loss,
        });
      }
      const good = legal.filter(keeps);
      kept.push(good[random(good.length)]);
    }
    return found;
  });

  it('is said to change the colour, or to repeat a line, only if it does', () => {
    for (const { kept, stroke, colour } of ofKind(losses, 'other-colour')) {
      expect(kept.map((made) => made.colour)).toEqual(kept.map(() => colour));
      expect(stroke.colour).not.toBe(colour);
    }
    for (const { kept, stroke } of ofKind(losses, 'repeated')) expect(kept).toContainEqual(stroke);
  });

  it('is told the true cost of its colour, with a row and a column that are short of it', () => {
    for (const { yard, costs, par, stroke, cost, fewest, faults } of ofKind(
      losses,
      'costly-colour',
    )) {
      expect([cost, fewest]).toEqual([costs[stroke.colour - 1], par]);
      const most = (lines) =>
        Math.max(...spread(lines).map((line) => countOn(stateOf(yard), line, stroke.colour)));
      expect(faults.map((lines) => [0, 1].includes(most(lines)) && lines.axis)).toEqual(AXES);
    }
  });

  it('is shown how far an impossible colour goes', () => {
    for (const { yard, costs, stroke, faults } of ofKind(losses, 'impossible-colour')) {
      expect(costs[stroke.colour - 1]).toBeNull();
      expect(names(faults.flatMap(spread))).toEqual(reach(yard, stroke.colour));
    }
  });

  it('is one too many if the lines across it need all the strokes that are left', () => {
    for (const { yard, par, kept, stroke, spare, faults } of ofKind(losses, 'one-too-many')) {
      const bare = linesIn(yard.size).filter(({ axis }) => axis !== stroke.axis);
      expect(
        names([...kept.filter(({ axis }) => axis !== stroke.axis), ...spread(faults[0])]),
      ).toEqual(names(bare));
      expect(kept.length + faults[0].indices.length).toBe(par);
      expect(kept.filter(({ axis }) => axis === stroke.axis)).toHaveLength(spare);
    }
  });

  it('misses just the lines whose only tile it runs through, when it was the last to spare', () => {
    for (const { yard, par, kept, stroke, after, faults } of ofKind(losses, 'misses')) {
      const lone = (state) => linesHolding(state, other(stroke.axis), stroke.colour, [1]);
      expect(faults[0].indices).toEqual(lone(after));
      expect(lone(after)).not.toEqual([]);
      expect(lone(replay(yard, kept))).toEqual(expect.arrayContaining(lone(after)));
      expect(kept.filter(({ axis }) => axis === stroke.axis)).toHaveLength(par - yard.size - 1);
    }
  });
});
