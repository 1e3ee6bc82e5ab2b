/** How the player has got on: the ladder, whole shuffles, the recent games and the best results. */
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { SHORTEST } from '../../store/model/definition';
import { historyIn, standingOn, type FinishedGame } from '../../store/model/history';
import { DAILY_LEVEL, documentsIn, MAX_HISTORY } from '../../store/model/records';
import type { GameDocument, Result } from '../../store/model/records';
import { bestResults, dailyResults, dateOf, streakOf } from '../../store/model/results';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { useLanguage, useMessages } from '../language';
import { CopyResult, formatTime, joined, usePlayMessages, useResults, type Names } from './Results';
import { LineChart } from './Review';

const RECENT_ROWS = 10;
const AVERAGED = 5;

export interface LadderNames extends Names {
  /** Where a player stands who has proven this level, as a sentence. */
  standing(level: string): string;
  /** A few characters for the level, on the chart's axis. */
  rung(level: string): string;
}

const useHistory = () =>
  historyIn(useStore(useApp().records.store), useWorkspace().definition.name);

/** On the ladder of the puzzles that are like this game's. */
export function useStanding({ timeline }: GameDocument, names: LadderNames) {
  const words = usePlayMessages().ladder;
  const ladder = useWorkspace().definition.levels.ladder(timeline.start);
  const { path, proven } = standingOn(ladder, useHistory());
  return { ...ladder, path, sentence: proven ? names.standing(proven) : words.rule };
}

function Shuffles({ games }: { games: readonly FinishedGame[] }) {
  const { progress: words, byMethod } = usePlayMessages();
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const inMoves = new Intl.NumberFormat(useLanguage(), { maximumFractionDigits: 1 }).format;
  const row = (name: string, values: number[], format: (value: number) => string) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{format(Math.min(...values))}</td>
      <td>{values.length < AVERAGED ? '–' : format(mean(values.slice(-AVERAGED)))}</td>
    </tr>
  );
  function rowsOf(way: string) {
    const own = games.filter((game) => game.way === way);
    const [moves, times] = [own.map((game) => game.moves), own.map((game) => game.milliseconds)];
    const suffix = way !== SHORTEST && byMethod;
    return [
      row(joined(words.moves, suffix), moves, inMoves),
      row(joined(words.time, suffix), times, formatTime),
    ];
  }
  return (
    <table className="results">
      <caption>{words.shuffles}</caption>
      <thead>
        <tr>
          <td />
          <th scope="col">{words.best}</th>
          <th scope="col">{words.average}</th>
        </tr>
      </thead>
      <tbody>{[...new Set(games.map(({ way }) => way))].flatMap(rowsOf)}</tbody>
    </table>
  );
}

interface TableProps<Row> {
  title: string;
  rows: readonly Row[];
  nameOf(row: Row): string;
  action?(row: Row): ReactNode;
}

function Table<Row extends Result & { id: string }>(props: TableProps<Row>) {
  const { title, rows, nameOf, action } = props;
  const { progress: words, result, helps } = usePlayMessages();
  function scoreOf({ way, moves, par }: Row): string {
    if (moves === 0) return words.givenUp;
    return way === SHORTEST ? words.againstFewest(moves, par) : words.movesByMethod(moves);
  }
  const remarksOn = ({ takeBacks, help, moves }: Row) =>
    moves > 0 &&
    joined(
      !!takeBacks && result.takeBacks(takeBacks),
      (help !== 'none' || takeBacks === null) && helps[help],
    );
  if (rows.length === 0) return null;
  return (
    <table className="results">
      <caption>{title}</caption>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">{nameOf(row)}</th>
            <td>
              {scoreOf(row)} <small>{remarksOn(row)}</small>
            </td>
            <td>{formatTime(row.milliseconds)}</td>
            {action && <td>{action(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  game: GameDocument;
  names: LadderNames;
  /** The level of a whole shuffle, if the puzzle has one. */
  shuffle?: string;
  review(game: GameDocument): void;
}

export function Progress({ game, names, shuffle, review }: Props) {
  const [t, words, language] = [useMessages(), usePlayMessages(), useLanguage()];
  const { records, page } = useApp();
  const day = useStore(page).today;
  const today = { day, zone: dateOf(day).getTimezoneOffset() };
  const [history, results] = [useHistory(), useResults()];
  const { rungs, path, sentence } = useStanding(game, names);
  const shuffles = history.filter(({ level, help }) => level === shuffle && help === 'none');
  const days = dailyResults(results);
  const wins = documentsIn(records.all())
    .filter((document) => document.kind === 'game')
    .filter(({ puzzle, won, bySolver }) => puzzle === game.puzzle && won && !bySolver);
  const lastDaily = wins.findLast(
    ({ level, seed }) => level === DAILY_LEVEL && seed === days.at(0)?.day,
  );

  /** A game can be reviewed for as long as Recent has its moves. */
  function reviewButton({ id }: FinishedGame) {
    const won = wins.find((each) => each.id === id);
    return won && <Button look="quiet" label={words.review.title} onClick={() => review(won)} />;
  }

  if (history.length + results.length === 0) return <p className="note">{words.progress.empty}</p>;
  return (
    <>
      <b>{sentence}</b>
      {path.length > 1 && (
        <figure>
          <LineChart
            label={words.ladder.chart}
            values={path}
            nameOf={(rung) => names.rung(rungs[rung])}
            current={path.length - 1}
          />
          <figcaption className="note">{words.ladder.chart}</figcaption>
        </figure>
      )}
      {shuffles.length > 0 && <Shuffles games={shuffles} />}
      <Table
        title={words.progress.recent}
        rows={history.slice(-RECENT_ROWS).toReversed()}
        nameOf={({ level }) => names.level(level)}
        action={reviewButton}
      />
      <Table
        title={joined(t.game.levels.daily, words.result.streak(streakOf(results, today)))}
        rows={days}
        nameOf={({ day }) =>
          dateOf(day).toLocaleDateString(language, { day: 'numeric', month: 'short' })
        }
      />
      {lastDaily && <CopyResult game={lastDaily} names={names} />}
      <Table
        title={words.progress.bests}
        rows={bestResults(results)}
        nameOf={({ level }) => names.level(level)}
      />
      <p className="note">{words.progress.bound(history.length, MAX_HISTORY)}</p>
    </>
  );
}
