// @vitest-environment happy-dom
import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { classic } from '../harness/actions';
import { COURTYARD_INPUT, EIGHTEEN } from '../harness/fixtures';
import { button, openPage, status, wait } from '../harness/page';
import EXPORT from '../store/version-1/export.json?raw';

const MINUTE = 60_000;

const notices = () => screen.getByRole('region', { name: 'Notices' });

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
    await page.paste('nonsense');
    await page.change(() => page.settings.set('language', 'ru'));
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

describe('the status', () => {
  it('stops saying “Solving…” when the worker cannot load', async () => {
    const page = await openPage();
    await page.change(() => {
      page.wheels.editor.openUnsaved(classic(EIGHTEEN));
      for (let tries = 0; tries < 3; tries++) page.workers.at(-1).die();
    });
    expect(status()).toHaveTextContent('No answer');
    await page.paste(EIGHTEEN);
    expect(status()).toHaveTextContent('18 moves');
    expect(screen.queryByRole('alert')).toBeNull();
  });
});

describe('Recent', () => {
  async function openRecent() {
    const page = await openPage();
    await page.paste(EIGHTEEN);
    await page.paste(COURTYARD_INPUT);
    await page.click('Menu');
    await page.click('Recent');
    return page;
  }

  it('states its bound, and opens a document in its own puzzle', async () => {
    const page = await openRecent();
    expect(screen.getByRole('dialog')).toHaveTextContent('Up to 300 items and 150 MB');
    await page.click(/^Position, Classic/);
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(status()).toHaveTextContent('18 moves');
  });

  it('does not call a game solved that was given up', async () => {
    const page = await openPage(['help']);
    await page.click('Play', 'radio');
    await page.click('Give up and show the solution');
    wait(MINUTE);
    await page.click('Menu');
    await page.click('Recent');
    expect(button(/^[^:]+: given up/)).toBeInTheDocument();
    expect(screen.getByRole('dialog')).not.toHaveTextContent('solved');
  });

  it('deletes a document, and undoes that', async () => {
    const page = await openRecent();
    const before = page.documents();
    await page.click('Delete: Position, Classic');
    expect(page.documents()).toEqual([before[0]]);
    expect(button(/^Position, Classic/)).toHaveTextContent('Deleted');
    await page.click('Undo');
    expect(page.documents()).toEqual(before);
  });
});

describe('an import', () => {
  it('states its limit, and says what it added', async () => {
    const page = await openPage();
    await page.change(() => {
      page.settings.set('language', 'en');
      page.page.setState({ dialog: 'settings' });
    });
    const dialog = screen.getByRole('dialog');
    expect(dialog).toHaveTextContent('from a file of up to 250 MB');
    const said = [];
    for (const text of [EXPORT, EXPORT, '{}']) {
      await page.user.upload(dialog.querySelector('[type=file]'), new File([text], 'fewest.json'));
      await page.settle();
      said.push(within(dialog).getByRole('alert').textContent);
    }
    expect(said).toEqual([
      'Added 7 items to Recent, 2 results, 0 finished exercises and 5 settings.',
      'Everything in this file is here already.',
      'This file is not an export from Fewest. Nothing was changed.',
    ]);
  });
});
