/** The slots that the taught rules name. */

/** Of triangles. */
export const TOP_LEFT = 7;
export const UPPER_SHARED = 9;
export const LOWER_SHARED = 11;
export const BOTTOM_RIGHT = 13;

/** Of separators. The doubled trick carries each of these three to the next, and the last to the first. */
export const UPPER_LEFT = 8;
export const LOWER_RIGHT = 12;
export const MIDDLE = 10;
