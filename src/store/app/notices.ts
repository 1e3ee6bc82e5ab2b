import { create } from 'zustand';
import type { Messages } from '../../messages/catalogue';

/** Words are chosen when they are shown, so that a change of language reaches them too. */
export type Message = (t: Messages) => string;

export interface Notice {
  /** A newer notice on the same topic takes the older one's place. */
  readonly topic: string;
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: Message;
  readonly action?: { readonly label: Message; run(): void };
}

export const useNotices = create<readonly Notice[]>(() => []);

const without = (topic: string) => useNotices.getState().filter((each) => each.topic !== topic);

export const dismiss = (topic: string): void => useNotices.setState(without(topic), true);

export const notify = (notice: Notice): void =>
  useNotices.setState([...without(notice.topic), notice], true);
