import { describe, expect, it, vi } from 'vitest';
import { FORMAT } from '../../src/store/app/format';
import { newHeader } from '../../src/store/model/records';
import { formatExport, parseExport } from '../../src/store/storage/backup';
import { classic, deal, kindsIn, openEditor, openGame, openRecent } from '../harness/actions';
import { paint, paste, SOLUTION, stateOf, turn, wait, wheelsLink } from '../harness/actions';
import { yardIn } from '../harness/actions';
import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN, WHEELS_INPUT } from '../harness/fixtures';
import { importInto } from '../harness/actions';
import { createBrowser, openTab } from '../harness/tab';

async function check(tab, input, output) {
  tab.checker.setText('input', input);
  tab.checker.setText('output', output);
  tab.checker.check();
  await tab.settle();
  return tab.checker.store.getState().report;
}

/** Everything that shows a puzzle without changing anything of the person's. */
async function lookAround(tab, report) {
  for (let press = 0; press < 9; press++) {
    tab.wheels.watchCase(report.batch, press % 3, report.verdicts[press % 3]);
    wait(tab);
    tab.courtyard.editor.openUnsaved({
      size: 2,
      colours: 9,
      tiles: Uint16Array.of(1, 1, 1, 1 + press),
    });
    wait(tab);
  }
  tab.courtyard.openExample('medium');
  await tab.settle();
  tab.courtyard.setVariant(2);
  tab.courtyard.playback.toggle();
  wait(tab);
  await tab.follow(wheelsLink(EIGHTEEN, '&moves=12121&at=2'));
  tab.wheels.playback.step(1);
  tab.wheels.setMode('edit');
  await tab.follow(wheelsLink(SIXTEEN, '&mode=play'));
  deal(tab, '3');
  await tab.go(-1);
}

/** Distinct documents that are older than anything that a test makes, the oldest first. */
const oldChecks = (count, input = '') =>
  Array.from({ length: count }, (_, at) => ({
    ...newHeader('wheels'),
    kind: 'check',
    updated: 1 + at,
    input,
    output: String(at),
  }));

describe('looking at puzzles', () => {
  it('writes no document, and pushes none out of a full Recent', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    const report = await check(tab, WHEELS_INPUT, '1212\n1234\n4321\n');
    tab.records.addWhatFits(oldChecks(298));
    await tab.settle();
    const before = tab.documents();
    const { written } = tab.browser.database;
    written.length = 0;

    await lookAround(tab, report);
    expect(new Set(written.map(({ data }) => data.kind))).toEqual(new Set(['view']));
    const reloaded = await tab.reload();
    expect([before.length, reloaded.documents()]).toEqual([300, before]);
    openRecent(reloaded, 'draft');
    expect(yardIn(reloaded)).toBe('211 111 111');
  });

  it('writes no document while one’s own drawing is solved and played', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    await tab.browser.saved();
    tab.courtyard.setMode('watch');
    tab.work();
    tab.courtyard.playback.toggle();
    wait(tab);
    await tab.settle();
    expect(tab.courtyard.playback.timeline().cursor).toBe(3);
    const { written } = tab.browser.database;
    expect(written.filter(({ data }) => data.kind === 'draft')).toHaveLength(1);
  });
});

describe('a change', () => {
  it('writes its own document, and no other', async () => {
    const tab = await openGame();
    turn(tab, '1');
    paste(tab, WHEELS_INPUT);
    paste(tab, COURTYARD_INPUT);
    tab.courtyard.setMode('edit');
    await tab.settle();
    const { written } = tab.browser.database;
    written.length = 0;
    paint(tab, 0, 0, 2);
    await tab.settle();
    expect(written.map(({ data }) => data.kind).filter((kind) => kind !== 'view')).toEqual([
      'draft',
    ]);
  });

  it('is saved though the tab is closed while an earlier one is being written', async () => {
    const tab = await openEditor(createBrowser());
    for (const column of [0, 1, 2]) paint(tab, 0, column, 2);
    const reloaded = await tab.reload();
    expect([yardIn(reloaded), kindsIn(reloaded)]).toEqual(['222 111 111', ['draft']]);
  });
});

