/** The part that a character plays in a table of numbers. */
export const PART_OF_CELL = 0;
export const SEPARATOR = 1;
export const LINE_END = 2;
export const OPENING = 3;
export const CLOSING = 4;
export const ROW_END = 5;

const ASCII_ROLES = new Uint8Array(128);
for (const [characters, role] of [
  [' \t\v\f,;|"\'`(', SEPARATOR],
  ['\n', LINE_END],
  ['[{', OPENING],
  [']}', CLOSING],
  [')', ROW_END],
] as const) {
  for (const character of characters) ASCII_ROLES[character.charCodeAt(0)] = role;
}

const OTHER_SEPARATORS = /[\s\u200b-\u200f\u2060“”‘’«»，；]/;

export function roleOf(code: number): number {
  if (code < 128) return ASCII_ROLES[code];
  return OTHER_SEPARATORS.test(String.fromCharCode(code)) ? SEPARATOR : PART_OF_CELL;
}

export function endOfCell(text: string, start: number): number {
  let end = start;
  while (end < text.length && roleOf(text.charCodeAt(end)) === PART_OF_CELL) end++;
  return end;
}

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}
