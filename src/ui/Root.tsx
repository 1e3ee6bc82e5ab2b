import { useEffect, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import type { App } from '../store/app/app';
import { draftIn, gameIn, lessonIn, modeIn } from '../store/controller/state';
import { resultsIn } from '../store/model/results';
import { AppContext, useApp, useSetting, useWorkspace } from './appContext';
import { useFocusRules, useKeys } from './controls/useKeys';
import { Dialog } from './dialogs/Dialog';
import { CatalogueContext, useCatalogue, type Catalogue } from './language';
import type { PuzzleView } from './puzzleView';
import { lazyComponent } from './shell/lazyComponent';
import { DropZone } from './shell/PasteOrOpen';
import { ErrorBoundary } from './controls/errors';
import { Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { Printing } from './shell/Printing';
import { scrollToBoard } from './shell/Layout';

function AppHeader() {
  const { page, records } = useApp();
  const { puzzle, today } = useStore(page);
  const { store, setMode, games } = useWorkspace();
  const isDailyDone = useStore(records.store, (all) =>
    resultsIn(all, puzzle).some(({ day }) => day === today),
  );
  return (
    <Header
      shown={puzzle}
      mode={useStore(store, modeIn)}
      dealDaily={games.dealDaily}
      openDialog={(dialog) => page.setState({ dialog })}
      {...{ isDailyDone, setMode }}
    />
  );
}

/** Copies what index.html needs for its outline to where a script can read it without waiting. */
function useOutlineMirror(): void {
  const { workspaces } = useApp();
  const mirror = JSON.stringify({
    version: 1,
    theme: useSetting('theme'),
    language: useSetting('language'),
    courtyard: useStore(workspaces.courtyard.store, modeIn),
    wheels: useStore(workspaces.wheels.store, modeIn),
  });
  useEffect(() => {
    try {
      localStorage.setItem('fewest-outline', mirror);
    } catch {
      // With storage blocked or full, the next outline follows the browser's theme and language.
    }
  }, [mirror]);
}

function Page({ view }: { view: PuzzleView }) {
  const { definition, store } = useWorkspace();
  const { name } = definition;
  const mode = useStore(store, modeIn);
  const subject = useStore(store, (state) =>
    mode === 'watch' ? draftIn(state).id : (gameIn(state)?.id ?? lessonIn(state)?.exercise),
  );
  const ModePage = view.pages[mode];
  useLayoutEffect(scrollToBoard, [subject]);
  return (
    <ErrorBoundary key={`${name} ${mode}`}>
      <main className={`page ${name} mode-${mode}`}>
        <ModePage />
      </main>
      <Printing view={view} />
    </ErrorBoundary>
  );
}

const pageOf = (view: PuzzleView) => () => <Page view={view} />;

/** A puzzle's pages and pictures are fetched when it is first shown. */
export const PUZZLE_PAGES = {
  courtyard: lazyComponent(async () =>
    pageOf((await import('./courtyard/puzzleView')).courtyardView),
  ),
  wheels: lazyComponent(async () => pageOf((await import('./wheels/puzzleView')).wheelsView)),
};

function Shell({ firstCatalogue }: { firstCatalogue: Catalogue }) {
  const { page } = useApp();
  const { puzzle, dialog } = useStore(page);
  const catalogue = useCatalogue(firstCatalogue);
  const theme = useSetting('theme');
  const PuzzlePage = PUZZLE_PAGES[puzzle];
  useOutlineMirror();
  useFocusRules();
  useKeys({ '?': () => page.setState({ dialog: 'keys' }) });

  useLayoutEffect(() => {
    document.title = `${catalogue.messages.shell.puzzles[puzzle]} · Fewest`;
    document.documentElement.lang = catalogue.language;
    document.documentElement.dataset.theme = theme;
  }, [catalogue, puzzle, theme]);

  return (
    <CatalogueContext value={catalogue}>
      <div className="app">
        <AppHeader />
        <Notices />
        <PuzzlePage />
      </div>
      {dialog && <Dialog key={dialog} name={dialog} />}
      <DropZone />
    </CatalogueContext>
  );
}

export const Root = ({ app, firstCatalogue }: { app: App; firstCatalogue: Catalogue }) => (
  <AppContext value={app}>
    <Shell firstCatalogue={firstCatalogue} />
  </AppContext>
);
