import type { CourtyardTypes } from '../../store/courtyard/definition';
import { useApp } from '../appContext';
import { Verdict } from '../dialogs/Verdict';
import { useMessages } from '../language';

export function Verdicts({ report }: { report: CourtyardTypes['report'] }) {
  const t = useMessages();
  const { workspaces, page } = useApp();
  return (
    <Verdict
      right={report.verdict.kind === 'right'}
      text={t.verdicts.courtyard(report.verdict)}
      name={t.shell.answer.watchIt}
      watch={() => {
        workspaces.courtyard.editor.openUnsaved(report.yard);
        page.setState({ dialog: null });
      }}
    />
  );
}
