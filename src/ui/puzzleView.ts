import type { ComponentType, ReactNode } from 'react';
import type { Messages } from '../messages/catalogue';
import type { Illustration } from '../picture/illustration';
import type { Scene } from '../picture/scene';
import type { Theme } from '../picture/colour';
import type { PuzzleTypes } from '../store/model/definition';
import type { UserDocument, Mode } from '../store/model/records';
import type { App } from '../store/app/app';

export type KeyGroup = [title: string, rows: [keys: string[], action: string][]];

/** All that shared components know of a puzzle. */
export interface PuzzleView<T extends PuzzleTypes = PuzzleTypes> {
  readonly pages: Record<Mode, ComponentType>;
  Verdicts(props: { report: T['report'] }): ReactNode;
  /** The keys that only this puzzle has. */
  keys(t: Messages): KeyGroup[];
  /** A number of moves, in the puzzle's own word for them. */
  count(moves: number, t: Messages): string;
  levelName(level: string, t: Messages): string;
  /** What a draft is called in Recent. */
  draftName(draft: T['draft'], t: Messages): string;
  thumbnail(document: UserDocument<T>, app: App, theme: Theme): Scene | null;
  /** One for each of the puzzle's rules. */
  rulePictures(app: App, theme: Theme): Scene[];
  /** What is on show, for exports and for print. */
  illustration(app: App, t: Messages): Illustration;
  /** The puzzle on show, in the contest's format. */
  text(app: App): string;
}
