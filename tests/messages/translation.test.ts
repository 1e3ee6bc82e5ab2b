import { describe, expect, it } from 'vitest';
import { en } from '../../src/messages/en';
import { ru } from '../../src/messages/ru';

const leaves = (part, path = []) =>
  typeof part === 'object'
    ? Object.entries(part).flatMap(([key, value]) => leaves(value, [...path, key]))
    : [[path.join('.'), part]];

const [ENGLISH, RUSSIAN] = [en, ru].map((catalogue) => new Map(leaves(catalogue)));

const AXES = ['row', 'column'];
const lines = AXES.map((axis) => ({ axis, index: 1, colour: 3 }));
const each = (values, ...rest) => values.map((value) => [value, ...rest]);

/** One value of each kind, with every field that any of the kinds reads. */
const kinds = (names, fields) => each(names.split(/\s+/).map((kind) => ({ kind, ...fields })));

const NUMBERS = { found: 3, expected: 4, size: 5, colours: 6, limit: 7, min: 1, max: 9 };
const ANSWER = { strokes: 4, colour: 1 };

/** The calls that reach each wording of a message. Any other message is given small numbers. */
const CALLS = {
  'input.problem': [
    ...kinds(
      `empty not-text file-too-large nested-too-deep unmatched-bracket over-limit no-colour-count
       row-length row-count tile-count position-length bad-move too-many-moves
       too-many-lines too-many-words empty-cell ambiguous-number`,
      { ...NUMBERS, line: 1, column: 2, megabytes: 32, of: 'size' },
    ),
    ...kinds('bad-number', {
      ...NUMBERS,
      line: 1,
      column: 2,
      of: 'colour',
      found: '0',
      badLineLimit: 9,
    }),
    ...['size', 'colours', 'colour', 'count', 'piece'].flatMap((of) =>
      kinds('bad-number', { ...NUMBERS, line: 1, column: 2, of }),
    ),
  ],
  'input.remark': kinds('beyond-contest read-without-header count-differs left-out', {
    ...NUMBERS,
    declared: 2,
    parts: [{ line: 1, text: '4 1' }],
    more: 2,
  }),
  'input.fault': [1, 2].flatMap((slot) =>
    kinds('wrong-shape shared-differs piece-count', {
      slot,
      piece: 3,
      left: 1,
      right: 3,
      found: 3 - slot,
      expected: slot,
    }),
  ),
  'verdicts.wheels': kinds(
    'right not-shortest not-smallest over-limit does-not-solve denies-solution missing extra unreadable',
    { found: '12', expected: '34', count: 2, column: 3, character: '.' },
  ),
  'verdicts.courtyard': [5, null].flatMap((cost) =>
    kinds(
      'right missing unreadable extra denies-solution claims-solution wrong-count wrong-colour no-such-colour',
      { ...NUMBERS, best: ANSWER, claim: ANSWER, cost, column: 3, character: cost ? '.' : '' },
    ),
  ),
  'solution.turn': each([1, 4].map((move) => ({ move, clicks: move }))),
  'solution.plan': each([[], lines], 3),
  'solution.run': lines.map((line) => [{ ...line, indices: [0, 2], covers: 'others' }, true]),
  'solution.wheels.stage': [
    ['red', 'triangles'],
    ['red', 'separator'],
  ],
  'game.verdict': each([0, 2]),
  'courtyard.stroke': each(lines),
  'courtyard.shortLine': each(lines),
  'courtyard.tile': [[{ row: 0, column: 1 }, 2]],
  'courtyard.purpose': AXES.flatMap((axis) => each(['helper', 'opener', 'cover'], axis)),
  'courtyard.why.allReady': each(AXES, 2),
  'courtyard.why.obstacle': lines.flatMap((line) =>
    each(
      [
        { kind: 'unready', line, count: 0 },
        { kind: 'unready', line, count: 1 },
        { kind: 'empty', line },
        { kind: 'few-ready', axis: line.axis, ready: [] },
        { kind: 'few-ready', axis: line.axis, ready: [line] },
      ],
      2,
    ),
  ),
  'courtyard.why.confined': each([[], lines], 2),
  'courtyard.why.group': each([4, 5, 6, null], 4, '1, 2', 2),
  'courtyard.play.paint': each(lines),
  'courtyard.play.cannotPaint': each(lines),
  'courtyard.play.illegal': each(lines, 1),
  'courtyard.play.best': each(lines),
  'courtyard.play.goBack': each([0, 2]),
};

const wordings = (catalogue) =>
  [...catalogue].flatMap(([path, message]) => {
    if (typeof message === 'string') return [{ path, text: message }];
    return (CALLS[path] ?? [[1, 2, 3]]).map((call) => ({ path, text: message(...call) }));
  });

describe('the Russian catalogue', () => {
  it('has every English message, down to the items of lists', () => {
    expect(new Set(RUSSIAN.keys())).toEqual(new Set(ENGLISH.keys()));
  });

  it('has Russian in every wording, and no English word', () => {
    const untranslated = wordings(RUSSIAN).filter(
      ({ text }) => !/[а-яё]/i.test(text) || /[a-z]{2}/i.test(text.replaceAll(/Fewest|CSV/g, '')),
    );
    expect(untranslated).toEqual([]);
  });
});

describe('each catalogue', () => {
  it.each([
    ['English', ENGLISH],
    ['Russian', RUSSIAN],
  ])('leaves no hole in a sentence in %s', (_, catalogue) => {
    const broken = wordings(catalogue).filter(
      ({ text }) => !text || /undefined|NaN|\[object| {2}/.test(text),
    );
    expect(broken).toEqual([]);
  });
});
