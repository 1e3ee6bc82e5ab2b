/** Everything that is saved. Documents are what people make, and facts have one right value each. */
import { dequal } from 'dequal';
import type { Puzzle } from '../../core/input';
import type { Source } from '../../core/text/decode';
import { SHORTEST } from './definition';
import type { Lesson, PuzzleTypes, TimelineOf } from './definition';

/** Random digits and letters, five bits to each. */
export const randomId = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 32).toString(32),
  ).join('');

/** Short enough to read out to a friend. */
export const randomSeed = (): string => randomId(8);

interface Header {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** When its owner last changed it. 0 for one that has only been looked at, and is not saved. */
  readonly updated: number;
}

export const newHeader = (puzzle: Puzzle, id = randomId()): Header => ({ id, puzzle, updated: 0 });

/** A drawn yard or an entered position, with its history. */
export interface DraftDocument<T extends PuzzleTypes = PuzzleTypes> extends Header {
  readonly kind: 'draft';
  readonly draft: T['draft'];
}

/** From least to most. Only games of versions 1 and 2 have `coach`. */
export const HELPS = ['none', 'coach', 'hints', 'solution'] as const;
export type Help = (typeof HELPS)[number];

export const DAILY_LEVEL = 'daily';
export const OWN_LEVEL = 'own';

/** What a game and its result have in common. */
export interface Score {
  readonly level: string;
  readonly way: string;
  /** The fewest moves that finish the puzzle. */
  readonly par: number;
  readonly help: Help;
  /** How many moves were undone. Null where an earlier version did not count them. */
  readonly takeBacks: number | null;
  /** Of a game, the time played up to when it was last saved. */
  readonly milliseconds: number;
}

/** A friend's win of the same puzzle, from a link. */
export interface Challenge<T extends PuzzleTypes = PuzzleTypes> extends Omit<
  Score,
  'level' | 'par'
> {
  readonly moves: readonly T['move'][];
}

export interface GameDocument<T extends PuzzleTypes = PuzzleTypes> extends Header, Score {
  readonly kind: 'game';
  readonly timeline: TimelineOf<T>;
  /** The time played when each move was made. Empty where an earlier version did not keep it. */
  readonly times: readonly number[];
  /** Empty if the game was not dealt. */
  readonly seed: string;
  readonly begun: number;
  /** The timeline ends in a finished board, though a review may have moved the cursor back. */
  readonly won: boolean;
  /** Whether the timeline's last moves are the solver's. Such a win is nobody's result. */
  readonly bySolver: boolean;
  /** If the ladder dealt it: whether as a new puzzle, or as a missed one in disguise. */
  readonly ladder: 'new' | 'again' | null;
  readonly challenge: Challenge<T> | null;
}

export const isUnderWay = (game: GameDocument | null): boolean =>
  game !== null && !game.won && game.timeline.moves.length > 0;

/** Moves that somebody made in Watch, off the solution. */
export interface MovesDocument<T extends PuzzleTypes = PuzzleTypes> extends Header {
  readonly kind: 'moves';
  readonly timeline: TimelineOf<T>;
}

/** Many puzzles in one input, as it was given. Their answers are worked out again on opening. */
export interface ListDocument<T extends PuzzleTypes = PuzzleTypes> extends Header {
  readonly kind: 'list';
  readonly source: Source;
  readonly preview: { readonly count: number; readonly first: T['start'] } | null;
}

/** The two texts of "Check my program". */
export interface CheckDocument extends Header {
  readonly kind: 'check';
  readonly input: string;
  readonly output: string;
}

export type UserDocument<T extends PuzzleTypes = PuzzleTypes> =
  DraftDocument<T> | GameDocument<T> | MovesDocument<T> | ListDocument<T> | CheckDocument;

/** The best result of one level or day, with one kind of help and one way to play. */
export interface ResultRecord extends Header, Score {
  readonly kind: 'result';
  /** The date of a puzzle of the day, and otherwise empty. */
  readonly day: string;
  readonly moves: number;
  /** Of a puzzle of the day, by how many minutes the player's clock was behind UTC. */
  readonly zone?: number;
}

/** A puzzle's finished games. As text they cost start-up nothing, and are read when Play opens. */
export interface HistoryRecord extends Header {
  readonly kind: 'history';
  /** A line for each game, which begins with the time of its end. */
  readonly games: string;
}

