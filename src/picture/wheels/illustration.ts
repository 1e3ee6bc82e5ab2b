import { clamp, range, sameItems } from '../../core/lists';
import { isReal } from '../../core/wheels/faults';
import { movesOf, turnsOfStages, type Stage } from '../../core/wheels/method/steps';
import {
  isClockwise,
  positionsAlong,
  turnsOf,
  wheelOf,
  type Move,
  type Turn,
} from '../../core/wheels/moves';
import { nameOfTurn, toDigits } from '../../core/wheels/notation';
import { formatPosition } from '../../core/wheels/position';
import { goalOf, hasAnyColours, isAtGoal, type Paints, type Wheels } from '../../core/wheels/toys';
import {
  DURATIONS,
  sampled,
  type AnimationFrame,
  type Illustration,
  type Words,
} from '../illustration';
import { captionedScene, paperScene, storyboardScene, type Storyboard } from '../page';
import { STEP } from './geometry';
import { wheelsScene } from './scene';
import {
  after,
  endCaption,
  groupPanels,
  MAX_PICTURED_TURNS,
  stagePanels,
  stageWords,
  toLetters,
  turnPanels,
} from './storyboard';
import type { WheelsView } from './view';

/** The position is the one before the first move. */
export interface WheelsSolution extends Wheels {
  readonly moves: readonly Move[];
  /** How many of the moves lead to the current position. */
  readonly cursor: number;
  /** How many of the moves are the person's own, before those of the solution. */
  readonly own?: number;
  readonly paints: Paints;
  /** Whether the pieces show their numbers. */
  readonly labels?: boolean;
  /** The solution's moves, as the method's stages. */
  readonly stages?: readonly Stage[];
  readonly hidden?: boolean;
}

/** A long solution gets fewer frames for each click, to stay near this many. */
const MAX_FRAMES = 300;
/** More own moves than this are counted, since they would not fit in a caption. */
const MAX_LISTED_OWN = 8;
const FRAMES_PER_CLICK = 6;
const PAUSE_BEFORE_TURN = 550;

const eased = (share: number) => (1 - Math.cos(Math.PI * share)) / 2;

function framesOf(
  start: WheelsView,
  moves: readonly Move[],
  allTurns: readonly Turn[],
  startCaption: string,
  t: Words,
): AnimationFrame[] {
  const positions = positionsAlong(start.position, moves);
  const turns = sampled(allTurns, MAX_FRAMES);
  const spare = Math.floor((MAX_FRAMES - turns.length) / moves.length);
  const perClick = clamp(spare, 0, FRAMES_PER_CLICK);
  const still = (caption: string, duration: number, made: number) => ({
    duration,
    scene() {
      const scene = wheelsScene({ ...start, position: positions[made] }, 'light');
      return captionedScene(scene, caption, made / moves.length);
    },
  });
  const turning = turns.flatMap((turn) => {
    const { move, clicks, from } = turn;
    const view = { ...start, position: positions[from], turning: wheelOf(move), arrow: turn };
    const parts = perClick * clicks + 1;
    const pause = perClick > 0 ? PAUSE_BEFORE_TURN : 3 * DURATIONS.moving;
    const moving = (DURATIONS.moving * FRAMES_PER_CLICK) / perClick;
    return range(parts).map((part) => ({
      duration: part === 0 ? pause : moving,
      scene() {
        const made = clicks * eased(part / parts);
        const scene = wheelsScene(view, 'light', (isClockwise(move) ? STEP : -STEP) * made);
        return captionedScene(scene, t.solution.turn(turn), (from + made) / moves.length);
      },
    }));
  });
  return [
    still(startCaption, DURATIONS.start, 0),
    ...turning,
    still(endCaption(start, moves, t), DURATIONS.end, moves.length),
  ];
}

/** The puzzle alone: that of a game, or one with no moves to show. */
function puzzleIllustration(solution: WheelsSolution, start: WheelsView, t: Words): Illustration {
  const { toy, moves, cursor, hidden = false } = solution;
  const words = t.solution.wheels;
  const title = words.puzzle;
  const solved = isAtGoal(start);
  const goal = hasAnyColours(start) ? words.freeGoal : words.goal;
  const task = [start.position, goalOf(start)].every((each) => isReal(each, 0, toy))
    ? goal
    : words.unfinished;
  const summary = solved ? words.solved : task;
  const draw = (view: WheelsView) => wheelsScene(view, 'light');
  return {
    hidden,
    text: () => `${title}\n${summary}\n`,
    position: () => paperScene(draw(after(start, moves.slice(0, cursor))), title),
    storyboard() {
      const panels = [{ caption: t.solution.start, scene: draw(start) }];
      const target = { ...start, position: goalOf(start) };
      if (!solved) panels.push({ caption: t.solution.goal, scene: draw(target) });
      return storyboardScene({ title, summary, panels, key: words.rule });
    },
    frames: () => [{ duration: DURATIONS.end, scene: () => paperScene(draw(start), title) }],
  };
}

export function wheelsIllustration(solution: WheelsSolution, t: Words): Illustration {
  const { toy, goal, position, paints, labels, moves: all, cursor, hidden } = solution;
  const first = { toy, goal, position, paints, labels };
  if (hidden || all.length === 0) return puzzleIllustration(solution, first, t);
  const words = t.solution.wheels;
  // Own moves that reach the goal are a solution themselves.
  const own = all.slice(0, solution.own === all.length ? 0 : (solution.own ?? 0));
  const [start, moves] = [after(first, own), all.slice(own.length)];
  const ownWords = own.length > MAX_LISTED_OWN ? String(own.length) : toLetters(own);
  const startCaption = own.length > 0 ? words.afterOwn(ownWords) : t.solution.start;
  const preface = own.length > 0 ? `${startCaption}\n` : '';
  const title = words.title(moves.length);
  const matches = solution.stages && sameItems(movesOf(solution.stages), moves);
  const stages = matches ? solution.stages : undefined;
  const turns = stages ? turnsOfStages(stages) : turnsOf(moves);
  const notation = stages ? `${words.letters} ${words.brackets}` : words.letters;

  function contents(): Omit<Storyboard, 'title'> {
    const key = `${words.rule} ${notation}`;
    if (stages) return { summary: words.byStages, panels: stagePanels(start, stages, t), key };
    if (turns.length > MAX_PICTURED_TURNS) {
      return { summary: words.byGroups, panels: groupPanels(start, moves, t), key };
    }
    return { summary: words.byTurns, panels: turnPanels(start, moves, t), key: words.rule };
  }

  function stageText(stage: Stage): string {
    const { caption, details } = stageWords(start, stage, t);
    return [caption, ...details].join('\n   ');
  }

  return {
    hidden: false,
    text() {
      const steps = stages ? stages.map(stageText) : turns.map(t.solution.turn);
      const letters = turns.map((turn) => nameOfTurn(turn, 'letters')).join(' ');
      const list = steps.map((step, at) => `${at + 1}. ${step}`).join('\n');
      const goalLine = goal ? `${t.solution.goal}: ${formatPosition(goal)}\n` : '';
      return `${title}\n${goalLine}${preface}${toDigits(moves)}\n${letters}\n\n${list}\n\n${notation}\n`;
    },
    position: () => paperScene(wheelsScene(after(first, all.slice(0, cursor)), 'light'), title),
    storyboard() {
      const { summary, ...rest } = contents();
      return storyboardScene({
        title,
        summary: preface ? `${startCaption}. ${summary}` : summary,
        ...rest,
      });
    },
    frames: () => framesOf(start, moves, turns, startCaption, t),
  };
}
