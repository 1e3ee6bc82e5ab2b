/** Version 1 of everything that is stored. Whatever passes here, the app can open. */
import * as v from 'valibot';
import type { Draft } from '../../core/courtyard/draft';
import { allLegal } from '../../core/courtyard/paintwork';
import { AXES, MAX_COLOURS, MAX_SIZE } from '../../core/courtyard/yard';
import { isReal } from '../../core/wheels/faults';
import { MOVES } from '../../core/wheels/moves';
import { LAST_PIECE, SLOTS, type Position } from '../../core/wheels/position';
import { MODES } from '../workspace/state';
import { HELPS } from '../game/results';
import { SPEEDS } from '../app/settings';
import type { Timeline } from '../workspace/timeline';

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

type Schema<Value> = v.GenericSchema<unknown, Value>;

const holding = <Value>(schema: Schema<Value>, holds: (value: Value) => boolean): Schema<Value> =>
  v.pipe(schema, v.check(holds));

const timeline = <Start, Move>(start: Schema<Start>, move: Schema<Move>) =>
  holding<Timeline<Start, Move>>(
    v.object({ start, moves: v.array(move), cursor: whole(0) }),
    ({ moves, cursor }) => cursor <= moves.length,
  );

const score = {
  level: v.string(),
  par: whole(1),
  help: v.picklist(HELPS),
  milliseconds: v.pipe(v.number(), v.minValue(0)),
};

const game = <Played>(played: Schema<Played>) =>
  v.nullable(v.object({ ...score, timeline: played, seed: v.string(), won: v.boolean() }));

export const settings = v.object({
  theme: v.picklist(['system', 'light', 'dark']),
  language: v.picklist(['system', 'en', 'ru']),
  labels: v.boolean(),
  notation: v.picklist(['digits', 'letters']),
  coach: v.boolean(),
  speed: v.picklist(SPEEDS),
});

export const results = v.array(
  v.object({ ...score, puzzle: v.picklist(['courtyard', 'wheels']), moves: whole(1) }),
);

const pieces: Schema<Position> = v.pipe(v.array(whole(0, LAST_PIECE)), v.length(SLOTS));
const turns = timeline(holding(pieces, isReal), v.picklist(MOVES));

export const wheels = v.object({
  mode: v.picklist(MODES),
  board: turns,
  game: game(turns),
  draft: timeline(pieces, pieces),
});

export const wheelsShelf = v.array(v.partial(wheels));

export const batch = v.object({
  source: v.nullable(v.union([v.string(), v.instance(Uint8Array)])),
  answers: v.array(v.nullable(v.pipe(v.string(), v.regex(/^[1-4]*$/)))),
});

const colour = whole(1, MAX_COLOURS);
const shape = { size: whole(1, MAX_SIZE), colours: colour };

const yard = holding(
  v.object({ ...shape, tiles: v.instance(Uint16Array) }),
  ({ size, colours, tiles }) =>
    tiles.length === size * size && tiles.every((tile) => tile >= 1 && tile <= colours),
);

const strokes = holding(
  timeline(yard, v.object({ axis: v.picklist(AXES), index: whole(0), colour })),
  ({ start, moves }) => allLegal(start, moves),
);

const edit = v.union([
  v.object({
    kind: v.literal('paint'),
    colour,
    places: v.instance(Uint32Array),
    before: v.instance(Uint16Array),
  }),
  v.object({ kind: v.literal('reshape'), before: v.object(shape), after: v.object(shape) }),
]);

function fitsSheet({ sheet, size, colours, done, undone }: Draft): boolean {
  const isColour = (value: number) => value >= 1 && value <= sheet.colours;
  const editsFit = [...done, ...undone].every(
    (each) =>
      each.kind === 'reshape' ||
      (isColour(each.colour) &&
        each.before.length === each.places.length &&
        each.before.every(isColour)),
  );
  return editsFit && size <= sheet.size && colours <= sheet.colours;
}

export const courtyard = v.object({
  mode: v.picklist(MODES),
  board: strokes,
  game: game(strokes),
  draft: holding<Draft>(
    v.object({ ...shape, sheet: yard, done: v.array(edit), undone: v.array(edit) }),
    fitsSheet,
  ),
});

export const courtyardShelf = v.array(v.partial(courtyard));
