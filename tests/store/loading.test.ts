import { describe, expect, it } from 'vitest';
import { solutionIn } from '../../src/store/controller/state';
import { classic, exportOf, kindsIn, openRecent, paste } from '../harness/actions';
import { stateOf, wheelsLink } from '../harness/actions';
import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN, SOLVED } from '../harness/fixtures';
import { WHEELS_INPUT, WHEELS_OUTPUT } from '../harness/fixtures';
import { openTab } from '../harness/tab';
import { CONTEST_YARD, yardFrom } from '../harness/yards';

describe('an answer that is still on its way', () => {
  it('gives way to a later paste', async () => {
    const tab = await openTab();
    tab.loading.paste(COURTYARD_INPUT);
    paste(tab, EIGHTEEN);
    expect(tab.page.getState().puzzle).toBe('wheels');
    expect(tab.wheels.playback.timeline().moves).toHaveLength(18);
  });

  it('gives way to an example, whether it is a paste or a deal', async () => {
    const { wheels, loading, work } = await openTab();
    for (const ask of [() => loading.paste(SIXTEEN), () => wheels.games.deal('3')]) {
      ask();
      wheels.editor.openUnsaved(classic(EIGHTEEN));
      work();
      expect(wheels.playback.timeline().start).toEqual(classic(EIGHTEEN));
    }
  });

  it('does not put one yard’s plan on another', async () => {
    const { courtyard, work } = await openTab('#/courtyard');
    const other = yardFrom([
      [1, 2],
      [2, 1],
    ]);
    courtyard.setVariant(1);
    courtyard.editor.openUnsaved(CONTEST_YARD);
    courtyard.editor.openUnsaved(other);
    work();
    expect(courtyard.playback.timeline()).toEqual({ start: other, moves: [], cursor: 0 });
    expect(solutionIn(courtyard.store.getState()).strokes).toBe(0);
  });

  it('does not start a game once the player has left for another mode', async () => {
    const { wheels, work } = await openTab();
    wheels.setMode('play');
    wheels.setMode('edit');
    work();
    expect(stateOf(wheels)).toMatchObject({ mode: 'edit', game: null });
  });

  it('gives way to the level that was chosen last', async () => {
    const { wheels, workers, settle } = await openTab();
    wheels.games.deal('26');
    workers[0].work();
    wheels.games.deal('3');
    await settle();
    expect(stateOf(wheels).game.par).toBe(3);
  });
});

describe('a yard that is on show already', () => {
  it('is planned when it is opened again', async () => {
    const { courtyard, work } = await openTab('#/courtyard');
    courtyard.editor.openUnsaved(courtyard.playback.timeline().start);
    work();
    expect(courtyard.playback.timeline().moves).toHaveLength(7);
  });
});

describe('a paste on the wheels', () => {
  it.each(['1434', '1 4 3 4', '1,4,3,4', 'L R‘ L’ r′'])('takes %s for moves', async (text) => {
    const tab = await openTab();
    tab.wheels.setMode('edit');
    paste(tab, text);
    const { mode, watched, own } = stateOf(tab.wheels);
    expect([mode, watched.moves.slice(0, own)]).toEqual(['watch', [1, 4, 3, 4]]);
  });

  it('takes a yard on one line for a yard', async () => {
    const tab = await openTab();
    paste(tab, COURTYARD_INPUT.replaceAll('\n', ' '));
    expect(tab.page.getState().puzzle).toBe('courtyard');
  });

  it('finds a link among words', async () => {
    const tab = await openTab();
    paste(tab, `Try this (${wheelsLink(EIGHTEEN)}).`);
    await tab.settle();
    expect(stateOf(tab.wheels).watched.start).toEqual(classic(EIGHTEEN));
  });

  it('knows an export, and says where it goes', async () => {
    const tab = await openTab();
    paste(tab, await exportOf(tab));
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('Import it')]);
  });

  it('is kept in Recent, once however often it is pasted', async () => {
    const tab = await openTab();
    for (const text of [EIGHTEEN, SOLVED, EIGHTEEN]) paste(tab, text);
    const starts = tab.documents().map(({ draft }) => draft.start);
    expect(starts).toEqual([EIGHTEEN, SOLVED].map(classic));
  });
});

