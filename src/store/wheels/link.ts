import { attempt } from '../../core/text/problem';
import type { Move } from '../../core/wheels/moves';
import { readMoves, toDigits } from '../../core/wheels/notation';
import { LAST_PIECE, SLOTS, type Position } from '../../core/wheels/position';
import { cursorParameter, linkedCursor, type LinkFault } from '../routing/link';
import type { Timeline } from '../workspace/timeline';

type Linked = Timeline<Position, Move>;

export function wheelsQuery({ start, moves, cursor }: Linked): string {
  const movesParameter = moves.length > 0 ? `&moves=${toDigits(moves)}` : '';
  return `position=${start.join('-')}${movesParameter}${cursorParameter(cursor)}`;
}

/** A link with no `v` is of version 1. */
export function readWheelsQuery(query: URLSearchParams): Linked | LinkFault {
  if ((query.get('v') ?? '1') !== '1') return 'version';
  const cells = (query.get('position') ?? '').split(/[-, ]/);
  const isPiece = (cell: string) => /^\d\d?$/.test(cell) && Number(cell) <= LAST_PIECE;
  if (cells.length !== SLOTS || !cells.every(isPiece)) return 'position';
  const moves = attempt(() => readMoves(query.get('moves') ?? ''));
  if (!moves.ok) return 'moves';
  return { start: cells.map(Number), moves: moves.value, cursor: linkedCursor(query, moves.value) };
}
