// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { wheelsLink } from '../harness/actions';
import { SOLVED } from '../harness/fixtures';
import { button, openPage, status, wait } from '../harness/page';

const scrubber = () => screen.getByRole('slider', { name: 'Progress' });
const progress = () => scrubber().getAttribute('aria-valuetext');

const disabled = () =>
  ['Step back', 'Play', 'Step forward'].filter(
    (name) => button(name).getAttribute('aria-disabled') === 'true',
  );

describe('the transport', () => {
  it('offers only the ways that lead somewhere, and keeps the focus at an end', async () => {
    const page = await openPage();
    expect(disabled()).toEqual(['Step back']);
    await page.click('Step forward');
    expect([progress(), disabled()]).toEqual(['1 of 16', []]);
    await page.press('{End}');
    await page.click('Step back');
    await page.click('Step forward');
    expect([progress(), disabled()]).toEqual(['16 of 16', ['Step forward']]);
    expect(button('Step forward')).toHaveFocus();
    await page.press('{Home}');
    expect(progress()).toBe('0 of 16');
  });

  it('has nothing to play at the goal', async () => {
    const page = await openPage();
    await page.paste(SOLVED);
    expect(disabled()).toHaveLength(3);
  });

  it('plays at the chosen speed until it is paused', async () => {
    const page = await openPage();
    const beat = page.wheels.playback.pace();
    await page.user.selectOptions(screen.getByRole('combobox', { name: 'Speed' }), '4×');
    await page.click('Play');
    wait(beat);
    expect(progress()).toBe('5 of 16');
    await page.click('Pause');
    wait(10 * beat);
    expect(progress()).toBe('5 of 16');
  });

  it('scrubs, and says “Solved” only at the end', async () => {
    await openPage();
    fireEvent.change(scrubber(), { target: { value: 16 } });
    expect(status()).toHaveTextContent('Solved');
    fireEvent.change(scrubber(), { target: { value: 15 } });
    expect(status()).not.toHaveTextContent('Solved');
  });

  it('means the same turn in the caption and the marked chip', async () => {
    const page = await openPage([], wheelsLink(SOLVED, '&moves=1114'));
    const marked = () => screen.getByRole('button', { current: 'step' });
    expect(screen.getByText('Left wheel, 3 clicks clockwise')).toBeInTheDocument();
    expect(marked()).toHaveAccessibleName('1. Left wheel, 3 clicks clockwise (your own)');
    await page.click('Step forward');
    wait(60_000);
    expect(screen.getByText('Right wheel, 1 click anticlockwise')).toBeInTheDocument();
    expect(marked()).toHaveAccessibleName('2. Right wheel, 1 click anticlockwise (your own)');
  });

  it('leaves keys to a text field that has the focus', async () => {
    const page = await openPage(['own-moves']);
    await page.click('Moves to make', 'textbox');
    await page.press('2 {End}{ArrowRight}');
    expect(progress()).toBe('0 of 16');
  });

  it('pauses when the other puzzle is shown', async () => {
    const page = await openPage();
    await page.click('Play');
    await page.change(() => page.follow('#/courtyard'));
    wait(60_000);
    await page.change(() => page.follow('#/wheels'));
    expect(progress()).toBe('1 of 16');
  });

  it('lists only the moves near the cursor, with a way to the rest', async () => {
    const page = await openPage([], wheelsLink(SOLVED, `&moves=${'12'.repeat(100)}`));
    expect(screen.queryByTitle(/^61\. /)).toBeNull();
    await page.user.click(screen.getByTitle('Later moves'));
    expect(screen.getByTitle(/^61\. /)).toHaveAttribute('aria-current', 'step');
    expect(screen.queryByTitle(/^1\. /)).toBeNull();
  });
});
