import { useEffect, useMemo, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import type { Illustration } from '../../picture/illustration';
import { useApp } from '../appContext';
import { useMessages } from '../language';
import { Shapes, Svg } from '../picture/Picture';
import type { PuzzleView } from '../puzzleView';

/** The storyboard, hidden on the screen. In print it takes the place of the whole page. */
function PrintSheet({ illustration }: { illustration: Illustration }) {
  const { box, shapes, title } = useMemo(() => illustration.storyboard(), [illustration]);
  return createPortal(
    <div className="print-sheet">
      <Svg box={box} preserveAspectRatio="xMidYMin" role="img" aria-label={title}>
        <Shapes shapes={shapes} />
      </Svg>
    </div>,
    document.body,
  );
}

/** Puts the storyboard in the page's place while the browser prints. */
export function Printing({ view }: { view: PuzzleView }) {
  const app = useApp();
  const t = useMessages();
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
