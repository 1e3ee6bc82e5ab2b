import { memo, useMemo } from 'react';
import { CONTEST_SIZE, formatYard, type Yard } from '../../core/courtyard/yard';
import { useSettled } from '../controls/useSettled';
import { TextSection } from '../shell/TextSection';

/** Laying out the text of a larger yard takes several frames, so it waits until the yard is still. */
const MAX_PROMPT_SIZE = 40;
const STILL_MS = 400;

export const YardText = memo(({ yard }: { yard: Yard }) => {
  const settled = useSettled(yard, yard.size > MAX_PROMPT_SIZE ? STILL_MS : 0);
  const text = useMemo(
    () => (settled && settled.size <= CONTEST_SIZE ? formatYard(settled).trimEnd() : ''),
    [settled],
  );
  const shown = yard.size <= CONTEST_SIZE ? text : null;
  return <TextSection shown={shown} fullText={() => formatYard(yard)} rows={7} wraps={false} />;
});
