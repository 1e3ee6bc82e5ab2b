import { Flag, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { adviceIn } from '../../store/controller/state';
import { useApp, useSetting, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { Switch } from '../controls/choices';
import { Section } from '../controls/Section';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/Layout';
import { usePlayMessages } from './Results';

interface Props {
  text: string;
  backTo: number;
  children?: ReactNode;
}

/** Says that a move lost ground, and offers to go back to before it. */
export function Mistake({ text, backTo, children }: Props) {
  const words = useMessages().game;
  const { playback } = useWorkspace();
  const count = playback.timeline().cursor - backTo;
  return (
    <>
      <p className="mistake">
        <TriangleAlert aria-hidden />
        <span>
          {text} {children}
        </span>
      </p>
      <Button
        icon={Undo2}
        label={words.takeBack(count)}
        onClick={() => (count === 1 ? playback.step(-1) : playback.seek(backTo))}
      />
    </>
  );
}

export function HelpSection() {
  const words = usePlayMessages();
  const { settings } = useApp();
  const { store, games } = useWorkspace();
  const coach = useSetting('coach');
  const canSolve = useStore(store, (state) => Boolean(adviceIn(state)?.rest?.length));
  return (
    <Section name="help" title={words.help}>
      <Switch label={words.coach} on={coach} onChange={(on) => settings.set('coach', on)} />
      <p className="note">{words.coachNote}</p>
      <Button
        icon={Flag}
        label={words.giveUp}
        disabled={!canSolve}
        onClick={() => {
          games.giveUp();
          scrollToBoard();
        }}
      />
    </Section>
  );
}
