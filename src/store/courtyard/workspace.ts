/** The courtyard's workspace, with what only this puzzle has. */
import { createStore } from 'zustand/vanilla';
import { colourAt, isPaintedIn, paintworkOf, witnessesOf } from '../../core/courtyard/paintwork';
import type { Line, Stroke, Tile } from '../../core/courtyard/yard';
import type { Shared } from '../controller/shared';
import { boardIn, hintDegreeIn, hintIn, isGameOver, lessonIn, modeIn } from '../controller/state';
import type { State } from '../controller/state';
import { createWorkspace } from '../controller/workspace';
import { madeMoves } from '../model/timeline';
import { courtyardDefinition, EXAMPLES, type CourtyardTypes } from './definition';
import { createDrawing } from './drawing';

/** What the board shows besides paint, none of which is saved. */
interface Marks {
  /** The tile under the keyboard's cursor. */
  readonly cursor: Tile;
  /** The last stroke that was tried and not made. */
  readonly refused: Stroke | null;
}

/** An exercise fixes the brush's colour and a hint picks it. It is never one that the yard lacks. */
function fitOptions(state: State<CourtyardTypes>, before: State<CourtyardTypes>) {
  const { options } = state;
  const isNewHint = hintIn(state) !== hintIn(before) || hintDegreeIn(state) > hintDegreeIn(before);
  const picked = lessonIn(state)?.exercise ?? (isNewHint ? hintIn(state) : undefined);
  const brush = Math.min(picked?.colour ?? options.brush, boardIn(state).start.colours);
  return brush === options.brush ? options : { ...options, brush };
}

export function createCourtyard(shared: Shared) {
  const marks = createStore<Marks>(() => ({
    cursor: { row: 0, column: 0 },
    refused: null,
  }));

  /** Marks are about one board and one brush. */
  function afterEvent(state: State<CourtyardTypes>, before: State<CourtyardTypes>): void {
    const [board, earlier] = [boardIn(state), boardIn(before)];
    const isSame = board.start === earlier.start && board.cursor === earlier.cursor;
    if (isSame && modeIn(state) === modeIn(before) && state.options === before.options) return;
    const { row, column } = marks.getState().cursor;
    const last = board.start.size - 1;
    if (Math.max(row, column) > last) {
      marks.setState({ cursor: { row: Math.min(row, last), column: Math.min(column, last) } });
    }
    if (marks.getState().refused) marks.setState({ refused: null });
  }

  const workspace = createWorkspace(courtyardDefinition, shared, { fitOptions, afterEvent });
  const { store, playback, editor } = workspace;
  const ask = shared.worker.inLane('open');
  const paintwork = () => paintworkOf(playback.timeline().start, madeMoves(playback.timeline()));
  const chooseBrush = (brush: number) => workspace.setOptions({ brush });

  return {
    ...workspace,
    board: { store: marks, chooseBrush },
    drawing: createDrawing(workspace, ask),

    /** Paints the line in the brush's colour, or records why it may not be. */
    tryLine({ axis, index }: Line): void {
      const stroke = { axis, index, colour: store.getState().options.brush };
      // A stroke that changes nothing is legal, but is nearly always a double tap.
      if (isGameOver(store.getState()) || isPaintedIn(paintwork(), stroke)) return;
      if (witnessesOf(paintwork(), stroke).length < 2) marks.setState({ refused: stroke });
      else playback.move(stroke);
    },

    takeColourOf: ({ row, column }: Tile): void => chooseBrush(colourAt(paintwork(), row, column)),

    openExample(name: keyof typeof EXAMPLES): void {
      const example = EXAMPLES[name];
      if ('seed' in example)
        ask('generateYard', example, (yard) => yard && editor.openUnsaved(yard));
      else editor.openUnsaved(example);
    },
  };
}
