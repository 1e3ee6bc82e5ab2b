/** "How it was found" at any moment and in any proportions, for the page and for a file. */
import { ENDS } from '../../../core/wheels/frontiers';
import { INKS, type Theme } from '../../colour';
import { group, rect, text, type Box, type Scene, type Shape } from '../../scene';
import { endShapes, solutionShapes, treeShapes } from './boards';
import { frameOf, type Frame } from './frame';
import { levelShapes } from './levels';
import { captionAt, costsAt, type SearchWords, type Story } from './story';

type Size = Pick<Box, 'width' | 'height'>;

const COST_ROW = 29;

/** The positions kept so far, beside those that one end would need to get as far, on one scale. */
function costShapes({ story, time, words, inks }: Frame, width: number): Shape[] {
  const { depth, start, goal, oneEnd } = costsAt(story, Math.round(time));
  const widthOf = (count: number) =>
    Math.max(2, (width * count) / Math.max(start + goal, oneEnd, 50));
  const bar = (row: number, x: number, count: number, fill: string) =>
    rect({ x, y: row * COST_ROW + 20, width: widthOf(count), height: 6 }, { fill }, 1);
  const labels = [
    words.bothEnds(start, goal),
    words.oneEnd(depth, oneEnd, story.census.isEstimate),
  ];
  const size = Math.min(15, ...labels.map(({ length }) => width / (0.55 * length)));
  const label = (row: number, fill: string) =>
    text(labels[row], 0, row * COST_ROW + 10, { size, weight: 650, fill, align: 'start' });
  return [
    label(0, inks.strong),
    bar(0, 0, start, inks.start),
    bar(0, widthOf(start), goal, inks.goal),
    label(1, inks.danger),
    bar(1, 0, oneEnd, inks.danger),
  ];
}

/** Sizes are in the pixels of a phone. `time` is a step, or lies between two. */
export function searchScene(
  story: Story,
  time: number,
  { width, height }: Size,
  theme: Theme,
  words: SearchWords,
): Scene {
  const upper = { x: 0, y: 0, width, height: height - 2 * COST_ROW - 6 };
  const frame = frameOf(story, time, upper, theme, words);
  return {
    box: { ...upper, height },
    shapes: [
      ...levelShapes(frame),
      ...solutionShapes(frame),
      ...ENDS.flatMap((end) => [...treeShapes(frame, end), ...endShapes(frame, end)]),
      group({ y: height - 2 * COST_ROW }, costShapes(frame, width)),
    ],
  };
}

const SLIDE: Box = { x: 0, y: 0, width: 1200, height: 675 };
const MARGIN = 30;
const HEADING = 100;

/** One step with its caption, in the proportions of a slide. */
export function searchSlide(story: Story, step: number, words: SearchWords): Scene {
  const { ground, strong, soft } = INKS.light;
  const { headline, detail } = captionAt(story, step, words);
  const size = { width: SLIDE.width - 2 * MARGIN, height: SLIDE.height - HEADING - MARGIN };
  return {
    box: SLIDE,
    title: headline,
    shapes: [
      rect(SLIDE, { fill: ground }),
      text(headline, SLIDE.width / 2, 38, { size: 28, weight: 700, fill: strong }),
      text(detail, SLIDE.width / 2, 72, { size: 16, fill: soft }),
      group({ x: MARGIN, y: HEADING }, searchScene(story, step, size, 'light', words).shapes),
    ],
  };
}
