// @vitest-environment happy-dom
import { act, screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { EIGHTEEN, SIXTEEN } from '../reference/fixtures';
import { button, openPage, status, wait } from '../reference/page';

const MINUTE = 60_000;

const notices = () => screen.getByRole('region', { name: 'Notices' });

describe('good news', () => {
  it('fades, but not while it is pointed at', async () => {
    const page = await openPage();
    await page.paste(EIGHTEEN);
    await page.user.hover(button('Undo'));
    wait(MINUTE);
    expect(notices()).toHaveTextContent('Puzzle loaded.');
    await page.user.unhover(button('Undo'));
    wait(MINUTE);
    expect(notices()).not.toHaveTextContent('Puzzle loaded.');
  });

  it('offers one Undo, which is for the latest load', async () => {
    const page = await openPage();
    await page.paste(EIGHTEEN);
    await page.paste(SIXTEEN);
    await page.click('Undo');
    expect(status()).toHaveTextContent('18 moves');
    expect(within(notices()).queryByRole('button')).toBeNull();
  });
});

describe('an error', () => {
  it('is an alert that stands until it is closed', async () => {
    const page = await openPage();
    await page.paste('nonsense');
    wait(MINUTE);
    expect(within(notices()).getByRole('alert')).toHaveTextContent('Line 1, column 1');
    await page.click('Close');
    expect(screen.queryByRole('alert')).toBeNull();
  });

  it('goes once good input follows', async () => {
    const page = await openPage();
    await page.paste('nonsense');
    await page.paste(EIGHTEEN);
    expect(screen.queryByRole('alert')).toBeNull();
  });

  it('follows a change of language', async () => {
    const page = await openPage();
    const { followLanguage } = await import('../../src/ui/language');
    await act(followLanguage);
    await page.paste('nonsense');
    act(() => page.useSettings.setState({ language: 'ru' }));
    await page.settle();
    expect(screen.getByRole('alert')).toHaveTextContent('Строка 1, столбец 1');
  });
});

describe('a warning', () => {
  it('stands, but does not interrupt', async () => {
    const page = await openPage();
    await page.paste(`5\n${EIGHTEEN}`);
    wait(MINUTE);
    expect(notices()).toHaveTextContent('The count says 5, but the input has 1 position.');
    expect(screen.queryByRole('alert')).toBeNull();
  });
});
