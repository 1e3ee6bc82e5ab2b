import { memo, useEffect, useRef } from 'react';
import { clamp, range } from '../../core/lists';
import { useWorkspace } from '../appContext';
import { useMessages } from '../language';

/** Only the chips on this many pages round the marked one exist, however long the list is. */
const PAGE = 20;
const PAGES = 3;

export interface MoveChip {
  text: string;
  name: string;
  /** The cursor just before it. */
  from: number;
  /** Class names that set it apart. */
  kind?: string;
}

interface ChipProps extends MoveChip {
  state: 'made' | 'current' | 'ahead';
  isTabStop: boolean;
  seek(cursor: number): void;
}

const Chip = memo(({ text, name, from, kind = '', state, isTabStop, seek }: ChipProps) => (
  <li>
    <button
      type="button"
      className={`move ${kind} ${state}`}
      aria-label={name}
      title={name}
      aria-current={state === 'current' ? 'step' : undefined}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => seek(from)}
    >
      <span>{text}</span>
    </button>
  </li>
));

interface Props {
  title: string;
  count: number;
  /** The chip of the move that the board and the caption show; `count` if all are made. */
  marked: number;
  chip(index: number): MoveChip;
  /** Whether the chips hold notation, which a browser must not translate. */
  isNotation?: boolean;
}

export function MoveList({ title, count, marked, chip, isNotation }: Props) {
  const words = useMessages().shell.transport;
  const { seek } = useWorkspace().playback;
  const list = useRef<HTMLOListElement>(null);
  const length = Math.min(count, PAGES * PAGE);
  const first = clamp(PAGE * (Math.floor(marked / PAGE) - 1), 0, count - length);
  const focus = Math.min(marked, count - 1);

  useEffect(() => {
    // By hand, because scrollIntoView would move the page as well.
    const strip = list.current;
    const item = strip?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!strip || !item) return;
    const { offsetLeft, offsetWidth } = item;
    const left = offsetLeft - strip.scrollLeft;
    if (left < 0 || left + 2 * offsetWidth > strip.clientWidth) {
      strip.scrollLeft = offsetLeft - offsetWidth;
    }
  }, [focus, count]);

  const more = (name: string, index: number) => (
    <Chip text="…" state="ahead" isTabStop={false} from={chip(index).from} {...{ name, seek }} />
  );
  const stateOf = (index: number) => {
    if (index === marked) return 'current';
    return index < marked ? 'made' : 'ahead';
  };

  return (
    <ol className="moves" aria-label={title} translate={isNotation ? 'no' : undefined} ref={list}>
      {first > 0 && more(words.earlier, first - 1)}
      {range(length).map((offset) => (
        <Chip
          key={first + offset}
          {...chip(first + offset)}
          state={stateOf(first + offset)}
          isTabStop={first + offset === focus}
          seek={seek}
        />
      ))}
      {first + length < count && more(words.later, first + length)}
    </ol>
  );
}
