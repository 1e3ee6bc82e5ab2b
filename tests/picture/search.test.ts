import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists';
import { censusFor } from '../../src/core/wheels/census';
import { searchBothEnds } from '../../src/core/wheels/frontiers';
import { fromDigits } from '../../src/core/wheels/notation';
import { PAINT_PRESETS } from '../../src/core/wheels/toys';
import { finish } from '../../src/core/work';
import { EXPLORING } from '../../src/messages/exploring';
import { toSvg } from '../../src/picture/svg';
import { searchScene, searchSlide } from '../../src/picture/wheels/search/scene';
import { captionAt, stepsOf } from '../../src/picture/wheels/search/story';
import { GOAL_CASES, numbersIn, SIXTEEN, TOY_CASES } from '../harness/fixtures';

const WORDS = { ...EXPLORING.en.search, ends: { start: 'Start', goal: 'Goal' } };
const WIDE = { width: 1000, height: 480 };

function storyOf({ solution, ...wheels }) {
  const levels = [];
  finish(searchBothEnds(wheels, (level) => levels.push(level)));
  const [paints] = PAINT_PRESETS[wheels.toy];
  return { wheels, paints, levels, solution: fromDigits(solution), census: censusFor(wheels) };
}

const CONTEST = storyOf({
  toy: 'classic',
  position: numbersIn(SIXTEEN),
  solution: '1434332334332323',
});

describe('the picture of a search from both ends', () => {
  it('tells the contest’s example with its true figures', () => {
    const slide = toSvg(searchSlide(CONTEST, stepsOf(CONTEST).oneEnd, WORDS));
    expect(slide).toContain('9,489 + 9,489 = 18,978 positions');
    expect(slide).toContain('16 moves deep: 33,034,627 positions');
    expect(slide).toContain('need 1,741 times fewer');
    expect(captionAt(CONTEST, 3, WORDS).detail).toContain('Of 16 results, 4 were seen before');
    expect(captionAt(CONTEST, 15, WORDS).detail).toContain('8 + 7 moves will not do');
  });

  it('says that the cost of one end is an estimate for another goal', () => {
    const story = storyOf({ toy: 'classic', ...GOAL_CASES[6] });
    expect(toSvg(searchSlide(story, stepsOf(story).oneEnd, WORDS))).toContain('deep: about ');
  });

  it('draws each level as long as its count, on the scale of its ruler', () => {
    const { shapes } = searchScene(CONTEST, 16, WIDE, 'light', WORDS);
    expect(shapes.map(({ text }) => text)).toContain('1,000 positions');
    const ruler = Number(shapes.map(({ d }) => /^M4 4h8m-4 0v([\d.]+)/.exec(d)).find(Boolean)[1]);
    const counts = shapes
      .filter(({ kind }) => kind === 'rect')
      .map(({ height }) => Math.round((1000 * height) / ruler));
    expect(counts.slice(-6)).toEqual([770, 770, 2180, 2180, 6120, 6120]);
  });

  it('can be drawn at every moment of a short search, on every toy and in both directions', () => {
    const cases = TOY_CASES.filter(({ solution }) => [1, 2, 5].includes(solution.length));
    const oneOfEach = new Map(cases.map((each) => [each.toy + each.solution.length, each]));
    for (const story of [...oneOfEach.values()].map(storyOf)) {
      for (const half of range(2 * stepsOf(story).oneEnd + 1)) {
        const size = half % 4 < 2 ? WIDE : { width: 340, height: 300 };
        expect(toSvg(searchScene(story, half / 2, size, 'dark', WORDS))).not.toMatch(
          /NaN|Infinity|undefined|(width|height|rx)="-/,
        );
      }
    }
  });
});
