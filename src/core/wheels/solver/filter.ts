/**
 * A set of fingerprints that may wrongly say "yes" but never wrongly says "no": a Bloom filter
 * whose three bits for an entry share one word, so that a look-up is one read from memory.
 */
export interface Filter {
  readonly words: Int32Array;
  readonly shift: number;
}

/** With the rounding below, 8 to 16 bits an entry: a few wrong answers in a hundred. */
const ENTRIES_PER_WORD = 4;
const MIN_INDEX_BITS = 8;

export function createFilter(entries: number): Filter {
  const indexBits = Math.max(MIN_INDEX_BITS, Math.ceil(Math.log2(entries / ENTRIES_PER_WORD)));
  return { words: new Int32Array(1 << indexBits), shift: 32 - indexBits };
}

function bitsFor(print: number): number {
  const mixed = Math.imul(print, 0xc2b2ae35);
  return (1 << (mixed >>> 27)) | (1 << (mixed >>> 22)) | (1 << (mixed >>> 17));
}

/** Many at once: in a loop this tight the processor waits for several cache misses together. */
export function addAll({ words, shift }: Filter, prints: Int32Array, count: number): void {
  for (let index = 0; index < count; index++) {
    const print = prints[index];
    words[print >>> shift] |= bitsFor(print);
  }
}

export function mayHold({ words, shift }: Filter, print: number): boolean {
  const bits = bitsFor(print);
  return (words[print >>> shift] & bits) === bits;
}

/** The first of these prints that the filter may hold, or `end` if there is none. */
export function nextHeld(filter: Filter, prints: Int32Array, from: number, end: number): number {
  let index = from;
  while (index < end && !mayHold(filter, prints[index])) index++;
  return index;
}
