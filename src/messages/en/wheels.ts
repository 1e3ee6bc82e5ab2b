import type { Move } from '../../core/wheels/moves';
import { counted, grouped } from '../plural';

const TURNS: Record<Move, string> = {
  1: 'left wheel clockwise',
  2: 'right wheel clockwise',
  3: 'left wheel anticlockwise',
  4: 'right wheel anticlockwise',
};

const moves = (count: number) => counted(count, 'move');

export const wheels = {
  names: { left: 'Left wheel', right: 'Right wheel' },
  moves,
  movesTitle: 'Moves',
  turn: (move: Move) => `Turn the ${TURNS[move]}`,
  move: (number: number, move: Move) => `Move ${number}: ${TURNS[move]}`,
  shortest: 'The shortest way to restore the wheels.',
  fromHere: 'The shortest way from the position shown.',
  atGoal: 'Every piece is home. Turn the wheels to mix them.',
  beyond: (limit: number) => `Beyond the contest’s limit of ${limit}, but it can be done.`,
  solution: 'Solution',
  copySolution: 'Copy the solution',
  anyPosition: 'any position',
  sequenceExample: 'Type moves: 1434 or L R’ L2',
  goal: 'Drag the wheels until each colour is at its rim mark.',
  left: (count: number) => `${moves(count)} left`,
  best: (move: Move) => `Best move: ${TURNS[move]}.`,
  notation: 'Notation',
  sequence: 'Moves to make',
  apply: 'Apply',
  distance: 'Distance',
  atDistance: (distance: number) => `Distance ${distance}`,
  examples: {
    short: 'Five moves from home',
    contest: 'The contest’s 16-move example',
    beyond: 'Beyond the contest’s limit',
    hardest: 'One of the hardest positions',
    goal: 'The goal',
  },
  review: {
    title: 'Review',
    chart: 'Distance from the goal after each move',
    flawless: 'Every move led closer to the goal.',
    compared: (played: Move, best: Move) =>
      `You turned the ${TURNS[played]}. Best: ${TURNS[best]}.`,
    result: 'To the result',
    lost: (count: number) => `${moves(count)} lost ground. Choose one to see what was best.`,
    mistake: (number: number) => `Move ${number}`,
  },
  census: {
    title: 'Among all positions',
    limit: 'contest limit',
    summary: (distance: number, count: number, percent: string) =>
      distance === 0
        ? 'This is the goal itself.'
        : `${counted(count, 'position is', 'positions are')} ${moves(distance)} from the goal, and ${percent} of all are nearer.`,
    scale: (all: number) => `${grouped(all, ',')} positions, on a logarithmic scale`,
  },
  editor: {
    tools: 'Colour or tool',
    swap: 'Swap two pieces',
    reset: 'Start from the goal',
    paintTip: 'Tap the pieces that have this colour on your toy.',
    swapTip: 'Tap two pieces of one kind to swap them, or choose a colour.',
    noGrey: 'There is no grey triangle.',
    slot: (slot: number, piece: string) => `Slot ${slot}: ${piece}`,
    unreal: 'Not a real position',
    waits: 'Your entry is not a real position yet. It waits in the editor.',
    faults: 'To put right',
  },
  batch: {
    title: (count: number) => counted(count, 'position'),
    list: 'Positions',
    progress: (done: number, all: number) => `${grouped(done, ',')} of ${grouped(all, ',')} done`,
    unreadable: (count: number) => `${counted(count, 'line')} could not be read.`,
    beyond: 'over the limit',
    resume: 'Continue',
    close: 'Close the list',
    closed: (count: number) => `The list of ${counted(count, 'position')} was closed.`,
    reopen: 'Reopen',
    partial: (done: number, all: number) =>
      `This output has only the first ${grouped(done, ',')} of ${grouped(all, ',')} answers.`,
  },
  rules: [
    'Two wheels share three pieces. A move turns one wheel by 60°, and the shared pieces go with it.',
    'Bring every colour under its mark on the rim, with yellow in the middle, in as few moves as you can.',
    'The contest wants the shortest solution of up to 16 moves, and among those the smallest number. No position needs more than 26.',
  ],
};
