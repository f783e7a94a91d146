/** One host with SQLite, under load from this process. `PART=race`, `crowded`, `memory` or `late` runs one part. */
import { join } from 'node:path';
import { openTable, joinTable } from 'gridwright/online';
import connectFour from '../../examples/connect-four.js';
import { crosswordGames, gameNamed, randomGame } from '../online/games.js';
import {
  cpuMs,
  ourPair,
  peakMegabytes,
  peerPair,
  playFlatOut,
  playSteadily,
  quantile,
  seatPairs,
  startOurs,
  startPeer,
  timeMove,
  type Pair,
} from '../online/load.js';
import { report } from '../report.js';

const TABLES = Number(process.env.TABLES ?? 2000);
const STEADY_RATE = 500;
const MOVING_AT_ONCE = 50;
const CONNECT_FOUR = join(import.meta.dirname, '../../examples/connect-four.js');
const UNRULY = join(import.meta.dirname, '../../scripts/online/unruly.js');
const clock = { initialMs: 3_600_000 };
const optionsOf = (game: string) => (game === 'go' ? { size: 19 } : undefined);

const whole = (figure: number) => Math.round(figure).toLocaleString('en');
const spread = (times: readonly number[]) =>
  `p50 ${quantile(times, 0.5).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms`;

/** The same game of Connect Four at every table. The servers take turns, so noise meets them alike. */
async function race(): Promise<void> {
  const [warmUp, rounds, plies] = [2, 4, 3];
  const moves = randomGame(connectFour, warmUp + rounds * plies + 1);
  const startHost = async (name: string, board: boolean) => {
    const server = await startOurs(CONNECT_FOUR);
    return {
      name,
      server,
      pairs: await seatPairs(TABLES, () =>
        ourPair(server.url, { game: 'connect-four', clock, board }, () => moves),
      ),
    };
  };
  const peer = await startPeer();
  const runners = [
    {
      name: 'boardgame.io, in memory',
      server: peer,
      pairs: await seatPairs(TABLES, (index) =>
        peerPair(peer.url, `match${index}`, moves.map(Number)),
      ),
    },
    await startHost('gridwright, sending moves', false),
    await startHost('gridwright, sending boards too', true),
  ].map((runner) => ({ ...runner, wallMs: 0, cpuMs: 0, clientMs: 0, times: new Array<number>() }));

  for (const { pairs } of runners) await playFlatOut(pairs, warmUp);
  for (let round = 0; round < rounds; round++) {
    for (const runner of runners) {
      const [wall, cpu, own] = [performance.now(), cpuMs(runner.server), process.cpuUsage()];
      runner.times.push(...(await playFlatOut(runner.pairs, plies)));
      runner.wallMs += performance.now() - wall;
      runner.cpuMs += cpuMs(runner.server) - cpu;
      const { user, system } = process.cpuUsage(own);
      runner.clientMs += (user + system) / 1000;
    }
  }
  for (const runner of runners) {
    const { name, times, wallMs } = runner;
    const each = (ms: number) => `${whole((1000 * ms) / times.length)} µs`;
    const rate = `${whole((1000 * times.length) / wallMs)} moves a second`;
    const ratio = (runners[0]?.wallMs ?? NaN) / wallMs;
    if (runner.server === peer) report(name, rate);
    else report(name, `${rate}, ${ratio.toFixed(2)}× the peer`);
    report(
      '  a move takes',
      `${each(runner.cpuMs)} of the server and ${each(runner.clientMs)} of the clients`,
    );
    report(`  with all ${whole(TABLES)} tables moving at once`, spread(times));
    report(
      `  at ${STEADY_RATE} moves a second`,
      spread(await playSteadily(runner.pairs, STEADY_RATE)),
    );
    report('  peak memory', `${whole(peakMegabytes(runner.server))} MB`);
  }
  for (const { pairs, server } of runners) await finish(pairs, server);
}

