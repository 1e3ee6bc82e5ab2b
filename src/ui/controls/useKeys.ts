import { useEffectEvent, useLayoutEffect } from 'react';

/** By chord: `h`, `?`, `3`, `Space`, `Shift+ArrowUp`, `Ctrl+Shift+z`. */
export type Keys = Partial<Record<string, () => void>>;

type Press = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** What is printed on the key, or what its place has on a Latin keyboard if that is not Latin. */
function nameOf({ key, code }: Press): string {
  if (/^[a-z\d?+=[\]-]$/i.test(key)) return key.toLowerCase();
  if (key === ' ') return 'Space';
  // A Russian layout has letters in the places of the brackets.
  if (code.startsWith('Bracket') && /^\p{L}$/u.test(key)) return code.endsWith('Left') ? '[' : ']';
  // On AZERTY the row of digits gives other characters unless Shift is held.
  const isByPlace = code.startsWith('Digit') || (code.startsWith('Key') && /^\p{L}$/u.test(key));
  return isByPlace ? code.slice(-1).toLowerCase() : key;
}

export function chordOf(press: Press): string {
  const name = nameOf(press);
  // For a digit or a sign, Shift is only a part of typing it.
  const isShifted = press.shiftKey && /^[a-z]/i.test(name);
  const held = [
    (press.ctrlKey || press.metaKey) && 'Ctrl',
    press.altKey && 'Alt',
    isShifted && 'Shift',
  ];
  return [...held.filter(Boolean), name].join('+');
}

const LINE_FIELD = 'input:not([type=radio], [type=checkbox], [type=range])';

const matches = (target: EventTarget | null, selector: string): target is HTMLElement =>
  target instanceof HTMLElement && target.matches(selector);

export const isTextField = (target: EventTarget | null): boolean =>
  matches(target, `textarea, ${LINE_FIELD}`);

/** A control keeps its own keys if it was reached by Tab, but not if it was merely clicked. */
let isTabbing = false;

/** Notes how the focus was last moved, and has Enter give a field's keys back to the page. */
export function useFocusRules(): void {
  // As early as the shortcuts, which would otherwise take the keys of a control reached by Tab.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const first = { signal, capture: true };
    addEventListener('pointerdown', () => (isTabbing = false), first);
    addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'), first);
    addEventListener(
      'keyup',
      ({ key, target }) => {
        const isDone = matches(target, `main :is(select, ${LINE_FIELD}):not([aria-invalid=true])`);
        if (key === 'Enter' && isDone) target.blur();
      },
      { signal },
    );
    return () => listening.abort();
  }, []);
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (isTextField(target) || matches(target, ':popover-open *')) return true;
  if (!isTabbing) return false;
  if (key === ' ') return matches(target, 'button, input, select');
  return /^(Arrow|Home|End|Page)/.test(key) && matches(target, 'input, select, .virtual-list');
}

/** Shortcuts for the whole page, for as long as the component is shown. */
export function useKeys(keys: Keys): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const run = keys[chordOf(event)];
    if (!run || event.defaultPrevented || belongsToControl(event)) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    // Some browsers would still press a focused button when Space is let go.
    if (event.key === ' ' && event.target instanceof HTMLElement) event.target.blur();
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
  'Ctrl+z': () => step(-1),
  'Ctrl+Shift+z': () => step(1),
  'Ctrl+y': () => step(1),
});
