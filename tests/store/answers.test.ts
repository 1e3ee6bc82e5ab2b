// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN, SOLVED } from '../reference/fixtures';
import { openStores, papersOf } from '../reference/stores';
import { CONTEST_YARD, yardFrom } from '../reference/yards';

describe('answers that are still on their way', () => {
  it('give way to a later paste', async () => {
    const app = await openStores();
    app.paste(COURTYARD_INPUT);
    app.paste(EIGHTEEN);
    app.settle();
    expect(app.usePage.getState().puzzle).toBe('wheels');
    expect(app.wheelsDesk.timeline().moves).toHaveLength(18);
  });

  it('do not put one yard’s plan on another', async () => {
    const { courtyard, courtyardDesk, settle } = await openStores('#/courtyard');
    const other = yardFrom([
      [1, 2],
      [2, 1],
    ]);
    courtyard.watchColour(1);
    courtyard.openYard(CONTEST_YARD);
    courtyard.openYard(other);
    settle();
    expect(courtyardDesk.timeline()).toEqual({ start: other, moves: [], cursor: 0 });
    expect(courtyard.useFindings.getState().analysis).toMatchObject({ yard: other, strokes: 0 });
  });

  it('do not start a game once the player has left for another mode', async () => {
    const { wheels, wheelsDesk, settle } = await openStores();
    wheels.setMode('play');
    wheels.setMode('edit');
    settle();
    expect(papersOf(wheelsDesk)).toMatchObject({ mode: 'edit', game: null });
  });

  it('stop at a cancelled batch, which can go on in order', async () => {
    const { wheels, load, settle } = await openStores();
    const output = () => wheels.batchOutput(wheels.useBatch.getState());
    load([SOLVED, SIXTEEN, EIGHTEEN].join('\n'));
    settle();
    const whole = output();
    wheels.useBatch.setState({ answers: [''] });
    wheels.continueBatch();
    wheels.cancelBatch();
    settle();
    expect(output()).toBe('PUZZLE ALREADY SOLVED\n');
    wheels.continueBatch();
    settle();
    expect(output()).toBe(whole);
  });
});
