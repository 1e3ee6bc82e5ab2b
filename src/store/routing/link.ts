/** What the links of both puzzles share. */

/** The part of a link that cannot be read. */
export type LinkFault = 'route' | 'version' | 'position' | 'yard' | 'moves';

export const cursorParameter = (cursor: number): string => (cursor > 0 ? `&at=${cursor}` : '');

export function linkedCursor(query: URLSearchParams, moves: readonly unknown[]): number {
  const at = query.get('at') ?? '';
  return /^\d+$/.test(at) ? Math.min(Number(at), moves.length) : 0;
}
