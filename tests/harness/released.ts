/**
 * Today's store under the names by which the frozen tests of released formats call it. Those tests
 * are never edited, so whatever they import from outside their folder comes from here.
 */
import { FORMAT, SETTINGS } from '../../src/store/app/format';
import { historyIn } from '../../src/store/model/history';
import { parseExport } from '../../src/store/storage/backup';
import { entered } from '../../src/store/wheels/definition';
import * as actions from './actions';
import * as tabs from './tab';

export { isDone } from '../../src/store/controller/learn';
export * from './fixtures';
export { rowsOf } from './yards';
export * from './actions';

export const historyOf = (tab) => historyIn(tab.records.all(), 'wheels');

export const openDocument = (app, document) => app.openDocument(document);

/** Typed arrays in the frozen samples, read with no code of the app's. */
export function unpackArrays(_, value) {
  if (!value?.base64) return value;
  return new globalThis[value.array](
    Uint8Array.from(Buffer.from(value.base64, 'base64url')).buffer,
  );
}

/** In those versions no solution followed a person's own moves on the timeline. */
export function stateOf(workspace) {
  const state = actions.stateOf(workspace);
  const { watched, own, left } = state;
  const moves = own > 0 ? watched.moves.slice(0, own) : watched.moves;
  return { ...state, watched: { ...watched, moves }, detour: left[0] && { from: left[0].cursor } };
}

/** Version 2 had the paints of all toys in one setting. */
function asVersion2(tab) {
  const paints = () =>
    [...tab.records.all().values()]
      .filter(({ id }) => id.startsWith('setting/paints/'))
      .map(({ name, value }) => [name.split('/')[1], value]);
  const get = (name) => (name === 'paints' ? Object.fromEntries(paints()) : tab.settings.get(name));
  function playOwn(start) {
    tab.showPuzzle('wheels');
    tab.wheels.games.playOwn(start);
  }
  return {
    ...tab,
    settings: { get },
    wheels: { ...tab.wheels, games: { playOwn } },
    documents: Object.assign(() => tab.documents(), { all: tab.documents }),
  };
}

export const openTab = async (hash, options?) => asVersion2(await tabs.openTab(hash, options));

export function createBrowser(options) {
  const browser = tabs.createBrowser(options);
  return { ...browser, openTab: async (hash) => asVersion2(await browser.openTab(hash)) };
}

/** Version 1 knew one toy, so a position stood alone. */
const bare = (timeline) => ({ ...timeline, start: timeline.start.position ?? timeline.start });

function deskOf(workspace, documents) {
  const { store, playback } = workspace;
  const isPlaying = () => stateOf(workspace).mode === 'play';
  const timeline = () => bare(isPlaying() ? playback.timeline() : stateOf(workspace).watched);
  return { store, move: playback.move, timeline, documents };
}

/** Version 1 kept a board beside an unfinished entry. That board is now in Recent. */
export function papersOf(desk) {
  const { watched, game, draft, solution } = stateOf(desk);
  const isUnfinished = watched.start.position && !solution;
  const saved = desk.documents().find(({ id }) => id === 'wheels-moves-0');
  return {
    board: bare(isUnfinished && saved ? saved.timeline : watched),
    game: game && { ...game, timeline: bare(game.timeline) },
    draft: draft.draft,
  };
}

export async function openStores(hash = '#/wheels') {
  const tab = await tabs.openTab(hash);
  const { wheels, courtyard, workspaces, records, settings } = tab;
  const saved = (wanted) => [...records.all().values()].filter(({ kind }) => kind === wanted);
  const allSettings = () =>
    Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, settings.get(name)]));

  return {
    settle: tab.work,
    useSettings: { getState: allSettings },
    useResults: { getState: () => saved('result') },
    wheelsDesk: deskOf(wheels, tab.documents),
    courtyardDesk: deskOf(courtyard, tab.documents),

    /** An import does not change the screen, so the migrated views are opened as at start-up. */
    importAll(text) {
      const contents = parseExport(FORMAT, text);
      if (typeof contents === 'string') return contents;
      records.addWhatFits(contents);
      for (const view of contents.filter(({ kind }) => kind === 'view')) {
        workspaces[view.puzzle].view.restore(view);
      }
      return 'imported';
    },

    wheels: {
      useBatch: wheels.list.store,
      editedPosition: (entries) => entered(entries).position,
      newGame(level, seed) {
        wheels.games.deal(level, seed);
        // The worker must have the order before the test waits for the code that it fetches.
        tab.workers[0].work();
      },
    },

    courtyard: {
      newGame: courtyard.games.deal,
      generate: courtyard.drawing.generate,
      stepEdits: courtyard.editor.step,
    },
  };
}
