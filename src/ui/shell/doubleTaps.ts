/**
 * The first tap of a double tap may rename its button, or put something else in its place. The
 * second tap is then dropped, so that it never lands on a different action.
 */

const DOUBLE_TAP_MS = 400;
const DOUBLE_CLICK_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

const controlOf = (target: EventTarget | null) =>
  target instanceof Element ? target.closest('button, a, label') : null;

const nameOf = (control: Element | null) => control?.ariaLabel ?? control?.textContent;

export function dropSecondTaps(): void {
  let first: { click: MouseEvent; name: string } | null = null;
  /** WebKit does not say in a click whether a finger made it. */
  let isTouch = false;

  function landsOnAnother(event: MouseEvent): boolean {
    if (!first) return false;
    const { clientX, clientY, timeStamp } = first.click;
    const isSoon = event.timeStamp - timeStamp < (isTouch ? DOUBLE_TAP_MS : DOUBLE_CLICK_MS);
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (!isSoon || distance > DOUBLE_TAP_PIXELS) return false;
    // A quick tap on a neighbour that was there all along is meant.
    const inItsPlace = controlOf(document.elementFromPoint(clientX, clientY));
    return controlOf(event.target) === inItsPlace && nameOf(inItsPlace) !== first.name;
  }

  function onPress(event: PointerEvent): void {
    isTouch = event.pointerType !== 'mouse';
    // The boards act on a press, and do not wait for the click.
    if (!controlOf(event.target) && landsOnAnother(event)) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // `detail` counts a mouse's clicks in a row, and is 0 for a key or a script.
    if (event.detail === 0) return;
    if ((isTouch || event.detail > 1) && landsOnAnother(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      const name = nameOf(controlOf(event.target));
      first = name ? { click: event, name } : null;
    }
  }

  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
