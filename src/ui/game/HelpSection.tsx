import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { adviceIn } from '../../store/workspace/state';
import { useApp, useSetting, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { Switch } from '../controls/Switch';
import { useMessages } from '../language';
import { scrollToBoard } from '../shell/scrollToBoard';

export function HelpSection({ children }: { children?: ReactNode }) {
  const words = useMessages().game;
  const { settings } = useApp();
  const { store, playback } = useWorkspace();
  const coach = useSetting('coach');
  const canSolve = useStore(store, (state) => Boolean(adviceIn(state)?.rest?.length));
  return (
    <Section name="help" title={words.help}>
      <Switch label={words.coach} on={coach} onChange={(on) => settings.set('coach', on)} />
      <p className="note">{words.coachNote}</p>
      {children}
      <Button
        icon={Flag}
        label={words.giveUp}
        disabled={!canSolve}
        onClick={() => {
          playback.solveFromHere();
          scrollToBoard();
        }}
      />
    </Section>
  );
}
