/** The ways in which a game begins. None of them saves it: its first move does. */
import { dequal } from 'dequal';
import type { Deal, PuzzleTypes } from '../model/definition';
import { newHeader, type GameDocument } from '../model/records';
import { randomSeed } from '../randomId';
import { ownDocuments, NOT_PLAYING, type Context } from '../controller/state';
import { timelineOf } from '../model/timeline';
import { hasBegunSomewhere } from '../model/days';
import { DAILY_LEVEL, isUnderWay } from './game';

export interface Dealing<T extends PuzzleTypes> {
  open(game: GameDocument<T>): void;
  deal(level: string, seed?: string): void;
  dealDaily(): void;
  playOwn(start: T['start']): void;
  /** A link's level counts only if that level and seed really deal its puzzle. */
  playLinked(start: T['start'], level: string, seed: string, otherwise: () => void): void;
}

export function createDealing<T extends PuzzleTypes>(
  context: Context<T>,
  saveTime: () => void,
): Dealing<T> {
  const { definition, store, worker, page, notices } = context;
  const { levels } = definition;
  const ask = worker.inLane('open');

  function open(game: GameDocument<T> | null): void {
    worker.cancel('open');
    saveTime();
    store.setState({ ...NOT_PLAYING, mode: 'play', game, clockStarted: null });
  }

  /** Goes on with a game of this puzzle, if one is under way. Today's finished one stays finished. */
  function begin({ start, par }: Deal<T>, level: string, seed: string): void {
    const saved = ownDocuments(context)
      .filter((document) => document.kind === 'game')
      .find(
        (game) =>
          (isUnderWay(game) || level === DAILY_LEVEL) &&
          game.level === level &&
          dequal(game.timeline.start, start),
      );
    open(
      saved ?? {
        ...newHeader(definition.name),
        kind: 'game',
        timeline: timelineOf(start),
        level,
        seed,
        par,
        help: 'none',
        byMethod: false,
        milliseconds: 0,
        won: false,
        bySolver: false,
      },
    );
  }

  function deal(level: string, seed = randomSeed()): void {
    levels.deal(ask, level, seed, (dealt) => begin(dealt, level, seed));
  }

  /** Calls `otherwise` if the puzzle is finished already, or cannot be. */
  function playOwn(start: T['start'], otherwise?: () => void): void {
    definition.advise(ask, timelineOf(start), ({ rest }) => {
      if (rest?.length) begin({ start, par: rest.length }, levels.own(start), '');
      else otherwise?.();
    });
  }

  return {
    open,
    deal,
    playOwn,

    dealDaily(): void {
      notices.dismiss('daily');
      deal(DAILY_LEVEL, page.getState().today);
    },

    playLinked(start, level, seed, otherwise) {
      open(null);
      const isUndated = level === DAILY_LEVEL && !hasBegunSomewhere(seed, page.getState().today);
      if (!levels.has(level) || isUndated) return playOwn(start, otherwise);
      levels.deal(ask, level, seed, (dealt) => {
        if (dequal(dealt.start, start)) begin(dealt, level, seed);
        else playOwn(start, otherwise);
      });
    },
  };
}
