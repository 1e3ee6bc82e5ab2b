/** What a workspace shows, in a form that outlasts a reload. It refers to saved documents by id. */
import type { Puzzle } from '../../core/input';
import type { PuzzleTypes } from '../model/definition';
import type { DraftDocument, GameDocument, UserDocument } from '../model/records';
import { showing } from '../workspace/editing';
import { ownDocuments, NOT_PLAYING, type Context, type WorkspaceState } from './state';
import { withCursor } from '../model/timeline';

type Reference = Pick<UserDocument, 'id' | 'updated'>;

export interface ViewRecord<T extends PuzzleTypes = PuzzleTypes> extends Pick<
  WorkspaceState<T>,
  'mode' | 'lesson' | 'detour' | 'variant' | 'options'
> {
  readonly kind: 'view';
  readonly id: string;
  readonly puzzle: Puzzle;
  readonly updated: number;
  /** A document that is only being looked at has no record to refer to, so it is here whole. */
  readonly draft: Reference | DraftDocument<T>;
  readonly game: Reference | GameDocument<T> | null;
  readonly moves: readonly T['move'][];
  readonly cursor: number;
  readonly typed: string | null;
}

export const referenceTo = ({ id, updated }: UserDocument): Reference => ({ id, updated });

export function createSavedView<T extends PuzzleTypes>(context: Context<T>) {
  const { definition, store, worker } = context;
  const referenceOrWhole = <Whole extends UserDocument>(document: Whole) =>
    document.updated === 0 ? document : referenceTo(document);

  function take(): ViewRecord<T> {
    const state = store.getState();
    const { mode, draft, game, lesson, watched, detour, variant, options, typed } = state;
    return {
      kind: 'view',
      id: `view/${definition.name}`,
      puzzle: definition.name,
      updated: 0,
      mode,
      draft: referenceOrWhole(draft),
      game: game && referenceOrWhole(game),
      lesson,
      moves: watched.moves,
      cursor: watched.cursor,
      detour,
      variant,
      options,
      typed: typed?.text ?? null,
    };
  }

  /** A document that was only looked at then may have been saved since, and is shown as it is now. */
  function find(wanted: Reference | UserDocument<T> | null): UserDocument<T> | undefined {
    const saved = ownDocuments(context).find(({ id }) => id === wanted?.id);
    return saved ?? (wanted && 'kind' in wanted ? wanted : undefined);
  }

  function restoredDraft(view: ViewRecord<T>): Partial<WorkspaceState<T>> {
    const draft = find(view.draft);
    if (draft?.kind !== 'draft') return {};
    const shown = showing(context, draft);
    const { moves, cursor, detour, variant } = view;
    const isUnchanged = draft.updated === view.draft.updated;
    if (!isUnchanged || !definition.areLegal(shown.watched.start, moves)) return shown;
    const watched = withCursor({ ...shown.watched, moves }, cursor);
    const typed = view.typed === null ? null : { text: view.typed };
    return { ...shown, watched, detour, variant, typed };
  }

  function restore(view: ViewRecord<T>): void {
    worker.cancel('open');
    const game = find(view.game);
    store.setState({
      ...NOT_PLAYING,
      ...restoredDraft(view),
      mode: view.mode,
      options: view.options,
      lesson: view.lesson,
      game: game?.kind === 'game' ? game : null,
      clockStarted: null,
    });
  }

  return { take, restore };
}
