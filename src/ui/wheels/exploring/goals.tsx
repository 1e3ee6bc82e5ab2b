/** Choosing another goal, and waiting for the way to it. */
import { dequal } from 'dequal';
import { Pencil } from 'lucide-react';
import { useStore } from 'zustand';
import { patternsFor } from '../../../core/wheels/patterns';
import type { Position } from '../../../core/wheels/position';
import { goalOf, type Target } from '../../../core/wheels/toys';
import { wheelsScene } from '../../../picture/wheels/scene';
import { useApp, useTheme } from '../../appContext';
import { Button } from '../../controls/Button';
import { PictureButton } from '../../picture/Picture';
import { usePaints, useWheels } from '../useWheels';
import './exploring.css';
import { useExploringMessages } from './hooks';

export function Gallery({ target, onChosen }: { target: Target; onChosen(): void }) {
  const words = useExploringMessages().goals;
  const { setGoal, drawGoal } = useWheels();
  const { toy } = target;
  const [paints, theme] = [usePaints(toy), useTheme()];

  const choice = (label: string, goal?: Position) => (
    <PictureButton
      key={label}
      scene={wheelsScene({ toy, goal, position: goalOf({ toy, goal }), paints }, theme)}
      label={label}
      aria-pressed={dequal(goal, target.goal)}
      onClick={() => {
        onChosen();
        setGoal(goal);
      }}
    />
  );

  return (
    <div className="pictures gallery">
      {choice(words.own)}
      <Button
        icon={Pencil}
        label={words.draw}
        onClick={() => {
          onChosen();
          drawGoal();
        }}
      />
      {patternsFor(toy).map(({ name, goal }) => choice(words.patterns[name], goal))}
    </div>
  );
}

/** Another goal needs a table of its own, which a slow phone may take seconds to build. */
export function GoalProgress() {
  const words = useExploringMessages().goals;
  const { setGoal } = useWheels();
  const done = useStore(useApp().worker.progress, (progress) => progress['solve wheels']);
  return (
    <div className="goal-progress">
      <progress aria-label={words.searching} value={done} />
      <Button label={words.cancel} onClick={() => setGoal(undefined)} />
    </div>
  );
}
