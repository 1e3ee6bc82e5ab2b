import { drag, expect, mouse, test } from './app';

/** A yard in which no tile is like its neighbour, and none has the brush's colour. */
function stripedYard(size) {
  const row = (at) => Array.from({ length: size }, (_, column) => 2 + ((at + column) % 3));
  return `${size} 4\n${Array.from({ length: size }, (_, at) => row(at).join(' ')).join('\n')}`;
}

test.use({ deviceScaleFactor: 1.5 });

for (const size of [12, 200]) {
  test(`a ${size}×${size} drawing looks the same when it is drawn afresh`, async ({
    app,
    page,
  }) => {
    await app.open('courtyard');
    await app.paste(stripedYard(size));
    await expect(page.getByRole('img', { name: new RegExp(`${size}\\D+${size}`) })).toBeVisible();
    await app.mode('Edit');
    const canvas = page.locator('.stage canvas').first();
    const pixels = () => canvas.evaluate((element) => element.toDataURL());
    const { x, y, width, height } = await canvas.boundingBox();
    const before = await pixels();

    const at = (step) => [
      x + width / 2 + 0.3 * height * Math.sin(step / 3),
      y + height / 2 + 0.3 * height * Math.sin(step / 5),
    ];
    await drag(
      mouse(page),
      Array.from({ length: 20 }, (_, step) => at(step)),
    );
    const patched = await pixels();
    expect(patched === before).toBe(false);

    await app.mode('Watch');
    await app.mode('Edit');
    await expect.poll(async () => (await pixels()) === patched).toBe(true);
  });
}
