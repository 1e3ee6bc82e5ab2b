import { CircleCheck, CircleX, Eye } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import type { Report } from '../../store/input/checker';
import { watchCase } from '../../store/wheels/checkedCase';
import { useApp } from '../appContext';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { Switch } from '../controls/Switch';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';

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

function CaseList({ report }: { report: Extract<Report, { verdicts: unknown }> }) {
  const t = useMessages();
  const app = useApp();
  const { store } = app.checker;
  const { verdicts, batch } = report;
  const onlyWrong = useStore(store, (state) => state.onlyWrong);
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
        watch={verdict.kind === 'extra' ? undefined : () => watchCase(app, batch, index, verdict)}
      />
    );
  }

  return (
    <>
      <div className="row">
        <h3>{t.verdicts.total(verdicts.length - wrong.length, verdicts.length)}</h3>
        <Switch
          label={t.shell.check.onlyWrong}
          on={onlyWrong}
          onChange={(on) => store.setState({ onlyWrong: on, topRow: 0 })}
        />
      </div>
      <VirtualList
        key={String(onlyWrong)}
        label={t.shell.check.verdicts}
        count={onlyWrong ? wrong.length : verdicts.length}
        rowHeight={matchMedia('(max-width: 42em)').matches ? 6.5 : 3.25}
        visibleRows={4}
        row={row}
        firstTopRow={store.getState().topRow}
        onTopRow={(topRow) => store.setState({ topRow })}
      />
    </>
  );
}

function Findings({ report }: { report: Report }) {
  const t = useMessages();
  const { workspaces, page } = useApp();
  if (report.kind === 'refused') {
    return (
      <ErrorText>
        {t.shell.check.files[report.file]}. {t.input.problem(report.problem)}
      </ErrorText>
    );
  }
  return (
    <>
      {report.remarks.map((remark) => (
        <p key={remark.kind} className="note">
          {t.input.remark(remark)}
        </p>
      ))}
      {'verdicts' in report ? (
        <CaseList report={report} />
      ) : (
        <Verdict
          right={report.verdict.kind === 'right'}
          text={t.verdicts[report.kind](report.verdict)}
          name={t.shell.answer.watchIt}
          watch={() => {
            workspaces[report.kind].editor.look(report.yard);
            page.setState({ dialog: null });
          }}
        />
      )}
    </>
  );
}

export function Verdicts({ report }: { report: Report }) {
  const section = useRef<HTMLElement>(null);
  // On a phone the two texts fill the dialog, and the result would be out of view.
  useEffect(() => {
    section.current?.scrollIntoView({ block: 'nearest' });
  }, [report]);
  return (
    <section ref={section}>
      <Findings report={report} />
    </section>
  );
}
