/**
 * The courtyard's rules taken word for word, with no theory and no code from the solver. A state
 * is one character a tile: twice its colour, plus 1 once it has been under the brush.
 */

export const stateOf = (yard) =>
  Array.from(yard.tiles, (colour) => String.fromCharCode(2 * colour)).join('');

const sizeOf = (state) => Math.sqrt(state.length);

export function placesOn(size, { axis, index }) {
  const places = [];
  for (let step = 0; step < size; step++) {
    places.push(axis === 'row' ? index * size + step : step * size + index);
  }
  return places;
}

export const linesIn = (size) =>
  ['row', 'column'].flatMap((axis) =>
    Array.from({ length: size }, (_, index) => ({ axis, index })),
  );

export const colourIn = (state, place) => state.charCodeAt(place) >> 1;

export const countOn = (state, line, colour) =>
  placesOn(sizeOf(state), line).filter((place) => colourIn(state, place) === colour).length;

/** The indices of the lines along an axis that have one of these numbers of tiles of the colour. */
export const linesHolding = (state, axis, colour, counts) =>
  linesIn(sizeOf(state))
    .filter((line) => line.axis === axis && counts.includes(countOn(state, line, colour)))
    .map(({ index }) => index);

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
  const lines = linesIn(yard.size).map((line) => placesOn(yard.size, line));
  const parents = new Map([[stateOf(yard), []]]);
  const codes = [];
  for (const state of parents.keys()) {
    for (let place = 0; place < state.length; place++) codes[place] = state.charCodeAt(place);
    for (const places of lines) {
      for (let colour = 1; colour <= yard.colours; colour++) {
        let [held, fresh] = [0, 0];
        for (const place of places) {
          if (codes[place] >> 1 === colour) held++;
          if (codes[place] === 2 * colour + 1) fresh++;
        }
        // A stroke that changes nothing is part of no shortest way.
        if (held < 2 || fresh === places.length) continue;
        const painted = codes.slice();
        for (const place of places) painted[place] = 2 * colour + 1;
        const next = String.fromCharCode.apply(null, painted);
        const known = parents.get(next);
        if (known) known.push(state);
        else parents.set(next, [state]);
      }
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
 * `helpers` strokes across it, after the `first`. Paint of one colour only ever helps, so greed
 * loses nothing.
 */
export function canCover(yard, colour, axis, helpers, first = []) {
  function from(strokes, helpersLeft) {
    const state = replay(yard, strokes);
    if (finishedIn(state) === colour) return true;
    const open = linesIn(yard.size)
      .filter((line) => countOn(state, line, colour) >= 2)
      .filter(
        (line) => !strokes.some((made) => made.axis === line.axis && made.index === line.index),
      )
      .map((line) => ({ ...line, colour }));
    const along = open.find((next) => next.axis === axis);
    if (along) return from([...strokes, along], helpersLeft);
    return helpersLeft > 0 && open.some((next) => from([...strokes, next], helpersLeft - 1));
  }
  return from(first, helpers);
}
