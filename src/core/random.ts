/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const RANGE = 2 ** 32;

/**
 * A small fast counter generator (SFC32). People share seeds, so the sequence must never change.
 * Its 128 bits of state matter: 32 could not reach every position of the wheels.
 */
export function seededRandom(seed: string): Random {
  let a = 0x9e3779b9 | 0;
  let b = 0x243f6a88;
  let c = 0xb7e15162 | 0;
  let counter = 1;

  function next(): number {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  }

  for (let index = 0; index < seed.length; index++) {
    c ^= seed.charCodeAt(index);
    next();
    next();
  }
  for (let round = 0; round < 12; round++) next();

  return (bound) => {
    // Draws past the last whole multiple of the bound would favour small results.
    const fair = RANGE - (RANGE % bound);
    let draw = next();
    while (draw >= fair) draw = next();
    return draw % bound;
  };
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
