import { useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { range } from '../../core/lists';
import { tallyOf } from '../../core/wheels/check';
import type { Message } from '../../store/model/notices';
import type { WheelsTypes } from '../../store/wheels/definition';
import { useApp } from '../appContext';
import { Switch } from '../controls/choices';
import { VirtualList } from '../controls/VirtualList';
import { Verdict } from '../dialogs/Verdict';
import { useMessages } from '../language';

export function Verdicts({ report }: { report: WheelsTypes['report'] }) {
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
    const isCase = verdict.kind !== 'extra';
    const notice: Message = (words) =>
      `${words.shell.check.case(index + 1)} ${words.verdicts.wheels(verdict)}`;
    const open = () => app.workspaces.wheels.watchCase(batch, index, verdict);
    return (
      <Verdict
        index={index}
        right={verdict.kind === 'right'}
        text={`${isCase ? `${index + 1}. ` : ''}${t.verdicts.wheels(verdict)}`}
        name={t.shell.check.watchCase(index + 1)}
        watch={isCase ? () => app.checker.watch('wheels', index, notice, open) : undefined}
      />
    );
  }

  return (
    <>
      <div className="row">
        <h3>{t.verdicts.total(tallyOf(verdicts))}</h3>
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
