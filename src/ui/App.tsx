import { useEffect } from 'react';
import { showDialog, usePage } from '../store/app/page';
import { useKeys } from './controls/useKeys';
import { courtyardView } from './courtyard/view';
import { useMessages } from './language';
import { Boundary } from './shell/Boundary';
import { DropZone } from './shell/DropZone';
import { Header } from './shell/Header';
import { lazyComponent } from './shell/lazyComponent';
import { Notices } from './shell/Notices';
import { revealBoard } from './shell/reveal';
import { wheelsView } from './wheels/view';

const Dialogs = lazyComponent(async () => (await import('./dialogs/Dialogs')).Dialogs);

const VIEWS = { courtyard: courtyardView, wheels: wheelsView };

export function App() {
  const t = useMessages();
  const { puzzle, dialog } = usePage();
  const view = VIEWS[puzzle];
  const mode = view.desk.use((state) => state.mode);
  const Page = view.pages[mode];

  const watched = view.desk.use((state) => (state.mode === 'watch' ? state.board.start : null));
  useEffect(() => {
    if (watched) revealBoard();
  }, [watched]);

  useKeys({ 'Shift+Slash': () => showDialog('keys') });
  useEffect(() => {
    document.title = `${t.shell.puzzles[puzzle]} · Fewest`;
  }, [t, puzzle]);

  return (
    <div className="app">
      <Header view={view} />
      <Notices />
      <Boundary key={`${puzzle} ${mode}`} message={t.shell.crashed} retry={t.shell.reload}>
        <main className={`page ${puzzle} mode-${mode}`}>
          <Page />
        </main>
      </Boundary>
      <Boundary key={dialog} message={t.shell.crashed} retry={t.shell.reload}>
        {dialog && <Dialogs name={dialog} />}
      </Boundary>
      <DropZone />
    </div>
  );
}
