/** Frame rates of one page, each as a share of the rate that it has when idle. */
import type { Page } from '@playwright/test';
import assert from 'node:assert/strict';
import { ms, report } from './measure';
import type { Hand } from './page/hands';
import { click } from './site';

const SPAN_MS = 3000;

/** Longer than the worker takes to build its deepest table, which it does after the first answer. */
const SETTLING_MS = 2000;

export async function ratesOf(page: Page) {
  const frames = (hand: Hand) =>
    page.evaluate((given) => probes.frames(given.hand, given.span), { hand, span: SPAN_MS });
  await page.waitForTimeout(SETTLING_MS);
  const idle = (await frames('idle')).rate;

  async function measure(work: string, hand: Hand, atLeast?: number): Promise<void> {
    const { rate, longest } = await frames(hand);
    const figures = `${rate.toFixed(1)} fps, idle ${idle.toFixed(1)}, longest frame ${ms(longest)}`;
    report(work, figures, rate / idle, atLeast === undefined ? undefined : { atLeast });
  }

  /** Checks that the board changed, since one that stood still would have a perfect rate. */
  async function moving(work: () => Promise<void>): Promise<void> {
    const picture = () => page.locator('.stage').screenshot();
    const before = await picture();
    await work();
    assert.ok(!before.equals(await picture()), 'The board did not move.');
  }

  return {
    measure,
    playback: (work: string, atLeast?: number) =>
      moving(async () => {
        await click(page, 'Play');
        await measure(work, 'idle', atLeast);
        // This fails if playback ended early, which would flatter its rate.
        await click(page, 'Pause');
      }),
    scrubbing: (work: string, atLeast?: number) => moving(() => measure(work, 'scrub', atLeast)),
    /** A real press, so that the pointer can be captured. */
    async dragging(work: string, hand: 'draw' | 'turn', atLeast?: number): Promise<void> {
      const [selector, x] = hand === 'draw' ? ['.surface', 0.5] : ['.wheel-layer', 0.125];
      const element = page.locator(`.stage ${selector}`).first();
      const box = await element.boundingBox();
      assert.ok(box);
      await element.hover({ position: { x: x * box.width, y: box.height / 2 }, force: true });
      await page.mouse.down();
      await moving(() => measure(work, hand, atLeast));
      await page.mouse.up();
    },
  };
}
