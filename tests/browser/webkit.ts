/** Debian's WebKit, on a virtual screen. Playwright cannot drive it, so this speaks WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WEBKIT_DRIVER } from '../../scripts/browsers';
import { expect, test as withSite } from './app';

/** WebDriver's codes for keys that type nothing. */
export const KEYS = { control: '\uE009', enter: '\uE007', escape: '\uE00C', down: '\uE015' };

async function unusedPort() {
  const listener = createServer();
  await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** Starts a program, and returns it with the function that ends it and all that it started. */
async function start(program, options, env) {
  const child = spawn(program, options, {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  return [child, () => (process.kill(-Number(child.pid)), exited)];
}

async function command(method, url, parameters) {
  const response = await fetch(url, { method, body: JSON.stringify(parameters) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
  return value;
}

function tabOn(session, url) {
  const send = (path, parameters = {}) => command('POST', `${session}/${path}`, parameters);
  /** Like Playwright's, for a function that needs nothing from outside it. */
  const evaluate = (run, ...args) =>
    send('execute/sync', { script: `return (${run})(...arguments)`, args });
  const act = (source) => send('actions', { actions: [{ id: source.type, ...source }] });
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const text = (selector) =>
    evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);

  async function drag([first, ...rest]) {
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    await act({ type: 'pointer', actions: [moveTo(first), down, ...rest.map(moveTo), up] });
  }

  /** Waits for the control with this name, and clicks its middle. */
  async function click(name) {
    let middle;
    const find = (wanted) => {
      const within = document.querySelector('dialog[open]') ?? document;
      const control = [...within.querySelectorAll('button, a, label')].find(
        (each) =>
          [each.ariaLabel ?? each.textContent, each.lastChild?.textContent].includes(wanted) &&
          each.checkVisibility(),
      );
      if (!control || document.getAnimations().length > 0) return null;
      control.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    await expect.poll(async () => (middle = await evaluate(find, name)), name).not.toBeNull();
    await drag([middle]);
  }

  /** Presses the keys together. */
  const press = (...keys) =>
    act({
      type: 'key',
      actions: [
        ...keys.map((value) => ({ type: 'keyDown', value })),
        ...keys.map((value) => ({ type: 'keyUp', value })),
      ],
    });

  const expectText = (selector, wanted) => expect.poll(() => text(selector)).toMatch(wanted);
  const expectStatus = (wanted) => expectText('main [role=status]', wanted);

  return {
    evaluate,
    drag,
    click,
    press,
    text,
    expectText,
    expectStatus,
    /** It waits for the answer, whose arrival moves the sections. */
    async open(route) {
      await send('url', { url: `${url}#/${route}` });
      await expectStatus(/^[^…]+$/);
    },
    reload: () => send('refresh'),
    box: (selector) =>
      evaluate((it) => document.querySelector(it).getBoundingClientRect().toJSON(), selector),
  };
}

export const test = withSite.extend({
  session: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
    async ({}, provide) => {
      if (!WEBKIT_DRIVER) throw new Error('These tests need webkit2gtk-driver and xvfb.');
      const home = await mkdtemp(join(tmpdir(), 'fewest-webkit-'));
      const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8' };
      const screen = '-displayfd 1 -nolisten tcp -screen 0 1400x1000x24'.split(' ');
      const [xvfb, endXvfb] = await start('Xvfb', screen, env);
      const DISPLAY = `:${parseInt(await once(xvfb.stdout, 'data'))}`;
      const port = await unusedPort();
      const [, endDriver] = await start(WEBKIT_DRIVER, [`--port=${port}`], { ...env, DISPLAY });
      try {
        const driver = `http://127.0.0.1:${port}`;
        await expect(() => command('GET', `${driver}/status`)).toPass({ timeout: 60_000 });
        const { sessionId } = await command('POST', `${driver}/session`, { capabilities: {} });
        const session = `${driver}/session/${sessionId}`;
        await command('POST', `${session}/window/rect`, { width: 1280, height: 860 });
        await provide(session);
        await command('DELETE', session);
      } finally {
        await endDriver();
        await endXvfb();
        await rm(home, { recursive: true, force: true, maxRetries: 3 });
      }
    },
    { scope: 'worker' },
  ],

  /** Each test's site has a port of its own, and so storage of its own. */
  async tab({ session, site }, provide, info) {
    await provide(tabOn(session, site.url));
    if (info.status === info.expectedStatus) return;
    const png = await command('GET', `${session}/screenshot`);
    await writeFile(info.outputPath('screen.png'), png, 'base64');
  },
});
