import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useMessages } from '../language';
import { Button, type ButtonProps } from './Button';

interface Props extends ButtonProps {
  /** The heading, if it is not the button's label. */
  heading?: string;
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
  /** Whether the content exists even while the popover is closed. */
  keepsContent?: boolean;
  children: ReactNode;
}

/** A button, and the panel that it opens. The board stays in use, and a tap outside closes it. */
export function Popover({ heading, isOpen, setOpen, keepsContent, children, ...button }: Props) {
  const t = useMessages();
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void panel.current?.togglePopover(isOpen), [isOpen]);
  return (
    <>
      <Button
        aria-haspopup="dialog"
        popoverTarget={id}
        popoverTargetAction="show"
        onClick={() => setOpen(true)}
        {...button}
      />
      <div
        ref={panel}
        id={id}
        className="popover"
        popover="auto"
        role="dialog"
        aria-label={heading ?? button.label}
        hidden={!isOpen}
        onToggle={({ newState }) => newState === 'closed' && setOpen(false)}
      >
        <div className="row">
          <h2>{heading ?? button.label}</h2>
          <Button
            look="quiet"
            text="never"
            icon={X}
            label={t.shell.close}
            onClick={() => setOpen(false)}
          />
        </div>
        {(isOpen || keepsContent) && children}
      </div>
    </>
  );
}
