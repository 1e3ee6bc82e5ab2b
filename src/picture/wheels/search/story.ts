/**
 * "How it was found" as a row of steps, and what is said at each. Step 0 shows the two ends, and
 * step n adds the search's nth level. Three more follow: the meeting, the solution, and one end alone.
 */
import { countWithin, type Census } from '../../../core/wheels/census';
import { MOVES, type Move } from '../../../core/wheels/moves';
import type { End, Level } from '../../../core/wheels/frontiers';
import type { Paints, Wheels } from '../../../core/wheels/toys';
import type { Exploring } from '../../../messages/exploring';

export interface Story {
  readonly wheels: Wheels;
  readonly paints: Paints;
  /** Of at least one move. */
  readonly solution: readonly Move[];
  /** As many as the search has reported. In the end there is one for each move. */
  readonly levels: readonly Level[];
  readonly census: Census;
}

export type SearchWords = Exploring['search'] & { readonly ends: Record<End, string> };

export const stepsOf = ({ solution: { length } }: Story) => ({
  /** Up to this step, the levels are shown board by board. */
  lastOfBoards: Math.min(length, 4),
  meeting: length + 1,
  solution: length + 2,
  oneEnd: length + 3,
});

/** The start goes first, so it has the odd move. */
export const meetingAfter = ({ solution }: Story): number => Math.ceil(solution.length / 2);

/** How many positions each way of searching has kept by this step. */
export function costsAt({ levels, census }: Story, step: number) {
  const made = levels.slice(0, step);
  const from = (end: End) =>
    made.reduce((sum, level) => sum + (level.end === end ? level.count : 0), 1);
  const oneEnd = countWithin(census.counts, made.length);
  return { depth: made.length, start: from('start'), goal: from('goal'), oneEnd };
}

function aboutLevel(story: Story, step: number, words: SearchWords['steps']): string {
  const { count, shared } = story.levels[step - 1];
  const before = step > 2 ? story.levels[step - 3].count : 1;
  if (shared > 0) return words.found(shared);
  const asBars = step - stepsOf(story).lastOfBoards;
  if (asBars <= 0) return words.branching(MOVES.length * before, MOVES.length * before - count);
  if (asBars === 1) return words.bars;
  if (asBars === 3) return words.red(step);
  const growth = Math.round((10 * count) / before) / 10;
  return words.apart(growth, Math.ceil(step / 2), Math.floor(step / 2));
}

export function captionAt(story: Story, step: number, { steps: words }: SearchWords) {
  const { length } = story.solution;
  const steps = stepsOf(story);
  if (step === 0) return { headline: words.begin, detail: words.why };
  if (step === steps.meeting) {
    const fromStart = meetingAfter(story);
    return { headline: words.meet(fromStart, length - fromStart), detail: words.shortest };
  }
  if (step === steps.solution) return { headline: words.through, detail: words.halves };
  if (step === steps.oneEnd) {
    const { start, goal, oneEnd } = costsAt(story, step);
    const times = Math.round(oneEnd / (start + goal));
    const detail = times < 2 ? words.noSaving : words.saving(times, story.census.isEstimate);
    return { headline: words.alone(length), detail };
  }
  const { end, depth, count } = story.levels[step - 1];
  return { headline: words.level(end, depth, count), detail: aboutLevel(story, step, words) };
}
