import { useState, type ReactNode } from 'react';
import { range } from '../../core/lists';

/** Rows beyond each edge, so that Tab and a quick scroll find something there. */
const SPARE_ROWS = 6;

interface Props {
  label: string;
  count: number;
  rowHeight: number;
  visibleRows: number;
  row(index: number): ReactNode;
}

/** A list of any length, of which only the rows in view exist. */
export function VirtualList({ label, count, rowHeight, visibleRows, row }: Props) {
  const [topRow, setTopRow] = useState(0);
  const first = Math.max(0, Math.min(topRow, count - visibleRows) - SPARE_ROWS);
  const length = Math.min(count - first, visibleRows + 2 * SPARE_ROWS);
  return (
    <div
      className="virtual-list"
      role="group"
      aria-label={label}
      tabIndex={0}
      // Half a row more shows that the list goes on.
      style={{ maxHeight: (visibleRows + 0.5) * rowHeight }}
      onScroll={(event) => setTopRow(Math.floor(event.currentTarget.scrollTop / rowHeight))}
    >
      <ol style={{ height: count * rowHeight, paddingTop: first * rowHeight }}>
        {range(length).map((offset) => (
          <li
            key={first + offset}
            aria-posinset={first + offset + 1}
            aria-setsize={count}
            style={{ height: rowHeight }}
          >
            {row(first + offset)}
          </li>
        ))}
      </ol>
    </div>
  );
}
