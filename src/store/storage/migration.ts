/**
 * Turns records of version 1 into today's. There, one record held a puzzle's board, game and draft,
 * and a second, its "shelf", held the ones that they had replaced.
 */
import { dequal } from 'dequal';
import * as v from 'valibot';
import { SETTING_SCHEMAS, settingRecord } from '../model/settings';
import type { Definition } from '../model/definition';
import { helpRecord, type Help } from '../game/helpUsed';
import { resultRecord } from '../model/results';
import { DEFINITIONS, PUZZLES } from '../app/puzzles';
import { referenceTo } from '../controller/view';
import type { DraftDocument, GameDocument, UserDocument } from '../model/records';
import type { SavedRecord } from '../documents/recordStore';
import { milliseconds, source, timelineSchema, whole, type Schema } from '../model/schemaParts';

const help = v.pipe(
  v.picklist(['none', 'coach', 'hints', 'solved']),
  v.transform((old): Help => (old === 'solved' ? 'solution' : old)),
);

const score = { level: v.string(), par: whole(1), help, milliseconds };

const settings = v.pipe(
  v.record(v.string(), v.unknown()),
  v.check((all) => v.is(v.object(SETTING_SCHEMAS), all)),
  v.transform((all) => Object.entries(all).map(([name, value]) => settingRecord(name, value, 0))),
);

const results = v.pipe(
  v.array(v.object({ ...score, puzzle: v.picklist(PUZZLES), moves: whole(1) })),
  v.transform((all) => all.map((result) => resultRecord({ ...result, day: '', byMethod: false }))),
);

function puzzleSchemas(definition: Definition, updated: number, hasList: boolean) {
  const { name: puzzle, version1, drafts } = definition;
  const timeline = timelineSchema(version1.start, definition.schemas.move, definition.areLegal);
  const current = v.object({
    mode: v.picklist(['watch', 'play', 'edit']),
    board: timeline,
    game: v.nullable(v.object({ ...score, timeline, seed: v.string(), won: v.boolean() })),
    draft: version1.draft,
  });
  type Current = v.InferOutput<typeof current>;

  /** `age` is 0 for what was on show, and grows down the shelf. */
  const header = (kind: UserDocument['kind'], age: number) => ({
    id: `${puzzle}-${kind}-${age}`,
    puzzle,
    updated: updated - age,
  });

  const draftDocument = (draft: object, age: number): DraftDocument => ({
    ...header('draft', age),
    kind: 'draft',
    draft,
  });

  const gameDocument = (game: NonNullable<Current['game']>, age: number): GameDocument => ({
    ...header('game', age),
    ...game,
    kind: 'game',
    byMethod: false,
    bySolver: game.help === 'solution',
  });

  function recordsOf({ board, game, draft }: Partial<Current>, age: number): SavedRecord[] {
    const records: SavedRecord[] = draft ? [draftDocument(draft, age)] : [];
    // Version 1 did not tell the solver's moves from a person's, so all are kept.
    if (board && (board.moves.length > 0 || !isShownBy(draft, board.start))) {
      records.push({ ...header('moves', age), kind: 'moves', timeline: board });
    }
    if (game) {
      records.push(gameDocument(game, age), helpRecord(definition, game.timeline.start, game.help));
    }
    return records;
  }

  const isShownBy = (draft: object | undefined, start: object) =>
    draft !== undefined && dequal(drafts.startOf(draft), start);

  const viewOf = ({ mode, board, game, draft }: Current): SavedRecord => ({
    kind: 'view',
    id: `view/${puzzle}`,
    puzzle,
    updated,
    mode,
    draft: referenceTo(draftDocument(draft, 0)),
    game: game && referenceTo(gameDocument(game, 0)),
    lesson: null,
    moves: isShownBy(draft, board.start) ? board.moves : [],
    cursor: board.cursor,
    detour: null,
    variant: definition.firstVariant,
    options: (hasList && version1.list?.options(header('list', 0).id)) || definition.firstOptions,
    typed: null,
  });

  const schemas: Record<string, Schema<SavedRecord[]>> = {
    [puzzle]: v.pipe(
      current,
      v.transform((all) => [...recordsOf(all, 0), viewOf(all)]),
    ),
    [`${puzzle}-shelf`]: v.pipe(
      v.array(v.partial(current)),
      v.transform((shelf) => shelf.flatMap((each, at) => recordsOf(each, shelf.length - at))),
    ),
  };
  if (version1.list) {
    schemas[version1.list.key] = v.pipe(
      v.object({ source: v.nullable(source) }),
      v.transform(({ source }): SavedRecord[] =>
        source === null ? [] : [{ ...header('list', 0), kind: 'list', source, preview: null }],
      ),
    );
  }
  return Object.entries(schemas);
}

/** Takes each record's data by its key, and names the keys whose data it could not read. */
export function migrate(stored: ReadonlyMap<string, unknown>) {
  const now = Date.now();
  const schemas = new Map<string, Schema<SavedRecord[]>>([
    ['settings', settings],
    ['results', results],
    ...Object.values(DEFINITIONS).flatMap((definition) =>
      puzzleSchemas(definition, now, stored.has(definition.version1.list?.key ?? '')),
    ),
  ]);
  const records: SavedRecord[] = [];
  const damaged: string[] = [];
  for (const [key, data] of stored) {
    const parsed = v.safeParse(schemas.get(key) ?? v.never(), data, { abortEarly: true });
    if (parsed.success) records.push(...parsed.output);
    else damaged.push(key);
  }
  return { records, damaged };
}
