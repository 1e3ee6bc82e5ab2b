import { describe, expect, it } from 'vitest';
import { range } from '../../../src/core/lists';
import { seededRandom, shuffled } from '../../../src/core/random';
import { coach, splitsOf } from '../../../src/core/wheels/method/coach';
import { hintOf } from '../../../src/core/wheels/method/hints';
import { METHODS, stageAt } from '../../../src/core/wheels/method/stages';
import { allSteps, solveByMethod } from '../../../src/core/wheels/method/solve';
import { movesOf, movesOfStep, turnsApart } from '../../../src/core/wheels/method/steps';
import { applyMoves, MOVES } from '../../../src/core/wheels/moves';
import { fromDigits, nameOfTurn } from '../../../src/core/wheels/notation';
import { DISTINCT_SLOTS, GOAL, withPiece } from '../../../src/core/wheels/position';
import { randomPosition } from '../../../src/core/wheels/deal';
import { isAtGoal, TOYS } from '../../../src/core/wheels/toys';
import { finish } from '../../../src/core/work';
import { casesOf, followAdvice } from '../../reference/method';

const adviser = (toy, start) => (moves) => coach(toy, start, moves);
const along = (toy, start, moves) =>
  range(moves.length + 1).map((count) => coach(toy, start, moves.slice(0, count)));
const solves = (toy, start, moves) => isAtGoal({ toy, position: applyMoves(start, moves) });
const swapped = (a, b) => withPiece(withPiece(GOAL, a, GOAL[b]), b, GOAL[a]);

describe('for the green separator, lying on the left wheel', () => {
  const start = swapped(4, 14);
  const after = (digits) => coach('classic', start, fromDigits(digits));

  it('names the piece and its home, then the set-up, then the moves', () => {
    expect(after('')).toMatchObject({
      stage: 6,
      stages: 9,
      phase: 'set-up',
      dimmed: [0, 8, 10, 12, 14, 16, 18, 20],
      piece: 8,
      target: { from: 4, to: 14 },
      places: { from: 8, to: 12 },
      paths: [
        { from: 8, to: 12 },
        { from: 10, to: 8 },
        { from: 12, to: 10 },
      ],
      turns: [
        { what: 'piece', from: 4, to: 8, moves: [1, 1] },
        { what: 'home', from: 14, to: 12, moves: [2] },
      ],
      left: { setUp: [1, 1, 2], trick: fromDigits('12341234'), undo: [4, 3, 3] },
      next: 1,
    });
  });

  it('goes through the phases, and keeps the marks on the piece and its home', () => {
    expect(after('1')).toMatchObject({ phase: 'set-up', target: { from: 6, to: 14 } });
    expect(after('112')).toMatchObject({ phase: 'trick', target: { from: 8, to: 12 } });
    expect(after('11212341234')).toMatchObject({ phase: 'undo', target: { from: 12, to: 14 } });
    expect(after('11212341234433')).toMatchObject({ phase: 'done', stage: 9, next: null });
  });

  it.each([
    ['112123414', { kind: 'trickOrder', click: 2, due: 2 }],
    ['1121233', { kind: 'extraClick' }],
    ['11212344', { kind: 'extraClick' }],
    ['112123412343', { kind: 'undoOrder', wheel: 'right' }],
    ['1121234123444', { kind: 'undoTooFar', wheel: 'right' }],
    ['1121234123441', { kind: 'undoWay', wheel: 'left' }],
    ['11212341234432', { kind: 'undoTooShort', wheel: 'left' }],
    ['1121234123443211', { kind: 'undoTooShort', wheel: 'left' }],
  ])('says what was wrong with %s', (digits, mistake) => {
    expect(after(digits)).toMatchObject({ isMistake: true, mistake });
  });

  it('shows the recipe and its cycle, and answers every second hint with something new', () => {
    const { recipe, paths } = after('');
    expect(recipe.aims.map(({ wheel, what, to }) => `${wheel} ${what} ${to}`)).toEqual([
      'left piece 8',
      'right home 12',
    ]);
    expect(hintOf(after(''), 1).paths).toEqual(paths);
    for (const digits of ['', '11212', '112123414', '11212341234']) {
      expect(hintOf(after(digits), 2)).not.toEqual(hintOf(after(digits), 1));
    }
  });

  it('lets a turn of the set-up overshoot, or go the long way round', () => {
    expect(after('111')).toMatchObject({ isMistake: false, back: [], left: { setUp: [3, 2] } });
    expect(after('3333')).toMatchObject({ isMistake: false, back: [], left: { setUp: [2] } });
  });

  it('marks a mistake in the trick at once, and leads back into the trick', () => {
    expect(after('112123414')).toMatchObject({
      isMistake: true,
      phase: 'trick',
      back: [2],
      next: 2,
    });
    expect(after('1121234141')).toMatchObject({ isMistake: true, back: [3, 2] });
    expect(after('11212341413')).toMatchObject({ isMistake: false, back: [2] });
    expect(after('112123414132')).toEqual(after('11212341'));
  });

  it('leads back from a few stray moves, and starts afresh when that is shorter', () => {
    expect(after('11212341' + '412').back).toEqual(fromDigits('432'));
    expect(after('11212341' + '412').stage).toBe(6);
    const far = fromDigits('11212341' + '41122144'.repeat(25) + '112');
    const finished = followAdvice(adviser('classic', start), far);
    expect(coach('classic', start, far).stage).toBeLessThan(6);
    expect(finished.length - far.length).toBeLessThan(far.length);
  });

  it('has moves after the end taken back', () => {
    expect(after('112123412344332')).toMatchObject({ phase: 'undo', isMistake: true, next: 4 });
    expect(after('1121234123443324').phase).toBe('done');
  });
});