describe('a list of positions', () => {
  async function withList() {
    const tab = await openTab();
    paste(tab, WHEELS_INPUT);
    return tab;
  }

  it('can be reopened after another has taken its place', async () => {
    const tab = await withList();
    const [first] = tab.documents();
    paste(tab, `${SIXTEEN}\n${EIGHTEEN}`);
    tab.wheels.openDocument(first);
    tab.work();
    expect(tab.wheels.list.output()).toBe(WHEELS_OUTPUT);
  });

  it('is one document, however many of its rows are looked at', async () => {
    const tab = await withList();
    for (let click = 0; click < 20; click++) tab.wheels.list.chooseRow(click % 3);
    tab.work();
    expect(kindsIn(tab)).toEqual(['list']);
  });

  it('keeps its row through a reload, and stays in Recent when it is closed', async () => {
    const before = await withList();
    before.wheels.list.chooseRow(2);
    const tab = await before.reload();
    expect(stateOf(tab.wheels)).toMatchObject({
      options: { row: 2 },
      watched: { start: classic(EIGHTEEN) },
    });
    tab.wheels.list.close();
    expect(tab.wheels.list.output()).toBe('');
    openRecent(tab, 'list');
    expect(tab.wheels.list.output()).toBe(WHEELS_OUTPUT);
  });

  it('stops when it is cancelled, says that its output is partial, and goes on in order', async () => {
    const tab = await withList();
    const { list } = tab.wheels;
    list.store.setState({ answers: [''] });
    list.resume();
    list.stop();
    tab.work();
    expect(list.output()).toBe('PUZZLE ALREADY SOLVED\n');
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('first 1 of 3')]);
    list.resume();
    tab.work();
    expect(list.output()).toBe(WHEELS_OUTPUT);
  });
});

describe('a worker that cannot load', () => {
  /** Each new worker dies at once, for as long as the page starts another. */
  function failToLoad({ workers }) {
    for (let tries = 0; tries < 20 && !workers.at(-1).terminated; tries++) workers.at(-1).die();
  }

  it('is given up on, with an error that offers a reload', async () => {
    const tab = await openTab();
    tab.wheels.editor.openUnsaved(classic(EIGHTEEN));
    failToLoad(tab);
    expect([tab.workers.length, tab.worker.hasFailed.getState()]).toEqual([3, true]);
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('could not finish')]);
    tab.notices.find('worker').action.run();
    expect(tab.window.location.reload).toHaveBeenCalledOnce();
  });

  it('takes its error away once it answers, and solves what it had missed', async () => {
    const tab = await openTab();
    tab.wheels.editor.openUnsaved(classic(EIGHTEEN));
    failToLoad(tab);
    tab.checker.check();
    tab.work();
    await tab.settle();
    expect([tab.worker.hasFailed.getState(), tab.noticeTexts()]).toEqual([false, []]);
    expect(tab.wheels.playback.timeline().moves).toHaveLength(18);
  });

  it.each([
    ['game', 'play', { par: 3 }],
    ['lesson', 'learn', { part: 0 }],
  ])('deals the %s that it had missed', async (name, mode, dealt) => {
    const tab = await openTab();
    tab.wheels.setMode(mode);
    failToLoad(tab);
    tab.checker.check();
    await tab.settle();
    expect(stateOf(tab.wheels)[name]).toMatchObject(dealt);
  });

  it('leaves neither a list nor a check running', async () => {
    const tab = await openTab();
    paste(tab, WHEELS_INPUT);
    tab.wheels.list.resume();
    tab.checker.check();
    failToLoad(tab);
    expect(tab.wheels.list.store.getState().running).toBe(false);
    expect(tab.checker.store.getState().progress).toBeNull();
  });
});

it('saves a puzzle that is pasted again after it was deleted', async () => {
  const tab = await openTab();
  paste(tab, EIGHTEEN);
  tab.records.remove(tab.documents()[0].id);
  paste(tab, EIGHTEEN);
  expect(kindsIn(await tab.reload())).toEqual(['draft']);
});

it('forgets a list’s chosen row once another position is on show', async () => {
  const tab = await openTab();
  paste(tab, WHEELS_INPUT);
  expect(stateOf(tab.wheels).options.row).toBe(0);
  await tab.follow(wheelsLink(EIGHTEEN));
  expect(stateOf(tab.wheels).options.row).toBeNull();
});

it('keeps the checker’s text in Recent when a file replaces it, and no empty one', async () => {
  const tab = await openTab();
  const outputs = () => tab.documents().map(({ output }) => output);
  tab.checker.setText('output', 'typed');
  tab.checker.replaceText('output', 'from a file');
  expect(outputs()).toEqual(['from a file', 'typed']);
  tab.checker.setText('output', '');
  expect(outputs()).toEqual(['typed']);
});
