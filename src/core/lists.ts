/** 0, 1, … up to but not including `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function sameItems<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export const startsWith = <Item>(list: readonly Item[], start: readonly Item[]): boolean =>
  start.every((item, index) => item === list[index]);

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

/** The value kept under a key, which is made on first use. */
export function cached<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
