import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useStore } from 'zustand';
import { clamp, range } from '../../core/lists';
import { outputLine } from '../../store/wheels/positionList';
import { Button } from '../controls/Button';
import { CopyAndDownload } from '../controls/CopyButton';
import { ErrorText } from '../controls/errors';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';
import { useWheels } from './useWheels';

const GLIMPSED_ROWS = 3;

function useList() {
  const t = useMessages();
  const { list, store } = useWheels();
  const state = useStore(list.store);
  const { batch, answers, toy } = state;
  function lineAt(row: number): string {
    const problem = batch?.problems.get(row);
    if (problem) return t.input.problem(problem);
    return row < answers.length ? outputLine(toy, answers[row]) : '…';
  }
  const chosen = useStore(store, ({ options }) => options.row);
  return { ...state, list, chosen, lineAt, count: batch?.lines.length ?? 0 };
}

/** Above the board: which case is on show, among the output lines of its neighbours. */
export function ListGlimpse() {
  const words = useMessages().wheels.list;
  const { list, batch, chosen, count, lineAt } = useList();
  const at = chosen ?? -1;
  const first = clamp(at - 1, 0, Math.max(0, count - GLIMPSED_ROWS));

  function stepper(direction: 1 | -1) {
    let row = at + direction;
    while (batch?.problems.has(row)) row += direction;
    return { disabled: row < 0 || row >= count, onClick: () => list.chooseRow(row) };
  }

  return (
    <div className="list-glimpse">
      <Button
        look="quiet"
        text="never"
        icon={ChevronLeft}
        label={words.previous}
        {...stepper(-1)}
      />
      <div>
        <b>{chosen === null ? words.title(count) : words.showing(chosen + 1, count)}</b>
        {range(Math.min(count, GLIMPSED_ROWS)).map((offset) => (
          <code key={offset} aria-current={first + offset === chosen || undefined}>
            {lineAt(first + offset)}
          </code>
        ))}
      </div>
      <Button look="quiet" text="never" icon={ChevronRight} label={words.next} {...stepper(1)} />
    </div>
  );
}

export function PositionList() {
  const t = useMessages();
  const words = t.wheels.list;
  const { list, batch, answers, running, chosen, count, lineAt } = useList();
  const [problem] = batch?.problems.values() ?? [];

  function row(index: number) {
    const digits = answers.at(index);
    const isUnread = batch?.problems.has(index);
    return (
      <button
        type="button"
        className="list-row"
        title={lineAt(index)}
        aria-current={index === chosen || undefined}
        aria-disabled={isUnread || undefined}
        onClick={() => list.chooseRow(index)}
      >
        <span className="note">{index + 1}</span>{' '}
        <code className={isUnread ? 'fault' : undefined}>{lineAt(index)}</code>{' '}
        <span className="note">
          {typeof digits === 'string' && t.wheels.moves(digits.length)}
          {digits === null && !isUnread && words.unreal}
        </span>
      </button>
    );
  }

  return (
    <section className="section-body" aria-label={words.title(count)}>
      <div className="row">
        <h2>{words.title(count)}</h2>
        <CopyAndDownload fileName="wheels-output.txt" text={list.output} />
        <Button look="quiet" text="never" icon={X} label={words.close} onClick={list.close} />
      </div>
      {answers.length < count && (
        <div className="row">
          <progress aria-label={t.shell.transport.scrubber} max={count} value={answers.length} />
          <span className="note">{words.progress(answers.length, count)}</span>
          <Button
            label={running ? t.shell.cancel : words.resume}
            onClick={running ? list.stop : list.resume}
          />
        </div>
      )}
      {problem && (
        <ErrorText>
          {words.unreadable(batch?.problems.size ?? 0)} {t.input.problem(problem)}
        </ErrorText>
      )}
      <VirtualList label={words.rows} count={count} rowHeight={2.75} visibleRows={5} row={row} />
    </section>
  );
}
