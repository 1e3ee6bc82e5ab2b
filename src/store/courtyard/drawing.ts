import * as drafts from '../../core/courtyard/draft';
import type { Draft, Shape } from '../../core/courtyard/draft';
import type { YardRecipe } from '../../core/courtyard/generate';
import { tileOn, type Axis, type Tile } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { solver } from '../app/worker';
import { timelineOf } from '../workspace/timeline';
import { courtyardDesk, papersFor } from './desk';
import { useTools } from './tools';

const currentDraft = () => courtyardDesk.use.getState().draft;

function showDraft(draft: Draft): void {
  if (draft === currentDraft()) return;
  courtyardDesk.put({ draft, board: timelineOf(drafts.visibleYard(draft)) });
}

/** Everything painted between a press and its release is one step of the history. */
export function beginGesture(reach: 'tile' | Axis) {
  const before = currentDraft();
  const { brush } = useTools.getState();
  const places = new Set<number>();
  const reached = (tile: Tile) =>
    reach === 'tile'
      ? [tile]
      : range(before.size).map((step) => tileOn({ axis: reach, index: tile[reach] }, step));
  const inYard = ({ row, column }: Tile) =>
    Math.min(row, column) >= 0 && Math.max(row, column) < before.size;
  return {
    paint(tiles: readonly Tile[]): void {
      const had = places.size;
      for (const tile of tiles.filter(inYard).flatMap(reached)) places.add(drafts.placeOf(tile));
      if (places.size > had) showDraft(drafts.painted(before, Uint32Array.from(places), brush));
    },
    cancel: () => showDraft(before),
  };
}

export function fillYard(): void {
  const draft = currentDraft();
  const { size } = draft;
  const places = new Uint32Array(size * size).map((_, at) =>
    drafts.placeOf({ row: Math.floor(at / size), column: at % size }),
  );
  showDraft(drafts.painted(draft, places, useTools.getState().brush));
}

export function reshape(change: Partial<Shape>): void {
  const draft = currentDraft();
  showDraft(drafts.reshaped(draft, { size: draft.size, colours: draft.colours, ...change }));
}

/** Before a yard's first edit lies the drawing that it replaced, if it was made in the editor. */
export const canUndoEdit = ({ draft, shelf }: ReturnType<typeof courtyardDesk.use.getState>) =>
  draft.done.length > 0 || (shelf.at(-1)?.mode === 'edit' && shelf.at(-1)?.draft !== undefined);

export function stepEdits(direction: 1 | -1): void {
  const state = courtyardDesk.use.getState();
  if (direction > 0) showDraft(drafts.redone(state.draft));
  else if (state.draft.done.length > 0) showDraft(drafts.undone(state.draft));
  else if (canUndoEdit(state)) courtyardDesk.bringBack();
}

export function generate(recipe: YardRecipe, mode: 'watch' | 'edit'): void {
  // In the lane of pastes and files, so that the latest of them all wins.
  solver.ask('read', 'generateYard', recipe, {
    end(yard) {
      if (yard) courtyardDesk.replace({ mode, ...papersFor(yard) }, (t) => t.shell.loaded);
    },
  });
}
