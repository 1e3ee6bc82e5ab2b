import { isFinished, paintworkOf, witnessesOf } from '../../core/courtyard/paintwork';
import { runsOf, soleColour } from '../../core/courtyard/runs';
import type { Stroke, Yard } from '../../core/courtyard/yard';
import { clamp, range } from '../../core/lists';
import {
  DURATIONS,
  sampled,
  type AnimationFrame,
  type Illustration,
  type Words,
} from '../illustration';
import { captionedScene, paperScene, storyboardScene, type Panel } from '../page';
import type { Scene } from '../scene';
import { yardScene } from './scene';
import { GUTTERS, frameOf, WHOLE_YARD, type YardView } from './view';

export interface CourtyardSolution {
  readonly yard: Yard;
  /** With none, the yard is said to be impossible. */
  readonly strokes: readonly Stroke[];
  /** How many of them lie on the current position. */
  readonly cursor: number;
  /** How many of them are the person's own, before those of the solution. */
  readonly own?: number;
  /** The final colour, if one was asked for. */
  readonly colour?: number | null;
  readonly hidden?: boolean;
}

const MAX_STEPS = 11;
/** A longer run of like strokes is one step. */
const SHORT_RUN = 3;

/** The sides of a picture among others, of a frame, and of a picture alone. */
const SIDES = { panel: 320, frame: 440, alone: 720 };
/** A picture may be drawn this much larger, and so shown finer, to keep its tiles' numbers. */
const MAX_GROWTH = 1.35;
const NUMBERED_TILE = 18;
const LARGEST_TILE = 84;

/** In an animation, the roller is shown on each stroke of a step only if it has this few. */
const MAX_ROLLED = 12;
const MAX_STILLS = 40;

const marked = (step: string, isOwn: boolean, t: Words) => (isOwn ? t.solution.own(step) : step);

interface Step {
  readonly caption: string;
  readonly from: number;
  readonly end: number;
}

function stepsOf({ yard, strokes, own = 0 }: CourtyardSolution, t: Words): Step[] {
  const coloured = soleColour(strokes) === null;
  const steps = runsOf(strokes, yard.size)
    .flatMap((run) =>
      run.indices.length > SHORT_RUN && run.from >= own
        ? [run]
        : run.indices.map((index, at) => ({ ...run, indices: [index], from: run.from + at })),
    )
    .map((run) => ({
      caption: marked(t.solution.run(run, coloured), run.from < own, t),
      from: run.from,
      end: run.from + run.indices.length,
    }));
  if (steps.length <= MAX_STEPS) return steps;
  const { from } = steps[MAX_STEPS - 1];
  const caption = t.solution.courtyard.more(strokes.length - from);
  return [...steps.slice(0, MAX_STEPS - 1), { caption, from, end: strokes.length }];
}

function draw(view: YardView, usual: number, progress = 0): Scene {
  const { size } = view.yard;
  const [near, far] = GUTTERS.watch;
  const [least, most] = [NUMBERED_TILE, LARGEST_TILE].map((tile) => size * tile + near + far);
  const side = least > MAX_GROWTH * usual ? usual : clamp(usual, least, most);
  const frame = frameOf(WHOLE_YARD, size, { row: side, column: side });
  return yardScene(view, frame, 'light', progress);
}

/** The yard after `made` strokes. */
const viewAt = ({ yard, strokes }: CourtyardSolution, made: number) => ({
  yard,
  strokes: strokes.slice(0, made),
  featured: strokes[strokes.length - 1].colour,
});

