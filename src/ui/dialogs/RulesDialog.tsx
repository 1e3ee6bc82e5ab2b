import type { CSSProperties } from 'react';
import { usePage } from '../../store/app/page';
import { GOAL } from '../../core/wheels/position';
import { EXAMPLES } from '../../store/wheels/examples';
import { StrokeFigure } from '../courtyard/StrokeFigure';
import { useMessages } from '../language';
import { Figure, TurnArrow } from '../wheels/Figure';

const HALF_TURNED: CSSProperties & { '--angle': string } = { '--angle': '28deg' };
const WHEELS = { className: 'figure-of-wheels', turning: 'left', labels: false } as const;

const FIGURES = {
  courtyard: [0, 1, 4].map((made) => <StrokeFigure key={made} made={made} />),
  wheels: [
    <Figure key="turn" {...WHEELS} position={GOAL} style={HALF_TURNED}>
      <TurnArrow wheel="left" clockwise />
    </Figure>,
    <Figure key="goal" {...WHEELS} position={GOAL} />,
    <Figure key="hardest" {...WHEELS} position={EXAMPLES.hardest} />,
  ],
};

export function RulesDialog() {
  const t = useMessages();
  const puzzle = usePage((state) => state.puzzle);
  return (
    <ol className="rules-list">
      {t[puzzle].rules.map((rule, index) => (
        <li key={rule}>
          <div aria-hidden>{FIGURES[puzzle][index]}</div>
          <p>{rule}</p>
        </li>
      ))}
    </ol>
  );
}
