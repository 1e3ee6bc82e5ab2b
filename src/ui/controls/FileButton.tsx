import { useRef } from 'react';
import { Button, type ButtonProps } from './Button';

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
