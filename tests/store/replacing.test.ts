// @vitest-environment happy-dom
import { describe, expect, it, vi } from 'vitest';
import { COURTYARD_INPUT, EIGHTEEN, numbersIn, SIXTEEN, WHEELS_INPUT } from '../reference/fixtures';
import { openStores } from '../reference/stores';

describe('opening a puzzle', () => {
  it('plans a yard that is on the board already', async () => {
    const { courtyard, courtyardDesk, settle } = await openStores('#/courtyard');
    courtyard.useTools.setState({ evidence: 'againstN' });
    courtyard.openYard(courtyardDesk.timeline().start);
    settle();
    expect(courtyardDesk.timeline().moves).toHaveLength(7);
    expect(courtyard.useTools.getState().evidence).toBeNull();
  });

  it('wins over an earlier paste and an earlier deal', async () => {
    const { wheels, wheelsDesk, paste, settle } = await openStores();
    paste(SIXTEEN);
    wheels.newGame('3');
    wheels.openPosition(numbersIn(EIGHTEEN));
    settle();
    expect(wheelsDesk.timeline().start).toEqual(numbersIn(EIGHTEEN));
  });

  it('deals the level that was chosen last', async () => {
    const { wheels, wheelsDesk, settle } = await openStores();
    wheels.newGame('26');
    wheels.newGame('3');
    await vi.dynamicImportSettled();
    settle();
    expect(wheelsDesk.use.getState().game.par).toBe(3);
  });
});

describe('a paste on the wheels', () => {
  it.each(['1434', '1 4 3 4', '1,4,3,4', 'L R‘ L’ r′'])('takes %s for moves', async (text) => {
    const { wheels, wheelsDesk, paste } = await openStores();
    wheels.setMode('edit');
    paste(text);
    expect(wheelsDesk.timeline().moves).toEqual([1, 4, 3, 4]);
  });

  it('takes a yard on one line for a yard', async () => {
    const { paste, settle, usePage } = await openStores();
    paste(COURTYARD_INPUT.replaceAll('\n', ' '));
    settle();
    expect(usePage.getState().puzzle).toBe('courtyard');
  });

  it('knows an export, and says where it goes', async () => {
    const { paste, exportAll, noticeTexts } = await openStores();
    paste(await exportAll());
    expect(noticeTexts()).toEqual([expect.stringContaining('Import it')]);
  });
});

describe('a list of positions', () => {
  async function withList() {
    const stores = await openStores();
    stores.paste(WHEELS_INPUT);
    stores.settle();
    return stores;
  }

  it('can be reopened after another has taken its place', async () => {
    const { wheels, paste, settle, useNotices } = await withList();
    paste(`${SIXTEEN}\n${EIGHTEEN}`);
    settle();
    useNotices.getState().at(-1).action.run();
    expect(wheels.useBatch.getState().answers).toHaveLength(3);
  });

  it('does not bury the earlier puzzle under its rows', async () => {
    const { wheels, wheelsDesk } = await withList();
    for (let click = 0; click < 20; click++) wheels.chooseRow(click % 3);
    expect(wheelsDesk.use.getState().shelf).toHaveLength(1);
  });

  it('warns when its output is not complete', async () => {
    const { wheels, noticeTexts } = await withList();
    wheels.batchOutput({ ...wheels.useBatch.getState(), answers: [''] });
    expect(noticeTexts()).toEqual([expect.stringContaining('first 1 of 3')]);
  });
});
