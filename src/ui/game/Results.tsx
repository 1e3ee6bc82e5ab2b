import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Messages } from '../../messages/catalogue';
import { gameIn } from '../../store/controller/state';
import { SHORTEST } from '../../store/model/definition';
import { dailyResults, streakOf, dateOf, bestResults, resultsIn } from '../../store/model/results';
import { DAILY_LEVEL, type ResultRecord as Result } from '../../store/model/records';
import { useApp, useWorkspace } from '../appContext';
import { CopyButton } from '../controls/CopyButton';
import { Section } from '../controls/Section';
import { useLanguage, useMessages } from '../language';

export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function verdictOf(
  result: Pick<Result, 'way' | 'moves' | 'par' | 'help'>,
  words: Messages['game'],
): string {
  const { way, moves, par, help } = result;
  return `${way !== SHORTEST ? words.methodWin : words.verdict(moves - par)} (${words.helps[help]})`;
}

function useResults() {
  const { page, records } = useApp();
  const { puzzle, today } = useStore(page);
  const results = resultsIn(useStore(records.store), puzzle);
  return { puzzle, results, streak: streakOf(results, today) };
}

/** It names no move and no colour, so it gives nothing away. */
function CopyDailyResult({ day }: { day: string }) {
  const t = useMessages();
  const { puzzle, results, streak } = useResults();
  const result = dailyResults(results).find((each) => each.day === day);
  if (!result) return null;
  const lines = [
    `Fewest · ${t.shell.puzzles[puzzle]} · ${day}`,
    verdictOf(result, t.game),
    `${formatTime(result.milliseconds)} · ${t.game.daily.streak(streak)}`,
  ];
  return <CopyButton look="plain" label={t.game.daily.copy} text={() => lines.join('\n')} />;
}

/** The children, or after the puzzle of the day its streak and its result to copy. */
export function WinCaption({ children }: { children: ReactNode }) {
  const words = useMessages().game;
  const { streak } = useResults();
  const game = useStore(useWorkspace().store, gameIn);
  if (game?.level !== DAILY_LEVEL || game.bySolver) return <p>{children}</p>;
  return (
    <>
      <p>{words.daily.streak(streak)}</p>
      <CopyDailyResult day={game.seed} />
    </>
  );
}

function Table({ results, nameOf }: { results: Result[]; nameOf(result: Result): string }) {
  const words = useMessages().game;
  return (
    <table className="results">
      <tbody>
        {results.map((result) => (
          <tr key={[result.level, result.day, result.help, result.way].join()}>
            <th scope="row">{nameOf(result)}</th>
            <td>
              {result.way !== SHORTEST
                ? words.movesByMethod(result.moves)
                : words.againstFewest(result.moves, result.par)}
            </td>
            <td>{formatTime(result.milliseconds)}</td>
            <td className="note">{words.helps[result.help]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Results({ levelName }: { levelName(level: string): string }) {
  const words = useMessages().game;
  const language = useLanguage();
  const { results, streak } = useResults();
  const days = dailyResults(results);
  const dayName = ({ day }: Result) =>
    dateOf(day).toLocaleDateString(language, { day: 'numeric', month: 'short' });
  if (results.length === 0) return <p className="note">{words.noResults}</p>;
  return (
    <>
      <Table results={bestResults(results)} nameOf={({ level }) => levelName(level)} />
      {days.length > 0 && (
        <>
          <h3>
            {words.levels.daily} · {words.daily.streak(streak)}
          </h3>
          <Table results={days} nameOf={dayName} />
          <CopyDailyResult day={days[0].day} />
        </>
      )}
    </>
  );
}

export const ResultsSection = (props: { levelName(level: string): string }) => (
  <Section name="results" title={useMessages().game.results}>
    <Results {...props} />
  </Section>
);
