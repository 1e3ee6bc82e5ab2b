import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyMoves } from '../../src/core/wheels/moves';
import { linkTo } from '../../src/store/controller/link';
import { entered } from '../../src/store/wheels/definition';
import { classic, kindsIn, openEditor, paint, stateOf, turn } from '../harness/actions';
import { wait, yardIn } from '../harness/actions';
import { COURTYARD_INPUT, numbersIn, SIXTEEN, SOLVED } from '../harness/fixtures';
import { createBrowser, openTab } from '../harness/tab';

const BLANK = '111 111 111';

function type(tab, text) {
  tab.loading.type(text);
  tab.work();
}

function generate(tab, seed = 'frozen') {
  tab.courtyard.drawing.generate({ seed, size: 5, colours: 4, extra: 0 });
  tab.work();
}

/** The yard after each of these presses of Undo (-1) and Redo (1). */
const stepping = (tab, ...directions) =>
  directions.map((direction) => {
    tab.courtyard.editor.step(direction);
    return yardIn(tab);
  });

describe('the courtyard’s editor', () => {
  it('takes a typed yard as a step, which Redo brings back', async () => {
    const tab = await openEditor(createBrowser());
    type(tab, COURTYARD_INPUT);
    expect(stepping(tab, -1, 1)).toEqual([BLANK, '121 211 122']);
  });

  it('takes a run of keystrokes as one step, and ignores text that is no yard yet', async () => {
    const tab = await openEditor(createBrowser());
    for (const text of ['2 2\n1', '2 2\n1 1\n1 2', '2 2\n1 1\n2', '2 2\n1 1\n2 2']) type(tab, text);
    expect(stepping(tab, -1, 1)).toEqual([BLANK, '11 22']);
  });

  it('keeps a typed yard when another is typed after a pause', async () => {
    const tab = await openEditor(createBrowser());
    type(tab, COURTYARD_INPUT);
    wait(tab, 5000);
    type(tab, '2 2\n1 1\n2 2');
    expect(stepping(tab, -1, -1)).toEqual(['121 211 122', BLANK]);
  });

  it('keeps a drawing through Generate, painting, and one Undo too many', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 1, 1, 2);
    generate(tab);
    paint(tab, 0, 0, 3);
    const generated = '14121 11314 11321 32423 14114';
    expect(stepping(tab, -1, -1, -1, -1)).toEqual([generated, '111 121 111', BLANK, BLANK]);
    expect(stepping(tab, 1, 1, 1)).toEqual(['111 121 111', generated, `3${generated.slice(1)}`]);
    expect(kindsIn(tab)).toEqual(['draft']);
  });

  it('has one straight history of all its actions, in which Redo reverses Undo', async () => {
    const actions = {
      paint: (tab, n) => paint(tab, n % 2, (n >> 1) % 2, 1 + (n % 2)),
      fill: (tab) => tab.courtyard.drawing.fill(),
      reshape: (tab, n) => tab.courtyard.drawing.reshape({ size: 2 + n, colours: 2 + (n % 3) }),
      generate: (tab, n) => generate(tab, String(n)),
      type(tab, n) {
        wait(tab, 5000);
        type(tab, `2 9\n1 2\n3 ${n + 1}`);
      },
    };
    const names = fc.constantFrom(...Object.keys(actions), 'undo', 'undo', 'redo');
    const runs = fc.array(fc.tuple(names, fc.nat(5)), { minLength: 20, maxLength: 30 });
    const browser = createBrowser();
    for (const run of fc.sample(runs, { seed: 1, numRuns: 12 })) {
      let tab = await openEditor(browser);
      let [history, at] = [[BLANK], 0];
      for (const [name, n] of run) {
        const before = stateOf(tab.courtyard).draft;
        if (name in actions) {
          actions[name](tab, n);
          const hasChanged = stateOf(tab.courtyard).draft !== before;
          if (hasChanged) history = [...history.slice(0, ++at), yardIn(tab)];
        } else {
          tab.courtyard.editor.step(name === 'undo' ? -1 : 1);
          at = name === 'undo' ? Math.max(at - 1, 0) : Math.min(at + 1, history.length - 1);
        }
        expect(yardIn(tab), `${run.join(' ')}`).toBe(history[at]);
      }
      tab = await tab.reload();
      stepping(tab, ...history.map(() => -1));
      expect([yardIn(tab), ...stepping(tab, ...history.slice(1).map(() => 1))]).toEqual(history);
      tab.close();
    }
  });

  it('begins a new document for a blank yard, and keeps none that is untouched', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    tab.courtyard.drawing.clear();
    expect([yardIn(tab), kindsIn(tab)]).toEqual([BLANK, ['draft']]);
    expect(stepping(tab, -1)).toEqual(['211 111 111']);
    tab.courtyard.drawing.clear();
    paint(tab, 1, 1, 2);
    expect(kindsIn(tab)).toEqual(['draft', 'draft']);
  });

  it.each([
    ['another size', ['3 3 1 1 1 1 1 1 1 1 1', `5 3 ${'1 '.repeat(25)}`]],
    ['one size', [`5 3 ${'2 '.repeat(25)}`, `5 3 ${'1 '.repeat(25)}`]],
  ])('ends a drag before an Undo that leads to a yard of %s', async (_, texts) => {
    const first = await openEditor(createBrowser());
    for (const text of texts) {
      wait(first, 5000);
      type(first, text);
    }
    const typed = yardIn(first);
    first.courtyard.board.chooseBrush(3);
    const drag = first.courtyard.drawing.beginGesture('tile');
    drag.paint([0, 1].map((row) => ({ row, column: 4 })));
    first.courtyard.editor.step(-1);
    drag.paint([{ row: 2, column: 4 }]);
    drag.end();
    const tab = await first.reload();
    expect([yardIn(tab), tab.noticeTexts()]).toEqual([typed, []]);
    expect(stepping(tab, 1)).toEqual(['11113 11113 11111 11111 11111']);
  });

  it('keeps what was drawn when the page is reloaded in mid-drag', async () => {
    const tab = await openEditor(createBrowser());
    tab.courtyard.board.chooseBrush(2);
    tab.courtyard.drawing.beginGesture('row').paint([{ row: 1, column: 0 }]);
    expect(yardIn(await tab.reload())).toBe('111 222 111');
  });

  it('shows the drawing, however far its plan was played', async () => {
    const tab = await openEditor(createBrowser());
    type(tab, COURTYARD_INPUT);
    tab.courtyard.setMode('watch');
    tab.courtyard.playback.seek(Infinity);
    tab.courtyard.setMode('edit');
    expect([yardIn(tab), tab.courtyard.playback.timeline().cursor]).toEqual(['121 211 122', 0]);
  });

  it('keeps its history when its own text is loaded', async () => {
    const tab = await openEditor(createBrowser());
    type(tab, COURTYARD_INPUT);
    tab.loading.submit(COURTYARD_INPUT);
    tab.work();
    expect([kindsIn(tab), stepping(tab, -1)]).toEqual([['draft'], [BLANK]]);
  });

  it('keeps its brush and its tool through a reload', async () => {
    const tab = await openEditor(createBrowser());
    tab.courtyard.board.chooseBrush(3);
    tab.courtyard.setOptions({ tool: 'row' });
    expect(stateOf((await tab.reload()).courtyard).options).toEqual({ brush: 3, tool: 'row' });
  });

  it('never has a brush of a colour that the yard has lost in another tab', async () => {
    const browser = createBrowser();
    const first = await openEditor(browser);
    paint(first, 0, 0, 3);
    await browser.settle();
    const second = await browser.openTab('#/courtyard');
    first.close();
    second.courtyard.setMode('edit');
    type(second, COURTYARD_INPUT);
    await browser.settle();
    const tab = await first.reload();
    tab.courtyard.drawing.fill();
    expect(yardIn(await tab.reload())).toBe('222 222 222');
  });
});

