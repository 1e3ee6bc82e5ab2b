/** What a tap on a piece does in the editor. */
import { createStore } from 'zustand/vanilla';
import * as entry from '../../core/wheels/entry';
import { isReal } from '../../core/wheels/faults';
import { BLANK, isTriangle, withPiece } from '../../core/wheels/position';
import { GOALS, type Toy } from '../../core/wheels/toys';
import { draftIn } from '../controller/state';
import type { Workspace } from '../controller/workspace';
import { entered, type Entries, type WheelsTypes } from './definition';

export type Tool =
  | { readonly kind: 'paint'; readonly colour: number; readonly refusedSlot?: number }
  | { readonly kind: 'swap'; readonly picked?: number }
  | { readonly kind: 'erase' };

/** Until one is chosen: the next colour to enter, or a swap if none is missing. */
export function toolFor(chosen: Tool | null, entries: Entries): Tool {
  const wheels = entered(entries);
  const fits = chosen?.kind !== 'paint' || entry.coloursOf(wheels.toy).includes(chosen.colour);
  if (chosen && fits) return chosen;
  const [colour] = entry.blanksIn(wheels).length > 0 ? entry.coloursLeft(wheels) : [];
  return colour === undefined ? { kind: 'swap' } : { kind: 'paint', colour };
}

export const haveSamePieces = (a: Toy, b: Toy): boolean => isReal(GOALS[a], 0, b);

export function createEditorTaps({ store, editor }: Workspace<WheelsTypes>) {
  const chosen = createStore<Tool | null>(() => null);
  const choose = (tool: Tool | null) => chosen.setState(tool, true);
  const entries = () => draftIn(store.getState()).draft;

  function paint(slot: number, colour: number): void {
    const before = entered(entries());
    const wheels = entry.withColour(before, slot, colour);
    if (!wheels) return choose({ kind: 'paint', colour, refusedSlot: slot });
    editor.replace(entry.withLastColour(wheels));
    const isUsedUp =
      entry.blanksIn(before).length > 0 && !entry.coloursLeft(wheels).includes(colour);
    choose(isUsedUp ? null : { kind: 'paint', colour });
  }

  function swap(slot: number, picked: number | undefined): void {
    const isPair = picked !== undefined && isTriangle(picked) === isTriangle(slot);
    if (isPair) editor.replace(entry.withSwap(entered(entries()), slot, picked));
    choose(isPair ? { kind: 'swap' } : { kind: 'swap', picked: slot });
  }

  /** Begins another entry, in a document of its own. */
  function clear(toy = entered(entries()).toy): void {
    editor.begin(entry.blankWheels(toy));
    choose(null);
  }

  return {
    chosen,
    choose,
    clear,

    tap(slot: number): void {
      const tool = toolFor(chosen.getState(), entries());
      const { toy, position } = entered(entries());
      if (tool.kind === 'paint') paint(slot, tool.colour);
      else if (tool.kind === 'swap') swap(slot, tool.picked);
      else editor.replace({ toy, position: withPiece(position, slot, BLANK) });
    },

    /** Keeps the pieces if the other toy has the same ones. */
    setToy(toy: Toy): void {
      const wheels = entered(entries());
      if (haveSamePieces(toy, wheels.toy)) editor.replace({ ...wheels, toy });
      else clear(toy);
    },

    startFromGoal(): void {
      const { toy } = entered(entries());
      editor.replace({ toy, position: GOALS[toy] });
      choose(null);
    },
  };
}
