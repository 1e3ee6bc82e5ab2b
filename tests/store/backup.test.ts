import { describe, expect, it, vi } from 'vitest';
import { PAINTS } from '../../src/core/wheels/toys';
import { openRecent, wait } from '../harness/actions';
import { importFile, MAX_IMPORT_MEGABYTES } from '../../src/store/app/backup';
import { resultRecord } from '../../src/store/model/results';
import { deal, exportOf, importInto, kindsIn, openEditor, openGame } from '../harness/actions';
import { paint, paste, resultsOf, SOLUTION, stateOf, turn, yardIn } from '../harness/actions';
import { COURTYARD_INPUT, WHEELS_INPUT, WHEELS_OUTPUT } from '../harness/fixtures';
import { createBrowser, openTab } from '../harness/tab';
import EXPORT from './version-1/export.json?raw';

const savedIn = ({ records }) =>
  new Map([...records.store.getState()].filter(([, { kind }]) => kind !== 'view'));

/** The sample file, with another value at this path. */
function changed(path, value) {
  const file = JSON.parse(EXPORT);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], file)[keys.at(-1)] = value;
  return JSON.stringify(file);
}

describe('an export', () => {
  it('gives another browser all that this one has', async () => {
    const here = await openGame();
    turn(here, SOLUTION);
    deal(here, '3');
    turn(here, '2');
    here.loading.load(new TextEncoder().encode(WHEELS_INPUT));
    here.work();
    turn(here, '111');
    paste(here, COURTYARD_INPUT);
    here.courtyard.drawing.fill();
    here.courtyard.drawing.reshape({ size: 4 });
    here.courtyard.drawing.clear();
    here.courtyard.editor.step(-1);
    here.checker.setText('output', '4 1');
    const file = await exportOf(here);

    const there = await openTab();
    expect(await importInto(there, file)).toEqual({
      documents: 6,
      results: 1,
      games: 1,
      settings: 1,
      exercises: 0,
      leftOut: 0,
    });
    expect(kindsIn(there)).toEqual(['check', 'draft', 'moves', 'list', 'game', 'game']);
    const reloaded = await there.reload();
    expect(reloaded.documents()).toEqual(here.documents());
    expect([...savedIn(reloaded).keys()]).toEqual(
      expect.arrayContaining([...savedIn(here).keys()]),
    );
    expect(resultsOf(reloaded)).toEqual(resultsOf(here));
  });
});

