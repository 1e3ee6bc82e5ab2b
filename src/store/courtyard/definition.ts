/** The courtyard's types and examples, and all that shared code knows of it. */
import type { Advice } from '../../core/courtyard/advice';
import { draftOf, redone, replaced, undone, visibleYard } from '../../core/courtyard/draft';
import type { Draft } from '../../core/courtyard/draft';
import type { YardRecipe } from '../../core/courtyard/generate';
import { LESSON_IDS, LESSONS, type Exercise, type LessonId } from '../../core/courtyard/lessons';
import { allLegal, isFinished, paintworkOf } from '../../core/courtyard/paintwork';
import { yardOf, type Stroke, type Yard } from '../../core/courtyard/yard';
import type { Input } from '../../core/input';
import { clamp } from '../../core/lists';
import type { Report, ResultOf } from '../../worker/protocol';
import { SHORTEST, type Definition } from '../model/definition';
import { madeMoves } from '../model/timeline';
import { link, schemas, type TOOLS } from './format';
import { levels } from './levels';

export type YardSolution = ResultOf<'solveYard'>;

export interface CourtyardTypes {
  readonly start: Yard;
  readonly move: Stroke;
  readonly draft: Draft;
  readonly input: Extract<Input, { puzzle: 'courtyard' }>;
  /** The final colour. Null leaves it to the strokes on show, or without any to the solver. */
  readonly variant: number | null;
  readonly solution: YardSolution;
  readonly advice: Advice;
  readonly options: { readonly brush: number; readonly tool: (typeof TOOLS)[number] };
  readonly report: Extract<Report, { kind: 'courtyard' }>;
  readonly lesson: LessonId;
  readonly exercise: Exercise;
}

const fromDigits = (rows: string, colours: number): Yard =>
  yardOf(
    rows.split(' ').map((row) => Array.from(row, Number)),
    colours,
  );

export const FIRST_YARD = fromDigits('541321 451323 111213 443122 222432 441233', 5);

export const EXAMPLES = {
  contest: fromDigits('121 211 122', 2),
  worked: FIRST_YARD,
  commonest: fromDigits('112 222 112', 2),
  chain: fromDigits('112 311 423', 4),
  impossible: fromDigits('123 231 312', 3),
  medium: { seed: 'example', size: 12, colours: 7, extra: 2 },
  largest: { seed: 'example', size: 200, colours: 199, extra: 1 },
} satisfies Record<string, Yard | YardRecipe>;

export const courtyardDefinition: Definition<CourtyardTypes> = {
  name: 'courtyard',
  firstStart: FIRST_YARD,
  firstVariant: null,
  firstOptions: { brush: 1, tool: 'tile' },

  isComplete: () => true,
  areLegal: allLegal,
  isFinished: (yard, strokes) => isFinished(paintworkOf(yard, strokes)),
  // A plan takes about twelve seconds: a small one leaves time to read, a huge one has a stroke a frame.
  pace: ({ size }) => clamp(12_000 / size, 16, 1800),

  solve(ask, { timeline: { start: yard, moves }, own, variant }, done) {
    const colour = variant ?? moves.at(-1)?.colour ?? null;
    ask('solveYard', { yard, colour }, (solution) => {
      if (own === 0) return done(solution);
      const made = moves.slice(0, own);
      ask('adviseYard', { yard, made }, ({ rest }) => done({ ...solution, moves: rest ?? [] }));
    });
  },
  advise: (ask, timeline, _way, done) =>
    ask('adviseYard', { yard: timeline.start, made: madeMoves(timeline) }, done),

  drafts: {
    of: draftOf,
    startOf: visibleYard,
    withStart: replaced,
    stepped: (draft, direction) => (direction > 0 ? redone(draft) : undone(draft)),
    canStep: (draft, direction) => (direction > 0 ? draft.undone : draft.done).length > 0,
  },

  course: {
    lessons: LESSON_IDS.map((id) => ({ id, exercises: LESSONS[id].exercises.length })),
    gameAfter: { level: 'medium', way: SHORTEST },
    deal: (ask, request, done) => ask('dealYardLesson', request, done),
    advise: (ask, { exercise, timeline }, done) =>
      ask('adviseYardExercise', { exercise, made: madeMoves(timeline) }, done),
  },

  text: { startIn: ({ yard }) => yard },
  levels,
  link,
  schemas,
  version1: schemas,
};
