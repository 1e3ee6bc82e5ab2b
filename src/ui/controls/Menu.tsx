import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import { Button, type ButtonProps } from './Button';

export interface MenuItem {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  onClick(): void;
}

export function Menu({ items, ...opener }: ButtonProps & { items: readonly MenuItem[] }) {
  const id = useId();
  return (
    <>
      <Button look="quiet" popoverTarget={id} {...opener} />
      <div className="menu" id={id} popover="auto">
        {items.map((item) => (
          <Button
            key={item.label}
            look="quiet"
            popoverTarget={id}
            popoverTargetAction="hide"
            {...item}
          />
        ))}
      </div>
    </>
  );
}
