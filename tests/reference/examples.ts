/** The page's own examples as text, for tests in a DOM, where fixture files cannot be found by URL. */
import { formatYard } from '../../src/core/courtyard/yard';
import { EXAMPLES } from '../../src/store/wheels/examples';
import { CONTEST_YARD } from './yards';

export const COURTYARD_INPUT = formatYard(CONTEST_YARD);

export const SOLVED = EXAMPLES.goal.join(' ');
export const SIXTEEN = EXAMPLES.contest.join(' ');
export const EIGHTEEN = EXAMPLES.beyond.join(' ');

/** The goal with a third violet triangle in place of a blue one. */
export const UNREAL = EXAMPLES.goal.with(1, 5).join(' ');
