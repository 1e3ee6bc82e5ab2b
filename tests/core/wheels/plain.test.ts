import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attempt } from '../../../src/core/text/problem';
import { readPlainWheels } from '../../../src/core/wheels/plain';
import { readWheels } from '../../../src/core/wheels/read';

const lines = fc.array(
  fc.array(fc.integer({ min: 0, max: 10 }), { minLength: 24, maxLength: 24 }),
  { minLength: 1, maxLength: 4 },
);

const plainText = (rows, end) =>
  [rows.length, ...rows.map((row) => row.join(' '))].join('\n') + end;

/** A space in front changes nothing for the general reader, but closes the short cut. */
const readGenerally = (text) => attempt(() => readWheels(` ${text}`));

describe('the short cut for plain input', () => {
  it('reads the numbers and lines that were written', () => {
    fc.assert(
      fc.property(lines, fc.constantFrom('', '\n'), (rows, end) => {
        const batch = readPlainWheels(plainText(rows, end));
        expect([...batch.pieces]).toEqual(rows.flat());
        expect([...batch.lines]).toEqual(rows.map((_, index) => index + 2));
      }),
      { seed: 1 },
    );
  });

  it('declines a text with a slip in it, or else agrees with the general reader', () => {
    const slip = fc.constantFrom('', ' ', '\n', '\n\n', '0', '1', '7', ' 1', 'x', '\t', '-');
    let accepted = 0;
    fc.assert(
      fc.property(lines, fc.nat(), fc.nat(2), slip, (rows, place, cut, inserted) => {
        const clean = plainText(rows, '\n');
        const at = place % (clean.length + 1);
        const text = clean.slice(0, at) + inserted + clean.slice(at + cut);
        const batch = readPlainWheels(text);
        if (!batch) return;
        accepted++;
        expect(readGenerally(text)).toEqual({ ok: true, value: { batch, remarks: [] } });
      }),
      { seed: 2, numRuns: 3000 },
    );
    expect(accepted).toBeGreaterThan(100);
  });
});
