// @vitest-environment happy-dom
import { describe, expect, it } from 'vitest';
import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN } from '../reference/fixtures';
import { openStores, papersOf } from '../reference/stores';
import EXPORT from './version-1/export.json?raw';

const everything = (app) => ({
  settings: app.useSettings.getState(),
  results: app.useResults.getState(),
  courtyard: papersOf(app.courtyardDesk),
  wheels: papersOf(app.wheelsDesk),
  answers: app.wheels.useBatch.getState().answers,
});

/** The sample file, with another value at this path. */
function changed(path, value) {
  const file = JSON.parse(EXPORT);
  const keys = path.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], file)[keys.at(-1)] = value;
  return JSON.stringify(file);
}

describe('an export', () => {
  it('gives another browser all that this one has', async () => {
    const here = await openStores();
    here.useSettings.setState({ theme: 'light', speed: 0.5 });
    for (const input of [`${SIXTEEN}\n${EIGHTEEN}`, COURTYARD_INPUT]) {
      here.load(input);
      here.settle();
    }
    here.courtyard.fillYard();
    here.wheels.newGame('3', 'export');
    here.courtyard.newGame('easy', 'export');
    here.settle();
    here.wheelsDesk.move(2);
    const file = await here.exportAll();

    const there = await openStores();
    expect(there.importAll(file)).toBe('imported');
    there.settle();
    expect(everything(there)).toEqual(everything(here));
  });
});

describe('an import', () => {
  it('adds to the results that are here, and keeps the better ones', async () => {
    const app = await openStores();
    const result = { puzzle: 'wheels', help: 'none', moves: 3, par: 3, milliseconds: 1 };
    const ours = ['3', 'random'].map((level) => ({ ...result, level }));
    app.addResults(ours);
    app.importAll(EXPORT);
    expect(app.useResults.getState()).toMatchObject([...ours, { puzzle: 'courtyard' }]);
  });

  it('lets the board and the game that it replaced be brought back', async () => {
    const app = await openStores();
    app.wheels.newGame('10', 'import');
    app.settle();
    app.wheelsDesk.move(1);
    const before = papersOf(app.wheelsDesk);
    app.importAll(EXPORT);
    app.wheelsDesk.bringBack();
    expect(papersOf(app.wheelsDesk)).toEqual(before);
  });

  async function attempt(text) {
    const app = await openStores();
    const before = everything(app);
    const outcome = app.importAll(text);
    app.settle();
    return { outcome, before, after: everything(app) };
  }

  it.each([
    ['is empty', '', 'foreign'],
    ['is cut short', EXPORT.slice(0, 2000), 'foreign'],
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
    ['an answer that is no solution', 'batch.data.answers.1', '1x'],
  ])('changes nothing if a record has %s', async (_, path, value) => {
    const { outcome, before, after } = await attempt(changed(`records.${path}`, value));
    expect(outcome).toBe('damaged');
    expect(after).toEqual(before);
  });
});
