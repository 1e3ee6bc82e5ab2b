import { useLayoutEffect, useEffectEvent } from 'react';

/** By physical key, so that any layout works: `KeyH`, `Shift+Slash`, `Ctrl+KeyZ`. */
export type Keys = Partial<Record<string, () => void>>;

type Press = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

export function chordOf({ code, key, ctrlKey, metaKey, shiftKey, altKey }: Press): string {
  // Layouts disagree on where the question mark is, and it is what people are told to press.
  if (key === '?') return 'Shift+Slash';
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), code.replace(/^Numpad(?=\d)/, 'Digit')].join('+');
}

const TEXT_FIELD = 'textarea, select, input:not([type=radio], [type=checkbox], [type=range])';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(TEXT_FIELD);

/** A control keeps its own keys if it was reached by Tab, but not if it was merely clicked. */
let tabbed = false;
addEventListener('pointerdown', () => (tabbed = false), true);
addEventListener('keydown', ({ key }) => (tabbed ||= key === 'Tab'), true);

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (isTextField(target)) return true;
  if (!tabbed || !(target instanceof Element)) return false;
  if (code === 'Space') return target.matches('button, input, summary, [role=button]');
  return /^(Arrow|Home|End)/.test(code) && target.matches('input, .virtual-list');
}

/** Shortcuts for the whole page, for as long as the component is shown. */
export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const run = keys[chordOf(event)];
    if (!run || event.defaultPrevented || belongsToControl(event)) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // Some browsers would still press a focused button when Space is let go.
    if (event.code === 'Space' && event.target instanceof HTMLElement) event.target.blur();
    run();
  });
  // Before the first paint, so that no key pressed at the sight of the page is lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

export const historyKeys = (step: (direction: 1 | -1) => void): Keys => ({
  'Ctrl+KeyZ': () => step(-1),
  'Ctrl+Shift+KeyZ': () => step(1),
  'Ctrl+KeyY': () => step(1),
});
