/** Today's store under the names by which the frozen tests of released formats call it. */
export { isDone } from '../../src/store/controller/learn';
export { openDocument } from '../../src/store/documents/opening';
export * from '../reference/fixtures';
export { rowsOf } from '../reference/yards';
export * from './actions';
export * from './tab';
import { SETTING_SCHEMAS } from '../../src/store/model/settings';
import { parseExport } from '../../src/store/documents/backupFormat';
import { entered } from '../../src/store/wheels/editHistory';
import { openTab } from './tab';

/** Version 1 knew one toy, so a position stood alone. */
const bare = (timeline) => ({ ...timeline, start: timeline.start.position ?? timeline.start });

const deskOf = ({ store, playback }) => ({
  store,
  move: playback.move,
  timeline: () => bare(playback.timeline()),
});

export function papersOf({ store }) {
  const { watched, game, draft } = store.getState();
  return {
    board: bare(watched),
    game: game && { ...game, timeline: bare(game.timeline) },
    draft: draft.draft,
  };
}

export async function openStores(hash = '#/wheels') {
  const tab = await openTab(hash);
  const { wheels, courtyard, workspaces, documents, records, settings } = tab;
  const saved = (wanted) =>
    [...records.store.getState().values()].filter(({ kind }) => kind === wanted);
  const allSettings = () =>
    Object.fromEntries(Object.keys(SETTING_SCHEMAS).map((name) => [name, settings.get(name)]));

  return {
    settle: tab.work,
    useSettings: { getState: allSettings },
    useResults: { getState: () => saved('result') },
    wheelsDesk: deskOf(wheels),
    courtyardDesk: deskOf(courtyard),

    /** An import no longer changes the screen, so the migrated views are opened as at start-up. */
    importAll(text) {
      const contents = parseExport(text);
      if (typeof contents === 'string') return contents;
      documents.add(contents);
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
/** Typed arrays in the frozen samples, read with no code of the app's. */

export function unpackArrays(_, value) {
  if (!value?.base64) return value;
  return new globalThis[value.array](
    Uint8Array.from(Buffer.from(value.base64, 'base64url')).buffer,
  );
}