describe('the taught rule', () => {
  it('covers every case of the classic, with one form of the trick and a purpose for each turn', () => {
    const { classic } = METHODS;
    for (const start of classic.stages.flatMap((_, stage) => casesOf(classic, stage))) {
      const { step, turns, target, piece, phase } = coach('classic', start, []);
      if (phase === 'done') continue;
      expect(step.trick.join('')).toMatch(/^(1234){0,2}$/);
      expect(turns.flatMap(({ moves }) => moves)).toEqual(step.setUp);
      expect(start[target.from]).toBe(piece);
      if (phase === 'by-eye') continue;
      expect(applyMoves(start, movesOfStep(step))[target.to]).toBe(piece);
    }
  });

  it('dims all but the first colour of triangle at the start', () => {
    const start = swapped(1, 17);
    expect(coach('classic', start, []).dimmed).toEqual(
      DISTINCT_SLOTS.filter((slot) => slot !== 3 && slot !== 17),
    );
  });
});

it.each([2, 3, 4, 5, 6, 7, 8])('follows any set-up and form of the trick in stage %i', (stage) => {
  const { classic } = METHODS;
  const { repeats, homes, piece } = classic.stages[stage];
  const random = seededRandom('any');
  const steps = allSteps(repeats, 3).map(({ step }) => movesOfStep(step));
  const atHome = (position) => homes.filter((slot) => position[slot] === piece).length;
  const starts = casesOf(classic, stage).filter((start) => atHome(start) < homes.length);
  const wrong = starts.flatMap((start) => {
    const valid = steps.filter((moves) => {
      const after = applyMoves(start, moves);
      return stageAt(classic, after) >= stage && atHome(after) > atHome(start);
    });
    return shuffled(valid, random)
      .slice(0, 8)
      .filter((moves) => {
        const advice = along('classic', start, moves);
        const fresh = coach('classic', applyMoves(start, moves), []);
        return advice.some(({ isMistake }) => isMistake) || advice.at(-1).next !== fresh.next;
      })
      .map((moves) => `${start}: ${moves.join('')}`);
  });
  expect(wrong).toEqual([]);
});

