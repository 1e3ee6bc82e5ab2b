/** One puzzle in one tab, as the interface sees it: each thing that can be done names its event. */
import type { Source } from '../../core/text/decode';
import type { Definition, LessonPart, PuzzleTypes } from '../model/definition';
import { DAILY_LEVEL, type Mode, type Place } from '../model/records';
import type { UserDocument, ViewRecord } from '../model/records';
import type { Renaming } from '../storage/saving';
import { createController, type Extras } from './controller';
import { stopClock, type Event } from './event';
import * as learn from './learn';
import * as moves from './moves';
import * as play from './play';
import type { Shared } from './shared';
import { boardIn, type Replay, type State } from './state';
import * as view from './view';
import * as watch from './watch';

export function createWorkspace<T extends PuzzleTypes>(
  definition: Definition<T>,
  shared: Shared,
  extras: Extras<T>,
) {
  const { store, act, handle, pace, pause, currentContext } = createController(
    definition,
    shared,
    extras,
  );
  const { worker, notices, page } = shared;
  const { drafts } = definition;
  type Move = T['move'];

  /** For an event that puts another board on screen, which a pending paste must not replace. */
  function open<Details extends unknown[]>(event: Event<Details>, ...details: Details): void {
    worker.cancel('open');
    notices.dismiss('verdict');
    act(event, ...details);
  }

  // What takes a puzzle's own types is a method, so that shared code can take either workspace.
  return {
    definition,
    store,
    setMode: (mode: Mode) => open(view.setMode, mode),
    hint: () => act(moves.hint),
    backToSolution: () => act(watch.backToSolution),
    setTyped: (typed: State['typed']) => act((state) => ({ ...state, typed })),
    setVariant(variant: T['variant']): void {
      act(watch.setVariant, variant);
    },
    setOptions(change: Partial<T['options']>): void {
      act((state) => ({ ...state, options: { ...state.options, ...change } }));
    },
    /** `edited` is the start into whose text field the input was typed. */
    openInput(input: T['input'], _source: Source, edited?: T['start']): void {
      const start = definition.text.startIn(input, edited);
      if (start) open(watch.openSaved, start);
    },
    openDocument(document: UserDocument<T>): void {
      open(view.openDocument, document);
    },

    playback: {
      pace,
      pause,
      timeline: () => boardIn(store.getState()),
      toggle: () => act(moves.toggle),
      playTo: (cursor: number) => act(moves.playTo, cursor),
      seek: (cursor: number) => act(moves.seek, cursor),
      step: (direction: 1 | -1) => act(moves.step, direction),
      move(made: Move): void {
        act(moves.move, made);
      },
      enter(typed: readonly Move[]): void {
        act(moves.enter, typed);
      },
      watch(solution: readonly Move[]): void {
        act(watch.watchMoves, solution);
      },
    },

    gesture: {
      begin: () => act(moves.hold),
      cancel: () => handle((state) => ({ ...state, gesture: null })),
      draw(draft: T['draft']): void {
        handle(moves.hold, draft);
      },
      end(made?: readonly Move[]): void {
        handle(moves.release, made);
      },
    },

    editor: {
      step: (direction: 1 | -1) => act(watch.stepEdits, direction),
      edit(change: (draft: T['draft']) => T['draft']): void {
        act(watch.edit, change);
      },
      replace(start: T['start']): void {
        act(watch.edit, (draft) => drafts.withStart(draft, start));
      },
      begin(start: T['start']): void {
        open(watch.beginDraft, start);
      },
      openSaved(start: T['start']): void {
        open(watch.openSaved, start);
      },
      openUnsaved(start: T['start'], place?: Partial<Place<T>>): void {
        open(watch.openUnsaved, { start, ...place });
      },
    },

    games: {
      deal: (level: string, seed?: string, way?: string) => open(play.deal, { level, seed, way }),
      next: () => open(play.nextGame),
      resume: () => act(play.showGame),
      giveUp: () => act(moves.giveUp),
      setWay: (way: string) => act(play.setWay, way),
      /** The clock goes on afterwards if the game is in sight. */
      saveTime: () => act(stopClock),
      dealDaily(): void {
        notices.dismiss('daily');
        open(play.deal, { level: DAILY_LEVEL, seed: page.getState().today });
      },
      replay(replay?: Replay<T>): void {
        open(play.showReplay, replay);
      },
      /** Without a puzzle, it is the ladder of the one on show. */
      climb(like?: T['start']): void {
        open(play.climb, like);
      },
      /** Without a start, it is the puzzle in Watch. */
      playOwn(start?: T['start'], way?: string): void {
        open(play.tryByHand, start, way);
      },
      playLinked(linked: play.LinkedGame): void {
        open(play.playLinked, linked);
      },
    },

    lessons: {
      parts: learn.partsOf(definition),
      next: () => open(learn.nextLesson),
      open(part: LessonPart<T>): void {
        open(learn.openLesson, part);
      },
    },

    view: {
      take: () => view.viewOf(store.getState(), currentContext()) as ViewRecord<T>,
      restore(saved: ViewRecord<T>): void {
        open(view.restoreView, saved);
      },
      /** An event that changes nothing, so that the clock and the worker catch up with the page. */
      refresh: () => handle((state) => state),
      followRecords(renaming?: Renaming): void {
        const state = store.getState();
        // Only news that changes the board ends a gesture.
        if (renaming) handle(view.followRecords, renaming);
        else if (view.followRecords(state, currentContext()) !== state) act(view.followRecords);
      },
    },
  };
}

/** Without a type argument, it is a workspace as shared code sees it: of either puzzle. */
export type Workspace<T extends PuzzleTypes = PuzzleTypes> = ReturnType<typeof createWorkspace<T>>;
