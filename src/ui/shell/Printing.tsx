import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useApp, useWorkspace } from '../appContext';
import { PrintSheet } from '../export/PrintSheet';
import { useMessages } from '../language';
import { PUZZLE_VIEWS } from '../puzzles';

/** Puts the storyboard in the page's place while the browser prints. */
export function Printing() {
  const app = useApp();
  const t = useMessages();
  const view = PUZZLE_VIEWS[useWorkspace().definition.name];
  const [isPrinting, setPrinting] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser takes the page as it is when this event returns.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);

  return isPrinting && <PrintSheet illustration={view.illustration(app, t)} />;
}
