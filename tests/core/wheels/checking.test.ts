import { describe, expect, it } from 'vitest';
import { checkWheels } from '../../../src/core/wheels/check';
import { applyMoves } from '../../../src/core/wheels/moves';
import { GOAL } from '../../../src/core/wheels/position';
import { readInput } from '../../../src/core/input';
import { finish } from '../../../src/core/work';
import {
  EIGHTEEN,
  SIXTEEN,
  SOLVED,
  UNREAL,
  WHEELS_INPUT,
  WHEELS_OUTPUT,
} from '../../harness/fixtures';
import { solver } from '../../harness/solver';

const check = (input, output, limit = 16) =>
  finish(checkWheels(solver, readInput(input, 'wheels').value.batch, output, limit));

const kinds = (...given) => check(...given).map(({ kind }) => kind);

const HALF_TURN = applyMoves(GOAL, [1, 1, 1]).join(' ');
const ALREADY = 'PUZZLE ALREADY SOLVED';
const NONE = 'NO SOLUTION WAS FOUND IN 16 STEPS';

describe('the verdict on one line', () => {
  it.each([
    ['right', '111', HALF_TURN, '111'],
    ['right', ALREADY, SOLVED, ALREADY],
    ['right', NONE, EIGHTEEN, NONE],
    ['right', NONE, UNREAL, NONE],
    ['not-smallest', '333', HALF_TURN, '111'],
    ['not-shortest', '11124', HALF_TURN, '111'],
    ['not-shortest', '13', SOLVED, ALREADY],
    ['over-limit', '322143414322123441', EIGHTEEN, NONE],
    ['over-limit', '143433233433232313', SIXTEEN, '1434332334332323'],
    ['does-not-solve', '222', HALF_TURN, '111'],
    ['does-not-solve', ALREADY, HALF_TURN, '111'],
    ['does-not-solve', '1', UNREAL, NONE],
    ['denies-solution', NONE, SIXTEEN, '1434332334332323'],
    ['denies-solution', NONE, SOLVED, ALREADY],
    ['unreadable', '115', HALF_TURN, '111'],
    ['unreadable', 'No solution', EIGHTEEN, NONE],
    ['missing', '', HALF_TURN, '111'],
  ])('is %s for %j', (kind, found, position, expected) => {
    expect(check(position, found)).toMatchObject([{ kind, found, expected }]);
  });

  it.each([
    ['[3]', '[3]', 1, '['],
    [`${NONE}.`, `${NONE}.`, 34, '.'],
    [`${ALREADY}.`, `${ALREADY}.`, 22, '.'],
    [NONE.replace('16', '17'), NONE.replace('16', '17'), 27, '7'],
    ['PUZZLE ALREADY', 'PUZZLE ALREADY', 15, ''],
    ['1 1 1', '1 1 1', 2, ' '],
    [`${'12'.repeat(50)}5`, `…${'12'.repeat(20)}5`, 101, '5'],
  ])('shows where %j cannot be read', (line, found, column, character) => {
    expect(check(HALF_TURN, line)).toMatchObject([
      { kind: 'unreadable', found, column, character },
    ]);
  });

  it('follows another limit', () => {
    expect(kinds(EIGHTEEN, '322143414322123441', 18)).toEqual(['right']);
    expect(kinds(HALF_TURN, '111', 2)).toEqual(['over-limit']);
    expect(kinds(HALF_TURN, 'NO SOLUTION WAS FOUND IN 2 STEPS', 2)).toEqual(['right']);
  });
});

describe('the lines of an output', () => {
  it.each([
    [WHEELS_OUTPUT, 'right right right'],
    [`\n${WHEELS_OUTPUT.replaceAll('\n', ' \n\n')}`, 'right right right'],
    [`${ALREADY}\n`, 'right missing missing'],
    [`${ALREADY}\n\n${NONE}\n`, 'right missing right'],
    [`${WHEELS_OUTPUT}Done\n`, 'right right right extra'],
    [`${WHEELS_OUTPUT}1\n\n2\n3`, 'right right right extra'],
  ])('are matched to their cases in %j', (output, expected) => {
    expect(kinds(WHEELS_INPUT, output).join(' ')).toBe(expected);
  });
});
