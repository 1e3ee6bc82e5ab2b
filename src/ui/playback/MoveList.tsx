import { memo, useEffect, useRef } from 'react';
import { clamp, range } from '../../core/lists';
import type { AnyDesk } from '../../store/workspace/workspace';
import { timelineIn } from '../../store/workspace/state';
import { useMessages } from '../language';

/** Only the moves on this many pages round the cursor exist, however long the list is. */
const PAGE = 30;
const PAGES = 3;

export interface MoveLabel {
  text: string;
  name: string;
  /** A class name that sets the move apart. */
  kind: string;
}

interface ChipProps extends MoveLabel {
  number: number;
  state: 'made' | 'current' | 'ahead';
  isTabStop: boolean;
  seek(cursor: number): void;
}

const Chip = memo(({ text, name, kind, number, state, isTabStop, seek }: ChipProps) => (
  <li data-number={number}>
    <button
      type="button"
      className={`move ${kind} ${state}`}
      aria-label={name}
      title={name}
      aria-current={state === 'current' ? 'step' : undefined}
      tabIndex={isTabStop ? 0 : -1}
      onClick={() => seek(number)}
    >
      {text}
    </button>
  </li>
));

interface Props {
  desk: AnyDesk;
  title: string;
  label(index: number): MoveLabel;
}

export function MoveList({ desk, title, label }: Props) {
  const words = useMessages().shell.transport;
  const { cursor, moves } = desk.use(timelineIn);
  const list = useRef<HTMLOListElement>(null);
  const length = Math.min(moves.length, PAGES * PAGE);
  const first = clamp(PAGE * (Math.floor(cursor / PAGE) - 1), 0, moves.length - length);
  const focus = Math.max(1, cursor);

  useEffect(() => {
    // By hand, because scrollIntoView would move the page as well.
    const strip = list.current;
    const chip = strip?.querySelector<HTMLElement>(`[data-number="${focus}"]`);
    if (strip && chip)
      strip.scrollLeft = chip.offsetLeft - (strip.clientWidth - chip.offsetWidth) / 2;
  }, [focus, moves]);

  const more = (name: string, number: number) => (
    <Chip text="…" kind="" state="ahead" isTabStop={false} {...{ name, number }} seek={desk.seek} />
  );
  const stateOf = (number: number) => {
    if (number === cursor) return 'current';
    return number < cursor ? 'made' : 'ahead';
  };

  return (
    <ol className="moves" aria-label={title} ref={list}>
      {moves.length === 0 && <li className="note">{words.noMoves}</li>}
      {first > 0 && more(words.earlier, first)}
      {range(length).map((offset) => {
        const number = first + offset + 1;
        return (
          <Chip
            key={number}
            {...label(number - 1)}
            number={number}
            state={stateOf(number)}
            isTabStop={number === focus}
            seek={desk.seek}
          />
        );
      })}
      {first + length < moves.length && more(words.later, first + length + 1)}
    </ol>
  );
}
