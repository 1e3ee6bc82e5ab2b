import { contestInput } from '../../core/wheels/contest';
import { BLANK, formatPosition, type Position } from '../../core/wheels/position';
import { TextSection } from '../shell/PasteOrOpen';

export const PositionText = ({ position }: { position: Position }) => (
  <TextSection
    shown={formatPosition(position).replaceAll(String(BLANK), '?')}
    fullText={() => contestInput([position]).replaceAll(String(BLANK), '?')}
    rows={3}
    wraps
  />
);
