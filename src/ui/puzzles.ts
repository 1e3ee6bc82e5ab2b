import type { Puzzle } from '../core/input';
import { courtyardView } from './courtyard/puzzleView';
import type { PuzzleView } from './puzzleView';
import { wheelsView } from './wheels/puzzleView';

export const PUZZLE_VIEWS: Readonly<Record<Puzzle, PuzzleView>> = {
  courtyard: courtyardView,
  wheels: wheelsView,
};
