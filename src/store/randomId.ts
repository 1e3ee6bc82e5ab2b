/** Random digits and letters, five bits to each. */
export const randomId = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 32).toString(32),
  ).join('');

/** Short enough to read out to a friend. */
export const randomSeed = (): string => randomId(8);
