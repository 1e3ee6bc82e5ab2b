/** Groups the digits of a number of five or more. */
export const grouped = (count: number, separator: string): string =>
  count < 10_000 ? String(count) : count.toLocaleString('en').replaceAll(',', separator);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count, ',')} ${count === 1 ? one : many}`;
