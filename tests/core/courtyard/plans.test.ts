import { describe, expect, it } from 'vitest';
import { costsOf, planFor } from '../../../src/core/courtyard/solve';
import { paintworkOf } from '../../../src/core/courtyard/paintwork';
import { finishedIn, replay } from '../../reference/courtyard';
import { seededYards } from '../../harness/yards';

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
