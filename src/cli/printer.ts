import type { Terminal } from './terminal';

const CHUNK_LENGTH = 16_384;

/** Prints lines in chunks, since a write for each would take longer than solving does. */
export function linePrinter(terminal: Terminal) {
  let pending = '';
  function end(): void {
    terminal.print(pending);
    pending = '';
  }
  function add(line: string): void {
    pending += `${line}\n`;
    if (pending.length >= CHUNK_LENGTH) end();
  }
  return { add, end };
}
