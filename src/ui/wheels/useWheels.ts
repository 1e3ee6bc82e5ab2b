import { useMemo } from 'react';
import { countOf } from '../../core/wheels/faults';
import { goalOf, GOALS, type Paints, type Target, type Toy } from '../../core/wheels/toys';
import { BLANK, colourOf, isTriangle } from '../../core/wheels/position';
import type { Messages } from '../../messages/catalogue';
import { wheelsScene } from '../../picture/wheels/scene';
import { DAILY_LEVEL, OWN_LEVEL } from '../../store/model/records';
import { NAMED_DISTANCES, partsOfLevel, MAIN_LEVELS } from '../../store/wheels/levels';
import { useApp, useSetting, useTheme } from '../appContext';
import { useMessages } from '../language';

export const useWheels = () => useApp().workspaces.wheels;

export const usePaints = (toy: Toy): Paints => useSetting(`paints/${toy}`);

/** Names a piece by the paint that it has on the person's own toy. */
export function usePieceName(toy: Toy): (piece: number) => string {
  const t = useMessages();
  const paints = usePaints(toy);
  return (piece) =>
    piece === BLANK
      ? t.wheels.editor.blankPiece
      : t.wheels.piece(t.solution.paints[paints[colourOf(piece)]], isTriangle(piece));
}

export function useGoalPicture({ toy, goal }: Target) {
  const [paints, theme] = [usePaints(toy), useTheme()];
  return useMemo(
    () => wheelsScene({ toy, goal, position: goalOf({ toy, goal }), paints }, theme),
    [toy, goal, paints, theme],
  );
}

export const taskOf = ({ toy, goal }: Target, t: Messages): string =>
  goal ? t.wheels.goal.task : t.wheels.task[toy];

/** Names a stage of the method by the piece that it brings home. */
export function useStageName(toy: Toy): (piece: number) => string {
  const t = useMessages();
  const paints = usePaints(toy);
  return (piece) => {
    const separators = countOf(GOALS[toy], piece) === 1 ? 'separator' : 'separators';
    return t.solution.wheels.stage(
      paints[colourOf(piece)],
      isTriangle(piece) ? 'triangles' : separators,
    );
  };
}

const NAMED = { ...MAIN_LEVELS, ...NAMED_DISTANCES, daily: DAILY_LEVEL, own: OWN_LEVEL };

export function difficultyName(difficulty: string, t: Messages): string {
  const names = Object.keys(NAMED) as (keyof typeof NAMED)[];
  const name = names.find((each) => NAMED[each] === difficulty);
  return name ? t.game.levels[name] : t.wheels.atDistance(Number(difficulty));
}

export function levelName(level: string, t: Messages): string {
  const { toy, difficulty } = partsOfLevel(level);
  const name = difficultyName(difficulty, t);
  return toy === 'classic' ? name : `${name} (${t.wheels.toys[toy]})`;
}
