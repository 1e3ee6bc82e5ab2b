import type { Move } from '../../core/wheels/moves';
import { counted, grouped } from '../plural';

const TURNS: Record<Move, string> = {
  1: 'left wheel clockwise',
  2: 'right wheel clockwise',
  3: 'left wheel anticlockwise',
  4: 'right wheel anticlockwise',
};

const moves = (count: number) => counted(count, 'move');

const TO_MARKS = 'Turn the two wheels until every colour is back at its mark, as in the goal.';
const TO_GROUPS =
  'Turn the two wheels until the three pieces of each colour lie together, in any order.';

export const wheels = {
  names: { left: 'Left wheel', right: 'Right wheel' },
  moves,
  movesTitle: 'Moves',
  move: (move: Move) => TURNS[move],
  turn: (move: Move) => `Turn the ${TURNS[move]}`,
  piece: (paint: string, isTriangle: boolean) =>
    `${paint} ${isTriangle ? 'triangle' : 'separator'}`,
  task: { classic: TO_MARKS, novice: TO_MARKS, challenger: TO_MARKS, avenger: TO_GROUPS },
  toy: 'Toy',
  toys: { classic: 'Classic', novice: 'Novice', challenger: 'Challenger', avenger: 'Avenger' },
  whichToy: 'Which toy?',
  paints: {
    title: 'Match your toy’s paints',
    preset: (number: number) => `Paints ${number}`,
    inPlaceOf: (paint: string) => `For ${paint}`,
  },
  shortest: 'The shortest way.',
  fromHere: 'The shortest way from here.',
  atGoal: 'Turn the wheels to mix them.',
  finished: 'Every piece is home.',
  contestOutput: (limit: number) => `Contest output (limit: ${moves(limit)})`,
  solution: 'Shortest solution',
  copySolution: 'Copy the solution',
  ownMoves: 'Make your own moves',
  sequenceExample: '1434, L R’ or [L, R]2',
  controls: 'Drag a wheel round, or use the buttons below.',
  lostGround: 'That led no closer.',
  hint: (move: Move) => `Turn the ${TURNS[move]}.`,
  method: {
    way: 'Solution',
    ways: { shortest: 'Shortest', method: 'By the method' },
    beside: (shortest: number) => `By the method. The shortest way takes ${shortest}.`,
    stages: 'Stage by stage',
    parts: { byEye: 'By eye', setUp: 'Set-up', trick: 'Trick', undo: 'Undo the set-up' },
    inPlace: 'already in place',
  },
  notation: 'Notation',
  sequence: 'Moves to make',
  apply: 'Apply',
  atDistance: (distance: number) => `Distance ${distance}`,
  examples: {
    shuffled: 'A shuffle of 16 moves',
    short: 'Five moves from home',
    contest: 'The contest’s 16-move example',
    beyond: 'Beyond the contest’s limit',
    hardest: 'One of the hardest positions',
    goal: 'The goal',
  },
  howFound: 'How it was found',
  goal: {
    change: 'Change the goal',
    task: 'Turn the two wheels until they show the pattern of the goal.',
    noMethod: 'The method leads only to the toy’s own goal.',
    inRecent: (name: string) => `${name}, to a pattern`,
    edited: 'What to edit',
    parts: { position: 'The board', goal: 'The goal' },
    otherPieces: 'Goal has other pieces',
    extra: (pieces: readonly string[]) => `Too many: ${pieces.join(', ')}.`,
  },
  editor: {
    task: 'Copy your toy: start from a blank board, then tap its pieces colour by colour.',
    enterToy: 'Enter my toy',
    unfinished: 'Unfinished',
    unfinishedDetail: 'It is not a real position yet.',
    goOn: 'Finish entering it',
    tools: 'Colour or tool',
    swap: 'Swap two pieces',
    erase: 'Erase a piece',
    blank: 'Blank board',
    reset: 'Start from the goal',
    blankPiece: 'blank',
    paintTip: (paint: string) => `Tap the ${paint} pieces.`,
    stillToEnter: (triangles: number, separators: number) =>
      `${counted(triangles, 'triangle')} and ${counted(separators, 'separator')} to go.`,
    swapTip: 'Tap two pieces of one shape to swap them, or choose a colour.',
    eraseTip: 'Tap a piece to erase it.',
    noSuch: (piece: string) => `This toy has no ${piece}.`,
    slot: (slot: number, piece: string) => `Slot ${slot}: ${piece}`,
    left: (count: number) => `${counted(count, 'piece')} to go`,
    unreal: 'Not a real position',
    tooMany: (piece: string, found: number, expected: number) =>
      `Too many: ${piece} (${found}, and the toy has ${expected}).`,
    missing: (pieces: readonly string[]) => `Missing: ${pieces.join(', ')}.`,
  },
  list: {
    title: (count: number) => counted(count, 'position'),
    showing: (number: number, count: number) => `Position ${number} of ${grouped(count, ',')}`,
    previous: 'Previous position',
    next: 'Next position',
    rows: 'Positions',
    progress: (done: number, all: number) => `${grouped(done, ',')} of ${grouped(all, ',')} done`,
    unreadable: (count: number) => `${counted(count, 'line')} could not be read.`,
    unreal: 'not real',
    resume: 'Continue',
    close: 'Close the list',
    partial: (done: number, all: number) =>
      `This output has only the first ${grouped(done, ',')} of ${grouped(all, ',')} answers.`,
  },
  rules: [
    'Two wheels share three pieces. A move turns one wheel by 60°, and the shared pieces go with it.',
    'Bring every colour under its mark on the rim, in as few moves as you can.',
    'The contest wants the shortest solution of up to 16 moves, and among those the smallest number. No position needs more than 26.',
  ],
};
