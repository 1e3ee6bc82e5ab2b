import { describe, expect, it } from 'vitest';
import { costsOf, planFor, rolesOf } from '../../../src/core/courtyard/solve';
import { paintworkOf, witnessesOf } from '../../../src/core/courtyard/paintwork';
import { colourIn, countOn, finishedIn, linesIn, replay } from '../../reference/courtyard';
import { everyYard, nameOf, seededYards } from '../../reference/yards';

describe('a plan replays legally to a finished yard, at its cost, for every possible colour', () => {
  it.each([
    [2, 2, 30],
    [3, 3, 300],
    [4, 5, 300],
    [5, 4, 200],
    [7, 12, 100],
    [12, 8, 40],
    [33, 300, 2],
    [65, 20, 2],
    [200, 2, 1],
    [200, 199, 1],
  ])('at size %i with %i colours', (size, colours, count) => {
    for (const yard of seededYards(count, size, colours)) {
      const costs = costsOf(yard);
      const replayed = costs.map((_, index) => {
        const plan = planFor(paintworkOf(yard), index + 1);
        return plan && [plan.length, finishedIn(replay(yard, plan))];
      });
      expect(replayed).toEqual(costs.map((cost, index) => cost && [cost, index + 1]));
    }
  });
});

const plans = [...everyYard(3, 2), ...seededYards(150, 4, 4), ...seededYards(80, 6, 7)].flatMap(
  (yard) =>
    Array.from({ length: yard.colours }, (_, index) => planFor(paintworkOf(yard), index + 1))
      .filter(Boolean)
      .map((plan) => ({ yard, plan, roles: rolesOf(plan) })),
);

const strokesAs = (role) =>
  plans.flatMap(({ yard, plan, roles }) =>
    plan
      .map((stroke, made) => ({ yard, plan, roles, stroke, made }))
      .filter(({ made }) => roles[made] === role),
  );

describe('the captions of a plan', () => {
  it('name as helpers all but the N strokes that cover the yard', () => {
    for (const { yard, plan, roles } of plans) {
      const covering = plan.filter((_, made) => roles[made] !== 'helper');
      expect(covering).toHaveLength(yard.size);
      expect(new Set(covering.map(({ axis }) => axis)).size).toBe(1);
      expect(new Set(covering.map(({ index }) => index)).size).toBe(yard.size);
    }
  });

  it('call a stroke a helper only if it gives a tile to a line that has too few', () => {
    expect(strokesAs('helper').length).toBeGreaterThan(100);
    const idle = strokesAs('helper').filter(({ yard, plan, stroke, made }) => {
      const [before, after] = [made, made + 1].map((end) => replay(yard, plan.slice(0, end)));
      return !linesIn(yard.size).some((line) => {
        const held = countOn(before, line, stroke.colour);
        return line.axis !== stroke.axis && held < 2 && countOn(after, line, stroke.colour) > held;
      });
    });
    expect(idle.map(({ yard }) => nameOf(yard))).toEqual([]);
  });

  it('call a stroke an opener only if it gives the next helper a tile that it needs', () => {
    expect(strokesAs('opener').length).toBeGreaterThan(100);
    const idle = strokesAs('opener').filter(({ yard, plan, roles, made }) => {
      const helper = plan[roles.indexOf('helper', made)];
      const [before, after] = [made, made + 1].map((end) =>
        countOn(replay(yard, plan.slice(0, end)), helper, helper.colour),
      );
      return before >= 2 || after !== before + 1;
    });
    expect(idle.map(({ yard }) => nameOf(yard))).toEqual([]);
  });

  it('ring two tiles of the line that have the colour at that moment', () => {
    for (const { yard, plan, stroke, made } of [...strokesAs('helper'), ...strokesAs('cover')]) {
      const before = plan.slice(0, made);
      const state = replay(yard, before);
      const ringed = witnessesOf(paintworkOf(yard, before), stroke);
      const places = new Set(ringed.map(({ row, column }) => row * yard.size + column));
      expect([
        ...ringed.map((tile) => tile[stroke.axis]),
        ...Array.from(places, (place) => colourIn(state, place)),
      ]).toEqual([stroke.index, stroke.index, stroke.colour, stroke.colour]);
    }
  });
});