describe('an import', () => {
  it('adds to the results that are here, and keeps the better ones', async () => {
    const tab = await openTab();
    const result = {
      puzzle: 'wheels',
      day: '',
      help: 'none',
      way: 'shortest',
      takeBacks: 0,
      updated: 1,
      moves: 3,
      par: 3,
      milliseconds: 1,
    };
    const ours = ['3', 'random'].map((level) => ({ ...result, level }));
    for (const each of ours) tab.records.put(resultRecord(each));
    expect(await importInto(tab, EXPORT)).toMatchObject({ results: 1 });
    expect([resultsOf(tab), resultsOf(tab, 'courtyard').length]).toMatchObject([ours, 1]);
  });

  it('leaves the open list, the game and the chosen settings as they are', async () => {
    const tab = await openGame({ coach: true });
    turn(tab, '1');
    paste(tab, WHEELS_INPUT);
    const [before, documents] = [stateOf(tab.wheels), tab.documents()];
    await importInto(tab, EXPORT);
    await tab.settle();
    expect([stateOf(tab.wheels), tab.wheels.list.output()]).toEqual([before, WHEELS_OUTPUT]);
    expect(tab.documents()).toEqual(expect.arrayContaining(documents));
    expect(['coach', 'theme'].map(tab.settings.get)).toEqual([true, 'dark']);
  });

  it('adds an earlier state of a document beside it', async () => {
    const tab = await openEditor(createBrowser());
    paint(tab, 0, 0, 2);
    const file = await exportOf(tab);
    paint(tab, 1, 1, 2);
    expect(await importInto(tab, file)).toEqual({
      documents: 1,
      results: 0,
      games: 0,
      settings: 0,
      exercises: 0,
      leftOut: 0,
    });
    expect([yardIn(tab), kindsIn(tab)]).toEqual(['211 121 111', ['draft', 'draft']]);
  });

  it('lists an unfinished game once, though it has been opened and played since', async () => {
    const there = await openGame();
    turn(there, '1');
    const [file, tab] = [await exportOf(there), await openTab()];
    await importInto(tab, file);
    openRecent(tab, 'game');
    for (const moves of ['', '2']) {
      wait(tab, 5000);
      turn(tab, moves);
      await exportOf(tab);
      expect([(await importInto(tab, file)).documents, kindsIn(tab)]).toEqual([0, ['game']]);
    }
  });

  it('keeps the paints of both toys, and counts settings and exercises', async () => {
    const [classic, novice] = [PAINTS.slice(0, 6), PAINTS.slice(2, 8)];
    const there = await openTab();
    there.settings.set('paints/classic', classic);
    there.records.put({ kind: 'exercise', id: 'exercise/wheels/turning/1', updated: 1 });
    const [file, tab] = [await exportOf(there), await openTab()];
    tab.settings.set('paints/novice', novice);
    expect(await importInto(tab, file)).toMatchObject({ settings: 1, exercises: 1 });
    expect(['paints/classic', 'paints/novice'].map(tab.settings.get)).toEqual([classic, novice]);
  });

  it('refuses a file past its limit without reading it', async () => {
    const tab = await openTab();
    const text = vi.fn<() => Promise<string>>(async () => EXPORT);
    const size = MAX_IMPORT_MEGABYTES * 1e6;
    expect(await importFile(tab.app, { size: size + 1, text })).toBe('too-large');
    expect(text).not.toHaveBeenCalled();
    expect(await importFile(tab.app, { size, text })).toMatchObject({ documents: 7 });
  });

  async function attempt(text) {
    const tab = await openTab('#/courtyard');
    const before = savedIn(tab);
    return { outcome: await importInto(tab, text), before, after: savedIn(tab) };
  }

  it.each([
    ['is empty', '', 'foreign'],
    ['is cut short', EXPORT.slice(0, 2000), 'damaged'],
    ['is another program’s', changed('app', 'other'), 'foreign'],
    ['is of a later version', changed('version', 99), 'newer'],
    ['has a record of a later version', changed('records.batch.version', 99), 'newer'],
    ['has a record with no version', changed('records.batch', {}), 'damaged'],
  ])('changes nothing if the file %s', async (_, text, expected) => {
    const { outcome, before, after } = await attempt(text);
    expect(outcome).toBe(expected);
    expect(after).toEqual(before);
  });

  it.each([
    ['a speed that is not offered', 'settings.data.speed', 0],
    ['an unknown kind of help', 'results.data.0.help', 'luck'],
    ['a position that is not real', 'wheels.data.board.start.1', 5],
    ['a fifth move', 'wheels.data.game.timeline.moves.0', 5],
    ['a cursor past the moves', 'wheels.data.game.timeline.cursor', 4],
    ['a short position in the editor', 'wheels.data.draft.moves.0', [0, 3]],
    ['tiles that do not fill the yard', 'courtyard.data.board.start.size', 5],
    ['a tile above the last colour', 'courtyard.data.board.start.colours', 2],
    ['an illegal stroke', 'courtyard.data.game.timeline.moves.0.colour', 2],
    ['a stroke outside the yard', 'courtyard.data.board.moves.4.index', 4],
    ['a drawing larger than its sheet', 'courtyard.data.draft.size', 5],
    ['an edit in a colour that does not exist', 'courtyard.data.draft.undone.0.colour', 4],
    ['a list that is no text', 'batch.data.source', 7],
  ])('changes nothing if a record has %s', async (_, path, value) => {
    const { outcome, before, after } = await attempt(changed(`records.${path}`, value));
    expect(outcome).toBe('damaged');
    expect(after).toEqual(before);
  });
});
