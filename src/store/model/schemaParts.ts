/** Pieces that the schemas of both puzzles and both versions use. */
import * as v from 'valibot';
import type { Timeline } from './timeline';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const milliseconds = v.pipe(v.number(), v.finite(), v.minValue(0));

export const source = v.union([v.string(), v.instance(Uint8Array)]);

export const checked = <Value>(
  schema: Schema<Value>,
  holds: (value: Value) => boolean,
): Schema<Value> => v.pipe(schema, v.check(holds));

export const timelineSchema = <Start, Move>(
  start: Schema<Start>,
  move: Schema<Move>,
  areLegal: (start: Start, moves: readonly Move[]) => boolean = () => true,
) =>
  checked<Timeline<Start, Move>>(
    v.object({ start, moves: v.array(move), cursor: whole(0) }),
    ({ start, moves, cursor }) => cursor <= moves.length && areLegal(start, moves),
  );
