import type { LessonId as YardLessonId } from '../../core/courtyard/lessons';
import type { LessonId } from '../../core/wheels/lessons/lessons';
import type { Wheel } from '../../core/wheels/moves';
import { counted } from '../plural';

export interface LessonWords {
  title: string;
  /** For the demonstration, and then for each exercise. */
  parts: string[];
}

const TRICK = 'left clockwise, right clockwise, left back, right back';
const CARRY = 'Bring the outlined piece to the dashed place. The other pieces do not matter.';
const SET_UP =
  'Set-up: your triangle to B, then to A; the wrong one to D; yours to C. Make the trick, then undo the set-up, last turn first.';
const FINISH = 'Make the trick twice, then undo the set-up.';

/** It takes the names of the classic's colours, in the order in which the method places them. */
const wheelsLessons = ([a, b, c, d, e]: readonly string[]): Record<LessonId, LessonWords> => ({
  turning: {
    title: 'Turning',
    parts: [
      'Each wheel turns in clicks, and takes along the three pieces that the wheels share. The marks on the rim show where each colour belongs.',
      'Drag the left wheel round until every colour is at its mark.',
      'Now the right wheel: drag it round until every colour is at its mark.',
      'Both wheels have been turned. Turn the right one back first, and then the left.',
    ],
  },
  carrying: {
    title: 'Carrying a piece',
    parts: [
      'To move a piece across, turn it to where the wheels overlap, and let the other wheel take it away.',
      CARRY,
      CARRY,
      CARRY,
    ],
  },
  pairs: {
    title: 'The first two pairs',
    parts: [
      `Triangles come first. Line up ${a}, ${a}, ${b}, ${b} on the left wheel: turn the newest of that row to A, and bring the next to B with the right wheel.`,
      `Get one ${a} triangle to A and the other to B, then turn the pair to its mark.`,
      `Add the ${b} ones: the newest of the row to A, then the next triangle to B with the right wheel.`,
      'Now both pairs. If the next triangle is on the left wheel, first take it off: turn it to C, and then to D.',
    ],
  },
  trick: {
    title: 'The trick',
    parts: [
      `Four single clicks: ${TRICK}. The triangles at A and B change places, and so do those at C and D. No other triangle moves.`,
      `Make the trick, one click at a time: ${TRICK}.`,
      'Make the trick again. Watch A change places with B, and C with D.',
      'Once more, from memory.',
    ],
  },
  'set-up': {
    title: 'A set-up and its undoing',
    parts: [
      'To swap a triangle with the wrong one in its home, bring yours to C and the wrong one to D: that is the set-up. Make the trick, then undo the set-up backwards.',
      'The wrong triangle is at D already, so the set-up is one turn: yours from B to C. Make the trick, then take that turn back.',
      'Park your triangle at A, bring the wrong one to D, and yours on to C. Make the trick, then undo those turns, last turn first.',
      SET_UP,
      `All the ${c} triangles, then the ${d}. Each time: yours to B, then to A; the wrong one to D; yours to C; trick; undo.`,
    ],
  },
  doubled: {
    title: 'The doubled trick',
    parts: [
      'Now the separators, the slim pieces. Made twice, the trick leaves every triangle alone, and carries X to Z, Z to Y, and Y to X.',
      'Make the trick twice, and watch the separators at X, Y and Z.',
      `For a home on the left wheel: your separator to Z, then the wrong one to Y. ${FINISH}`,
      `Yours is on its home’s wheel, so pass it through Y: yours to Y, then to Z; the wrong one to Y. ${FINISH}`,
      `For a home on the right wheel: your separator to X, then the wrong one to Z. ${FINISH}`,
      `Again yours is on its home’s wheel: yours to Y, then to X; the wrong one to Z. ${FINISH}`,
      `The last home is Y itself. Park the wrong one at X, bring yours to Z, and the wrong one back to Y. ${FINISH}`,
    ],
  },
  shuffle: {
    title: 'A whole shuffle',
    parts: [
      'Now all of it in order: two pairs by eye, two by the trick, and five separators by the doubled trick. The rest falls into place by itself.',
      `All the triangles: line up ${a} and ${b}, then swap in ${c} and ${d}. The ${e} pair falls into place.`,
      'Solve the whole toy: first the triangles, then the separators. “The method in short” has every rule.',
    ],
  },
});

