import { CircleCheck, CircleX, Eye } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { range } from '../../core/lists';
import { isRealAt, positionAt } from '../../core/wheels/batch';
import { claimedMoves } from '../../core/wheels/check';
import { fromDigits } from '../../core/wheels/notation';
import type { Report } from '../../store/input/checker';
import { openYard } from '../../store/courtyard/desk';
import { notify } from '../../store/app/notices';
import { showDialog, showPuzzle } from '../../store/app/page';
import { openPosition, wheelsDesk } from '../../store/wheels/desk';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { Switch } from '../controls/Switch';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';

type WheelsReport = Extract<Report, { kind: 'wheels' }>;

function Verdict(props: { right: boolean; text: string; name: string; watch?: () => void }) {
  const { right, text, name, watch } = props;
  const Icon = right ? CircleCheck : CircleX;
  return (
    <div className={right ? 'verdict right' : 'verdict wrong'}>
      <Icon aria-hidden />
      <p title={text}>{text}</p>
      {watch && <Button text="never" icon={Eye} label={name} onClick={watch} />}
    </div>
  );
}

/** Plays the program's own moves if it gave any, and otherwise shows the right ones. */
function watchCase({ batch, verdicts }: WheelsReport, index: number): void {
  const claimed = isRealAt(batch, index) ? claimedMoves(verdicts[index].found) : null;
  openPosition(positionAt(batch, index), fromDigits(claimed ?? ''));
  showPuzzle('wheels');
  showDialog(null);
  if (claimed) wheelsDesk.play();
  // On the topic of the replacement, so that it goes when this position does.
  notify({
    topic: 'replaced',
    tone: 'warning',
    text: (t) => `${t.shell.check.case(index + 1)} ${t.verdicts.wheels(verdicts[index])}`,
    action: { label: (t) => t.shell.check.verdicts, run: () => showDialog('check') },
  });
}

function WheelsVerdicts({ report }: { report: WheelsReport }) {
  const t = useMessages();
  const { verdicts } = report;
  const [onlyWrong, setOnlyWrong] = useState(false);
  const wrong = useMemo(
    () => range(verdicts.length).filter((index) => verdicts[index].kind !== 'right'),
    [verdicts],
  );

  function row(place: number): ReactNode {
    const index = onlyWrong ? wrong[place] : place;
    const verdict = verdicts[index];
    return (
      <Verdict
        right={verdict.kind === 'right'}
        text={`${index + 1}. ${t.verdicts.wheels(verdict)}`}
        name={t.shell.check.watchCase(index + 1)}
        watch={verdict.kind === 'extra' ? undefined : () => watchCase(report, index)}
      />
    );
  }

  return (
    <>
      <div className="panel-head">
        <h3>{t.verdicts.total(verdicts.length - wrong.length, verdicts.length)}</h3>
        <Switch label={t.shell.check.onlyWrong} on={onlyWrong} onChange={setOnlyWrong} />
      </div>
      <VirtualList
        label={t.shell.check.verdicts}
        count={onlyWrong ? wrong.length : verdicts.length}
        rowHeight={matchMedia('(max-width: 600px)').matches ? 84 : 48}
        visibleRows={5}
        row={row}
      />
    </>
  );
}

export function Verdicts({ report }: { report: Report }) {
  const t = useMessages();
  if (report.kind === 'refused') {
    return (
      <ErrorText>
        {t.shell.check.files[report.file]}. {t.input.problem(report.problem)}
      </ErrorText>
    );
  }
  return (
    <section>
      {report.remarks.map((remark) => (
        <p key={remark.kind} className="note">
          {t.input.remark(remark)}
        </p>
      ))}
      {report.kind === 'wheels' ? (
        <WheelsVerdicts report={report} />
      ) : (
        <Verdict
          right={report.verdict.kind === 'right'}
          text={t.verdicts.courtyard(report.verdict)}
          name={t.shell.answer.watchIt}
          watch={() => {
            openYard(report.yard);
            showPuzzle('courtyard');
            showDialog(null);
          }}
        />
      )}
    </section>
  );
}
