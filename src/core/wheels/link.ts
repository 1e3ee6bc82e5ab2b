import type { Position } from './position';

/** The whole `position=0-3-4-…` of a link, with its name. */
export const positionParameter = (position: Position): string => `position=${position.join('-')}`;