/** People play at a steady rate, first undisturbed and then beside bots and a game that loops. */
async function crowded(): Promise<void> {
  const server = await startOurs(CONNECT_FOUR, UNRULY);
  const [tables, rounds, rate] = [200, 15, 200];
  const games = {
    chess: randomGame(await gameNamed('chess'), 2 * rounds + 3),
    // It shares a thread with the game that loops.
    'connect-four': randomGame(connectFour, 2 * rounds + 3),
  };
  const pairs = await seatPairs(tables, (index) => {
    const game = index % 2 === 0 ? 'chess' : 'connect-four';
    return ourPair(server.url, { game, clock, board: true }, () => games[game]);
  });
  const measure = async () => {
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) times.push(...(await playSteadily(pairs, rate)));
    return `${spread(times)}, slowest ${whole(Math.max(...times))} ms`;
  };
  await playFlatOut(pairs, 2);
  report(`${tables} tables at ${rate} moves a second`, await measure());

  const bots = { 0: 'expert', 1: 'expert' };
  const botTables = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      openTable(server.url, { game: index % 2 === 0 ? 'chess' : 'go', bots, clock }),
    ),
  );
  const run = { isOver: false, loops: 0 };
  const looping = (async () => {
    // As soon as the host has stopped one table, another starts to loop.
    for (; !run.isOver; run.loops++) {
      const table = await openTable(server.url, { game: 'unruly' });
      (await joinTable(table.invitation)).close();
      await table.playText('loop');
      table.close();
    }
  })();
  const times = await measure();
  const botMoves = botTables.reduce((sum, { moves }) => sum + moves.length, 0);
  run.isOver = true;
  await looping;
  report('  with 20 bot tables and a game that loops', times);
  report('  meanwhile', `${botMoves} moves by bots, and ${run.loops} looping tables stopped`);
  for (const table of botTables) table.close();
  await finish(pairs, server);
}

/** Built-in games in equal shares, with a clock and a board for every player. */
async function memory(): Promise<void> {
  const server = await startOurs();
  const [plies, crosswordPlies] = [40, 12];
  const pairs: Pair[] = [];
  for (const game of ['chess', 'draughts', 'go', 'crossword']) {
    const moves = game === 'crossword' ? undefined : randomGame(await gameNamed(game), plies);
    const movesAt = moves ? () => moves : await crosswordGames(server.data, crosswordPlies);
    const seated = await seatPairs(TABLES / 4, () =>
      ourPair(server.url, { game, options: optionsOf(game), clock, board: true }, movesAt),
    );
    const cpu = cpuMs(server);
    let length = 0;
    for (let first = 0; first < seated.length; first += MOVING_AT_ONCE) {
      const moving = seated.slice(first, first + MOVING_AT_ONCE);
      length += (await playFlatOut(moving, moves ? plies : crosswordPlies)).length;
    }
    report(
      `${game}, with boards`,
      `${whole((1000 * (cpuMs(server) - cpu)) / length)} µs of the server a move`,
    );
    pairs.push(...seated);
  }
  const peak = peakMegabytes(server);
  report(`${whole(TABLES)} tables of those in play`, `${whole(peak)} MB at the peak`);
  await finish(pairs, server);
}

/** Plies 6 to 15 beside plies 296 to 305, turn about, one move at a time. */
async function late(): Promise<void> {
  const server = await startOurs();
  const everyPair: Pair[] = [];
  for (const [game, board] of [
    ['chess', false],
    ['chess', true],
    ['go', false],
    ['go', true],
  ] as const) {
    const moves = randomGame(await gameNamed(game), 305);
    const stageAt = async (ply: number) => {
      const pairs = await seatPairs(20, () =>
        ourPair(server.url, { game, options: optionsOf(game), clock, board }, () => moves),
      );
      await playFlatOut(pairs, ply);
      everyPair.push(...pairs);
      return { pairs, cpuMs: 0, times: new Array<number>() };
    };
    const [early, later] = [await stageAt(5), await stageAt(295)];
    for (let ply = 0; ply < 10; ply++) {
      for (const stage of [early, later]) {
        const cpu = cpuMs(server);
        for (const pair of stage.pairs) stage.times.push(await timeMove(pair));
        stage.cpuMs += cpuMs(server) - cpu;
      }
    }
    const ratio = later.cpuMs / early.cpuMs;
    report(
      `${game}${board ? ' with boards' : ''}, ply 300 against ply 10`,
      `${ratio.toFixed(2)}× the server's time`,
    );
    report('  ply 10', spread(early.times));
    report('  ply 300', spread(later.times));
  }
  await finish(everyPair, server);
}

async function finish(pairs: readonly Pair[], server: { kill(): Promise<unknown> }): Promise<void> {
  for (const pair of pairs) pair.close();
  await server.kill();
}

// boardgame.io does not answer a move that it refuses, so a mistake here would wait for ever.
setTimeout(() => process.exit(1), 3_600_000).unref();
for (const [name, part] of Object.entries({ race, crowded, memory, late })) {
  if ((process.env.PART ?? name) === name) await part();
}
