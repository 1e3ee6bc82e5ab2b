import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import { Button } from '../controls/Button';
import { useKeys } from '../controls/useKeys';
import { useMessages } from '../language';
import type { Viewport } from './useViewport';
import { middleOf, moved, WHOLE_YARD } from '../../picture/courtyard/viewport';

const ZOOM_STEP = 1.6;
const PAN_PIXELS = 80;

export function ZoomButtons({ frame, change }: Viewport) {
  const words = useMessages().courtyard.zoom;
  const zoomBy = (factor: number) => () =>
    change((latest) => moved(latest, middleOf(latest), middleOf(latest), factor));
  const pan = (down: number, right: number) => () =>
    change((latest) =>
      moved(latest, { row: down * PAN_PIXELS, column: right * PAN_PIXELS }, { row: 0, column: 0 }),
    );
  const [zoomIn, zoomOut] = [zoomBy(ZOOM_STEP), zoomBy(1 / ZOOM_STEP)];
  const fit = () => change(() => WHOLE_YARD);

  useKeys({
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    0: fit,
    'Shift+ArrowUp': pan(-1, 0),
    'Shift+ArrowDown': pan(1, 0),
    'Shift+ArrowLeft': pan(0, -1),
    'Shift+ArrowRight': pan(0, 1),
  });

  const closer = { text: 'never', disabled: frame.zoom >= frame.maxZoom } as const;
  const further = { ...closer, disabled: frame.zoom === 1 };
  return (
    <div className="zoom">
      <Button {...further} icon={ZoomOut} label={words.out} onClick={zoomOut} />
      <Button {...closer} icon={ZoomIn} label={words.in} onClick={zoomIn} />
      <Button {...further} icon={Maximize} label={words.fit} onClick={fit} />
    </div>
  );
}
