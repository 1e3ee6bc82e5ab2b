import { useMemo } from 'react';
import { range } from '../../core/lists';
import { smallYardScene } from '../../picture/courtyard/scene';
import { useTheme } from '../theme';

const SIZE = 3;

/** A small yard painted all over in this colour. */
export function useGoalPicture(colour: number) {
  const theme = useTheme();
  return useMemo(() => {
    const yard = { size: SIZE, colours: colour, tiles: new Uint16Array(SIZE * SIZE).fill(colour) };
    const strokes = range(SIZE).map((index) => ({ axis: 'row', index, colour }) as const);
    return smallYardScene({ yard, strokes }, theme);
  }, [colour, theme]);
}
