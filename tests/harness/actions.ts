/** What a person does in a tab, and what can be read off it, for the tests of the store. */
import { vi } from 'vitest';
import { exportAll, importFile } from '../../src/store/app/backup';
import { keptIn } from '../../src/store/controller/state';
import { resultsIn } from '../../src/store/model/results';
import { numbersIn } from './fixtures';
import { openTab } from './tab';
import { rowsOf } from './yards';

/** The shortest solution of the wheels' level `6` with the seed `frozen`. */
export const SOLUTION = '412211';

export const classic = (line) => ({ toy: 'classic', position: numbersIn(line) });

export const wheelsLink = (line, more = '') =>
  `#/wheels?position=${line.replaceAll(' ', '-')}${more}`;

export const digitsOf = (yard) =>
  rowsOf(yard)
    .map((row) => row.join(''))
    .join(' ');

/** The state in one flat object, with what the other modes would come back to. */
export function stateOf(workspace) {
  const state = workspace.store.getState();
  const { puzzle, game, lesson } = keptIn(state);
  return { ...state, ...puzzle, ...state.screen, watched: puzzle.timeline, game, lesson };
}

export const yardIn = (tab) => digitsOf(stateOf(tab.courtyard).watched.start);
export const kindsIn = (tab) => tab.documents().map(({ kind }) => kind);
export const resultsOf = (tab, puzzle = 'wheels') =>
  resultsIn(tab.records.store.getState(), puzzle);

/** Lets time pass, with the worker answering before and after. */
export function wait(tab, milliseconds = 60_000) {
  tab.work();
  vi.advanceTimersByTime(milliseconds);
  tab.work();
}

export function turn(tab, digits) {
  for (const digit of digits) {
    tab.wheels.playback.move(Number(digit));
    tab.work();
  }
}

export function paste(tab, text) {
  tab.loading.paste(text);
  tab.work();
}

export function deal(tab, level = '6', seed = 'frozen') {
  tab.workspaces[tab.page.getState().puzzle].games.deal(level, seed);
  tab.work();
}

export function paint(tab, row, column, colour) {
  tab.courtyard.board.chooseBrush(colour);
  const gesture = tab.courtyard.drawing.beginGesture('tile');
  gesture.paint([{ row, column }]);
  gesture.end();
}

/** Opens the newest document of this kind from Recent. */
export function openRecent(tab, wanted) {
  tab.openDocument(tab.documents().find(({ kind }) => kind === wanted));
  tab.work();
}

export const exportOf = (tab) => exportAll(tab.app);
export const importInto = (tab, text) => importFile(tab.app, new Blob([text]));

/** A new browser, with the game that `SOLUTION` solves on show. */
export async function openGame({ coach = false } = {}) {
  const tab = await openTab();
  tab.settings.set('coach', coach);
  deal(tab);
  return tab;
}

/** The courtyard's editor on a blank yard of three by three, with three colours. */
export async function openEditor(browser) {
  const tab = await browser.openTab('#/courtyard');
  tab.courtyard.editor.openUnsaved({ size: 3, colours: 3, tiles: new Uint16Array(9).fill(1) });
  tab.courtyard.setMode('edit');
  return tab;
}
