import { once } from 'node:events';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import { GridwrightError } from '../../../core/error.js';
import { causeOf, systemCode } from '../../../node/files.js';

const ADDRESS = '127.0.0.1';
const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const TEXT = 'text/plain; charset=utf-8';
const BYTES = 'application/octet-stream';
const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy': "default-src 'self'; style-src 'self' 'unsafe-inline'",
  'X-Content-Type-Options': 'nosniff',
};

/** The build names these by their content, so a worker or a reload need not ask for them again. */
const HASHED = /^\/assets\/[^/]+-[\w-]{8}\.\w+$/;

export interface StaticServer {
  readonly url: string;
  close(): Promise<void>;
}

/** A file that is made on request, or `undefined` if there is none at that path. */
export type FileSource = (path: string) => Promise<string | Uint8Array | undefined>;

/** Answers GET and HEAD from `made`, or else from `folder`, under any name of the server. */
export function fileHandler(folder: string, made?: FileSource): RequestListener {
  // With `dev`, a file is looked up when it is asked for, so one that has gone is no crash.
  const fromFolder = sirv(folder, {
    dev: true,
    etag: true,
    extensions: ['html'],
    setHeaders(response, path) {
      if (HASHED.test(path)) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  return (request, response) => {
    const { method, url = '/' } = request;
    if (method !== 'GET' && method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      send(response, 405, 'Files can only be read.\n');
      return;
    }
    const [path = '/'] = url.split('?');
    const notFound = () => send(response, 404, 'There is no such file.\n');
    const answer = async () => {
      const body = await made?.(path);
      if (body !== undefined) return send(response, 200, body, lookup(path) ?? BYTES);
      // sirv throws on a range that runs backwards, and the page asks for none.
      delete request.headers.range;
      return fromFolder(request, response.setHeaders(new Map(Object.entries(HEADERS))), notFound);
    };
    answer().catch(notFound);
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

export function send(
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
