/** Groups digits by hand: loading `Intl` would take longer than the command line takes to solve. */
export const grouped = (count: number, separator: string): string =>
  count < 10_000 ? String(count) : String(count).replace(/\B(?=(\d{3})+$)/g, separator);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grouped(count, ',')} ${count === 1 ? one : many}`;
