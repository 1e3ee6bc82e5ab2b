/**
 * The shortest way to finish in one colour, from a bare yard or from one painted only in that
 * colour. A finished yard has had all its rows painted, or all its columns. So the plan covers one
 * axis, with at most two *helpers* across it: after two, every line is ready.
 */
import { range } from '../lists';
import { colourAt, lineCounts, wasPainted, type Paintwork } from './paintwork';
import { across, AXES, tileOn, type Axis, type Stroke } from './yard';

/**
 * The crossing lines to use as helpers, or null if none would do. `lone` has an item for each
 * unready line: where its one tile is, or -1 if it has none.
 */
function chooseHelpers(size: number, lone: number[]): number[] | null {
  if (lone.length === 0) return [];
  const ready = size - lone.length;
  const lonesIn = new Int32Array(size);
  const places = lone.filter((place) => place >= 0);
  for (const place of places) lonesIn[place]++;

  // A helper does nothing for a line whose only tile it passes through, so the fewer the better.
  let first = -1;
  for (let crossing = 0; crossing < size; crossing++) {
    const canBeMadeLegal = ready + lonesIn[crossing] >= 2;
    if (canBeMadeLegal && (first < 0 || lonesIn[crossing] < lonesIn[first])) first = crossing;
  }
  if (first < 0) return null;
  const readyAfterFirst = ready + places.length - lonesIn[first];
  if (readyAfterFirst === size) return [first];
  return readyAfterFirst >= 2 ? [first, first === 0 ? 1 : 0] : null;
}

function cover(
  paintwork: Paintwork,
  colour: number,
  axis: Axis,
  counts: Record<Axis, Int32Array>,
): Stroke[] | null {
  const lines = range(paintwork.yard.size);
  function has(index: number, step: number): boolean {
    const { row, column } = tileOn({ axis, index }, step);
    return colourAt(paintwork, row, column) === colour;
  }

  const held = [...counts[axis]];
  const lone = lines
    .filter((index) => held[index] < 2)
    .map((index) => (held[index] === 0 ? -1 : lines.findIndex((step) => has(index, step))));
  const helpers = chooseHelpers(lines.length, lone);
  if (!helpers) return null;

  const plan: Stroke[] = [];
  const bare = new Set(lines.filter((index) => !wasPainted(paintwork, { axis, index })));
  for (const helper of helpers) {
    // Each helper comes as early as it legally can, where its purpose is easiest to see.
    let inHelper = lines.filter((index) => !bare.has(index) || has(index, helper)).length;
    for (const index of bare) {
      if (inHelper >= 2) break;
      if (held[index] < 2 || has(index, helper)) continue;
      plan.push({ axis, index, colour });
      bare.delete(index);
      inHelper++;
    }
    plan.push({ axis: across(axis), index: helper, colour });
    for (const index of bare) if (!has(index, helper)) held[index]++;
  }
  for (const index of bare) plan.push({ axis, index, colour });
  return plan;
}

export function planFor(paintwork: Paintwork, colour: number): Stroke[] | null {
  const counts = lineCounts(paintwork, colour);
  const [byRows, byColumns] = AXES.map((axis) => cover(paintwork, colour, axis, counts));
  return byColumns && (!byRows || byColumns.length < byRows.length) ? byColumns : byRows;
}

/** What a stroke of a plan is for. An `opener` covers its line and makes a helper legal too. */
export type Role = 'cover' | 'opener' | 'helper';

export function rolesOf(plan: readonly Stroke[]): Role[] {
  const covered = plan.at(-1)?.axis;
  const lastHelper = plan.findLastIndex(({ axis }) => axis !== covered);
  return plan.map(({ axis }, made) => {
    if (axis !== covered) return 'helper';
    return made < lastHelper ? 'opener' : 'cover';
  });
}
