import { X } from 'lucide-react';
import { ALREADY_SOLVED } from '../../core/wheels/contest';
import { CONTEST_LIMIT } from '../../core/wheels/moves';

import {
  batchOutput,
  cancelBatch,
  chooseRow,
  continueBatch,
  closeBatch,
  useBatch,
} from '../../store/wheels/batch';
import { Button } from '../controls/Button';
import { ErrorText } from '../controls/ErrorText';
import { CopyAndDownload } from '../controls/CopyButton';
import { Panel } from '../controls/Panel';
import { VirtualList } from '../controls/VirtualList';
import { useMessages } from '../language';

function Row({ index }: { index: number }) {
  const t = useMessages();
  const digits = useBatch(({ answers }) => answers.at(index));
  const problem = useBatch(({ batch }) => batch?.problems.get(index));
  const chosen = useBatch((state) => state.chosen === index);

  let text = digits === null ? t.wheels.editor.unreal : (digits ?? '…');
  if (digits === '') text = ALREADY_SOLVED;
  if (problem) text = t.input.problem(problem);
  return (
    <button
      type="button"
      className="batch-row"
      title={text}
      aria-current={chosen || undefined}
      aria-disabled={problem && true}
      onClick={() => chooseRow(index)}
    >
      <span className="note">{index + 1}</span>{' '}
      <span className={digits === null || problem ? 'fault' : 'digits'}>{text}</span>{' '}
      {typeof digits === 'string' && (
        <span className="note">
          {t.wheels.moves(digits.length)}
          {digits.length > CONTEST_LIMIT && <small> {t.wheels.batch.beyond}</small>}
        </span>
      )}
    </button>
  );
}

export function BatchPanel() {
  const t = useMessages();
  const words = t.wheels.batch;
  const { batch, answers, running } = useBatch();
  if (!batch) return null;
  const count = batch.lines.length;
  const [problem] = batch.problems.values();

  const tools = (
    <>
      <CopyAndDownload fileName="wheels-output.txt" text={() => batchOutput(useBatch.getState())} />
      <Button look="quiet" text="never" icon={X} label={words.close} onClick={closeBatch} />
    </>
  );

  return (
    <Panel title={words.title(count)} tools={tools}>
      <div className="batch-progress">
        <progress aria-label={t.shell.transport.scrubber} max={count} value={answers.length} />
        <span className="note">{words.progress(answers.length, count)}</span>
        {answers.length < count && (
          <Button
            label={running ? t.shell.cancel : words.resume}
            onClick={running ? cancelBatch : continueBatch}
          />
        )}
      </div>
      {problem && (
        <ErrorText>
          {words.unreadable(batch.problems.size)} {t.input.problem(problem)}
        </ErrorText>
      )}
      <VirtualList
        label={words.list}
        count={count}
        rowHeight={36}
        visibleRows={7}
        row={(index) => <Row index={index} />}
      />
    </Panel>
  );
}
