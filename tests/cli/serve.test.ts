import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { fewest } from '../harness/terminal';

const folder = mkdtempSync(join(tmpdir(), 'fewest-'));
const root = join(folder, 'app');

// The command keeps its server to itself, so this is how the test finds it to close it.
const listen = vi.spyOn(Server.prototype, 'listen');
let started;
let port;

/** Sends the path as it is written, which `fetch` would tidy first. */
async function statusOf(path) {
  const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
  response.resume();
  return response.statusCode;
}

const request = (path, options?) => fetch(`http://127.0.0.1:${port}${path}`, options);

beforeAll(async () => {
  mkdirSync(join(root, 'assets'), { recursive: true });
  writeFileSync(join(root, 'index.html'), '<h1>Fewest</h1>');
  writeFileSync(join(root, 'assets', 'worker.js'), 'work()');
  writeFileSync(join(folder, 'beside.txt'), 'not part of the app');
  started = await fewest('serve --port 0', {}, root);
  ({ port } = listen.mock.contexts[0].address());
});

afterAll(() => {
  for (const server of listen.mock.contexts) server.close().closeAllConnections();
  listen.mockRestore();
  rmSync(folder, { recursive: true });
});

describe('fewest serve', () => {
  it('listens on 127.0.0.1 alone, and prints its address', () => {
    expect(started).toEqual({ code: 0, out: `Fewest is at http://127.0.0.1:${port}/\n`, err: '' });
    expect(listen.mock.contexts[0].address().address).toBe('127.0.0.1');
  });

  it.each([
    ['/', 'text/html', '<h1>Fewest</h1>'],
    ['/?from=link', 'text/html', '<h1>Fewest</h1>'],
    ['/assets/worker.js', 'text/javascript', 'work()'],
  ])('serves %s as %s', async (path, type, body) => {
    const response = await request(path);
    expect(response.headers.get('content-type')).toContain(type);
    expect(await response.text()).toBe(body);
  });

  it.each(['/missing.js', '/assets', '/../beside.txt', '/%2e%2e/beside.txt', '/%'])(
    'has nothing at %s',
    async (path) => {
      expect(await statusOf(path)).toBe(404);
    },
  );

  it('allows only reading', async () => {
    expect((await request('/', { method: 'HEAD' })).status).toBe(200);
    expect((await request('/', { method: 'POST' })).status).toBe(405);
  });

  it('says so when the port asked for is in use', async () => {
    expect(await fewest(`serve --port ${port}`, {}, root)).toEqual({
      code: 1,
      out: '',
      err: `cannot serve on port ${port}: it is in use.\n`,
    });
  });

  it('takes another port when the usual one is in use, and says what that means', async () => {
    listen.mockImplementationOnce(function (_usual, host) {
      return this.listen(port, host);
    });
    const result = await fewest('serve', {}, root);
    expect(result).toEqual({
      code: 0,
      out: `Fewest is at http://127.0.0.1:${listen.mock.contexts.at(-1).address().port}/\n`,
      err: expect.stringMatching(/4173 is in use.*Saved data belongs to the address/),
    });
  });

  it('says how to build the app when it is not there', async () => {
    expect(await fewest('serve --port 0', {}, folder)).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining('npm run build'),
    });
  });
});
