import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  fileHandler,
  serveLocally,
  type StaticServer,
} from '../../src/apps/cli/site/static-server.js';

const parent = mkdtempSync(join(tmpdir(), 'gridwright-'));
const site = join(parent, 'site');
let server: StaticServer;

const serveFolder = async (folder: string, port: number) => serveLocally(fileHandler(folder), port);

beforeAll(async () => {
  mkdirSync(join(site, 'assets'), { recursive: true });
  writeFileSync(join(site, 'index.html'), 'the page');
  writeFileSync(join(site, 'assets', 'app.js'), 'the script');
  writeFileSync(join(site, 'gone.js'), '');
  writeFileSync(join(parent, 'private.txt'), 'private');
  server = await serveFolder(site, 0);
  rmSync(join(site, 'gone.js'));
});

afterAll(async () => {
  await server.close();
  rmSync(parent, { recursive: true });
});

/** Unlike `fetch`, this sends the path just as it is written. */
async function ask(path: string, options?: RequestOptions) {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(server.url, { path, ...options }, resolve)
      .on('error', reject)
      .end();
  });
  const { statusCode: status, headers } = response;
  return { status, type: headers['content-type'], body: await text(response) };
}

test('serves the folder on 127.0.0.1, each file with its type', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await ask('/')).toEqual({
    status: 200,
    type: 'text/html;charset=utf-8',
    body: 'the page',
  });
  expect(await ask('/assets/app.js?v=2')).toEqual({
    status: 200,
    type: 'text/javascript',
    body: 'the script',
  });
  expect(await ask('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
});

test.each([
  '/../private.txt',
  '/assets/../../private.txt',
  '/%2e%2e/private.txt',
  '/..%5cprivate.txt',
  '/%00',
  '/assets',
  '/gone.js',
  '/%',
])('has no file at %s', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: 'There is no such file.\n' });
});

test('refuses to write, and to answer under another name', async () => {
  expect(await ask('/', { method: 'PUT' })).toMatchObject({ status: 405 });
  expect(await ask('/', { headers: { host: 'localhost.example' } })).toMatchObject({ status: 403 });
  expect(await ask('/', { headers: { host: 'localhost:80' } })).toMatchObject({ status: 200 });
});

test('a browser that has a file is not sent it again', async () => {
  const tag = (await fetch(server.url)).headers.get('etag')!;
  expect(await ask('/', { headers: { 'if-none-match': tag } })).toMatchObject({
    status: 304,
    body: '',
  });
  expect(await ask('/assets/app.js', { headers: { 'if-none-match': tag } })).toMatchObject({
    status: 200,
  });
});

test('says when the port is taken', async () => {
  const port = Number(new URL(server.url).port);
  await expect(serveFolder(site, port)).rejects.toMatchObject({
    code: 'port-taken',
    message: expect.stringContaining(`Port ${port} is already in use`),
  });
});

test('a range that runs backwards gets the whole file', async () => {
  const answer = await ask('/', { headers: { range: 'bytes=5-2' } });
  expect(answer).toMatchObject({ status: 200, body: 'the page' });
});

test('a file carries the headers that keep other sites out of the page', async () => {
  const { headers } = await fetch(server.url);
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});
