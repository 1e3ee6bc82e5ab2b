import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import type { App } from '../store/app/app';
import { AppContext, useApp, useSetting, useWorkspace } from './appContext';
import type { Catalogue } from './translations';
import { useFocusRules, useKeys } from './controls/useKeys';
import { Dialog } from './dialogs/Dialog';
import { CatalogueContext, useCatalogue } from './language';
import { PUZZLE_VIEWS } from './puzzles';
import { DropZone } from './shell/PasteOrOpen';
import { ErrorBoundary } from './controls/errors';
import { Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { Printing } from './shell/Printing';
import { scrollToBoard } from './shell/Layout';

function Page() {
  const { definition, store } = useWorkspace();
  const { name } = definition;
  const mode = useStore(store, (state) => state.mode);
  const subject = useStore(
    store,
    ({ draft, game, lesson }) =>
      ({ watch: draft.id, play: game?.id, edit: null, learn: lesson?.exercise })[mode],
  );
  const ModePage = PUZZLE_VIEWS[name].pages[mode];
  useLayoutEffect(scrollToBoard, [subject]);
  return (
    <ErrorBoundary key={`${name} ${mode}`}>
      <main className={`page ${name} mode-${mode}`}>
        <ModePage />
      </main>
    </ErrorBoundary>
  );
}

function Shell({ firstCatalogue }: { firstCatalogue: Catalogue }) {
  const { page } = useApp();
  const { puzzle, dialog } = useStore(page);
  const catalogue = useCatalogue(firstCatalogue);
  const theme = useSetting('theme');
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
        <Header />
        <Notices />
        <Page />
      </div>
      {dialog && <Dialog key={dialog} name={dialog} />}
      <DropZone />
      <Printing />
    </CatalogueContext>
  );
}

export const Root = ({ app, firstCatalogue }: { app: App; firstCatalogue: Catalogue }) => (
  <AppContext value={app}>
    <Shell firstCatalogue={firstCatalogue} />
  </AppContext>
);
