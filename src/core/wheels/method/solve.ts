/** The method's own solution, found by search: the fewest tricks, and then the fewest moves. */
import { cached } from '../../lists';
import { finish, type Work } from '../../work';
import {
  applyMove,
  applyMoves,
  MOVES,
  movesForSteps,
  wheelOf,
  WHEELS,
  undoingOf,
  type Move,
} from '../moves';
import { fromDigits } from '../notation';
import type { Position } from '../position';
import { keyOf } from '../solver/keys';
import { TwoWaySearch } from '../solver/plain';
import type { Wheels } from '../toys';
import {
  keepingOnly,
  METHODS,
  namesFor,
  piecesUpTo,
  renamed,
  stageAt,
  type Method,
  type StageGoal,
} from './stages';
import {
  CLICKS,
  movesOfStep,
  repeated,
  sourcesOf,
  stepOf,
  TRICK_FORMS,
  withoutLastTurn,
  type Stage,
  type Step,
} from './steps';

/** All sequences of up to this many turns, the shortest first. */
function setUpsOf(turns: number): Move[][] {
  const setUps: Move[][] = [[]];
  for (let turn = 0, longest = setUps; turn < turns; turn++) {
    longest = longest.flatMap((moves) =>
      WHEELS.filter(
        (wheel) => moves.length === 0 || wheel !== wheelOf(moves[moves.length - 1]),
      ).flatMap((wheel) => CLICKS.map((clicks) => [...moves, ...movesForSteps(wheel, clicks)])),
    );
    setUps.push(...longest);
  }
  return setUps.sort((a, b) => a.length - b.length);
}

export interface StepEffect {
  readonly step: Step;
  /** The set-up without its last turn. */
  readonly opening: readonly Move[];
  /** For each slot, the slot from which the step fills it. */
  readonly sources: readonly number[];
}

export const rearranged = (position: Position, sources: readonly number[]): Position =>
  sources.map((slot) => position[slot]);

/** Every step whose set-up has up to this many turns, the shortest first. */
export function allSteps(repeats: number, turns: number): StepEffect[] {
  const tricks = TRICK_FORMS.map((form) => repeated(form, repeats));
  const byTrick = tricks.map(sourcesOf);
  return setUpsOf(turns).flatMap((setUp) => {
    const undo = undoingOf(setUp);
    const opening = withoutLastTurn(setUp);
    const [bySetUp, byUndo] = [sourcesOf(setUp), sourcesOf(undo)];
    return tricks.map((trick, form) => ({
      step: { setUp, trick, undo },
      opening,
      sources: byUndo.map((slot) => bySetUp[byTrick[form][slot]]),
    }));
  });
}

// The shortest way to put some pieces home, whatever becomes of the others.

/** Every position that moves can reach. Only for one with few pieces that can be told apart. */
function arrangementsOf(start: Position): Position[] {
  const found = new Map([[keyOf(start), start]]);
  for (const position of found.values()) {
    for (const next of MOVES.map((move) => applyMove(position, move))) {
      found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}

const searches = new Map<StageGoal, TwoWaySearch>();

/** Finishes this stage and the earlier ones. */
function shortestByEye(method: Method, stage: number, position: Position): Move[] {
  const start = keepingOnly(piecesUpTo(method, stage), position);
  const search = cached(searches, method.stages[stage], () => {
    const goals = arrangementsOf(start).filter((each) => stageAt(method, each) > stage);
    return new TwoWaySearch(goals);
  });
  const digits = finish(search.solve(start));
  if (digits === null) throw new Error(`No moves finish stage ${stage + 1}.`);
  return fromDigits(digits);
}

// A stage that is done by tricks has few cases, since only its own pieces count. All are searched
// once, backwards from the goal, for the fewest tricks and then the fewest moves.

/** The most turns in a set-up. Two are not enough for the last stage. */
export const SET_UP_TURNS = 3;

interface Case {
  readonly position: Position;
  readonly steps: Step[];
  readonly moves: number;
}

/** The shortest step for each different effect. */
function differentSteps(repeats: number): StepEffect[] {
  const effects = new Map<string, StepEffect>();
  for (const effect of allSteps(repeats, SET_UP_TURNS)) {
    cached(effects, effect.sources.join(), () => effect);
  }
  return [...effects.values()];
}

const stepsByRepeats = new Map<number, StepEffect[]>();

function searchCases(method: Method, stage: number, goal: Position): Map<number, Case> {
  const { repeats } = method.stages[stage];
  const effects = cached(stepsByRepeats, repeats, () => differentSteps(repeats));
  const cases = new Map<number, Case>([[keyOf(goal), { position: goal, steps: [], moves: 0 }]]);
  // A Map is read in the order of adding, which is by the number of tricks.
  for (const after of cases.values()) {
    for (const { step, sources } of effects) {
      const position = rearranged(after.position, sources);
      if (stageAt(method, position) < stage) continue;
      const key = keyOf(position);
      const known = cases.get(key);
      if (known && known.steps.length <= after.steps.length) continue;
      const moves = after.moves + movesOfStep(step).length;
      if (known && known.moves <= moves) continue;
      const back = { ...step, trick: undoingOf(step.trick) };
      cases.set(key, { position, steps: [back, ...after.steps], moves });
    }
  }
  return cases;
}

const casesByStage = new Map<StageGoal, Map<number, Case>>();

/** The best steps through a stage. The earlier stages must be done. */
export function bestSteps(method: Method, stage: number, position: Position): Step[] {
  const pieces = piecesUpTo(method, stage);
  const cases = cached(casesByStage, method.stages[stage], () =>
    searchCases(method, stage, keepingOnly(pieces, method.goal)),
  );
  const found = cases.get(keyOf(keepingOnly(pieces, position)));
  if (!found) throw new Error(`The position is no case of stage ${stage + 1}.`);
  return found.steps;
}

/** All the stages of the toy's method, each with the fewest tricks and then the fewest moves. */
export function* solveByMethod(wheels: Wheels): Work<Stage[]> {
  const method = METHODS[wheels.toy];
  let { position } = wheels;
  let names = namesFor(wheels);
  const stages: Stage[] = [];
  for (const [stage, { piece, repeats }] of method.stages.entries()) {
    // An Avenger's later colours stay free to choose, as long as the finished ones keep their places.
    const newNames = namesFor({ toy: wheels.toy, position });
    if (stageAt(method, renamed(position, newNames)) >= stage) names = newNames;
    const named = renamed(position, names);
    let steps: Step[];
    if (repeats > 0) {
      steps = bestSteps(method, stage, named);
    } else {
      const setUp = shortestByEye(method, stage, named);
      steps = setUp.length > 0 ? [stepOf(setUp)] : [];
    }
    stages.push({ piece: names.indexOf(piece), steps });
    position = applyMoves(position, steps.flatMap(movesOfStep));
    yield stages.length / method.stages.length;
  }
  return stages;
}