describe('the checker', () => {
  it('keeps both of its texts through a reload', async () => {
    const tab = await openTab();
    await check(tab, WHEELS_INPUT, '1\n');
    const { checker } = await tab.reload();
    expect(checker.store.getState().texts).toMatchObject({ input: WHEELS_INPUT, output: '1\n' });
  });

  it('leaves a check in Recent when another tab is given new texts', async () => {
    const first = await openTab();
    await check(first, WHEELS_INPUT, '1\n');
    const second = await first.browser.openTab();
    await check(second, COURTYARD_INPUT, '4 1');
    expect(second.documents().map(({ output }) => output)).toEqual(['4 1', '1\n']);
  });

  it('keeps its report, its filter and its place while a case is watched', async () => {
    const tab = await openTab();
    const report = await check(tab, WHEELS_INPUT, '1\n12\n');
    tab.checker.store.setState({ onlyWrong: true, topRow: 1 });
    tab.wheels.watchCase(report.batch, 1, report.verdicts[1]);
    wait(tab);
    const { watched, own } = stateOf(tab.wheels);
    expect(watched).toMatchObject({ start: classic(SIXTEEN), cursor: 2 });
    expect(watched.moves.slice(0, own)).toEqual([1, 2]);
    expect(tab.checker.store.getState()).toMatchObject({ report, onlyWrong: true, topRow: 1 });
  });
});

describe('a deleted document', () => {
  it('is gone for good, though it is a game whose clock was running', async () => {
    const tab = await openGame();
    turn(tab, '1');
    tab.records.remove(tab.documents()[0].id);
    wait(tab);
    expect(kindsIn(await tab.reload())).toEqual([]);
  });

  it('comes back whole, in its place, when that is undone', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    paste(tab, EIGHTEEN);
    const before = tab.documents();
    tab.records.remove(before[1].id);
    await tab.settle();
    tab.records.addWhatFits([before[1]]);
    expect((await tab.reload()).documents()).toEqual(before);
  });
});

describe('two equal drawings', () => {
  it('are two rows again when the deletion of one is undone', async () => {
    const tab = await openEditor(createBrowser());
    for (let drawing = 0; drawing < 2; drawing++) {
      tab.courtyard.drawing.clear();
      paint(tab, 0, 0, 2);
    }
    const [deleted] = tab.documents();
    tab.records.remove(deleted.id);
    tab.records.addWhatFits([deleted]);
    expect(kindsIn(await tab.reload())).toEqual(['draft', 'draft']);
  });
});

describe('the bound on documents', () => {
  const outputsOf = (documents) => documents.map(({ output, kind }) => output ?? kind);

  it('takes the oldest beyond 300, says so, and offers them as a file', async () => {
    const tab = await openTab();
    const old = oldChecks(299);
    tab.records.addWhatFits(old);
    paste(tab, EIGHTEEN);
    expect([kindsIn(tab).length, tab.noticeTexts()]).toEqual([300, []]);
    paste(tab, SIXTEEN);
    paste(tab, COURTYARD_INPUT);
    expect(tab.noticeTexts()).toEqual([
      'Recent holds 300 items or 150 MB, so 2 old items had to go.',
    ]);
    expect(parseExport(FORMAT, formatExport(tab.notices.find('removed').documents))).toEqual(
      old.slice(0, 2),
    );
    const kept = outputsOf((await tab.reload()).documents());
    expect([kept.length, kept.at(-1)]).toEqual([300, '2']);
  });

  it('never makes room for an import, and counts what that left out', async () => {
    const tab = await openTab();
    const mine = oldChecks(200);
    tab.records.addWhatFits(mine);
    const newer = mine.map((each) => ({ ...each, input: 'newer', updated: each.updated + 1000 }));
    expect(await importInto(tab, formatExport(newer))).toMatchObject({
      documents: 100,
      leftOut: 100,
    });
    expect(tab.documents()).toEqual(expect.arrayContaining(mine));
    expect(tab.noticeTexts()).toEqual([]);
  });

  it('takes a finished game before older work', async () => {
    const tab = await openGame();
    tab.records.addWhatFits(oldChecks(299));
    turn(tab, SOLUTION);
    paste(tab, EIGHTEEN);
    expect(outputsOf(tab.notices.find('removed').documents)).toEqual(['game']);
  });

  it('never takes the document in hand, even if the clock was set back', async () => {
    const tab = await openTab();
    tab.records.addWhatFits(oldChecks(300).map((each) => ({ ...each, updated: Date.now() })));
    vi.setSystemTime(Date.now() - 3600_000);
    paste(tab, EIGHTEEN);
    expect(kindsIn(tab)[0]).toBe('draft');
  });

  it('takes the oldest beyond 150 MB', async () => {
    const tab = await openTab();
    // Copying this much into the database would only take time.
    tab.stop();
    const large = oldChecks(6, 'x'.repeat(29e6));
    tab.records.addWhatFits(large.slice(0, 5));
    expect(tab.noticeTexts()).toEqual([]);
    tab.records.save(large[5]);
    expect(outputsOf(tab.documents())).toEqual(['5', '4', '3', '2', '1']);
    expect(tab.noticeTexts()).toEqual([expect.stringContaining('1 old item had')]);
  });
});
