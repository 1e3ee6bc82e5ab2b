/** The wheels as they are stored, and as a link holds them. */
import * as v from 'valibot';
import { attempt } from '../../core/text/problem';
import { isReal } from '../../core/wheels/faults';
import { AIDS } from '../../core/wheels/lessons/lessons';
import { MOVES, type Move } from '../../core/wheels/moves';
import { MAX_MOVES, readMoves, toDigits } from '../../core/wheels/notation';
import { BLANK, LAST_PIECE, SLOTS, type Position } from '../../core/wheels/position';
import { isToy, PAINT_PRESETS, PAINTS, TOYS, type Toy, type Wheels } from '../../core/wheels/toys';
import { SHORTEST, type Links } from '../model/definition';
import { checked, timelineSchema, whole, type Schema } from '../model/schemaParts';

/** The two ways to solve the wheels. */
export const WAYS = [SHORTEST, 'method'] as const;
export type Way = (typeof WAYS)[number];

export const isComplete = ({ toy, position, goal }: Wheels): boolean =>
  isReal(position, 0, toy) && isReal(goal ?? position, 0, toy);

const paintsOf = (toy: Toy) =>
  v.optional(v.pipe(v.array(v.picklist(PAINTS)), v.length(6)), [...PAINT_PRESETS[toy][0]]);

export const WHEELS_SETTINGS = {
  /** Numbers on the pieces, in place of their marks. */
  labels: v.optional(v.boolean(), false),
  notation: v.optional(v.picklist(['digits', 'letters']), 'letters'),
  /** Whether new games are played by the taught method, and not for the fewest moves. */
  byMethod: v.optional(v.boolean(), false),
  /** What a wheel does as it clicks into place. */
  vibration: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), false),
  'paints/classic': paintsOf('classic'),
  'paints/novice': paintsOf('novice'),
  'paints/challenger': paintsOf('challenger'),
  'paints/avenger': paintsOf('avenger'),
};

const position = v.pipe(v.array(whole(BLANK, LAST_PIECE)), v.length(SLOTS));

const startAndDraft = (wheels: Schema<Wheels>) => ({
  start: checked(wheels, isComplete),
  draft: timelineSchema(wheels, wheels),
});

const move = v.picklist(MOVES);
const slot = whole(0, SLOTS - 1);

const guide = v.variant('kind', [
  v.object({ kind: v.literal('turn'), solution: v.array(move) }),
  v.object({ kind: v.literal('carry'), slot, home: slot }),
  v.object({
    kind: v.literal('trick'),
    repeats: v.picklist([1, 2]),
    setUp: v.optional(v.array(move)),
  }),
  v.object({ kind: v.literal('method'), stages: whole(1), toBeat: v.optional(whole(1)) }),
]);

export const schemas = {
  ...startAndDraft(v.object({ toy: v.picklist(TOYS), position, goal: v.optional(position) })),
  move,
  variant: v.picklist(WAYS),
  options: v.object({
    list: v.nullable(v.string()),
    row: v.nullable(whole(0)),
    answer: v.optional(v.pipe(v.string(), v.regex(/^[1-4]+$/))),
    showsSearch: v.optional(v.boolean()),
  }),
  exercise: v.object({ start: position, goal: position, guide, aid: v.optional(v.picklist(AIDS)) }),
};

/** Version 1 knew only the classic, and stored bare positions. */
export const version1 = {
  ...startAndDraft(
    v.pipe(
      position,
      v.transform((pieces): Wheels => ({ toy: 'classic', position: pieces })),
    ),
  ),
  list: { key: 'batch', options: (list: string) => ({ list, row: null }) },
};

/** Stands in a link for a piece that has not been entered yet. */
const BLANK_CELL = 'x';

const cellsOf = (pieces: Position): string =>
  pieces.map((piece) => (piece === BLANK ? BLANK_CELL : piece)).join('-');

function positionIn(text: string): Position | null {
  const pieceOf = (cell: string) => (/^\d\d?$/.test(cell) ? Number(cell) : NaN);
  const pieces = text.split(/[-, ]/).map((cell) => (cell === BLANK_CELL ? BLANK : pieceOf(cell)));
  return v.is(position, pieces) ? pieces : null;
}

/** A link with no `v` is of version 1, and one with no `toy` is of the classic. */
export const link: Links<Wheels, Move, Way> = {
  async write({ start, moves, variant }) {
    if (moves.length > MAX_MOVES) return null;
    const parameters = [
      `position=${cellsOf(start.position)}`,
      start.toy !== 'classic' && `toy=${start.toy}`,
      start.goal && `goal=${cellsOf(start.goal)}`,
      moves.length > 0 && `moves=${toDigits(moves)}`,
      variant === 'method' && 'way=method',
    ];
    return parameters.filter(Boolean).join('&');
  },

  async read(query) {
    if ((query.get('v') ?? '1') !== '1') return 'version';
    const toy = query.get('toy') ?? 'classic';
    if (!isToy(toy)) return 'toy';
    const [pieces, goal] = ['position', 'goal'].map((name) => positionIn(query.get(name) ?? ''));
    if (!pieces || (query.has('goal') && !goal)) return 'position';
    const moves = attempt(() => readMoves(query.get('moves') ?? ''));
    if (!moves.ok) return 'moves';
    const start = { toy, position: pieces, ...(goal && { goal }) };
    return {
      start,
      moves: moves.value,
      ...(query.get('way') === 'method' && !goal && { variant: 'method' }),
    };
  },
};
