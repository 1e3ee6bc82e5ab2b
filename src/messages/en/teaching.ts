import type { LessonId as YardLessonId } from '../../core/courtyard/lessons';
import type { LessonId } from '../../core/wheels/lessons/lessons';
import type { Aim } from '../../core/wheels/method/hints';
import { isClockwise, wheelOf, type Move, type Wheel } from '../../core/wheels/moves';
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
const CYCLE =
  'Made twice, the trick leaves every triangle alone, and carries X to Z, Z to Y, and Y to X. Each recipe uses one of those arrows: yours at its tail, the wrong one at its tip.';

/**
 * It takes the names of the classic's colours, in the order in which the method places them, and
 * the moves that a shortcut has to beat.
 */
const wheelsLessons = (
  [a, b, c, d, e]: readonly string[],
  toBeat = 0,
): Record<LessonId, LessonWords> => ({
  turning: {
    title: 'Turning',
    parts: [
      'The wheels hold triangles, and four-sided separators between them. A turn takes along the three shared pieces. The marks on the rim show where each colour belongs.',
      'Drag the left wheel round until every colour is at its mark.',
      'Now the right wheel: drag it round until every colour is at its mark.',
      'Both wheels have been turned. Turn the right one back first, and then the left.',
      'Both wheels have been turned again. Find out which to turn back first.',
    ],
  },
  carrying: {
    title: 'Carrying a piece',
    parts: [
      'To move a piece across, turn it to where the wheels overlap. Let go, and turn the other wheel to take it away.',
      CARRY,
      CARRY,
      CARRY,
      `Find the ${c} separator and its home, and carry it there.`,
      `Carry the ${a} separator home.`,
    ],
  },
  pairs: {
    title: 'The first two pairs',
    parts: [
      `Triangles come first. Line up ${a}, ${a}, ${b}, ${b} on the left wheel, one at a time: the last one that you added goes to A, and the right wheel brings the next to B.`,
      `Get one ${a} triangle to A and the other to B, then turn the pair to its mark.`,
      `Add the ${b} ones: turn the last triangle of the line to A, then bring the next to B with the right wheel.`,
      'Now both pairs. If the next triangle is on the left wheel, first take it off: turn it to C, and then to D.',
      'The line lacks one triangle. Add it, and turn the line home.',
      `Bring the ${a} and the ${b} triangles home.`,
    ],
  },
  trick: {
    title: 'The trick',
    parts: [
      `Four single clicks: ${TRICK}. The triangles at A and B change places, and so do those at C and D. No other triangle moves.`,
      `Make the trick, one click at a time: ${TRICK}.`,
      `Again: ${TRICK}. Watch A change places with B, and C with D.`,
      'Once more, from memory.',
      `A ${c} triangle is one trick from its home. Show where it will go, then make the trick.`,
      'One trick brings every triangle home. Make it.',
    ],
  },
  reversing: {
    title: 'Reversing a set-up',
    parts: [
      'A set-up is a few turns that bring pieces to where the trick works. Afterwards it is reversed: the last turn first, and each the other way. That restores all the rest.',
      `Make the set-up, then the trick. Then ${REVERSE}, each the other way.`,
      'Set-up, trick, reverse. This time only the set-up is printed: read it backwards.',
      'Set-up, trick, reverse. The set-up vanishes once it is made, so keep it in mind.',
      'Now four turns, as many as the longest set-up has.',
    ],
  },
  'set-up': {
    title: 'Swapping in a triangle',
    parts: [
      'The trick swaps C with D. So bring your triangle to C, and the wrong one that lies in its home to D. Yours comes to B, waits at A while the wrong one goes to D, then goes to C.',
      'The wrong triangle is at D already, so the set-up is one turn of the left wheel: yours from B to C. Make the trick, then turn the left wheel back.',
      `Yours to A, the wrong one to D, yours to C. The trick also swaps A and B, but both are ${b} by then. After it, ${REVERSE}.`,
      TRIANGLE,
      `All the ${c} triangles, then the ${d}. Each time: yours to B, then to A; the wrong one to D; yours to C; trick; reverse.`,
      `Swap in the last ${d} triangle. The card keeps your turns: read them backwards.`,
      `Swap in the last ${c} triangle.`,
    ],
  },
  doubled: {
    title: 'The doubled trick',
    parts: [
      `Now the separators. ${CYCLE}`,
      'Make the trick twice, and watch the separators follow the arrows: X to Z, Z to Y, Y to X.',
      `A home on the left wheel uses the arrow from Z to Y: your separator to Z, then the wrong one to Y. ${FINISH}`,
      `The same arrow, but yours is on its home’s wheel, so it crosses over at Y: yours to Y, then to Z; the wrong one to Y. ${FINISH}`,
      `A home on the right wheel uses the arrow from X to Z: your separator to X, then the wrong one to Z. ${FINISH}`,
      `The same arrow, and again yours first crosses over: yours to Y, then to X; the wrong one to Z. ${FINISH}`,
      `The last home is Y itself, so the arrow is Z to Y. Park the wrong one at X, bring yours to Z, and the wrong one back to Y. ${FINISH}`,
      `If yours is on the left wheel, Y is like any home on the left: yours to Y, then to Z; the wrong one to Y. ${FINISH}`,
      `Separators go in the order ${a}, ${b}, ${c}, ${d}, ${e}. Bring the next one home.`,
      'Bring the next separator home.',
    ],
  },
  review: {
    title: 'Every separator',
    parts: [
      'Two arrows serve every case. Home on the left or in the middle: yours to Z, the wrong one to Y. Home on the right: yours to X, the wrong one to Z. Now they come mixed, and any that you miss comes back.',
      ...[d, a, e, c, b, e, c, b, d, a].map((colour) => `Bring the ${colour} separator home.`),
    ],
  },
  shuffle: {
    title: 'A whole shuffle',
    parts: [
      'Now all of it in order: two pairs by eye, two by the trick, and five separators by the doubled trick. The rest falls into place by itself.',
      `All the triangles: line up ${a} and ${b}, then swap in ${c} and ${d}. The ${e} pair falls into place.`,
      'Solve the whole toy: first the triangles, then the separators.',
      `All the separators, in order: ${a}, ${b}, ${c}, ${d}, ${e}.`,
      'Bring all the triangles home.',
    ],
  },
  shortcuts: {
    title: 'Shortcuts',
    parts: [
      `Two habits cut a solve from about 110 moves to 83. Turn ${c} home by eye before any trick. And make a recipe in a mirror where that is nearer.`,
      `Until a ${c} triangle is home, the right wheel turns freely, with nothing to reverse. One turn always places one, and here the pair.`,
      'Upside down, the letters and the trick are mirrored too: every click goes the other way. The recipe stays the same.',
      'Mirrored sideways, the wheels change roles: the trick begins with the right wheel, anticlockwise.',
      'This one is nearer upside down. Follow the mirrored letters.',
      `Bring the ${d} separator home in fewer than ${toBeat} moves. The plain recipe is too long.`,
    ],
  },
  test: {
    title: 'The last test',
    parts: [
      'The test is a whole shuffle with no letters or card, as on a real toy, and a hint spoils it. Watch one more solve first, or read “The method in short”.',
      'Solve the whole toy. Any number of moves will do.',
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
  skip: 'Skip the demonstration',
  tryIt: 'Try it',
  again: 'Another one',
  goOn: 'Continue',
  toGame: 'Play a game',
  demonstrated: 'That is all. Now it is your turn.',
  exerciseDone: 'That is right.',
  exerciseMissed: 'This try does not count, so one like it will come back.',
  notYet: 'Not quite yet',
  retry: 'Try again',
  lessonDone: 'This lesson is done.',
  courseEnd: 'You have passed the last exercise unaided. Lessons without a tick are still to do.',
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
  wheels: {
    lessons: wheelsLessons,
    question: {
      piece: 'Tap the piece that goes home next.',
      home: 'Right. Now tap its home.',
      notThatPiece: (tapped: string, wanted: string) =>
        `That one is the ${tapped}. Next comes the ${wanted}.`,
      isHome: 'That one is home already. Tap its twin.',
      notItsHome: 'Not there. Its home is at the mark of its colour, as in the goal.',
    },
    makeSetUp: 'Make this set-up:',
    setUpWas: 'Now reverse it. The set-up was:',
    onYourOwn: 'Now find the turns yourself.',
    unaided: (isChecked: boolean) =>
      `No aids now. It counts with no hint${isChecked ? ' and no wrong move' : ''}.`,
    missed: 'This try no longer counts. Finish it for practice.',
  },
  method: {
    way: 'Way to play',
    stage: (number: number, count: number) => `Stage ${number} of ${count}`,
    mistakes: {
      wrongWheel: (wheel: Wheel, what: Aim['what'], letter: string) =>
        `Too soon: first the ${wheel} wheel must bring ${what === 'home' ? 'the wrong one' : 'yours'} to ${letter}.`,
      otherSetUp: 'The set-up was not finished yet.',
      extraClick: 'One click too many: the trick takes single clicks.',
      trickOnce: 'That was one trick. Separators need it twice.',
      trickOrder: (click: number, due: Move) =>
        `Click ${click} of the trick is ${wheelOf(due)} ${isClockwise(due) ? 'clockwise' : 'anticlockwise'}.`,
      undoOrder: (wheel: Wheel) => `Reverse the last turn first: it was the ${wheel} wheel’s.`,
      undoWay: (wheel: Wheel) => `To reverse it, turn the ${wheel} wheel the other way.`,
      undoTooFar: (wheel: Wheel) => `The ${wheel} wheel went back too far.`,
      undoTooShort: (wheel: Wheel) => `The ${wheel} wheel was not all the way back yet.`,
    },
    goBack: 'First go back.',
    target: (piece: string) => `The outlined ${piece} goes to the dashed place.`,
    swap: (piece: string) =>
      `The outlined ${piece} must take the place of the wrong one, marked “!”.`,
    aim: (wheel: Wheel, what: string, where: string) => `${WHEELS[wheel]}: bring ${what} ${where}.`,
    yours: (piece: string) => `the outlined ${piece}`,
    wrong: 'the wrong piece, marked “!”,',
    row: 'the last triangle of the line',
    other: (piece: string) => `the other ${piece}`,
    rowHome: `${WHEELS.left}: turn the whole line to its marks.`,
    to: (letter: string) => `to ${letter}`,
    toOverlap: 'to where the wheels overlap',
    toHome: 'to its home',
    otherSetUp: 'Set-up: bring both marked pieces to where the arrows point.',
    trick: (twice: boolean): string => (twice ? 'The trick, twice.' : 'The trick.'),
    undo: 'Now reverse the set-up:',
    card: {
      recipe: 'Recipe',
      what: { piece: 'yours', home: 'wrong', row: 'last' },
      to: 'to',
      home: 'home',
      once: 'once, then reverse the set-up',
      twice: 'twice, then reverse the set-up',
      byEye: 'By eye, with nothing to reverse',
      lastMoves: 'Last moves',
      made: 'Made',
      trick: 'trick',
    },
    splits: {
      stage: 'Stage',
      byEye: 'The first triangles',
      yours: 'Moves',
      own: 'Method',
      time: 'Time',
      costliest: (stage: string, extra: number) =>
        `${stage} cost most: ${counted(extra, 'move')} more than the method needs.`,
      flawless: 'No stage took more moves than the method needs.',
    },
    summary: 'The method in short',
    recipes: (line: string) => ({
      lineUp: {
        title: '1. The left wheel’s triangles',
        text: `Line up ${line}: bring the newest of the line to A, and the next one to B. If the next is on the left wheel, first take it off through C to D. Then turn the line home.`,
      },
      trick: {
        title: 'The trick',
        text: `Four single clicks: ${TRICK}. It swaps the triangles at A and B, and those at C and D.`,
      },
      triangle: { title: '2. The right wheel’s triangles', text: TRIANGLE },
      doubled: { title: 'The doubled trick', text: CYCLE },
      left: {
        title: '3. A separator whose home is on the left: Z to Y',
        text: `If your separator is on the left wheel, turn it to Y. Then yours to Z, and the wrong one in its home to Y. ${FINISH}`,
      },
      right: {
        title: '4. A separator whose home is on the right: X to Z',
        text: `If your separator is on the right wheel, turn it to Y. Then yours to X, and the wrong one in its home to Z. ${FINISH}`,
      },
      middle: {
        title: '5. The middle separator: Z to Y',
        text: `Turn the left wheel: your separator to Y if it is on that wheel, or else the wrong one to X. Then yours to Z, and the wrong one to Y. ${FINISH}`,
      },
    }),
  },
};
