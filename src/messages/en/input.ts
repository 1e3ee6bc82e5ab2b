import type { Cause, Problem, Quantity, Remark } from '../../core/text/problem';
import type { Fault } from '../../core/wheels/faults';
import { colourOf, isTriangle, WHEEL_SLOTS } from '../../core/wheels/position';
import { counted, grouped } from '../plural';

const QUANTITIES: Record<Quantity, string> = {
  size: 'the size N',
  colours: 'the number of colours K',
  colour: 'a colour',
  count: 'the number of positions',
  piece: 'a piece',
};

const COLOURS = ['grey', 'yellow', 'blue', 'violet', 'green', 'red'];

const piece = (value: number): string =>
  `${COLOURS[colourOf(value)]} ${isTriangle(value) ? 'triangle' : 'separator'}`;

function cause(it: Cause): string {
  switch (it.kind) {
    case 'empty':
      return 'expected a puzzle, but the input is empty or has only labels and comments';
    case 'only-text':
      return `expected a puzzle, but found only text, starting with “${it.found}”`;
    case 'not-text':
      return 'this is not text, but a binary file such as a picture, an archive or a workbook';
    case 'file-too-large':
      return `the input is larger than the limit of ${it.megabytes} MB`;
    case 'too-many-lines':
      return `the input has more than the limit of ${counted(it.limit, 'line')}`;
    case 'too-many-words':
      return `the input has more than the limit of ${counted(it.limit, 'word')}`;
    case 'nested-too-deep':
      return `brackets are nested deeper than the limit of ${it.limit} levels`;
    case 'unmatched-bracket':
      return `found “${it.found}” with no bracket to match it`;
    case 'ambiguous-number':
      return `“${it.found}” can be read two ways, with decimals or with thousands. Write it in digits alone`;
    case 'empty-cell':
      return 'expected a number, but this cell is empty';
    case 'bad-number': {
      if (it.of === 'colour' && !/[1-9]/.test(it.found)) {
        return `expected a colour. Colours are numbers from 1 to ${it.max}, not “${it.found}”`;
      }
      const range =
        it.of === 'count' ? 'a whole number' : `a whole number from ${it.min} to ${it.max}`;
      return `expected ${QUANTITIES[it.of]}, ${range}, but found “${it.found}”`;
    }
    case 'over-limit':
      return `${QUANTITIES[it.of]} is ${it.found}, above the limit of ${it.limit}`;
    case 'no-colour-count':
      return 'expected two numbers, N and K, but found one';
    case 'count-of-tests':
      return 'this looks like a count of tests, but the input is one yard and starts with N and K. Remove this line';
    case 'row-length':
      return `expected ${counted(it.expected, 'tile')} in this row, but found ${it.found}`;
    case 'row-count':
      return `expected ${counted(it.expected, 'row')}, but found ${it.found}`;
    case 'tile-count':
      return `expected ${counted(it.expected, 'tile')}, but found ${it.found}`;
    case 'position-length':
      return `expected ${it.expected} numbers in this position, but found ${it.found}`;
    case 'bad-move':
      return `expected a move such as 1, 4, L, R' or L2, but found “${it.found}”`;
    case 'not-two-parts':
      return 'square brackets take two parts, as in [L, R] or [L: R]';
    case 'too-many-moves':
      return `there are more moves than the limit of ${it.limit}`;
  }
}

export const input = {
  problem(it: Problem): string {
    const first = `Line ${it.line}, column ${it.column}: ${cause(it)}.`;
    if (!it.badLineLimit) return first;
    return `${first} Reading stopped at the limit of ${counted(it.badLineLimit, 'bad line')}.`;
  },
  remark(it: Remark): string {
    switch (it.kind) {
      case 'left-out': {
        const parts = it.parts.map(({ line, text }) => `“${text}” (line ${line})`).join(', ');
        const more = it.more > 0 ? ` and ${grouped(it.more, ',')} more` : '';
        return `Left out, as no part of the puzzle: ${parts}${more}.`;
      }
      case 'beyond-contest':
        return `N = ${it.size} with K = ${it.colours} is outside the contest's limits (K < N ≤ 200). It is solved all the same.`;
      case 'read-without-header':
        return `Read as a ${it.size}×${it.size} grid with no “N K” line.`;
      case 'size-differs':
        return `The input says that N is ${it.declared}, but its grid is ${it.found}×${it.found}. The grid is what is solved.`;
      case 'count-differs':
        return `The count says ${it.declared}, but the input has ${counted(it.found, 'position')}.`;
    }
  },
  fault(it: Fault): string {
    switch (it.kind) {
      case 'wrong-shape':
        return `Slot ${it.slot} is for a ${isTriangle(it.slot) ? 'triangle' : 'separator'}, but holds a ${piece(it.piece)} (${it.piece}).`;
      case 'shared-differs':
        return `The shared slots ${it.slot} and ${it.slot + WHEEL_SLOTS} must agree, but hold ${it.left} and ${it.right}.`;
      case 'piece-count': {
        const pieces = counted(Math.abs(it.found - it.expected), piece(it.piece));
        return `${it.found < it.expected ? 'Missing' : 'Extra'}: ${pieces} (${it.piece}).`;
      }
    }
  },
};
