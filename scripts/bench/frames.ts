/** Playback and dragging on a slow phone. */
import { yardText } from './courtyard';
import { ratesOf } from './rates';
import { LONGEST, paste, SLOW_PHONE, type Site } from './site';

const GOAL = 0.9;

export async function benchFrames(site: Site): Promise<void> {
  await site.visit(SLOW_PHONE, LONGEST, async (page) => {
    const rates = await ratesOf(page);
    await rates.playback('Slow phone: the wheels, playback', GOAL);
    await rates.dragging('Slow phone: the wheels, dragging', 'turn', GOAL);
  });

  await site.visit(SLOW_PHONE, 'courtyard', async (page) => {
    const rates = await ratesOf(page);
    await rates.playback('Slow phone: the opening yard, playback', GOAL);
  });

  for (const size of [12, 200]) {
    await site.visit(SLOW_PHONE, 'courtyard', async (page) => {
      await paste(page, yardText(size), `${size + 1} strokes`);
      const rates = await ratesOf(page);
      await rates.playback(`Slow phone: ${size}², playback`, GOAL);
      await page.getByRole('radio', { name: 'Edit' }).click();
      await rates.dragging(`Slow phone: ${size}², drawing`, 'draw', GOAL);
    });
  }
}
