/** What a tap on a piece does in the editor. */
import { createStore } from 'zustand/vanilla';
import * as entry from '../../core/wheels/entry';
import { isReal } from '../../core/wheels/faults';
import { BLANK, isTriangle, withPiece } from '../../core/wheels/position';
import { GOALS, type Toy, type Wheels } from '../../core/wheels/toys';
import { draftIn } from '../controller/state';
import type { Workspace } from '../controller/workspace';
import { entered, type WheelsTypes } from './definition';

export type Tool =
  | { readonly kind: 'paint'; readonly colour: number; readonly refusedSlot?: number }
  | { readonly kind: 'swap'; readonly picked?: number }
  | { readonly kind: 'erase' };

/** What the editor changes. */
export type Part = 'position' | 'goal';

/** Until one is chosen: the goal if only that is unfinished. */
export function partFor(chosen: Part | null, { toy, position, goal }: Wheels): Part {
  if (!goal) return 'position';
  return chosen ?? (isReal(position, 0, toy) && !isReal(goal, 0, toy) ? 'goal' : 'position');
}

/** The goal is edited as if it were a position, with rim marks that follow it. */
export const editedPart = (wheels: Wheels, part: Part): Wheels => ({
  ...wheels,
  position: wheels[part] ?? wheels.position,
});

/** Until one is chosen: the next colour to enter, or a swap if none is missing. */
export function toolFor(chosen: Tool | null, wheels: Wheels): Tool {
  const fits = chosen?.kind !== 'paint' || entry.coloursOf(wheels.toy).includes(chosen.colour);
  if (chosen && fits) return chosen;
  const [colour] = entry.blanksIn(wheels).length > 0 ? entry.coloursLeft(wheels) : [];
  return colour === undefined ? { kind: 'swap' } : { kind: 'paint', colour };
}

export const haveSamePieces = (a: Toy, b: Toy): boolean => isReal(GOALS[a], 0, b);

export function createEditorTaps({ store, editor }: Workspace<WheelsTypes>) {
  const chosen = createStore<Tool | null>(() => null);
  const choose = (tool: Tool | null) => chosen.setState(tool, true);
  const chosenPart = createStore<Part | null>(() => null);
  const setPart = (part: Part | null) => chosenPart.setState(part, true);
  const whole = () => entered(draftIn(store.getState()).draft);
  const part = () => partFor(chosenPart.getState(), whole());
  const edited = () => editedPart(whole(), part());

  function replace({ position }: Pick<Wheels, 'position'>): void {
    setPart(part());
    editor.replace({ ...whole(), [part()]: position });
  }

  function paint(slot: number, colour: number): void {
    const before = edited();
    const wheels = entry.withColour(before, slot, colour);
    if (!wheels) return choose({ kind: 'paint', colour, refusedSlot: slot });
    replace(entry.withLastColour(wheels));
    const isUsedUp =
      entry.blanksIn(before).length > 0 && !entry.coloursLeft(wheels).includes(colour);
    choose(isUsedUp ? null : { kind: 'paint', colour });
  }

  function swap(slot: number, picked: number | undefined): void {
    const isPair = picked !== undefined && isTriangle(picked) === isTriangle(slot);
    if (isPair) replace(entry.withSwap(edited(), slot, picked));
    choose(isPair ? { kind: 'swap' } : { kind: 'swap', picked: slot });
  }

  /** Begins another entry, in a document of its own. */
  function clear(toy = whole().toy): void {
    editor.begin(entry.blankWheels(toy));
    choose(null);
  }

  return {
    chosen,
    choose,
    chosenPart,
    setPart,
    clear,

    clearGoal(): void {
      replace(entry.blankWheels(whole().toy));
      choose(null);
    },

    tap(slot: number): void {
      const tool = toolFor(chosen.getState(), edited());
      if (tool.kind === 'paint') paint(slot, tool.colour);
      else if (tool.kind === 'swap') swap(slot, tool.picked);
      else replace({ position: withPiece(edited().position, slot, BLANK) });
    },

    /** Keeps the pieces if the other toy has the same ones. */
    setToy(toy: Toy): void {
      const wheels = whole();
      if (haveSamePieces(toy, wheels.toy)) editor.replace({ ...wheels, toy });
      else clear(toy);
    },

    startFromGoal(): void {
      replace({ position: GOALS[whole().toy] });
      choose(null);
    },
  };
}
