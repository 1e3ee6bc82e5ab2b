/** Serves the built app to this computer alone. */
import { once } from 'node:events';
import { readdirSync, readFileSync, existsSync, statSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { causeOf, codeOf, EXIT, Failure, type Terminal } from './terminal';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;

export const appAddress = (port = USUAL_PORT): string => `http://${HOST}:${port}/`;

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.webmanifest': 'application/manifest+json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** Requests are looked up in this list and never touch the disk, so no path can lead outside. */
function filesIn(root: string): Map<string, Buffer> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new Failure('the app has not been built. Run “npm run build”.');
  }
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return new Map(
    names
      .filter((name) => statSync(join(root, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, '/')}`, readFileSync(join(root, name))]),
  );
}

function serverOf(files: ReadonlyMap<string, Buffer>): Server {
  return createServer((request, response) => {
    const path = (request.url ?? '/').split('?')[0].replace(/^\/$/, '/index.html');
    const file = files.get(path);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (file) {
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'Content-Type': type, 'Cache-Control': 'no-cache' }).end(file);
    } else {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    }
  });
}

/** Returns the port. With none asked for, it is the usual one or else any that is free. */
async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const inUse = codeOf(error) === 'EADDRINUSE';
    if (inUse && port === undefined) return listen(server, 0);
    const cause = inUse ? 'it is in use' : causeOf(error);
    throw new Failure(`cannot serve on port ${port ?? USUAL_PORT}: ${cause}.`);
  }
}

export async function serve(root: string, port?: number): Promise<{ server: Server; url: string }> {
  const server = serverOf(filesIn(root));
  return { server, url: appAddress(await listen(server, port)) };
}

export async function serveCommand(
  terminal: Terminal,
  root: string,
  port?: number,
): Promise<number> {
  const { url } = await serve(root, port);
  if (port === undefined && url !== appAddress()) {
    terminal.warn(
      `port ${USUAL_PORT} is in use, so this is another address. Saved data belongs to the ` +
        `address: what you saved at ${appAddress()} is not shown here, and this port may differ ` +
        'next time. Choose a lasting one with --port, and move your data with Export and Import.',
    );
  }
  terminal.print(`Fewest is at ${url}\n`);
  return EXIT.answered;
}
