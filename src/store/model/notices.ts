import { createStore } from 'zustand/vanilla';
import type { Messages } from '../../messages/catalogue';
import type { UserDocument } from './records';

/** Words are chosen when they are shown, so that a change of language reaches them too. */
export type Message = (t: Messages) => string;

type Topic =
  | 'input'
  | 'link'
  | 'worker'
  | 'saving'
  | 'unreadable'
  | 'removed'
  | 'list'
  | 'verdict'
  | 'daily'
  | 'script'
  | 'copy'
  | 'update';

export interface Notice {
  /** A newer notice on the same topic takes the older one's place. */
  readonly topic: Topic;
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: Message;
  readonly action?: { readonly label: Message; run(): void };
  /** Documents that the notice offers as a file. */
  readonly documents?: readonly UserDocument[];
}

export function createNotices() {
  const store = createStore<readonly Notice[]>(() => []);
  const find = (topic: Topic) => store.getState().find((each) => each.topic === topic);
  const without = (topic: Topic) => store.getState().filter((each) => each.topic !== topic);
  return {
    store,
    find,
    show: (notice: Notice): void => store.setState([...without(notice.topic), notice], true),
    dismiss(topic: Topic): void {
      if (find(topic)) store.setState(without(topic), true);
    },
  };
}

export type Notices = ReturnType<typeof createNotices>;
