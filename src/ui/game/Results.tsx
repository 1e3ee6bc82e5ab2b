/** A finished game in words, and what can be done with it: review, replay and challenge. */
import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { PLAY, type PlayMessages } from '../../messages/play';
import { challengeTo } from '../../store/controller/link';
import type { Replay } from '../../store/controller/state';
import { SHORTEST } from '../../store/model/definition';
import { bestFirst, DAILY_LEVEL, type GameDocument, type Result } from '../../store/model/records';
import { bestResults, isPerfect, leastHelpFirst } from '../../store/model/results';
import { resultsIn, streakAt } from '../../store/model/results';
import { timelineOf } from '../../store/model/timeline';
import { useApp, useWorkspace } from '../appContext';
import { Button } from '../controls/Button';
import { CopyButton } from '../controls/CopyButton';
import { useLanguage, useMessages } from '../language';
import './game.css';

export const usePlayMessages = (): PlayMessages => PLAY[useLanguage()];

/** A puzzle's own words for a number of moves, and for its levels. */
export interface Names {
  count(moves: number): string;
  level(level: string): string;
}

export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ');

export const resultOf = (game: GameDocument): Result => ({
  ...game,
  moves: game.timeline.moves.length,
});

/** A game from before take-backs were counted keeps the verdict that it had. */
export function verdictOf(result: Result, { result: words, helps }: PlayMessages): string {
  const { way, moves, par, help, takeBacks } = result;
  function verdict(): string {
    if (way !== SHORTEST) return words.byMethod;
    if (moves > par) return words.over(moves - par);
    if (isPerfect(result) || takeBacks === null) return words.perfect;
    return takeBacks > 0 ? words.retried : words.helped;
  }
  return help === 'none' && takeBacks !== null ? verdict() : `${verdict()} (${helps[help]})`;
}

const takeBacksOf = ({ takeBacks }: Result, words: PlayMessages) =>
  takeBacks !== null && words.result.takeBacks(takeBacks);

export const useResults = () =>
  resultsIn(useStore(useApp().records.store), useWorkspace().definition.name);

/** Of a puzzle of the day, the streak that it made. */
function useStreak({ level, seed }: GameDocument): string | undefined {
  const [words, results] = [usePlayMessages(), useResults()];
  const kept = results.find(({ day }) => level === DAILY_LEVEL && day === seed);
  return kept && words.result.streak(streakAt(results, kept));
}

/** A line with a win's result and the link to beat it, which names no move. Null if there is none. */
export function useChallengeText(game: GameDocument, names: Names): string | null {
  const [t, words, streak] = [useMessages(), usePlayMessages(), useStreak(game)];
  const { definition } = useWorkspace();
  const [link, setLink] = useState<{ game: GameDocument; hash: string | null }>();
  useEffect(() => {
    void challengeTo(definition, game).then((hash) => setLink({ game, hash }));
  }, [definition, game]);
  if (link?.game !== game || !link.hash) return null;

  const result = resultOf(game);
  return joined(
    'Fewest',
    t.shell.puzzles[game.puzzle],
    game.level === DAILY_LEVEL ? game.seed : game.seed && names.level(game.level),
    `${names.count(result.moves)}, ${formatTime(result.milliseconds)}`,
    verdictOf(result, words),
    Boolean(result.takeBacks) && takeBacksOf(result, words),
    streak,
    location.href.split('#')[0] + link.hash,
  );
}

interface Props {
  game: GameDocument;
  names: Names;
}

export function CopyResult({ game, names }: Props) {
  const [words, text] = [usePlayMessages(), useChallengeText(game, names)];
  return text && <CopyButton look="plain" label={words.result.copy} text={() => text} />;
}

/** The win's figures, and then who won the challenge, the streak, or else the children. */
export function WinCaption({ game, names, children }: Props & { children: ReactNode }) {
  const [words, results, streak] = [usePlayMessages(), useResults(), useStreak(game)];
  if (game.bySolver) return <p>{children}</p>;
  const mine = resultOf(game);
  const isBest = bestResults(results).some(
    (best) =>
      best.help === 'none' &&
      best.level === mine.level &&
      best.way === mine.way &&
      bestFirst(best, mine) === 0,
  );

  function outcome(): string | undefined {
    if (!game.challenge) return streak;
    const theirs = { ...mine, ...game.challenge, moves: game.challenge.moves.length };
    const order = leastHelpFirst(mine, theirs) || bestFirst(mine, theirs);
    const score = [
      names.count(theirs.moves),
      Boolean(theirs.takeBacks) && takeBacksOf(theirs, words),
      formatTime(theirs.milliseconds),
      theirs.help !== 'none' && words.helps[theirs.help],
    ];
    const { won, tied, lost } = words.challenge;
    return [won, tied, lost][Math.sign(order) + 1](score.filter(Boolean).join(', '));
  }

  return (
    <p className="win">
      <span>
        {joined(
          formatTime(mine.milliseconds),
          words.fewest(mine.par),
          takeBacksOf(mine, words),
          isBest && words.result.best,
        )}
      </span>{' '}
      <b>{outcome() ?? children}</b>
    </p>
  );
}

/** They stand in place of the buttons that make moves. */
export function WinActions({ game, names, review }: Props & { review(): void }) {
  const words = usePlayMessages();
  const { page, worker } = useApp();
  const { definition, games } = useWorkspace();
  const { timeline, challenge, bySolver, level } = game;

  const replay = (of: Replay['of'], moves: readonly unknown[]) =>
    games.replay({ of, timeline: timelineOf(timeline.start, moves) });

  const replayShortest = () =>
    definition.advise(worker.inLane('open'), timelineOf(timeline.start), SHORTEST, ({ rest }) =>
      replay('shortest', rest ?? []),
    );

  const send =
    level === DAILY_LEVEL && !challenge ? (
      <CopyResult {...{ game, names }} />
    ) : (
      <Button
        label={challenge ? words.challenge.sendBack : words.challenge.send}
        onClick={() => page.setState({ dialog: 'share' })}
      />
    );

  return (
    <div className="win-actions">
      {!bySolver && <Button label={words.review.title} onClick={review} />}
      <Button label={words.result.replay} onClick={replayShortest} />
      {!bySolver && send}
      {challenge && (
        <Button label={words.challenge.theirs} onClick={() => replay('theirs', challenge.moves)} />
      )}
      {challenge && !bySolver && (
        <Button label={words.challenge.mine} onClick={() => replay('mine', timeline.moves)} />
      )}
    </div>
  );
}
