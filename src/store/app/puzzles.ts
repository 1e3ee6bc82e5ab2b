/** The one place outside their own folders that names the puzzles. */
import type { Puzzle } from '../../core/input';
import type { SharedStores } from '../controller/shared';
import { courtyardDefinition } from '../courtyard/definition';
import { createCourtyard } from '../courtyard/workspace';
import type { Definition } from '../model/definition';
import { wheelsDefinition } from '../wheels/definition';
import { wheelsSettings } from '../wheels/settings';
import { createWheels } from '../wheels/workspace';

export const PUZZLES: readonly Puzzle[] = ['courtyard', 'wheels'];

export const DEFINITIONS: Readonly<Record<Puzzle, Definition>> = {
  courtyard: courtyardDefinition,
  wheels: wheelsDefinition,
};

export const PUZZLE_SETTINGS = wheelsSettings;

export const createWorkspaces = (shared: SharedStores) => ({
  courtyard: createCourtyard(shared),
  wheels: createWheels(shared),
});

export const isPuzzle = (name: string): name is Puzzle => Object.hasOwn(DEFINITIONS, name);