describe.each(TOYS)('the coach of the %s', (toy) => {
  it('gets further from every case of every stage', () => {
    const method = METHODS[toy];
    const stuck = method.stages.flatMap(({ piece, homes, repeats }, stage) => {
      const atHome = (position) => homes.filter((slot) => position[slot] === piece).length;
      return casesOf(method, stage).filter((start) => {
        if (repeats === 0 || toy === 'avenger') {
          return !solves(toy, start, followAdvice(adviser(toy, start)));
        }
        if (atHome(start) === homes.length) return false;
        const after = applyMoves(start, movesOfStep(coach(toy, start, []).step));
        return stageAt(method, after) < stage || atHome(after) <= atHome(start);
      });
    });
    expect(stuck).toEqual([]);
  });

  it('finds no mistake in the method’s own solution', () => {
    const random = seededRandom(toy);
    for (const position of range(3).map(() => randomPosition(random, toy))) {
      const advice = along(toy, position, movesOf(finish(solveByMethod({ toy, position }))));
      expect(advice.filter(({ isMistake }) => isMistake)).toEqual([]);
      expect(advice.at(-1).phase).toBe('done');
    }
  });

  it('finishes after any mistakes, and never calls its own advice one', () => {
    const random = seededRandom(toy);
    for (const game of range(2)) {
      const start = randomPosition(random, toy);
      const moves = [];
      for (let advice = coach(toy, start, []); advice.next && moves.length < 140;) {
        const mistakes = random(10) === 0 ? 1 + random(2 + 6 * game) : 0;
        moves.push(...(mistakes > 0 ? range(mistakes).map(() => MOVES[random(4)]) : [advice.next]));
        advice = coach(toy, start, moves);
        expect(advice.isMistake && mistakes === 0).toBe(false);
        if (!advice.target) continue;
        expect(applyMoves(start, moves)[advice.target.from]).toBe(advice.piece);
      }
      expect(solves(toy, start, followAdvice(adviser(toy, start), moves))).toBe(true);
    }
  });

  it('finishes from any point of a game after any wandering', () => {
    const random = seededRandom(toy);
    for (const game of range(12)) {
      const start = randomPosition(random, toy);
      const advised = followAdvice(adviser(toy, start));
      const wandering = range(1 + 4 * game).map(() => MOVES[random(4)]);
      const moves = [...advised.slice(0, random(advised.length + 1)), ...wandering];
      expect(solves(toy, start, followAdvice(adviser(toy, start), moves))).toBe(true);
    }
  });
});

it('follows an Avenger’s colours in whatever order the player has put them', () => {
  const start = swapped(4, 14).map((piece) => (piece === 0 ? 0 : ((piece + 1) % 10) + 1));
  expect(coach('avenger', start, [])).toMatchObject({ stage: 6, piece: 10, target: { from: 4 } });
});

it('keeps a set-up’s last turn apart from the trick, and one step from the next', () => {
  const listed = (start, moves) =>
    turnsApart(moves, coach('classic', start, moves).breaks).map((each) =>
      nameOfTurn(each, 'letters'),
    );
  expect(listed(swapped(6, 12), [1, 1, 1])).toEqual(['L2', 'L']);

  const random = seededRandom('apart');
  for (const start of range(10).map(() => randomPosition(random))) {
    const [moves, parts] = [[], []];
    for (let now = coach('classic', start, []); now.next; now = coach('classic', start, moves)) {
      if (now.phase !== 'by-eye') parts.push(now.step.setUp, now.step.trick, now.step.undo);
      moves.push(...movesOfStep(now.step));
    }
    const expected = parts
      .flatMap((part) => turnsApart(part, []))
      .map((each) => nameOfTurn(each, 'letters'));
    expect(listed(start, moves).slice(-expected.length)).toEqual(expected);
  }
});

it('never dashes the place where the outlined piece is already', () => {
  const random = seededRandom('dashed');
  const reported = '10 7 0 3 4 9 0 5 0 3 6 9 0 5 2 7 0 1 8 1 0 3 6 9'.split(' ').map(Number);
  const games = range(160).map((game) => [TOYS[game % 4], randomPosition(random, TOYS[game % 4])]);
  for (const [game, [toy, start]] of [['classic', reported], ...games].entries()) {
    // The stages done by eye are short, so all games are followed through those, and a few to the end.
    const moves = followAdvice(adviser(toy, start)).slice(0, game < 3 ? Infinity : 12);
    const hints = along(toy, start, moves).flatMap((now) => [1, 2, 3].map((n) => hintOf(now, n)));
    expect(hints.filter(({ piece, place }) => place !== undefined && place === piece)).toEqual([]);
  }
});

it('splits a won game by stage, and charges a detour to the stage that had it', () => {
  const wheels = { toy: 'classic', position: randomPosition(seededRandom('a')) };
  const stages = finish(solveByMethod(wheels));
  const [before, after] = [movesOf(stages.slice(0, 6)), movesOf(stages.slice(6))];
  const moves = [...before, 1, 2, 4, 3, ...after];
  const splits = finish(splitsOf(wheels, moves));
  expect(splits.flatMap(({ spent }) => spent).sort((a, b) => a - b)).toEqual(range(moves.length));
  const extra = splits.map(({ piece, spent, own }) => [piece, spent.length - own]);
  expect(extra.filter(([, moves]) => moves !== 0)).toEqual([[8, 4]]);
  expect(extra.map(([piece]) => piece)).toEqual([null, 7, 9, 4, 6, 8, 10, 2]);
});
