import { isRealAt, positionAt, type Batch } from '../../core/wheels/batch';
import { claimedMoves, type WheelsVerdict } from '../../core/wheels/check';
import { fromDigits } from '../../core/wheels/notation';
import type { App } from '../app/app';

/** Plays the checked program's own moves if it gave any, and otherwise shows the right ones. */
export function watchCase(app: App, batch: Batch, index: number, verdict: WheelsVerdict): void {
  const { page, notices } = app;
  const { editor, playback } = app.workspaces.wheels;
  const claimed = isRealAt(batch, index) ? claimedMoves(verdict.found) : null;
  editor.openUnsaved(
    { toy: 'classic', position: positionAt(batch, index) },
    fromDigits(claimed ?? ''),
  );
  page.setState({ dialog: null });
  if (claimed) playback.playTo(Infinity);
  notices.show({
    topic: 'verdict',
    tone: 'warning',
    text: (t) => `${t.shell.check.case(index + 1)} ${t.verdicts.wheels(verdict)}`,
    action: { label: (t) => t.shell.check.verdicts, run: () => page.setState({ dialog: 'check' }) },
  });
}
