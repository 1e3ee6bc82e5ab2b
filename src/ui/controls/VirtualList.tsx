import { useEffect, useRef, useState, type ReactNode } from 'react';
import { range } from '../../core/lists';

/** Rows beyond each edge, so that Tab and a quick scroll find something there. */
const SPARE_ROWS = 6;

interface Props {
  label: string;
  count: number;
  /** In rem, so that rows grow with the browser's font. */
  rowHeight: number;
  visibleRows: number;
  row(index: number): ReactNode;
  /** For keeping the place between visits: the row to begin at, and news of the row at the top. */
  firstTopRow?: number;
  onTopRow?(row: number): void;
}

/** A list of any length, of which only the rows in view exist. */
export function VirtualList(props: Props) {
  const { label, count, rowHeight, visibleRows, row, firstTopRow = 0, onTopRow } = props;
  const list = useRef<HTMLDivElement>(null);
  const [openedAt] = useState(firstTopRow);
  const [topRow, setTopRow] = useState(firstTopRow);
  const rem = (rows: number) => `${rows * rowHeight}rem`;
  // Not a layout effect: at that time a dialog round the list is not open, so nothing can scroll.
  useEffect(() => {
    list.current?.scrollTo({ top: (openedAt * list.current.scrollHeight) / (count || 1) });
  }, [openedAt, count]);

  const first = Math.max(0, Math.min(Math.floor(topRow), count - visibleRows) - SPARE_ROWS);
  const length = Math.min(count - first, visibleRows + 2 * SPARE_ROWS);
  return (
    <div
      ref={list}
      className="virtual-list"
      role="group"
      aria-label={label}
      tabIndex={0}
      // Half a row more shows that the list goes on.
      style={{ maxHeight: rem(visibleRows + 0.5) }}
      onScroll={({ currentTarget: { scrollTop, scrollHeight } }) => {
        const top = (count * scrollTop) / scrollHeight;
        setTopRow(top);
        onTopRow?.(top);
      }}
    >
      <ol style={{ height: rem(count), paddingTop: rem(first) }}>
        {range(length).map((offset) => (
          <li
            key={first + offset}
            aria-posinset={first + offset + 1}
            aria-setsize={count}
            style={{ height: rem(1) }}
          >
            {row(first + offset)}
          </li>
        ))}
      </ol>
    </div>
  );
}
