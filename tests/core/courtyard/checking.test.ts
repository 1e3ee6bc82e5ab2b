import { describe, expect, it } from 'vitest';
import { checkCourtyard } from '../../../src/core/courtyard/check';

describe('the verdict on an output', () => {
  const costs = [8, 7, 7, 8, null];

  it.each([
    ['7 2', { kind: 'right' }],
    ['7 3', { kind: 'right' }],
    ['\n 7\n\t3 \n\n', { kind: 'right' }],
    ['8 1', { kind: 'wrong-count', claim: { strokes: 8, colour: 1 }, cost: 8 }],
    ['6 2', { kind: 'wrong-count', cost: 7 }],
    ['7 1', { kind: 'wrong-colour', cost: 8 }],
    ['7 5', { kind: 'wrong-colour', cost: null }],
    ['7 6', { kind: 'no-such-colour', colours: 5 }],
    ['7 0', { kind: 'no-such-colour' }],
    ['0 0', { kind: 'denies-solution' }],
    [' \n', { kind: 'missing' }],
    ['7', { kind: 'unreadable', found: '7' }],
    ['7 two', { kind: 'unreadable', found: '7 two' }],
    ['[7, 2]', { kind: 'unreadable', found: '[7, 2]', column: 1, character: '[' }],
    ['7\n2.', { kind: 'unreadable', found: '7 2.', column: 4, character: '.' }],
    ['7 -2', { kind: 'unreadable' }],
    ['7 2\ndone', { kind: 'extra', found: 'done' }],
  ])('%j is %j', (output, verdict) => {
    expect(checkCourtyard(costs, output)).toMatchObject({
      ...verdict,
      best: { strokes: 7, colour: 2 },
    });
  });

  it('takes only 0 0 for an impossible yard', () => {
    const kinds = ['0 0', '4 1', '0 1'].map((output) => checkCourtyard([null, null], output).kind);
    expect(kinds).toEqual(['right', 'claims-solution', 'claims-solution']);
  });
});
