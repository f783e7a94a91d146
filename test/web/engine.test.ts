/** The engine that `serve` lends: what a page may send it, and who may. */
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { engineRoute } from '../../src/apps/cli/site/engine-route.js';
import { installedEngine, lendEngines } from '../../src/apps/cli/site/engines.js';
import { serveLocally } from '../../src/apps/cli/site/static-server.js';
import chess from '../../src/games/chess/definition.js';
import go from '../../src/games/go/definition.js';
import { Match } from '../../src/index.js';
import { chess as chessGame } from '../../src/games/chess/index.js';
import { folderWith, root } from '../support/cli.js';
import { chmodSync } from 'node:fs';

const fake = (manner: string) =>
  `uci:"${process.execPath}" "${join(root, 'test/support/fake-engine.js')}" ${manner}`;
const PLAY = {
  job: 'play',
  game: 'chess',
  match: new Match(chessGame()).save(),
  budget: { timeMs: 50 },
};
const record = { name: 'a.pgn', text: '1. e4 *', settings: {} };

async function lend(manner: string, isPublic = false) {
  const engines = await lendEngines([chess, go], [fake(manner)]);
  const server = await serveLocally(engineRoute(engines, isPublic), 0);
  onTestFinished(() => server.close());
  return async (body: unknown, headers = {}) => {
    const response = await fetch(server.url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return [response.status, await response.json()];
  };
}

test('it plays a move and judges one, under its own name', async () => {
  const post = await lend('plays');
  expect(await post(PLAY)).toEqual([200, 'e4']);
  const place = { game: 'chess', record, address: ['e4'] };
  expect(await post({ job: 'scale', ...place })).toMatchObject([200, { name: 'Fake 1' }]);
  expect(await post({ job: 'judgeMove', ...place, look: { level: 0 } })).toMatchObject([
    200,
    { mover: 0, opinion: { played: { move: 'e4', value: 30 }, depth: 9 } },
  ]);
});

test('it takes a legal position and a bounded budget from its own page, and nothing else', async () => {
  const post = await lend('plays');
  const illegal = JSON.stringify({ ...JSON.parse(PLAY.match), moves: ['e4\nquit'] });
  for (const [status, body, headers] of [
    [400, { ...PLAY, command: 'stockfish' }],
    [400, { ...PLAY, budget: { timeMs: 1e9 } }],
    [400, { ...PLAY, budget: { timeMs: 50, depth: 99 } }],
    [400, { ...PLAY, match: illegal }],
    [400, { ...PLAY, game: 'go' }],
    [400, { job: 'judgeMove', game: 'chess', record, address: [], look: { level: 9 } }],
    [400, '{"job":'],
    [413, { ...PLAY, match: ' '.repeat(1_000_000) }],
    [403, PLAY, { Origin: 'https://example.org' }],
    [403, PLAY, { 'Sec-Fetch-Site': 'same-site' }],
    [403, PLAY, { 'Content-Type': 'text/plain' }],
  ] as const) {
    expect(await post(body, headers)).toMatchObject([status, { message: expect.any(String) }]);
  }
  expect(await post(PLAY)).toEqual([200, 'e4']);
});

test('an engine that dies is started again, and visitors are not shown its command', async () => {
  const post = await lend('dies');
  for (const [status, { message }] of [await post(PLAY), await post(PLAY)])
    expect([status, message]).toEqual([502, expect.stringContaining('exit code 3')]);
  const [, { message }] = await (await lend('dies', true))(PLAY);
  expect(message).toBe("The host's engine has stopped.");
});

test('a wrong --engine is an error at once, and an installed one is lent only if wanted', async () => {
  await expect(lendEngines([chess, go], ['stockfish'])).rejects.toThrow(
    'uci:COMMAND or gtp:COMMAND',
  );
  await expect(lendEngines([chess], ['uci:no-such-engine'])).rejects.toThrow('was not found');

  const folder = folderWith({ stockfish: `#!/bin/sh\nexec ${fake('plays').slice(4)}\n` });
  chmodSync(join(folder, 'stockfish'), 0o755);
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect([chess, go].map(installedEngine)).toEqual([`uci:${join(folder, 'stockfish')}`, undefined]);
  expect(await lendEngines([chess, go], [])).toEqual([]);
  expect(await lendEngines([chess, go], [], { addsInstalled: true })).toMatchObject([
    { title: 'Fake 1' },
  ]);
});
