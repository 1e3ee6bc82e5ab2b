/**
 * A yard being drawn. It is a window on a *sheet* that only ever grows, so lowering N or K hides
 * tiles and colours without losing them. An edit records only the tiles that it changed.
 */
import { sameItems } from '../lists';
import { MAX_SIZE, type Tile, type Yard } from './yard';

export type Shape = Pick<Yard, 'size' | 'colours'>;

export type Edit =
  /** `places` hold row × MAX_SIZE + column, which stays true when the sheet grows. */
  | { kind: 'paint'; colour: number; places: Uint32Array; before: Uint16Array }
  | { kind: 'reshape'; before: Shape; after: Shape }
  | { kind: 'replace'; before: Drawing; after: Drawing };

export interface Drawing extends Shape {
  readonly sheet: Yard;
}

export interface Draft extends Drawing {
  readonly done: readonly Edit[];
  readonly undone: readonly Edit[];
}

/** The oldest edits are forgotten beyond either of these. */
const MAX_EDITS = 500;
const MAX_HISTORY_BYTES = 64e6;

function bytesIn(edit: Edit): number {
  if (edit.kind === 'reshape') return 0;
  if (edit.kind === 'paint') return edit.places.byteLength + edit.before.byteLength;
  return edit.before.sheet.tiles.byteLength + edit.after.sheet.tiles.byteLength;
}

const drawingOf = (sheet: Yard): Drawing => ({ size: sheet.size, colours: sheet.colours, sheet });

export const draftOf = (yard: Yard): Draft => ({ ...drawingOf(yard), done: [], undone: [] });

/** The top left corner of a yard at another size. New tiles have colour 1. */
function resized(yard: Yard, size: number): Uint16Array {
  const tiles = new Uint16Array(size * size).fill(1);
  const common = Math.min(size, yard.size);
  for (let row = 0; row < common; row++) {
    tiles.set(yard.tiles.subarray(row * yard.size, row * yard.size + common), row * size);
  }
  return tiles;
}

/** Colours above K wrap round, which keeps more of a drawing than merging them into one. */
export function visibleYard({ sheet, size, colours }: Draft): Yard {
  if (size === sheet.size && colours === sheet.colours) return sheet;
  return { size, colours, tiles: resized(sheet, size).map((tile) => 1 + ((tile - 1) % colours)) };
}

export const placeOf = ({ row, column }: Tile): number => row * MAX_SIZE + column;

const indexIn = (sheet: Yard, place: number): number =>
  Math.floor(place / MAX_SIZE) * sheet.size + (place % MAX_SIZE);

function applied(draft: Draft, edit: Edit, forwards: boolean): Draft {
  const { sheet } = draft;
  if (edit.kind === 'replace') return { ...draft, ...(forwards ? edit.after : edit.before) };
  if (edit.kind === 'reshape') {
    const shape = forwards ? edit.after : edit.before;
    const size = Math.max(sheet.size, shape.size);
    const tiles = size === sheet.size ? sheet.tiles : resized(sheet, size);
    const colours = Math.max(sheet.colours, shape.colours);
    return { ...draft, ...shape, sheet: { size, colours, tiles } };
  }
  const tiles = sheet.tiles.slice();
  edit.places.forEach((place, at) => {
    tiles[indexIn(sheet, place)] = forwards ? edit.colour : edit.before[at];
  });
  return { ...draft, sheet: { ...sheet, tiles } };
}

function committed(draft: Draft, edit: Edit): Draft {
  let remembered = 0;
  const edits = [...draft.done, edit].slice(-MAX_EDITS);
  const tooOld = edits.findLastIndex((each) => {
    remembered += bytesIn(each);
    return remembered > MAX_HISTORY_BYTES;
  });
  return { ...applied(draft, edit, true), done: edits.slice(tooOld + 1), undone: [] };
}

/** One edit, or none if every tile has the colour already. */
export function painted(draft: Draft, wanted: Uint32Array, colour: number): Draft {
  const colourAt = (place: number) => draft.sheet.tiles[indexIn(draft.sheet, place)];
  const places = wanted.filter((place) => colourAt(place) !== colour);
  if (places.length === 0) return draft;
  const before = new Uint16Array(places.length).map((_, at) => colourAt(places[at]));
  return committed(draft, { kind: 'paint', colour, places, before });
}

export function reshaped(draft: Draft, after: Shape): Draft {
  const before = { size: draft.size, colours: draft.colours };
  if (before.size === after.size && before.colours === after.colours) return draft;
  return committed(draft, { kind: 'reshape', before, after });
}

/** One edit, or none if the draft shows that yard already. */
export function replaced(draft: Draft, yard: Yard): Draft {
  const { size, colours, sheet } = draft;
  if (colours === yard.colours && sameItems(visibleYard(draft).tiles, yard.tiles)) return draft;
  const before = { size, colours, sheet };
  return committed(draft, { kind: 'replace', before, after: drawingOf(yard) });
}

export function undone(draft: Draft): Draft {
  const edit = draft.done.at(-1);
  if (!edit) return draft;
  const done = draft.done.slice(0, -1);
  return { ...applied(draft, edit, false), done, undone: [...draft.undone, edit] };
}

export function redone(draft: Draft): Draft {
  const edit = draft.undone.at(-1);
  if (!edit) return draft;
  const rest = draft.undone.slice(0, -1);
  return { ...applied(draft, edit, true), done: [...draft.done, edit], undone: rest };
}

/** Every tile on the straight way between two, so that a fast drag leaves no gap. */
export function tilesBetween(from: Tile, to: Tile): Tile[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / (steps || 1)),
    column: Math.round(from.column + ((to.column - from.column) * step) / (steps || 1)),
  }));
}
