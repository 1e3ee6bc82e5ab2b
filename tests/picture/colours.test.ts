import { differenceCiede2000, lab65, rgb, wcagContrast } from 'culori';
import { filterDeficiencyDeuter, filterDeficiencyProt, filterDeficiencyTrit } from 'culori';
import { describe, expect, it } from 'vitest';
import { MAX_COLOURS } from '../../src/core/courtyard/yard';
import { range } from '../../src/core/lists';
import { PAINT_PRESETS, PAINTS } from '../../src/core/wheels/toys';
import { boldPaint, freshPaint } from '../../src/picture/courtyard/palette';
import { INKS } from '../../src/picture/colour';
import { markOf, paintOf } from '../../src/picture/wheels/palette';

const SIGHTS = {
  'full colour': (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

const pairs = Object.values(PAINT_PRESETS)
  .flat()
  .flatMap((preset) => preset.flatMap((a, at) => preset.slice(at + 1).map((b) => [a, b])));

const colourOf = (paint) => rgb(paintOf(paint).css);

describe('the paints that meet on one toy', () => {
  it.each(Object.entries(SIGHTS))('are far apart in %s', (_, see) => {
    const distance = ([a, b]) => differenceCiede2000()(see(colourOf(a)), see(colourOf(b)));
    expect(pairs.filter((pair) => distance(pair) < 15)).toEqual([]);
  });

  it('differ in lightness', () => {
    const gap = ([a, b]) => Math.abs(lab65(colourOf(a)).l - lab65(colourOf(b)).l);
    expect(pairs.filter((pair) => gap(pair) < 5)).toEqual([]);
  });
});

describe('each paint of the wheels', () => {
  it('has a mark of its own', () => {
    const marks = PAINTS.map((paint) => markOf(paint, { css: '#ffffff', ink: '#000000' }));
    expect(new Set(marks.map((mark) => JSON.stringify(mark))).size).toBe(PAINTS.length);
  });

  it.each(PAINTS)('shows its number and its mark on %s', (paint) => {
    const { css, ink } = paintOf(paint);
    const { fill, stroke } = markOf(paint);
    expect(wcagContrast(css, ink)).toBeGreaterThanOrEqual(4.5);
    expect(wcagContrast(css, fill ?? stroke)).toBeGreaterThanOrEqual(3);
  });
});

describe('every colour of a yard', () => {
  const colours = range(MAX_COLOURS).map((index) => index + 1);
  const below = (least, pair) => colours.filter((colour) => wcagContrast(...pair(colour)) < least);

  it('has a readable number', () => {
    expect(below(4.5, (colour) => [freshPaint(colour).css, freshPaint(colour).ink])).toEqual([]);
  });

  it.each(['light', 'dark'])('stands out when featured, in the %s theme', (theme) => {
    expect(below(2.5, (colour) => [boldPaint(colour, theme), INKS[theme].neutral])).toEqual([]);
  });
});
