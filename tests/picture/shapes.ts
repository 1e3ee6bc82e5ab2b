/** Every shape of a scene that is not a group, with the position of its origin in the scene. */
export function leavesOf({ shapes }, place = (point) => point) {
  return shapes.flatMap((shape) => {
    if (shape.kind === 'clip') return leavesOf(shape, place);
    if (shape.kind !== 'group') return [{ shape, place }];
    const { x = 0, y = 0, rotate = 0, scale = 1 } = shape;
    const [cos, sin] = [Math.cos, Math.sin].map((part) => scale * part((rotate * Math.PI) / 180));
    return leavesOf(shape, (it) =>
      place({ x: x + it.x * cos - it.y * sin, y: y + it.x * sin + it.y * cos }),
    );
  });
}

/** The scene's texts, each with where it stands. */
export const textsOf = (scene) =>
  leavesOf(scene)
    .filter(({ shape }) => shape.kind === 'text')
    .map(({ shape, place }) => ({ ...shape, ...place(shape) }));

/** All its words, in the order in which they are drawn. */
export const wordsOf = (scene) =>
  textsOf(scene)
    .map(({ text }) => text)
    .join(' ')
    .replace(/\s+/g, ' ');
