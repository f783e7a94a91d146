import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { GridwrightError } from '../../../core/error.js';
import { causeOf, reading, systemCode } from '../../../node/files.js';

const ADDRESS = '127.0.0.1';
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const TEXT = 'text/plain; charset=utf-8';
const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.json', 'application/json'],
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

/** The content at a URL's path, or `undefined` if there is none. */
export type FileSource = (path: string) => Promise<string | Uint8Array | undefined>;

/** The files that `folder` holds now. A path is only looked up, so it cannot leave the folder. */
export function folderSource(folder: string): FileSource {
  const entries = reading(folder, () =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  );
  const files = new Map(
    entries
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [`/${relative(folder, file).replaceAll(sep, '/')}`, file]),
  );
  return async (path) => {
    const file = files.get(path);
    return file === undefined ? undefined : readFile(file);
  };
}

/** Answers GET and HEAD from `source`, under whatever name the server was reached by. */
export function fileHandler(source: FileSource): RequestListener {
  return ({ method, url = '/', headers }, response) => {
    if (method !== 'GET' && method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      send(response, 405, 'Files can only be read.\n');
      return;
    }
    const [asked = '/'] = url.split('?');
    const path = asked === '/' ? '/index.html' : asked;
    const answer = (body: string | Uint8Array | undefined) => {
      if (body === undefined) return send(response, 404, 'There is no such file.\n');
      const tag = `"${createHash('sha1').update(body).digest('base64url')}"`;
      response.setHeader('ETag', tag);
      // A proxy that compresses puts `W/` before the tag.
      const status = headers['if-none-match']?.endsWith(tag) ? 304 : 200;
      return send(response, status, body, TYPES.get(extname(path)) ?? 'application/octet-stream');
    };
    void source(path).then(answer, () => answer(undefined));
  };
}

/** A page elsewhere can point its own name at this machine, but cannot disguise that name. */
function underLocalNames(handler: RequestListener): RequestListener {
  return (request, response) => {
    if (LOCAL_HOST.test(request.headers.host ?? '')) handler(request, response);
    else send(response, 403, `Use the address ${ADDRESS}.\n`);
  };
}

/** Serves this machine only. Port 0 picks a free one. */
export async function serveLocally(handler: RequestListener, port: number): Promise<StaticServer> {
  const server = createServer(underLocalNames(handler));
  return {
    url: await listenOn(server, port, ADDRESS),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Starts listening, and gives the URL by which this machine reaches the server. */
export async function listenOn(server: Server, port: number, address: string): Promise<string> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    throw listenError(port, address, error);
  }
  const bound = server.address();
  const name = ['0.0.0.0', '::'].includes(address)
    ? ADDRESS
    : isIPv6(address)
      ? `[${address}]`
      : address;
  return `http://${name}:${typeof bound === 'object' ? bound?.port : port}/`;
}

function send(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = TEXT,
): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
}

function listenError(port: number, address: string, error: unknown): GridwrightError {
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(systemCode(error) ?? '')) {
    return new GridwrightError('cannot-listen', `${address} is not an address of this machine.`);
  }
  const advice = 'Choose another with --port, or any free one with --port 0.';
  return systemCode(error) === 'EADDRINUSE'
    ? new GridwrightError('port-taken', `Port ${port} is already in use. ${advice}`)
    : new GridwrightError('cannot-listen', `Cannot use port ${port}: ${causeOf(error)}. ${advice}`);
}
