import type { solution } from '../messages/en/solution';
import type { Scene } from './scene';

/** The part of a language's messages that pictures use. */
export interface Words {
  readonly solution: typeof solution;
}

export interface AnimationFrame {
  /** In milliseconds. */
  readonly duration: number;
  /** All the frames of an animation have the same box. */
  scene(): Scene;
}

/** A solution in each form in which it can leave the app. All are light, and made when asked for. */
export interface Illustration {
  /** In a game: it shows the puzzle and its goal, and nothing of the answer. */
  readonly hidden: boolean;
  text(): string;
  position(): Scene;
  /** It has the proportions to fit one upright page. */
  storyboard(): Scene;
  /** From the start to the end. With nothing to show but the start, there is one frame. */
  frames(): AnimationFrame[];
}

/** How long an animation rests on its start and its end, and on each frame of a movement. */
export const DURATIONS = { start: 1200, end: 2200, moving: 40 };

/** At most `most` of the items, evenly spaced from the first. */
export function sampled<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, at) => at % stride === 0);
}
