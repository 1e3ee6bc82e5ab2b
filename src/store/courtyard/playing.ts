import { bestAnswer } from '../../core/courtyard/costs';
import type { Extra } from '../../core/courtyard/generate';
import { witnessesOf } from '../../core/courtyard/paintwork';
import type { Line } from '../../core/courtyard/yard';
import { seededRandom } from '../../core/random';
import type { Mode } from '../workspace/state';
import { DAILY_LEVEL, dailySeed, freshSeed, gameOf, OWN_LEVEL } from '../game/game';
import { solver } from '../app/worker';
import type { Analysis } from './analysis';
import { courtyardDesk, paintworkOn } from './desk';
import { useTools } from './tools';

export const LEVELS = {
  easy: { size: 4, colours: 3, extras: [0, 1] },
  medium: { size: 6, colours: 4, extras: [0, 1, 1] },
  hard: { size: 8, colours: 6, extras: [0, 1, 1, 2] },
  expert: { size: 12, colours: 8, extras: [0, 1, 1] },
  [DAILY_LEVEL]: { size: 7, colours: 5, extras: [1] },
} satisfies Record<string, { size: number; colours: number; extras: Extra[] }>;

export type Level = keyof typeof LEVELS;

export const isLevel = (level: string): level is Level => Object.hasOwn(LEVELS, level);

export function newGame(level: Level, seed = level === DAILY_LEVEL ? dailySeed() : freshSeed()) {
  const { size, colours, extras } = LEVELS[level];
  const extra = extras[seededRandom(`${level} ${seed}`)(extras.length)];
  solver.ask(
    'deal-yard',
    'generateYard',
    { seed, size, colours, extra },
    {
      end: (yard) =>
        yard && courtyardDesk.startGame(gameOf(yard, { level, seed, par: size + extra })),
    },
  );
}

export function playYard({ yard, costs }: Analysis): void {
  const par = bestAnswer(costs).strokes;
  if (par > 0) courtyardDesk.startGame(gameOf(yard, { level: OWN_LEVEL, seed: '', par }));
}

export function setMode(mode: Mode): void {
  useTools.setState({ evidence: null, refused: null });
  if (mode === 'play' && !courtyardDesk.use.getState().game) return newGame('easy');
  solver.cancel('deal-yard');
  courtyardDesk.put({ mode });
}

/** Paints the line in the brush's colour, or records why it may not be. */
export function tryLine(line: Line): void {
  const stroke = { axis: line.axis, index: line.index, colour: useTools.getState().brush };
  const count = witnessesOf(paintworkOn(courtyardDesk.timeline()), stroke).length;
  if (count < 2) useTools.setState({ refused: { stroke, count } });
  else courtyardDesk.move(stroke);
}
