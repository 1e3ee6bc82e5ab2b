/** Days are the player's own dates, written as in 2030-01-31. */

export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export const isDay = (text: string): boolean => dayOf(dateOf(text)) === text;

/** Noon, which no change of the clocks moves to another date. */
export const dateOf = (day: string): Date => new Date(`${day}T12:00`);

export function dayBefore(day: string): string {
  const date = dateOf(day);
  date.setDate(date.getDate() - 1);
  return dayOf(date);
}

/** In another time zone it may be tomorrow already. */
export const hasBegunSomewhere = (day: string, today: string): boolean =>
  isDay(day) && dayBefore(day) <= today;
