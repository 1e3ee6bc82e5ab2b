/** The editor's actions. Each is one step of the draft's history. */
import { painted, placeOf, reshaped, type Shape } from '../../core/courtyard/draft';
import type { YardRecipe } from '../../core/courtyard/generate';
import { tileOn, type Axis, type Tile } from '../../core/courtyard/yard';
import { range } from '../../core/lists';
import { draftIn } from '../controller/state';
import type { Workspace } from '../controller/workspace';
import type { Ask } from '../model/definition';
import type { CourtyardTypes } from './definition';

export function createDrawing({ store, editor, gesture }: Workspace<CourtyardTypes>, ask: Ask) {
  const currentDraft = () => draftIn(store.getState()).draft;
  const brush = () => store.getState().options.brush;

  /** Everything painted between a press and its release, unless another event ends it sooner. */
  function beginGesture(reach: 'tile' | Axis) {
    gesture.begin();
    const { size } = currentDraft();
    const places = new Set<number>();
    const reached = (tile: Tile) =>
      reach === 'tile'
        ? [tile]
        : range(size).map((step) => tileOn({ axis: reach, index: tile[reach] }, step));
    const inYard = ({ row, column }: Tile) =>
      Math.min(row, column) >= 0 && Math.max(row, column) < size;
    return {
      cancel: gesture.cancel,
      end: () => gesture.end(),
      paint(tiles: readonly Tile[]): void {
        const had = places.size;
        for (const tile of tiles.filter(inYard).flatMap(reached)) places.add(placeOf(tile));
        if (places.size === had || !store.getState().gesture) return;
        gesture.draw(painted(currentDraft(), Uint32Array.from(places), brush()));
      },
    };
  }

  return {
    beginGesture,

    paintAt(tile: Tile, reach: 'tile' | Axis): void {
      const { paint, end } = beginGesture(reach);
      paint([tile]);
      end();
    },

    fill: (): void =>
      editor.edit((draft) => {
        const { size } = draft;
        const places = new Uint32Array(size * size).map((_, at) =>
          placeOf({ row: Math.floor(at / size), column: at % size }),
        );
        return painted(draft, places, brush());
      }),

    /** Begins another drawing, in a document of its own. */
    clear(): void {
      const { size, colours } = currentDraft();
      editor.begin({ size, colours, tiles: new Uint16Array(size * size).fill(1) });
    },

    reshape: (change: Partial<Shape>): void =>
      editor.edit((draft) =>
        reshaped(draft, { size: draft.size, colours: draft.colours, ...change }),
      ),

    generate: (recipe: YardRecipe): void =>
      ask('generateYard', recipe, (yard) => yard && editor.replace(yard)),
  };
}
