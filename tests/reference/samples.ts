/** Typed arrays in the frozen samples, read with no code of the app's. */

export function unpackArrays(_, value) {
  if (!value?.base64) return value;
  return new globalThis[value.array](
    Uint8Array.from(Buffer.from(value.base64, 'base64url')).buffer,
  );
}