describe('the wheels’ editor', () => {
  const entriesIn = (tab) => stateOf(tab.wheels).draft.draft;

  async function withEntry() {
    const tab = await openTab();
    tab.wheels.setMode('edit');
    tab.wheels.entering.startFromGoal();
    tab.wheels.entering.tap(3);
    tab.wheels.entering.tap(5);
    return tab;
  }

  it('starts from where turns by hand have led, and Undo brings back the entry', async () => {
    const tab = await withEntry();
    tab.wheels.setMode('watch');
    turn(tab, '22');
    tab.wheels.setMode('edit');
    expect(entered(entriesIn(tab)).position).toEqual(applyMoves(numbersIn(SIXTEEN), [2, 2]));
    const undone = [SIXTEEN, SOLVED].map(() => {
      tab.wheels.editor.step(-1);
      return entered(entriesIn(tab));
    });
    expect(undone).toEqual([SIXTEEN, SOLVED].map(classic));
  });

  async function withHalfEntry() {
    const tab = await withEntry();
    tab.wheels.enterToy();
    tab.wheels.entering.choose({ kind: 'paint', colour: 2 });
    tab.wheels.entering.tap(1);
    return tab;
  }

  it('saves an entry that is half done, beside the one before', async () => {
    const first = await withHalfEntry();
    const tab = await first.reload();
    expect([stateOf(tab.wheels).mode, entriesIn(tab)]).toEqual(['edit', entriesIn(first)]);
    expect(tab.documents().map(({ draft }) => entered(draft))).toEqual([
      entered(entriesIn(first)),
      classic(SIXTEEN),
    ]);
  });

  it('has that entry in Watch and in its link, with no solution', async () => {
    const tab = await withHalfEntry();
    tab.wheels.setMode('watch');
    turn(tab, '1');
    const board = { start: entered(entriesIn(tab)), moves: [], cursor: 0 };
    expect([tab.wheels.playback.timeline(), stateOf(tab.wheels).solution]).toEqual([board, null]);
    const there = await openTab((await linkTo(tab.wheels)).hash);
    expect(stateOf(there.wheels)).toMatchObject({ mode: 'edit', watched: board });
  });

  it('shows a toy’s example once its entry has been deleted', async () => {
    const tab = await withEntry();
    tab.wheels.setMode('watch');
    tab.wheels.watchToy('novice');
    tab.records.remove(tab.documents()[0].id);
    tab.wheels.watchToy('classic');
    expect(tab.wheels.playback.timeline().start.toy).toBe('classic');
  });

  it('keeps a goal for Undo when another is tried', async () => {
    const tab = await openTab();
    for (const goal of [SIXTEEN, SOLVED]) tab.wheels.setGoal(numbersIn(goal));
    tab.wheels.editor.step(-1);
    expect([entered(entriesIn(tab)).goal, kindsIn(tab)]).toEqual([numbersIn(SIXTEEN), ['draft']]);
  });

  it('keeps that entry when its own toy is chosen again', async () => {
    const tab = await withHalfEntry();
    const before = entriesIn(tab);
    tab.wheels.entering.setToy('classic');
    expect(entriesIn(tab)).toBe(before);
  });

  it.each([false, true])('has the entry again after a look at another toy', async (reloads) => {
    let tab = await withEntry();
    tab.wheels.setMode('watch');
    tab.wheels.watchToy('novice');
    if (reloads) tab = await tab.reload();
    tab.wheels.watchToy('classic');
    expect(tab.wheels.playback.timeline().start).toEqual(classic(SIXTEEN));
  });
});

it('keeps text that could not be read while the yard is painted', async () => {
  const tab = await openEditor(createBrowser());
  type(tab, '3 2 1 2 1 2 1 1 1 2');
  paint(tab, 0, 0, 2);
  expect(stateOf(tab.courtyard).typed.text).toBe('3 2 1 2 1 2 1 1 1 2');
});
