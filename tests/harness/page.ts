import '@testing-library/jest-dom/vitest';
import { act, cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createElement } from 'react';
import { onTestFinished, vi } from 'vitest';
import { loadCatalogue } from '../../src/ui/language';
import { Root } from '../../src/ui/Root';
import { openTab } from './tab';

export const button = (name) => screen.getByRole('button', { name });
export const status = () => screen.getByRole('status');

export const wait = (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds));

/** The whole app in a tab, with these sections open. Each of the user's actions is waited for. */
export async function openPage(sections = [], hash = '#/wheels') {
  const tab = await openTab(hash);
  tab.settings.set('openSections', sections);
  vi.stubGlobal('matchMedia', (query) =>
    Object.assign(new EventTarget(), tab.window.matchMedia(query)),
  );
  // Testing Library moves fake timers on only if it finds them under this name.
  vi.stubGlobal('jest', { advanceTimersByTime: vi.advanceTimersByTime });
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  // happy-dom has no popovers. A closed one is hidden all the same, by its attribute.
  HTMLElement.prototype.togglePopover = (isOpen) => isOpen;
  render(createElement(Root, { app: tab.app, firstCatalogue: await loadCatalogue(tab.app) }));
  onTestFinished(cleanup);

  const user = userEvent.setup({ delay: null });
  async function settle() {
    // A part of the page that has just loaded may ask for more.
    for (let round = 0; round < 2; round++) await act(async () => await tab.settle());
  }
  const settling =
    (action) =>
    async (...call) => {
      await action(...call);
      await settle();
    };
  await settle();

  return {
    ...tab,
    user,
    settle,
    click: settling((name, role = 'button') => user.click(screen.getByRole(role, { name }))),
    press: settling(user.keyboard),
    paste: settling(user.paste),
    /** Changes the stores as something outside the page would. */
    change: settling((action) => act(action)),
  };
}
