/** Opening a puzzle, and changing it in the editor. */
import type { PuzzleTypes } from '../model/definition';
import { newHeader, type DraftDocument } from '../model/records';
import { NOT_PLAYING, type Context } from '../controller/state';
import { timelineOf, withCursor } from '../model/timeline';

/** The part of the state that follows from a draft. */
export const showing = <T extends PuzzleTypes>(
  { definition }: Pick<Context<T>, 'definition'>,
  draft: DraftDocument<T>,
) => ({
  draft,
  watched: timelineOf<T['start'], T['move']>(definition.drafts.startOf(draft.draft)),
  detour: null,
  variant: definition.firstVariant,
  typed: null,
});

export const unsavedDraft = <T extends PuzzleTypes>(
  { definition }: Pick<Context<T>, 'definition'>,
  start: T['start'],
): DraftDocument<T> => ({
  ...newHeader(definition.name),
  kind: 'draft',
  draft: definition.drafts.of(start),
});

export interface Editor<T extends PuzzleTypes> {
  /** In Watch, or in the editor if it is not complete. */
  open(draft: DraftDocument<T>): void;
  /** Opens an example, a link or a checked case, which is saved only if it is changed. */
  openUnsaved(start: T['start'], moves?: readonly T['move'][], cursor?: number): void;
  /** Opens and saves a puzzle that the person has brought. */
  openAndSave(start: T['start']): void;
  edit(change: (draft: T['draft']) => T['draft']): void;
  replace(start: T['start']): void;
  step(direction: 1 | -1): void;
}

export function createEditor<T extends PuzzleTypes>(context: Context<T>): Editor<T> {
  const { definition, store, documents, worker, page, notices } = context;
  const { drafts } = definition;

  function open(draft: DraftDocument<T>, moves: readonly T['move'][] = [], cursor = 0): void {
    // The reply to a pending deal or read would replace this puzzle.
    worker.cancel('open');
    notices.dismiss('verdict');
    const shown = showing(context, draft);
    const isComplete = drafts.isComplete(draft.draft);
    const watched = isComplete ? withCursor({ ...shown.watched, moves }, cursor) : shown.watched;
    store.setState({ ...NOT_PLAYING, ...shown, watched, mode: isComplete ? 'watch' : 'edit' });
    page.setState({ puzzle: definition.name });
  }

  function edit(change: (draft: T['draft']) => T['draft']): void {
    const { draft: document } = store.getState();
    const draft = change(document.draft);
    // The workspace follows the saved record, and so shows the change.
    if (draft !== document.draft) documents.save({ ...document, draft });
  }

  return {
    open,
    edit,
    openUnsaved: (start, moves, cursor) => open(unsavedDraft(context, start), moves, cursor),
    openAndSave: (start) => open(documents.saveOnce(unsavedDraft(context, start))),
    replace: (start) => edit((draft) => drafts.withStart(draft, start)),
    step: (direction) => edit((draft) => drafts.stepped(draft, direction)),
  };
}
