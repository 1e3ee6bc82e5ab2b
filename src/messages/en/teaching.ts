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
const REVERSE = 'reverse the set-up, last turn first';
const FINISH = 'Make the trick twice, and reverse the set-up.';
const TRIANGLE = `Set-up: your triangle to B, then to A; the wrong one in its home to D; yours to C. Make the trick, and ${REVERSE}.`;

/** It takes the names of the classic's colours, in the order in which the method places them. */
const wheelsLessons = ([a, b, c, d, e]: readonly string[]): Record<LessonId, LessonWords> => ({
  turning: {
    title: 'Turning',
    parts: [
      'The wheels hold triangles, and four-sided separators between them. A turn takes along the three shared pieces. The marks on the rim show where each colour belongs.',
      'Drag the left wheel round until every colour is at its mark.',
      'Now the right wheel: drag it round until every colour is at its mark.',
      'Both wheels have been turned. Turn the right one back first, and then the left.',
    ],
  },
  carrying: {
    title: 'Carrying a piece',
    parts: [
      'To move a piece across, turn it to where the wheels overlap. Let go, and turn the other wheel to take it away.',
      CARRY,
      CARRY,
      CARRY,
    ],
  },
  pairs: {
    title: 'The first two pairs',
    parts: [
      `Triangles come first. Line up ${a}, ${a}, ${b}, ${b} on the left wheel, one at a time: the last one that you added goes to A, and the right wheel brings the next to B.`,
      `Get one ${a} triangle to A and the other to B, then turn the pair to its mark.`,
      `Add the ${b} ones: turn the last triangle of the line to A, then bring the next to B with the right wheel.`,
      'Now both pairs. If the next triangle is on the left wheel, first take it off: turn it to C, and then to D.',
    ],
  },
  trick: {
    title: 'The trick',
    parts: [
      `Four single clicks: ${TRICK}. The triangles at A and B change places, and so do those at C and D. No other triangle moves.`,
      `Make the trick, one click at a time: ${TRICK}.`,
      `Again: ${TRICK}. Watch A change places with B, and C with D.`,
      'Once more, from memory.',
    ],
  },
  'set-up': {
    title: 'A set-up and its undoing',
    parts: [
      'To swap a triangle with the wrong one in its home, they must lie at C and D. A set-up gets them there: yours comes to B, waits at A while the wrong one goes to D, then goes to C. After the trick, reverse those turns.',
      'The wrong triangle is at D already, so the set-up is one turn of the left wheel: yours from B to C. Make the trick, then turn the left wheel back.',
      `Yours to A, the wrong one to D, yours to C. The trick also swaps A and B, but both are ${b} by then. After it, ${REVERSE}.`,
      TRIANGLE,
      `All the ${c} triangles, then the ${d}. Each time: yours to B, then to A; the wrong one to D; yours to C; trick; reverse.`,
    ],
  },
  doubled: {
    title: 'The doubled trick',
    parts: [
      'Now the separators. Made twice, the trick leaves every triangle alone, and carries X to Z, Z to Y, and Y to X.',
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
      'Solve the whole toy: first the triangles, then the separators. Once you start, the rule for each step appears here.',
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
  'few-colours': {
    title: 'N + 2 always works',
    parts: [
      'One colour may be impossible. But with fewer colours than rows, as in the contest, some colour always finishes in N + 2.',
      `Two rows must have a pair of the same colour. Here it is colour ${colour}. Paint both, then every column.`,
      `Five rows and four colours: find two rows with a pair of colour ${colour}, and finish in seven.`,
    ],
  },
});

const WHEELS: Record<Wheel, string> = { left: 'Left wheel', right: 'Right wheel' };

export const teaching = {
  course: 'Lessons',
  takeCourse: 'Take the course',
  lesson: (number: number, count: number) => `Lesson ${number} of ${count}`,
  demonstration: (made: number, all: number) => `Demonstration, ${made} of ${all}`,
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
    pairs: (size: number, rows: readonly number[], colour: number) =>
      `${size} tiles in ${size - 1} colours: every row has a pair. ${size} pairs in ${size - 1} colours: two must match. Here rows ${rows.map((row) => row + 1).join(' and ')} share colour ${colour}.`,
    proved: 'Two rows gave every column two tiles. That is N + 2 strokes, in any such yard.',
    stuck: 'No other line can ever be painted in this colour.',
  },
  wheels: { lessons: wheelsLessons },
  method: {
    way: 'Way to play',
    stage: (number: number, count: number) => `Stage ${number} of ${count}`,
    mistake: 'That is not part of this step.',
    goBack: 'First go back to where the step went wrong.',
    target: (piece: string) => `The outlined ${piece} goes to the dashed place.`,
    swap: (piece: string) =>
      `The outlined ${piece} must take the place of the wrong one, marked “!”.`,
    aim: (wheel: Wheel, what: string, where: string) => `${WHEELS[wheel]}: bring ${what} ${where}.`,
    yours: (piece: string) => `the outlined ${piece}`,
    wrong: 'the wrong piece, marked “!”,',
    row: 'the last triangle of the line',
    to: (letter: string) => `to ${letter}`,
    toOverlap: 'to where the wheels overlap',
    toHome: 'to its home',
    otherSetUp: 'Set-up: bring both marked pieces to where the arrows point.',
    trick: (twice: boolean): string => (twice ? 'The trick, twice.' : 'The trick.'),
    undo: 'Now reverse the set-up:',
    summary: 'The method in short',
    rules: (line: string) => ({
      lineUp: {
        title: '1. The left wheel’s triangles',
        text: `Line up ${line}: the last one added to A, the next to B. If the next is on the left wheel, first take it off through C to D. Then turn the line home.`,
      },
      trick: {
        title: 'The trick',
        text: `Four single clicks: ${TRICK}. It swaps the triangles at A and B, and those at C and D.`,
      },
      triangle: { title: '2. The right wheel’s triangles', text: TRIANGLE },
      left: {
        title: '3. A separator whose home is on the left',
        text: `If your separator is on the left wheel, turn it to Y. Then yours to Z, and the wrong one in its home to Y. ${FINISH}`,
      },
      right: {
        title: '4. A separator whose home is on the right',
        text: `If your separator is on the right wheel, turn it to Y. Then yours to X, and the wrong one in its home to Z. ${FINISH}`,
      },
      middle: {
        title: '5. The middle separator',
        text: `Turn the left wheel: your separator to Y if it is on that wheel, or else the wrong one to X. Then yours to Z, and the wrong one to Y. ${FINISH}`,
      },
    }),
  },
};
