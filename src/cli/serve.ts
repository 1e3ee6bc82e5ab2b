/** Serves the built app to this computer alone. */
import { once } from 'node:events';
import { readdirSync, readFileSync, existsSync, statSync } from 'node:fs';
import type { Server } from 'node:http';
import { extname, join, sep } from 'node:path';
import { codeOf, Failure } from './terminal';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;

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

export async function serve(root: string, port?: number): Promise<{ server: Server; url: string }> {
  const files = filesIn(root);
  // Only here, because loading it would slow the start of every other command.
  const { createServer } = await import('node:http');
  const server = createServer((request, response) => {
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

  try {
    await once(server.listen(port ?? USUAL_PORT, HOST), 'listening');
  } catch (error) {
    const inUse = codeOf(error) === 'EADDRINUSE';
    if (inUse && port === undefined) return serve(root, 0);
    const cause = inUse ? 'it is in use' : String(error);
    throw new Failure(`cannot serve on port ${port ?? USUAL_PORT}: ${cause}.`);
  }
  const address = server.address();
  return { server, url: `http://${HOST}:${typeof address === 'object' ? address?.port : port}/` };
}
