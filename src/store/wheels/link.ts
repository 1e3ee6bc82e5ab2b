/** A link with no `v` is of version 1, and one with no `toy` is of the classic. */
import { attempt } from '../../core/text/problem';
import { LAST_PIECE, positionParameter, SLOTS } from '../../core/wheels/position';
import { MAX_MOVES, readMoves, toDigits } from '../../core/wheels/notation';
import { isToy } from '../../core/wheels/toys';
import type { Definition } from '../model/definition';
import type { WheelsTypes } from './types';

const isPiece = (cell: string) => /^\d\d?$/.test(cell) && Number(cell) <= LAST_PIECE;

export const link: Definition<WheelsTypes>['link'] = {
  async write({ start: { toy, position }, moves }) {
    if (moves.length > MAX_MOVES) return null;
    const parameters = [
      positionParameter(position),
      toy !== 'classic' && `toy=${toy}`,
      moves.length > 0 && `moves=${toDigits(moves)}`,
    ];
    return parameters.filter(Boolean).join('&');
  },

  async read(query) {
    if ((query.get('v') ?? '1') !== '1') return 'version';
    const toy = query.get('toy') ?? 'classic';
    if (!isToy(toy)) return 'toy';
    const cells = (query.get('position') ?? '').split(/[-, ]/);
    if (cells.length !== SLOTS || !cells.every(isPiece)) return 'position';
    const moves = attempt(() => readMoves(query.get('moves') ?? ''));
    return moves.ok ? { start: { toy, position: cells.map(Number) }, moves: moves.value } : 'moves';
  },
};
