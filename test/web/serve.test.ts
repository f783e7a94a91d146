import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';

const serve = [join(import.meta.dirname, '../../dist/apps/cli/main.js'), 'serve', '--port'];

test('serves the playground and nothing else, and a second server says the port is taken', async () => {
  const server = spawn(process.execPath, [...serve, '0']);
  onTestFinished(() => void server.kill());
  const [line] = await once(createInterface(server.stdout), 'line');
  const url = new URL(/http:\S+/.exec(line)![0]);

  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<playground-app>');
  expect((await fetch(new URL('index.js', url))).status).toBe(404);

  const second = spawnSync(process.execPath, [...serve, url.port], { encoding: 'utf8' });
  expect(second.status).toBe(2);
  expect(second.stderr).toContain(`Port ${url.port} is already in use. Choose another with --port`);
});