export const MAX_HISTORY = 5000;

/** The history with another's games too, so that no tab or import loses any. The latest are kept. */
export function withGamesOf(other: SavedRecord | undefined, history: HistoryRecord): HistoryRecord {
  const lines = `${other?.kind === 'history' ? other.games : ''}\n${history.games}`.split('\n');
  const sorted = [...new Set(lines)].filter(Boolean).toSorted((a, b) => parseInt(a) - parseInt(b));
  const games = sorted.slice(-MAX_HISTORY).join('\n');
  return games === history.games ? history : { ...history, games };
}

export interface SettingRecord extends Omit<Header, 'puzzle'> {
  readonly kind: 'setting';
  readonly name: string;
  readonly value: unknown;
}

/** Says that an exercise has been done. With one for each, two tabs' progress merges. */
export interface ExerciseRecord extends Omit<Header, 'puzzle'> {
  readonly kind: 'exercise';
}

export const MODES = ['watch', 'play', 'edit', 'learn'] as const;
export type Mode = (typeof MODES)[number];

export type Reference = Pick<Header, 'id' | 'updated'>;

/** Watch's moves and its place in them, without their start. */
export interface Place<T extends PuzzleTypes = PuzzleTypes> {
  readonly moves: readonly T['move'][];
  readonly cursor: number;
  readonly own: number;
  readonly variant: T['variant'];
}

/** What a puzzle has on screen, in a form that outlasts a reload. */
export interface ViewRecord<T extends PuzzleTypes = PuzzleTypes> extends Header, Place<T> {
  readonly kind: 'view';
  readonly mode: Mode;
  /** A document that is not saved has no record to refer to, so it is here whole. */
  readonly draft: Reference | DraftDocument<T>;
  readonly game: Reference | GameDocument<T> | null;
  readonly lesson: Lesson<T> | null;
  readonly left: readonly Place<T>[];
  readonly options: T['options'];
  readonly typed: string | null;
}

export type SavedRecord =
  UserDocument | SettingRecord | ResultRecord | HistoryRecord | ExerciseRecord | ViewRecord;

export type RecordMap = ReadonlyMap<string, SavedRecord>;

/** Why stored data cannot be opened. */
export type Flaw = 'damaged' | 'newer';
export type ImportFault = Flaw | 'foreign' | 'unreadable' | 'too-large';
export type ExportContents = readonly SavedRecord[] | ImportFault;

const DOCUMENT_KINDS: readonly SavedRecord['kind'][] = ['draft', 'game', 'moves', 'list', 'check'];

export const isDocument = (record: SavedRecord): record is UserDocument =>
  DOCUMENT_KINDS.includes(record.kind);

/** Newest first. */
export const documentsIn = (records: RecordMap): UserDocument[] =>
  [...records.values()].filter(isDocument).toSorted((a, b) => b.updated - a.updated);

/** Time on a game's clock is no difference. */
export const sameContent = (a: UserDocument, b: UserDocument): boolean =>
  dequal(
    { ...a, id: '', updated: 0, milliseconds: 0 },
    { ...b, id: '', updated: 0, milliseconds: 0 },
  );

export type Result = Score & { readonly moves: number };

/** By moves above the fewest, take-backs and time. In any other way of playing, by time alone. */
export function bestFirst(a: Result, b: Result): number {
  const surplus = a.moves - a.par - (b.moves - b.par);
  const skill = a.way === SHORTEST ? surplus || (a.takeBacks ?? 0) - (b.takeBacks ?? 0) : 0;
  return skill || a.milliseconds - b.milliseconds;
}

/** Above 0 if `a` is the one to keep of two records with one id, and 0 if either will do. */
export function preference(a: SavedRecord, b: SavedRecord): number {
  if (a.kind === 'result' && b.kind === 'result') return bestFirst(b, a);
  const longerPlayed = a.kind === 'game' && b.kind === 'game' ? a.milliseconds - b.milliseconds : 0;
  return a.updated - b.updated || longerPlayed;
}

const sizes = new WeakMap<object, number>();

/** Roughly. Records and their parts never change, so each is measured once. */
export function bytesIn(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 8;
  if (ArrayBuffer.isView(value)) return value.byteLength;
  const size =
    sizes.get(value) ?? Object.values(value).reduce<number>((sum, part) => sum + bytesIn(part), 0);
  sizes.set(value, size);
  return size;
}
