import type { CourtyardTypes } from '../../store/courtyard/definition';
import { useApp } from '../appContext';
import { Verdict } from '../dialogs/Verdict';
import { useMessages } from '../language';

export function Verdicts({ report }: { report: CourtyardTypes['report'] }) {
  const t = useMessages();
  const { workspaces, checker } = useApp();
  const { yard, verdict } = report;
  const open = () => workspaces.courtyard.editor.openUnsaved(yard);
  return (
    <Verdict
      index={0}
      right={verdict.kind === 'right'}
      text={t.verdicts.courtyard(verdict)}
      name={t.shell.answer.watchIt}
      watch={() => checker.watch('courtyard', 0, (words) => words.shell.check.checkedYard, open)}
    />
  );
}
