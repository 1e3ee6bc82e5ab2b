/** The courtyard's workspace, with what only this puzzle has. */
import { colourAt, isPaintedIn, paintworkOf, witnessesOf } from '../../core/courtyard/paintwork';
import type { Line, Tile } from '../../core/courtyard/yard';
import type { Services } from '../app/services';
import { subscribe } from '../subscribe';
import { hintIn, isGameOver, type WorkspaceState } from '../workspace/state';
import { madeMoves } from '../workspace/timeline';
import { createWorkspace } from '../workspace/workspace';
import { courtyardDefinition } from './definition';
import { createDrawing } from './drawing';
import { EXAMPLES } from './examples';
import { createTools } from './tools';
import type { CourtyardTypes } from './types';

const exerciseIn = ({ mode, lesson }: WorkspaceState<CourtyardTypes>) =>
  mode === 'learn' ? lesson?.exercise : undefined;

export function createCourtyard(services: Services) {
  const workspace = createWorkspace(courtyardDefinition, services);
  const { store, playback, editor } = workspace;
  const ask = services.worker.inLane('open');
  const tools = createTools(workspace);
  const paintwork = () => paintworkOf(playback.timeline().start, madeMoves(playback.timeline()));

  return {
    ...workspace,
    tools,
    drawing: createDrawing(workspace, tools, ask),

    /** Paints the line in the brush's colour, or records why it may not be. */
    tryLine({ axis, index }: Line): void {
      const stroke = { axis, index, colour: store.getState().options.brush };
      // A stroke that changes nothing is legal, but is nearly always a double tap.
      if (isGameOver(store.getState()) || isPaintedIn(paintwork(), stroke)) return;
      const count = witnessesOf(paintwork(), stroke).length;
      if (count < 2) tools.store.setState({ refused: { stroke, count } });
      else playback.move(stroke);
    },

    takeColourOf: ({ row, column }: Tile): void =>
      tools.chooseBrush(colourAt(paintwork(), row, column)),

    openExample(name: keyof typeof EXAMPLES): void {
      const example = EXAMPLES[name];
      if ('seed' in example) ask('generateYard', example, (yard) => yard && editor.look(yard));
      else editor.look(example);
    },

    start(signal: AbortSignal): void {
      tools.start(signal);
      workspace.start(signal);
      subscribe(store, signal, (state, before) => {
        const hint = hintIn(state);
        if (hint && hint !== hintIn(before)) tools.chooseBrush(hint.colour);
        const exercise = exerciseIn(state);
        if (exercise && exercise !== exerciseIn(before)) tools.chooseBrush(exercise.colour);
      });
    },
  };
}
