/** What a hand does before each frame. For a drag, the mouse button is already down. */

export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Moves the pointer to a point that is given from the element's centre, in its shorter sides. */
function moveOn(element: HTMLElement, x: number, y: number): void {
  const { left, top, width, height } = element.getBoundingClientRect();
  // The box round a turned element grows, while its own size does not.
  const side = Math.min(element.offsetWidth, element.offsetHeight);
  const [clientX, clientY] = [left + width / 2 + x * side, top + height / 2 + y * side];
  const move = { bubbles: true, pointerId: 1, clientX, clientY };
  element.dispatchEvent(new PointerEvent('pointermove', move));
}

export const HANDS = {
  idle() {},
  scrub(frame: number) {
    const scrubber = find<HTMLInputElement>('input[type=range]');
    scrubber.valueAsNumber = (frame * 7) % Number(scrubber.max);
    scrubber.dispatchEvent(new Event('input', { bubbles: true }));
  },
  draw: (frame: number) =>
    moveOn(find('.stage .surface'), 0.35 * Math.sin(frame / 7), 0.35 * Math.sin(frame / 11)),
  turn: (frame: number) =>
    moveOn(
      find('.stage .wheel-layer'),
      -0.375 * Math.cos(frame / 15),
      0.375 * Math.sin(frame / 15),
    ),
};

export type Hand = keyof typeof HANDS;
