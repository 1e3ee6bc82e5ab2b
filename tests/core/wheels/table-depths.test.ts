import { expect, it } from 'vitest';
import { GOAL } from '../../../src/core/wheels/position';
import { leftRing, rightRing } from '../../../src/core/wheels/solver/rings';
import { Search } from '../../../src/core/wheels/solver/candidates';
import { deepened, emptyTable } from '../../../src/core/wheels/solver/table';
import { finish } from '../../../src/core/work';
import { WHEELS_CASES } from '../../harness/fixtures';

// The depth decides where in a solution the search hands over to the table, even in mid-turn.
it.each([4, 5, 6, 7, 8, 9, 10, 11, 12, 13])(
  'a table of depth %i gives the same answers',
  (depth) => {
    const table = finish(deepened(emptyTable(GOAL), depth));
    const search = new Search(table);
    const cases = WHEELS_CASES.filter(
      ({ solution }) => solution.length > 0 && solution.length <= depth + 11,
    );
    const found = cases.map(({ position }) =>
      search.solution(table, leftRing(position), rightRing(position), 1, depth + 11),
    );
    expect(found).toEqual(cases.map(({ solution }) => solution));
  },
);
