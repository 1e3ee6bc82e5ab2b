import { describe, expect, it } from 'vitest';
import { costsOf, formatAnswer, solveYard } from '../../../src/core/courtyard/solve';
import { finishedIn, replay, searchExhaustively } from '../../reference/courtyard';
import { COURTYARD_CASES } from '../../harness/fixtures';
import { CONTEST_YARD, everyYard, nameOf, seededYards, yardFrom } from '../../harness/yards';

describe('the answer', () => {
  it.each(COURTYARD_CASES)('is exact for $name', ({ grid, colours, answer, costs }) => {
    const yard = yardFrom(grid, colours);
    const solution = solveYard(yard);
    expect(formatAnswer(solution)).toBe(answer);
    expect(solution.costs).toEqual(costs);
    expect(solution.plan).toHaveLength(solution.strokes);
    expect(finishedIn(replay(yard, solution.plan)) ?? 0).toBe(solution.colour);
  });

  it('can be asked for in a colour that is not the best', () => {
    expect(solveYard(CONTEST_YARD, 2)).toMatchObject({ strokes: 5, colour: 2, costs: [4, 5] });
  });

  it('is 0 0, with no plan, for a colour that the yard lacks', () => {
    const solution = solveYard({ ...CONTEST_YARD, colours: 3 }, 3);
    expect(solution).toEqual({ strokes: 0, colour: 0, plan: [], costs: [4, 5, null] });
  });

  it('is 0 0 for a single tile, where no stroke is legal', () => {
    expect(formatAnswer(solveYard(yardFrom([[1]])))).toBe('0 0');
  });
});

describe('the costs equal an exhaustive search under the full rules', () => {
  it.each([
    ['every three-colour 2×2 yard', everyYard(2, 3)],
    ['every two-colour 3×3 yard', everyYard(3, 2)],
    ['seeded four-colour 3×3 yards', seededYards(150, 3, 4)],
    ['seeded two-colour 4×4 yards', seededYards(20, 4, 2)],
    ['seeded three-colour 4×4 yards', seededYards(6, 4, 3)],
    ['seeded six-colour 4×4 yards', seededYards(20, 4, 6)],
  ])('on %s', (_, yards) => {
    const found = yards.map((yard) => [nameOf(yard), costsOf(yard)]);
    expect(found).toEqual(yards.map((yard) => [nameOf(yard), searchExhaustively(yard).costs]));
  });
});
