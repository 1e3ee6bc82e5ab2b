/**
 * The header and the board's outline, which show until the app's scripts have run. Only the build
 * runs this file: it writes a template for each language and puzzle into index.html.
 */
import { renderToStaticMarkup } from 'react-dom/server';
import type { Puzzle } from '../../core/input';
import { WHEELS } from '../../core/wheels/moves';
import { en } from '../../messages/en';
import { ru } from '../../messages/ru';
import { PLATE_RADIUS } from '../../picture/wheels/body';
import { CENTRES } from '../../picture/wheels/geometry';
import { WHEELS_BOX } from '../../picture/wheels/scene';
import { PUZZLES } from '../../store/controller/shared';
import { CatalogueContext, useMessages, type Catalogue } from '../language';
import { Svg } from '../picture/Picture';
import { Header } from './Header';
import { Layout } from './Layout';

const CATALOGUES: Catalogue[] = [
  { language: 'en', messages: en },
  { language: 'ru', messages: ru },
];

const BOARDS = {
  courtyard: <div className="yard-outline" />,
  wheels: (
    <Svg box={WHEELS_BOX} className="wheels-outline">
      {WHEELS.map((wheel) => (
        <circle key={wheel} cx={CENTRES[wheel].x} r={PLATE_RADIUS} />
      ))}
    </Svg>
  ),
};

const doNothing = () => {};

function Outline({ puzzle }: { puzzle: Puzzle }) {
  const t = useMessages();
  return (
    <div className="app outline" inert aria-hidden>
      <Header
        shown={puzzle}
        mode="watch"
        isDailyDone
        setMode={doNothing}
        dealDaily={doNothing}
        openDialog={doNothing}
      />
      <div className={`page ${puzzle}`}>
        <Layout
          task={puzzle === 'wheels' ? t.wheels.task.classic : t.courtyard.task}
          goal={{ box: WHEELS_BOX, shapes: [] }}
          status={<div className="status" />}
          board={BOARDS[puzzle]}
          caption={null}
          moves={<div className="moves" />}
          controls={<div className="bar" />}
        >
          {null}
        </Layout>
      </div>
    </div>
  );
}

export const outlineTemplates = (): string =>
  renderToStaticMarkup(
    CATALOGUES.flatMap((catalogue) =>
      PUZZLES.map((puzzle) => {
        const id = `outline-${catalogue.language}-${puzzle}`;
        return (
          <template key={id} id={id}>
            <CatalogueContext value={catalogue}>
              <Outline puzzle={puzzle} />
            </CatalogueContext>
          </template>
        );
      }),
    ),
  );
