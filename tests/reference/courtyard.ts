/**
 * The courtyard's rules taken word for word, with no theory and no code from the solver. A state
 * is one character a tile: twice its colour, plus 1 once it has been under the brush.
 */

export const stateOf = (yard) =>
  Array.from(yard.tiles, (colour) => String.fromCharCode(2 * colour)).join('');

const sizeOf = (state) => Math.sqrt(state.length);

export const placesOn = (size, { axis, index }) =>
  Array.from({ length: size }, (_, step) =>
    axis === 'row' ? index * size + step : step * size + index,
  );

export const linesIn = (size) =>
  ['row', 'column'].flatMap((axis) =>
    Array.from({ length: size }, (_, index) => ({ axis, index })),
  );

export const colourIn = (state, place) => state.charCodeAt(place) >> 1;

export const countOn = (state, line, colour) =>
  placesOn(sizeOf(state), line).filter((place) => colourIn(state, place) === colour).length;

export const strokesIn = ({ size, colours }) =>
  Array.from({ length: colours }).flatMap((_, index) =>
    linesIn(size).map((line) => ({ ...line, colour: index + 1 })),
  );

export const legalStrokes = (yard, state) =>
  strokesIn(yard).filter((stroke) => countOn(state, stroke, stroke.colour) >= 2);

/** The colour in which the yard is finished, or null. */
export function finishedIn(state) {
  const code = state.charCodeAt(0);
  return code % 2 === 1 && state === state[0].repeat(state.length) ? code >> 1 : null;
}

/** The state after the strokes. Throws at the first that is illegal. */
export function replay(yard, strokes) {
  const codes = Array.from(yard.tiles, (colour) => 2 * colour);
  strokes.forEach((stroke, made) => {
    const places = placesOn(yard.size, stroke);
    const inYard = Number.isInteger(stroke.index) && stroke.index >= 0 && stroke.index < yard.size;
    const held = places.filter((place) => codes[place] >> 1 === stroke.colour).length;
    if (!inYard || held < 2) throw new Error(`Stroke ${made + 1} is illegal`);
    for (const place of places) codes[place] = 2 * stroke.colour + 1;
  });
  return codes.map((code) => String.fromCharCode(code)).join('');
}

/** Every state that legal strokes of any colours can reach, with the states that lead to it. */
function explore(yard) {
  const strokes = strokesIn(yard).map((stroke) => [placesOn(yard.size, stroke), stroke.colour]);
  const parents = new Map([[stateOf(yard), []]]);
  for (const state of parents.keys()) {
    const codes = Array.from(state, (tile) => tile.charCodeAt(0));
    for (const [places, colour] of strokes) {
      let held = 0;
      for (const place of places) if (codes[place] >> 1 === colour) held++;
      if (held < 2) continue;
      const painted = codes.slice();
      for (const place of places) painted[place] = 2 * colour + 1;
      const next = String.fromCharCode(...painted);
      if (parents.has(next)) parents.get(next).push(state);
      else parents.set(next, [state]);
    }
  }
  return parents;
}

/** The cost of each colour, and the fewest strokes left from any reachable state. */
export function searchExhaustively(yard) {
  const parents = explore(yard);
  const tables = Array.from({ length: yard.colours }, (_, index) => {
    const goal = String.fromCharCode(2 * (index + 1) + 1).repeat(yard.size ** 2);
    const distances = new Map(parents.has(goal) ? [[goal, 0]] : []);
    for (const [state, distance] of distances) {
      for (const parent of parents.get(state)) {
        if (!distances.has(parent)) distances.set(parent, distance + 1);
      }
    }
    return distances;
  });
  return {
    costs: tables.map((distances) => distances.get(stateOf(yard)) ?? null),
    left: (state) => Math.min(...tables.map((distances) => distances.get(state) ?? Infinity)),
  };
}

/**
 * Whether some order of strokes in one colour covers every line of `axis` with no more than
 * `helpers` strokes across it. Paint of one colour only ever helps, so greed loses nothing.
 */
export function canCover(yard, colour, axis, helpers) {
  function from(strokes, helpersLeft) {
    const state = replay(yard, strokes);
    if (finishedIn(state) === colour) return true;
    const open = legalStrokes(yard, state).filter(
      (next) =>
        next.colour === colour &&
        !strokes.some((made) => made.axis === next.axis && made.index === next.index),
    );
    const along = open.find((next) => next.axis === axis);
    if (along) return from([...strokes, along], helpersLeft);
    return helpersLeft > 0 && open.some((next) => from([...strokes, next], helpersLeft - 1));
  }
  return from([], helpers);
}
