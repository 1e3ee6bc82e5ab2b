import '@testing-library/jest-dom/vitest';
import { act, cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createElement } from 'react';
import { onTestFinished, vi } from 'vitest';
import { openStores } from './stores';

export const button = (name) => screen.getByRole('button', { name });
export const status = () => screen.getByRole('status');

export const wait = (milliseconds) => act(() => void vi.advanceTimersByTime(milliseconds));

/** The whole app over fresh stores. Each of the user's actions waits for the worker's answers. */
export async function openPage(hash = '#/wheels') {
  const stores = await openStores(hash);
  // Testing Library moves fake timers on only if it finds them under this name.
  vi.stubGlobal('jest', { advanceTimersByTime: vi.advanceTimersByTime });
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const { App } = await import('../../src/ui/App');
  render(createElement(App));
  onTestFinished(cleanup);

  const user = userEvent.setup({ delay: null });
  async function settle() {
    act(() => void stores.settle());
    await act(vi.dynamicImportSettled);
  }
  const settling =
    (action) =>
    async (...call) => {
      await action(...call);
      await settle();
    };
  await settle();

  return {
    ...stores,
    user,
    settle,
    click: settling((name, role = 'button') => user.click(screen.getByRole(role, { name }))),
    press: settling(user.keyboard),
    paste: settling(user.paste),
  };
}
