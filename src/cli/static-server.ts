import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { GridwrightError } from '../base/error.js';
import { causeOf, reading, systemCode } from '../node/files.js';

const ADDRESS = '127.0.0.1';
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const TEXT = 'text/plain; charset=utf-8';
const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.svg', 'image/svg+xml'],
  ['.md', TEXT],
]);
const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy': "default-src 'self'; style-src 'self' 'unsafe-inline'",
  'X-Content-Type-Options': 'nosniff',
};

export interface StaticServer {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the files that `folder` holds now, to this machine only. Port 0 picks a free one. */
export async function serveFolder(folder: string, port: number): Promise<StaticServer> {
  const files = filesByUrlPath(folder);
  const server = createServer((request, response) => void answer(files, request, response));
  try {
    await once(server.listen(port, ADDRESS), 'listening');
  } catch (error) {
    throw listenError(port, error);
  }
  const address = server.address();
  return {
    url: `http://${ADDRESS}:${typeof address === 'object' ? address?.port : port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** A request is looked up here and never joined to a path, so it cannot leave the folder. */
function filesByUrlPath(folder: string): ReadonlyMap<string, string> {
  const entries = reading(folder, () =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  );
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((file) => join(file.parentPath, file.name));
  return new Map(paths.map((path) => [`/${relative(folder, path).replaceAll(sep, '/')}`, path]));
}

async function answer(
  files: ReadonlyMap<string, string>,
  { method, url = '/', headers }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (status: number, body: string | Buffer, type = TEXT) => {
    response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
  };
  // A page elsewhere can point its own name at this machine, but cannot disguise that name.
  if (!LOCAL_HOST.test(headers.host ?? '')) return send(403, `Use the address ${ADDRESS}.\n`);
  if (method !== 'GET' && method !== 'HEAD') {
    response.setHeader('Allow', 'GET, HEAD');
    return send(405, 'Files can only be read.\n');
  }
  const [urlPath = '/'] = url.split('?');
  const path = files.get(urlPath === '/' ? '/index.html' : urlPath);
  const body = path === undefined ? path : await readFile(path).catch(() => undefined);
  if (path === undefined || !body) return send(404, 'There is no such file.\n');
  return send(200, body, TYPES.get(extname(path)) ?? 'application/octet-stream');
}

function listenError(port: number, error: unknown): GridwrightError {
  const advice = 'Choose another with --port, or any free one with --port 0.';
  return systemCode(error) === 'EADDRINUSE'
    ? new GridwrightError('port-taken', `Port ${port} is already in use. ${advice}`)
    : new GridwrightError('cannot-listen', `Cannot use port ${port}: ${causeOf(error)}. ${advice}`);
}