const yardLessons = (colour: number): Record<YardLessonId, LessonWords> => ({
  'all-ready': {
    title: 'N strokes',
    parts: [
      `Every tile must be painted, so a yard of N rows takes at least N strokes. Here each row has two tiles of colour ${colour}, so N is enough.`,
      `A line can be painted if it has two tiles of colour ${colour}. Paint every row.`,
      `If the rows will not do, try the columns. Each needs two tiles of colour ${colour}.`,
    ],
  },
  'all-present': {
    title: 'N + 1 strokes',
    parts: [
      `Some row has only one tile of colour ${colour}. One column that misses all such lone tiles gives each of those rows its second.`,
      `Paint the rows that you can, then a column that misses the lone tiles of colour ${colour}, then the other rows.`,
      `The same, turned round: the columns that you can, one row that misses the lone tiles of colour ${colour}, the other columns.`,
    ],
  },
  'two-ready': {
    title: 'N + 2: an empty row',
    parts: [
      `A row with no tile of colour ${colour} needs two, so it takes two columns. Once two rows are painted, any column can be.`,
      'Paint two rows, then two columns, then the other rows.',
      `Find your own way in colour ${colour}, with only two strokes to spare.`,
    ],
  },
  'one-ready': {
    title: 'N + 2: a narrow start',
    parts: [
      `Only one row has two tiles of colour ${colour}, so the first column must use another row’s lone tile. That row gains nothing, and a second column is needed.`,
      'Paint the one row that you can, then a column through a lone tile. Go on with rows, and one more column.',
      `Find your own way in colour ${colour}, with only two strokes to spare.`,
    ],
  },
  impossible: {
    title: 'An impossible colour',
    parts: [
      `Every tile of colour ${colour} lies within one row and one column. Painting those gives no other line a second tile, so the colour can never cover the yard.`,
      `Paint every line that you can in colour ${colour}, and see where it stops.`,
      `How far does colour ${colour} get here?`,
    ],
  },
});

const WHEELS: Record<Wheel, string> = { left: 'Left wheel', right: 'Right wheel' };

export const teaching = {
  course: 'Lessons',
  takeCourse: 'Take the course',
  lesson: (number: number, count: number) => `Lesson ${number} of ${count}`,
  demonstration: 'Demonstration',
  demo: 'Demo',
  exercise: (number: number) => `Exercise ${number}`,
  exerciseOf: (number: number, count: number) => `Exercise ${number} of ${count}`,
  done: 'done',
  wellDone: 'Well done!',
  next: 'Next',
  skip: 'Skip',
  tryIt: 'Try it yourself',
  again: 'Another one',
  goOn: 'Continue',
  toGame: 'Play a game',
  demonstrated: 'That is all. Now it is your turn.',
  exerciseDone: 'That is right.',
  courseDone: 'You have finished the course.',
  yard: {
    lessons: yardLessons,
    progress: (made: number, all: number) =>
      `Tap a lit arrow, or swipe along its line. ${made} of ${counted(all, 'stroke')} made.`,
    explore: 'Tap a lit arrow, or swipe along its line.',
    slip: 'That spoils the plan.',
    stuck: 'No other line can ever be painted in this colour.',
  },
  wheels: { lessons: wheelsLessons },
  method: {
    way: 'Way to play',
    stage: (number: number, count: number) => `Stage ${number} of ${count}`,
    slip: 'That is not part of this step.',
    goBack: 'First go back to where the step went wrong.',
    target: (piece: string) => `The outlined ${piece} goes to the dashed place.`,
    aim: (wheel: Wheel, what: string, where: string) => `${WHEELS[wheel]}: bring ${what} ${where}.`,
    yours: (piece: string) => `the outlined ${piece}`,
    wrong: 'the wrong piece, the dashed one,',
    row: 'the newest of the row',
    to: (letter: string) => `to ${letter}`,
    toOverlap: 'to where the wheels overlap',
    toHome: 'to its home',
    otherSetUp: 'Set-up: bring both marked pieces to where the arrows point.',
    trick: (twice: boolean): string => (twice ? 'Now the trick, twice.' : 'Now the trick.'),
    yourSetUp: 'Now undo your set-up, last turn first. It was:',
    undo: 'Undo the set-up with these turns:',
    wheelLetters: { left: 'L', right: 'R' },
    summary: 'The method in short',
    rules: (byEye: string) => [
      {
        title: 'The left wheel’s triangles',
        text: `Line them up (${byEye}): the newest of the row to A, then the next to B with the right wheel. If the next is on the left wheel, first take it off through C to D. Then turn the row to its marks.`,
      },
      {
        title: 'The trick',
        text: `Four single clicks: ${TRICK}. It swaps the triangles at A and B, and those at C and D.`,
      },
      {
        title: 'The right wheel’s triangles',
        text: 'Find a triangle, and the wrong one in its home. Set-up: yours to B (right wheel), to A (left, one click anticlockwise); the wrong one to D (right); yours to C (left, two clicks clockwise). Make the trick. Undo the set-up, last turn first.',
      },
      {
        title: 'The separators',
        text: 'Home on the left wheel: yours to Z, the wrong one to Y. Home on the right: yours to X, the wrong one to Z. If yours is on its home’s wheel, first turn it to Y. If the wrong one is at Y already, park it at X while yours goes to Z. Make the trick twice, and undo the set-up. The middle separator comes last.',
      },
    ],
  },
};
