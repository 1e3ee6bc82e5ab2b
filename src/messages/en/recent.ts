import { counted } from '../plural';

export const recent = {
  empty: 'What you draw, enter, paste or play appears here.',
  yard: (size: number) => `Yard, ${size}×${size}`,
  position: (toy: string) => `Position, ${toy}`,
  game: (level: string, made: string, won: boolean) =>
    `${level}: ${won ? `solved in ${made}` : `${made} so far`}`,
  moves: (count: string) => `${count} of your own`,
  positions: (count: number) => counted(count, 'position'),
  list: 'List of positions',
  remove: (title: string) => `Delete: ${title}`,
  deleted: 'Deleted',
  bound: (count: number, megabytes: number) =>
    `Up to ${count} items and ${megabytes} MB are kept. Beyond that the oldest go, finished games first, and you are told.`,
  removed: (removed: number, count: number, megabytes: number) =>
    `Recent holds ${count} items or ${megabytes} MB, so ${counted(removed, 'old item')} had to go.`,
};
