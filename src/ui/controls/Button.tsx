import { Redo2, Undo2, type LucideIcon } from 'lucide-react';
import { useMemo, useRef, type ComponentProps } from 'react';
import { useMessages } from '../language';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  label: string;
  icon?: LucideIcon;
  /** When the label is written out. It always names the button. */
  text?: 'always' | 'wide' | 'never';
  look?: 'plain' | 'primary' | 'quiet';
  onClick?(): void;
}

export function Button(props: ButtonProps) {
  const { label, icon: Icon, text = 'always', look = 'plain', ...others } = props;
  const { disabled, onClick, children, className = '', ...attributes } = others;
  // An icon is many elements, and a button may render at every move.
  const icon = useMemo(() => Icon && <Icon aria-hidden />, [Icon]);
  return (
    <button
      type="button"
      className={`button ${look} text-${text} ${className}`}
      aria-label={text === 'always' ? undefined : label}
      title={text === 'always' ? undefined : label}
      // A truly disabled button would drop the focus, just as the last step is taken with it.
      aria-disabled={disabled || undefined}
      onClick={() => disabled || onClick?.()}
      {...attributes}
    >
      {icon}
      {text !== 'never' && <span className="label">{label}</span>}
      {children}
    </button>
  );
}

export function FileButton({ onFile, ...button }: ButtonProps & { onFile(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise the same file could not be opened twice in a row.
          target.value = '';
        }}
      />
    </>
  );
}

interface Props {
  canUndo: boolean;
  canRedo: boolean;
  step(direction: 1 | -1): void;
}

export function UndoRedo({ canUndo, canRedo, step }: Props) {
  const { undo, redo } = useMessages().shell;
  return (
    <>
      <Button icon={Undo2} text="never" label={undo} disabled={!canUndo} onClick={() => step(-1)} />
      <Button icon={Redo2} text="never" label={redo} disabled={!canRedo} onClick={() => step(1)} />
    </>
  );
}
