// @vitest-environment happy-dom
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { SOLVED } from '../reference/fixtures';
import { button, openPage, status, wait } from '../reference/page';

const scrubber = () => screen.getByRole('slider', { name: 'Progress' });
const progress = () => scrubber().getAttribute('aria-valuetext');

const disabled = () =>
  ['Go to start', 'Step back', 'Play', 'Step forward', 'Go to end'].filter(
    (name) => button(name).getAttribute('aria-disabled') === 'true',
  );

describe('the transport', () => {
  it('offers only the ways that lead somewhere, and keeps the focus at an end', async () => {
    const page = await openPage();
    expect(disabled()).toEqual(['Go to start', 'Step back']);
    await page.click('Step forward');
    expect([progress(), disabled()]).toEqual(['1 of 16', []]);
    await page.click('Go to end');
    expect([progress(), disabled()]).toEqual(['16 of 16', ['Step forward', 'Go to end']]);
    expect(button('Go to end')).toHaveFocus();
  });

  it('has nothing to play at the goal', async () => {
    const page = await openPage();
    await page.paste(SOLVED);
    expect(disabled()).toHaveLength(5);
    expect(screen.getByText('No moves yet')).toBeInTheDocument();
  });

  it('plays at the chosen speed until it is paused', async () => {
    const page = await openPage();
    const beat = page.wheelsDesk.pace();
    await page.user.selectOptions(screen.getByRole('combobox', { name: 'Speed' }), '4');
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
    expect(screen.getByRole('button', { current: 'step' })).toHaveAccessibleName(/^Move 15:/);
  });

  it('leaves keys to a text field that has the focus', async () => {
    const page = await openPage();
    await page.click('Moves to make', 'textbox');
    await page.press('2 {End}{ArrowRight}');
    expect(progress()).toBe('0 of 16');
  });

  it('pauses when the other puzzle is shown', async () => {
    const page = await openPage();
    await page.click('Play');
    await page.click('Courtyard', 'link');
    wait(60_000);
    await page.click('Wheels', 'link');
    expect(progress()).toBe('1 of 16');
  });

  it('lists only the moves near the cursor, with a way to the rest', async () => {
    const page = await openPage(
      `#/wheels?position=${SOLVED.replaceAll(' ', '-')}&moves=${'12'.repeat(100)}`,
    );
    expect(screen.queryByTitle(/^Move 91:/)).toBeNull();
    await page.user.click(screen.getByTitle('Later moves'));
    expect(screen.getByTitle(/^Move 91:/)).toHaveAttribute('aria-current', 'step');
    expect(screen.queryByTitle(/^Move 1:/)).toBeNull();
  });
});
