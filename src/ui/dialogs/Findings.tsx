import { useEffect, useRef } from 'react';
import type { Report } from '../../store/input/checker';
import { ErrorText } from '../controls/ErrorText';
import { useMessages } from '../language';
import { PUZZLE_VIEWS } from '../puzzles';

/** What the checker found. It scrolls into view, since on a phone the two texts fill the dialog. */
export function Findings({ report }: { report: Report }) {
  const t = useMessages();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // It grows again when the puzzle's own part has been fetched.
    const observer = new ResizeObserver(([{ target }]) =>
      target.scrollIntoView({ block: 'nearest' }),
    );
    if (section.current) observer.observe(section.current);
    return () => observer.disconnect();
  }, [report]);

  if (report.kind === 'refused') {
    return (
      <section ref={section}>
        <ErrorText>
          {t.shell.check.files[report.file]}. {t.input.problem(report.problem)}
        </ErrorText>
      </section>
    );
  }
  const { Verdicts } = PUZZLE_VIEWS[report.kind];
  return (
    <section ref={section}>
      {report.remarks.map((remark) => (
        <p key={remark.kind} className="note">
          {t.input.remark(remark)}
        </p>
      ))}
      <Verdicts report={report} />
    </section>
  );
}
