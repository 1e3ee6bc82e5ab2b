import { describe, expect, it } from 'vitest';
import { levelsFromBothEnds } from '../../../scripts/bench/baseline';
import { firstBranches, searchBothEnds } from '../../../src/core/wheels/frontiers';
import { GOALS, TOYS } from '../../../src/core/wheels/toys';
import { isReal } from '../../../src/core/wheels/faults';
import { finish } from '../../../src/core/work';
import {
  CENSUS,
  GOAL_CASES,
  numbersIn,
  SIXTEEN,
  TOY_CASES,
  TOY_CENSUS,
} from '../../harness/fixtures';

function levelsOf(wheels) {
  const levels = [];
  const distance = finish(searchBothEnds(wheels, (level) => levels.push(level)));
  expect(levels).toHaveLength(distance);
  return levels;
}

const countsFrom = (end, levels) =>
  levels.filter((level) => level.end === end).map(({ count }) => count);

describe('the search from both ends', () => {
  const cases = GOAL_CASES.filter(({ solution }) => solution.length <= 15).map((each) => ({
    ...each,
    toy: TOYS.find((toy) => isReal(each.goal, 0, toy)),
  }));

  it('counts each level as an independent search does, and meets at the known distance', () => {
    for (const wheels of cases) {
      const levels = levelsOf(wheels);
      expect(levels).toHaveLength(wheels.solution.length);
      expect(levels.map(({ count, shared }) => [count, shared])).toEqual(
        levelsFromBothEnds(wheels.position, wheels.goal),
      );
    }
  });

  it('reaches 9,489 positions from each end for the contest’s example', () => {
    const levels = levelsOf({ toy: 'classic', position: numbersIn(SIXTEEN) });
    expect(countsFrom('goal', levels)).toEqual(CENSUS.slice(1, 9));
    expect(countsFrom('start', levels).reduce((a, b) => a + b, 1)).toBe(9489);
  });

  it.each(['novice', 'challenger', 'avenger'])('follows the census of the %s', (toy) => {
    const { position } = TOY_CASES.find((each) => each.toy === toy && each.solution.length === 18);
    expect(countsFrom('goal', levelsOf({ toy, position }))).toEqual(TOY_CENSUS[toy].slice(1, 10));
  });

  it('shows as many new boards in its first levels as it counts', () => {
    const ownGoals = TOY_CASES.filter(({ solution }) => solution.length === 6);
    const isNew = ({ isRepeat }) => !isRepeat;
    for (const wheels of [...ownGoals, ...cases.filter(({ solution }) => solution.length > 3)]) {
      for (const end of ['start', 'goal']) {
        const first = firstBranches(wheels, end);
        const shown = [first, first.flatMap(({ branches }) => branches)];
        expect(shown.map((level) => level.filter(isNew).length)).toEqual(
          countsFrom(end, levelsOf(wheels)).slice(0, 2),
        );
      }
    }
  });

  it('has no level for a solved position, and refuses other pieces', () => {
    expect(levelsOf({ toy: 'novice', position: GOALS.novice })).toEqual([]);
    expect(() => levelsOf({ toy: 'novice', position: GOALS.classic })).toThrow('other pieces');
  });
});
