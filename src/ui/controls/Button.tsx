import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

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
      {Icon && <Icon aria-hidden />}
      {text !== 'never' && <span className="label">{label}</span>}
      {children}
    </button>
  );
}
