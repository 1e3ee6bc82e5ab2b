import { contestInput, contestLine } from '../../core/wheels/contest';
import { CONTEST_LIMIT, type Move } from '../../core/wheels/moves';
import { toDigits } from '../../core/wheels/notation';
import { formatPosition, type Position } from '../../core/wheels/position';
import { wheelsDesk } from '../../store/wheels/desk';
import { useMessages } from '../language';
import { ContestOutput, OutputLine } from '../shell/Answer';
import { TextPanel } from '../shell/TextPanel';

/** The contest's line, and the real solution too where the contest would give up. */
export function SolutionLines({ solution }: { solution: readonly Move[] | null }) {
  const t = useMessages();
  const digits = solution && toDigits(solution);
  return (
    <div className="solution-lines">
      {digits !== null && digits.length > CONTEST_LIMIT && (
        <OutputLine title={t.wheels.solution} copy={t.wheels.copySolution} line={digits} />
      )}
      <ContestOutput line={contestLine(digits)} />
    </div>
  );
}

export function PositionText({ position, live }: { position: Position; live: boolean }) {
  return (
    <TextPanel
      puzzle="wheels"
      draft={wheelsDesk.use((state) => state.draft)}
      shown={formatPosition(position)}
      fullText={() => contestInput([position])}
      live={live}
      rows={2}
    />
  );
}