function panelsOf(solution: CourtyardSolution, t: Words): Panel[] {
  const start = viewAt(solution, 0);
  const steps = stepsOf(solution, t).map(({ caption, from, end }): Panel => {
    if (end - from > 1) {
      const scene = draw(viewAt(solution, end), SIDES.panel);
      return { number: `${from + 1}–${end}`, caption, scene };
    }
    const next = solution.strokes[from];
    const ringed = witnessesOf(paintworkOf(solution.yard, solution.strokes.slice(0, from)), next);
    const view = { ...viewAt(solution, end), next, ringed };
    return { number: String(end), caption, scene: draw(view, SIDES.panel) };
  });
  const caption = t.solution.courtyard.start(start.featured);
  return [{ caption, scene: draw(start, SIDES.panel) }, ...steps];
}

function framesOf(solution: CourtyardSolution, t: Words): AnimationFrame[] {
  const { yard, strokes } = solution;
  const all = strokes.length;
  const frame = (caption: string, duration: number, made: number, progress?: number) => ({
    duration,
    scene() {
      const next = progress === undefined ? undefined : strokes[made];
      const scene = draw({ ...viewAt(solution, made), next }, SIDES.frame, progress);
      return captionedScene(scene, caption, (made + (progress ?? 0)) / all);
    },
  });
  const painting = stepsOf(solution, t).flatMap(({ caption, from, end }) => {
    const own = range(end - from).map((at) => from + at);
    if (own.length > MAX_ROLLED) {
      return sampled(own, MAX_STILLS).map((made) => frame(caption, 2 * DURATIONS.moving, made));
    }
    const parts = own.length === 1 ? 14 : clamp(Math.floor(72 / own.length), 6, 10);
    return own.flatMap((made) => [
      frame(caption, own.length === 1 ? 700 : 160, made, 0),
      ...range(parts).map((part) => frame(caption, DURATIONS.moving, made, (part + 1) / parts)),
    ]);
  });
  const ending = t.solution.courtyard.end(all, isFinished(paintworkOf(yard, strokes)));
  return [
    frame(t.solution.start, DURATIONS.start, 0),
    ...painting,
    frame(ending, DURATIONS.end, all),
  ];
}

/** The puzzle alone: that of a game, or one that has no solution. */
function puzzleIllustration(solution: CourtyardSolution, t: Words): Illustration {
  const { yard, strokes, cursor, colour = null, hidden = false } = solution;
  const words = t.solution.courtyard;
  const title = words.puzzle(yard.size);
  const summary = hidden ? words.goal : words.impossible(colour);
  const start = () => draw({ yard, strokes: [] }, SIDES.alone);
  const current = { yard, strokes: strokes.slice(0, cursor), bright: cursor === 0 };
  return {
    hidden,
    text: () => `${title}\n${summary}\n`,
    position: () => paperScene(draw(current, SIDES.alone), title),
    storyboard() {
      const panels = [{ caption: t.solution.start, scene: start() }];
      return storyboardScene({ title, summary, panels, key: words.rule });
    },
    frames: () => [{ duration: DURATIONS.end, scene: () => paperScene(start(), title) }],
  };
}

export function courtyardIllustration(solution: CourtyardSolution, t: Words): Illustration {
  const { yard, strokes, cursor, own = 0, hidden } = solution;
  if (hidden || strokes.length === 0) return puzzleIllustration(solution, t);
  const words = t.solution.courtyard;
  const title = words.title(yard.size, strokes.length);
  const summary = () => `${t.solution.plan(strokes, yard.size)}.`;
  return {
    hidden: false,
    text() {
      const list = strokes.map(
        (stroke, at) => `${at + 1}. ${marked(t.solution.plan([stroke], yard.size), at < own, t)}`,
      );
      return `${title}\n${summary()}\n\n${list.join('\n')}\n`;
    },
    position: () => paperScene(draw(viewAt(solution, cursor), SIDES.alone), title),
    storyboard() {
      const isRinged = stepsOf(solution, t).some(({ from, end }) => end - from === 1);
      const key = [words.rule, ...(isRinged ? [words.rings] : []), words.dots].join(' ');
      return storyboardScene({ title, summary: summary(), panels: panelsOf(solution, t), key });
    },
    frames: () => framesOf(solution, t),
  };
}
