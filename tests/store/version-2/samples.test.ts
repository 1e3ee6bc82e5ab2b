/**
 * What the second version of the format wrote: a database, an export of it, links and seeds. Every
 * later release must open them whole. Never change a sample: a new format gets a folder of its own.
 */
import { describe, expect, it } from 'vitest';
import { openDocument } from '../../../src/store/documents/opening';
import { isDone } from '../../../src/store/game/lessons';
import { classic, digitsOf, importInto, openRecent, resultsOf } from '../../reference/actions';
import { stateOf, turn, yardIn } from '../../reference/actions';
import { COURTYARD_INPUT, SIXTEEN, WHEELS_OUTPUT } from '../../reference/fixtures';
import { unpackArrays } from '../../reference/samples';
import { createBrowser, openTab } from '../../reference/tab';
import DATABASE from './database.json?raw';
import EXPORT from './export.json?raw';

const LATER = { now: new Date(2030, 1, 5) };
const NOVICE = '4-3-4-9-10-9-4-3-10-3-4-3-4-3-10-9-10-9-10-3-4-3-4-3';

async function fromDatabase() {
  const browser = createBrowser(LATER);
  await browser.database.write(JSON.parse(DATABASE, unpackArrays));
  return browser.openTab('#/courtyard');
}

async function fromExport() {
  const tab = await openTab('#/courtyard', LATER);
  expect(await importInto(tab, EXPORT)).toMatchObject({ documents: 9, results: 2 });
  return tab;
}

function open(tab, isWanted) {
  openDocument(tab.app, tab.documents.all().find(isWanted));
  tab.work();
}

describe.each([
  ['database', fromDatabase],
  ['export', fromExport],
])('a version 2 %s', (_, load) => {
  it('brings its documents, settings, results and lessons', async () => {
    const tab = await load();
    expect([tab.documents.all().length, tab.notices.find('unreadable')]).toEqual([9, undefined]);
    const settings = {
      theme: 'dark',
      language: 'ru',
      labels: true,
      notation: 'letters',
      coach: false,
      speed: 2,
      openSections: ['text'],
      paints: { classic: ['white', 'orange', 'blue', 'black', 'green', 'red'] },
    };
    expect(Object.keys(settings).map(tab.settings.get)).toEqual(Object.values(settings));
    expect(resultsOf(tab).toSorted((a, b) => a.par - b.par)).toMatchObject([
      { level: '6', day: '', help: 'none', moves: 8, par: 6, milliseconds: 4200 },
      { level: 'daily', day: '2030-01-31', help: 'hints', moves: 9, par: 9, milliseconds: 61_000 },
    ]);
    const records = tab.records.store.getState();
    const done = [1, 2].map((part) => isDone(records, 'wheels', { id: 'turning', part }));
    expect(done).toEqual([true, false]);
  });

  it('brings a wheels game that can be finished', async () => {
    const tab = await load();
    open(tab, ({ level }) => level === 'novice/6');
    expect(tab.wheels.playback.timeline()).toMatchObject({ moves: [1, 2, 1], cursor: 2 });
    turn(tab, '1144');
    expect(resultsOf(tab).at(-1)).toMatchObject({
      level: 'novice/6',
      moves: 6,
      milliseconds: 8250,
    });
  });

  it('brings a courtyard game that can be finished', async () => {
    const tab = await load();
    open(tab, ({ level }) => level === 'easy');
    for (const index of [1, 2, 3])
      tab.courtyard.playback.move({ axis: 'column', index, colour: 1 });
    expect(resultsOf(tab, 'courtyard')).toMatchObject([
      { level: 'easy', help: 'none', moves: 5, par: 5, milliseconds: 12_500 },
    ]);
  });

  it('brings the drawn yard, with its history both ways', async () => {
    const tab = await load();
    open(tab, ({ kind, puzzle }) => kind === 'draft' && puzzle === 'courtyard');
    const drawings = [1, 1, -1, -1, -1, -1].map((direction) => {
      tab.courtyard.editor.step(direction);
      return yardIn(tab);
    });
    expect(drawings).toEqual([
      '14121 11314 11321 32423 14114',
      '44121 11314 11321 32423 14114',
      '14121 11314 11321 32423 14114',
      '1211 2111 1221 1113',
      '1211 2111 1221 1111',
      '121 211 122',
    ]);
  });

  it('brings a half-entered toy, the list, the moves and the checker’s texts', async () => {
    const tab = await load();
    open(tab, ({ kind, puzzle }) => kind === 'draft' && puzzle === 'wheels');
    tab.wheels.editor.step(1);
    const { mode, draft } = stateOf(tab.wheels);
    const { toy, position } = draft.draft.moves[draft.draft.cursor - 1];
    expect([mode, toy, position.slice(0, 5)]).toEqual(['edit', 'novice', [-1, 3, -1, 3, -1]]);

    openRecent(tab, 'list');
    expect(tab.wheels.list.output()).toBe(WHEELS_OUTPUT);
    openRecent(tab, 'moves');
    expect(stateOf(tab.wheels).watched).toEqual({
      start: classic(SIXTEEN),
      moves: [1, 2, 2, 2],
      cursor: 4,
    });
    openRecent(tab, 'check');
    const texts = { input: COURTYARD_INPUT, output: '4 1\n' };
    expect(tab.checker.store.getState().texts).toMatchObject(texts);
  });

  it('remembers which solutions were seen', async () => {
    const tab = await load();
    tab.courtyard.games.playOwn({
      size: 3,
      colours: 2,
      tiles: Uint16Array.of(1, 2, 1, 2, 1, 1, 1, 2, 2),
    });
    tab.work();
    tab.courtyard.playback.move({ axis: 'row', index: 0, colour: 1 });
    tab.wheels.games.playOwn(classic(SIXTEEN));
    tab.work();
    turn(tab, '1');
    const helps = [tab.courtyard, tab.wheels].map((workspace) => stateOf(workspace).game.help);
    expect(helps).toEqual(['solution', 'solution']);
  });
});

describe('a version 2 database', () => {
  it('opens on what was on show', async () => {
    const tab = await fromDatabase();
    expect(stateOf(tab.courtyard)).toMatchObject({
      mode: 'edit',
      game: { level: 'easy' },
      options: { brush: 3, tool: 'row' },
    });
    expect(yardIn(tab)).toBe('1211 2111 1221 1113');
    expect(stateOf(tab.wheels)).toMatchObject({
      mode: 'play',
      game: { level: 'novice/6' },
      lesson: { id: 'turning', part: 2 },
      watched: { moves: [1, 2, 2, 2] },
      detour: { from: 1 },
    });
    expect(tab.wheels.list.output()).toBe(WHEELS_OUTPUT);
  });
});

describe('a version 2 link', () => {
  it('opens a game of another toy, which its level and seed still deal', async () => {
    const { wheels } = await openTab(
      `#/wheels?position=${NOVICE}&toy=novice&mode=play&level=novice%2F6&seed=frozen`,
    );
    const { level, par, timeline } = stateOf(wheels).game;
    expect([level, par, timeline.start.position.join('-')]).toEqual(['novice/6', 6, NOVICE]);
  });

  it('opens a courtyard game', async () => {
    const { courtyard } = await openTab(
      '#/courtyard?v=1&yard=eJxjYWBmYGAQ4OgIBQACBwD9&mode=play&level=easy&seed=frozen',
    );
    const { level, par, timeline } = stateOf(courtyard).game;
    expect([level, par, digitsOf(timeline.start)]).toEqual(['easy', 5, '1121 1311 1313 2222']);
  });
});
