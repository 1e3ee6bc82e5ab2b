import { attempt } from '../../core/text/problem';
import { positionAt } from '../../core/wheels/batch';
import { applyMoves, inverse } from '../../core/wheels/moves';
import { readMoves } from '../../core/wheels/notation';
import { isAtGoal } from '../../core/wheels/toys';
import type { Definition } from '../model/definition';
import { madeMoves } from '../model/timeline';
import { course } from './course';
import { drafts, entered, isComplete, toyOf } from './editHistory';
import { exampleOf } from './examples';
import { levels } from './levels';
import { link } from './link';
import { schemas, version1 } from './format';
import type { WheelsTypes } from './types';

/** Only the beginning of a long paste is looked at. */
const MAX_EXAMINED = 20_000;

/** One line of letters or brackets, a run of digits, or digits apart that are no yard. */
function looksLikeMoves(line: string): boolean {
  if (/^([1-4]+|\(*[lr][^a-km-qs-z\n]*|[1-4(]*\([1-4]+\)[\d()]*)$/i.test(line)) return true;
  const numbers = /^[1-4]([ ,]+[1-4])*$/.test(line) ? line.split(/[ ,]+/) : null;
  return numbers !== null && numbers.length !== 2 + Number(numbers[0]) ** 2;
}

export const wheelsDefinition: Definition<WheelsTypes> = {
  name: 'wheels',
  firstStart: exampleOf('classic'),
  firstVariant: 'shortest',
  firstOptions: { list: null, row: null },

  keyOf: ({ toy, position }) => `${toy}-${position.join('-')}`,
  areLegal: isComplete,
  isFinished: ({ toy, position }, moves) =>
    isAtGoal({ toy, position: applyMoves(position, moves) }),
  inverseOf: inverse,
  pace: () => 620,

  solve: (ask, { start }, way, done) =>
    ask(way === 'method' ? 'solveByMethod' : 'solveWheels', start, done),
  advise: (ask, timeline, done) =>
    ask('adviseWheels', { start: timeline.start, made: madeMoves(timeline) }, done),
  adviseByMethod: (ask, timeline, done) =>
    ask('adviseByMethod', { start: timeline.start, made: madeMoves(timeline) }, done),

  text: {
    startIn({ batch }, edited) {
      if (batch.lines.length !== 1) return null;
      const position = positionAt(batch, 0);
      return { toy: toyOf(position, edited && entered(edited).toy), position };
    },
    movesIn: (text) =>
      looksLikeMoves(text.trim().slice(0, MAX_EXAMINED)) ? attempt(() => readMoves(text)) : null,
  },

  drafts,
  levels,
  course,
  link,
  schemas,
  version1,
};
