/** The courtyard's workspace, with what only this puzzle has. */
import { colourAt, isPaintedIn, paintworkOf, witnessesOf } from '../../core/courtyard/paintwork';
import type { Line, Tile } from '../../core/courtyard/yard';
import type { SharedStores } from '../controller/shared';
import { subscribe } from '../subscribe';
import { hintIn, isGameOver, type WorkspaceState } from '../controller/state';
import { madeMoves } from '../model/timeline';
import { createWorkspace } from '../controller/workspace';
import { courtyardDefinition } from './definition';
import { createDrawing } from './drawing';
import { EXAMPLES } from './examples';
import { createBoardState } from './boardState';
import type { CourtyardTypes } from './types';

const exerciseIn = ({ mode, lesson }: WorkspaceState<CourtyardTypes>) =>
  mode === 'learn' ? lesson?.exercise : undefined;

export function createCourtyard(shared: SharedStores) {
  const workspace = createWorkspace(courtyardDefinition, shared);
  const { store, playback, editor } = workspace;
  const ask = shared.worker.inLane('open');
  const board = createBoardState(workspace);
  const paintwork = () => paintworkOf(playback.timeline().start, madeMoves(playback.timeline()));

  return {
    ...workspace,
    board,
    drawing: createDrawing(workspace, board, ask),

    /** Paints the line in the brush's colour, or records why it may not be. */
    tryLine({ axis, index }: Line): void {
      const stroke = { axis, index, colour: store.getState().options.brush };
      // A stroke that changes nothing is legal, but is nearly always a double tap.
      if (isGameOver(store.getState()) || isPaintedIn(paintwork(), stroke)) return;
      const count = witnessesOf(paintwork(), stroke).length;
      if (count < 2) board.store.setState({ refused: { stroke, count } });
      else playback.move(stroke);
    },

    takeColourOf: ({ row, column }: Tile): void =>
      board.chooseBrush(colourAt(paintwork(), row, column)),

    openExample(name: keyof typeof EXAMPLES): void {
      const example = EXAMPLES[name];
      if ('seed' in example)
        ask('generateYard', example, (yard) => yard && editor.openUnsaved(yard));
      else editor.openUnsaved(example);
    },

    start(signal: AbortSignal): void {
      board.start(signal);
      workspace.start(signal);
      subscribe(store, signal, (state, before) => {
        const hint = hintIn(state);
        if (hint && hint !== hintIn(before)) board.chooseBrush(hint.colour);
        const exercise = exerciseIn(state);
        if (exercise && exercise !== exerciseIn(before)) board.chooseBrush(exercise.colour);
      });
    },
  };
}
