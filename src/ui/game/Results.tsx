import { Lightbulb, Star } from 'lucide-react';
import type { Puzzle } from '../../core/input';
import { bestFirst, HELPS, useResults, type Result } from '../../store/game/results';
import { Panel } from '../controls/Panel';
import { useMessages } from '../language';
import { formatTime } from './time';

const helpOf = (result: Result) => HELPS.indexOf(result.help);

/** A result with more help is worth showing only if it beats those with less. */
const isOutdone = (result: Result, all: readonly Result[]) =>
  all.some(
    (other) =>
      other.level === result.level &&
      helpOf(other) < helpOf(result) &&
      bestFirst(other, result) <= 0,
  );

export function Results({ puzzle, nameOf }: { puzzle: Puzzle; nameOf(level: string): string }) {
  const t = useMessages();
  const all = useResults().filter((result) => result.puzzle === puzzle);
  const shown = all
    .filter((result) => !isOutdone(result, all))
    .toSorted((a, b) => a.par - b.par || a.level.localeCompare(b.level) || helpOf(a) - helpOf(b));

  return (
    <Panel title={t.game.results}>
      {shown.length === 0 ? (
        <p className="note">{t.game.noResults}</p>
      ) : (
        <table className="results">
          <tbody>
            {shown.map(({ level, help, moves, par, milliseconds }) => (
              <tr key={`${level} ${help}`}>
                <th scope="row">{nameOf(level)}</th>
                <td>{t.game.againstPar(moves, par)}</td>
                <td>{formatTime(milliseconds)}</td>
                <td className="note">
                  {help === 'none' ? <Star aria-hidden /> : <Lightbulb aria-hidden />}{' '}
                  {t.game.helps[help]}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
