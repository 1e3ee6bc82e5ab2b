/** The editor's actions. Each is one step of the draft's history. */
import { painted, placeOf, reshaped, visibleYard, type Shape } from '../../core/courtyard/draft';
import type { YardRecipe } from '../../core/courtyard/generate';
import { tileOn, type Axis, type Tile } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import type { Ask } from '../app/worker';
import type { Workspace } from '../controller/workspace';
import type { BoardState } from './boardState';
import type { CourtyardTypes } from './types';

export function createDrawing(
  { store, editor }: Workspace<CourtyardTypes>,
  board: BoardState,
  ask: Ask,
) {
  const currentDraft = () => store.getState().draft.draft;
  const brush = () => store.getState().options.brush;

  /** Everything painted between a press and its release. */
  function beginGesture(reach: 'tile' | Axis) {
    const { size } = currentDraft();
    const places = new Set<number>();
    const reached = (tile: Tile) =>
      reach === 'tile'
        ? [tile]
        : range(size).map((step) => tileOn({ axis: reach, index: tile[reach] }, step));
    const inYard = ({ row, column }: Tile) =>
      Math.min(row, column) >= 0 && Math.max(row, column) < size;
    const result = () => painted(currentDraft(), Uint32Array.from(places), brush());
    const cancel = () => board.store.setState({ preview: null });
    return {
      cancel,
      paint(tiles: readonly Tile[]): void {
        const had = places.size;
        for (const tile of tiles.filter(inYard).flatMap(reached)) places.add(placeOf(tile));
        if (places.size > had) board.store.setState({ preview: visibleYard(result()) });
      },
      end(): void {
        editor.edit(result);
        cancel();
      },
    };
  }

  return {
    beginGesture,

    paintAtCursor(reach: 'tile' | Axis): void {
      const gesture = beginGesture(reach);
      gesture.paint([board.store.getState().cursor]);
      gesture.end();
    },

    fill(): void {
      const { size } = currentDraft();
      const places = new Uint32Array(size * size).map((_, at) =>
        placeOf({ row: Math.floor(at / size), column: at % size }),
      );
      editor.edit((draft) => painted(draft, places, brush()));
    },

    clear(): void {
      const { size, colours } = currentDraft();
      editor.replace({ size, colours, tiles: new Uint16Array(size * size).fill(1) });
    },

    reshape: (change: Partial<Shape>): void =>
      editor.edit((draft) =>
        reshaped(draft, { size: draft.size, colours: draft.colours, ...change }),
      ),

    generate: (recipe: YardRecipe): void =>
      ask('generateYard', recipe, (yard) => yard && editor.replace(yard)),
  };
}
