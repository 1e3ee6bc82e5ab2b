import type { LucideIcon } from 'lucide-react';
import { useId, useRef, type KeyboardEvent } from 'react';
import { Button, type ButtonProps } from './Button';

interface MenuItem {
  label: string;
  icon: LucideIcon;
  onClick(): void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const items = [...event.currentTarget.querySelectorAll('button')];
  const at = items.findIndex((item) => item === document.activeElement);
  const targets: Partial<Record<string, number>> = {
    ArrowDown: (at + 1) % items.length,
    ArrowUp: Math.max(at, 0) - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  items.at(target)?.focus();
}

export function Menu({ items, ...button }: ButtonProps & { items: readonly MenuItem[] }) {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  return (
    <>
      <Button ref={opener} look="quiet" popoverTarget={id} {...button} />
      <div
        className="menu"
        id={id}
        popover="auto"
        onKeyDown={moveFocus}
        onToggle={({ newState, currentTarget }) =>
          newState === 'open' && currentTarget.querySelector('button')?.focus()
        }
      >
        {items.map(({ onClick, ...item }) => (
          <Button
            key={item.label}
            look="quiet"
            popoverTarget={id}
            popoverTargetAction="hide"
            onClick={() => {
              // A dialog gives the focus back to what had it, and this item is about to be hidden.
              opener.current?.focus();
              onClick();
            }}
            {...item}
          />
        ))}
      </div>
    </>
  );
}
