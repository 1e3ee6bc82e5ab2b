// @vitest-environment happy-dom
import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../../src/store/wheels/definition';
import { COURTYARD_INPUT, EIGHTEEN, SIXTEEN, SOLVED } from '../harness/fixtures';
import { openPage, status } from '../harness/page';

const SHUFFLED = EXAMPLES.shuffled.join(' ');

const field = () => screen.getByLabelText('Puzzle input');

/** Puts this text in the field as typing would, and not as one paste over everything. */
async function write(page, text) {
  await page.click('Paste or open');
  await page.user.clear(field());
  await page.press(text[0]);
  await page.paste(text.slice(1));
}

describe('the text field', () => {
  it('waits for Load, and then shows the text tidied', async () => {
    const page = await openPage();
    await write(page, EIGHTEEN.replaceAll(' ', ', '));
    expect(status()).toHaveTextContent('16 moves');
    expect(field()).toBeVisible();
    await page.click('Load');
    expect(status()).toHaveTextContent('18 moves');
    expect(field()).not.toBeVisible();
    expect(field()).toHaveValue(EIGHTEEN);
  });

  it('has no Load button until there is something to load', async () => {
    const page = await openPage();
    await page.click('Paste or open');
    expect(screen.queryByRole('button', { name: 'Load' })).toBeNull();
    await page.user.clear(field());
    expect(screen.queryByRole('button', { name: 'Load' })).toBeNull();
  });

  it('loads on Ctrl+Enter', async () => {
    const page = await openPage();
    await write(page, EIGHTEEN);
    await page.press('{Control>}{Enter}{/Control}');
    expect(status()).toHaveTextContent('18 moves');
  });

  it('loads a paste over all of its text at once, even of the other puzzle', async () => {
    const page = await openPage();
    await page.click('Paste or open');
    await page.user.click(field());
    await page.press('{Control>}a{/Control}');
    await page.paste(COURTYARD_INPUT);
    expect(status()).toHaveTextContent('4 strokes');
    expect(page.window.location.hash).toBe('#/courtyard');
  });

  it('quotes a bad word as text, until it is typed over', async () => {
    const page = await openPage();
    await write(page, SIXTEEN.replace('10', '<b>'));
    await page.click('Load');
    expect(screen.getByRole('alert')).toHaveTextContent(/Line 1, column 37: .*“<b>”/);
    expect(field()).toBeInvalid();
    await page.user.type(field(), ' ');
    expect(screen.queryByRole('alert')).toBeNull();
  });

  it('drops what was typed when a puzzle comes by other means', async () => {
    const page = await openPage();
    await write(page, '1 2');
    await page.click('The goal');
    expect(field()).toHaveValue(SOLVED);
  });

  it('edits at once in the editor, where it leaves the text as typed', async () => {
    const page = await openPage();
    await page.click('Edit', 'radio');
    const spaced = EIGHTEEN.replaceAll(' ', '  ');
    await write(page, spaced);
    expect(status()).toHaveTextContent('18 moves');
    expect(field()).toHaveValue(spaced);
    await page.click('Undo');
    expect(field()).toHaveValue(SHUFFLED);
    await page.click('Redo');
    expect(field()).toHaveValue(EIGHTEEN);
  });

  it('never leaves the editor for the other puzzle while typing goes on', async () => {
    const page = await openPage();
    await page.click('Edit', 'radio');
    await write(page, COURTYARD_INPUT);
    expect(status()).toHaveTextContent('16 moves');
    expect(field()).toHaveValue(COURTYARD_INPUT);
  });
});
