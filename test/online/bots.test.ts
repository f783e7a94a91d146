import { describe, expect, onTestFinished, test } from 'vitest';
import { hasRedis, startRedis, through } from '../../scripts/online/processes.js';
import { defineGame } from '../../src/index.js';
import { hostedGames, openTable, peekAtTable } from '../../src/online/client/index.js';
import { folderWith } from '../support/cli.js';
import {
  allSee,
  enter,
  fullTable,
  hosting,
  letTimePass,
  open,
  pairAt,
  playAll,
  playToEnd,
  skipAhead,
  tally,
} from './support.js';

describe('bots', () => {
  test('a seat is given to a bot at the opening or later, and only by whoever opened the table', async () => {
    const { url } = await hosting();
    const mine = await open(url, {
      game: 'chutes-and-ladders',
      options: { players: 4 },
      bots: { 0: 'random' },
    });
    const guest = await enter(mine.invitation);
    expect([mine.seat, guest.seat, guest.status.owner]).toEqual([1, 2, 1]);
    const seatBot = (seat: number, bot?: string) => ({ type: 'seat-bot', seat, bot }) as const;
    expect(await guest.act(seatBot(3, 'random'))).toMatchObject({ code: 'not-owner' });
    expect(await mine.act(seatBot(2, 'random'))).toMatchObject({ code: 'seat-taken' });
    expect(await mine.act(seatBot(4, 'random'))).toMatchObject({ code: 'seat-taken' });
    await mine.act(seatBot(0));
    await mine.act(seatBot(3, 'random'));
    expect(mine.status.free).toEqual([0]);
    await mine.act(seatBot(0, 'random'));
    await mine.until(() => mine.status.turn === 1);
    expect(mine.status.seats.map(({ kind }) => kind)).toEqual(['bot', 'remote', 'remote', 'bot']);
    expect(await mine.act(seatBot(0))).toMatchObject({ code: 'has-started' });
  });

  test('a visitor can name only what the host offers', async () => {
    const { url } = await hosting();
    const chess = (await hostedGames(url)).find(({ name }) => name === 'chess');
    expect([chess?.levels, chess?.bots]).toEqual([
      expect.arrayContaining(['beginner']),
      expect.arrayContaining(['random']),
    ]);
    const waiting = await open(url, { game: 'chess' });
    for (const bot of ['./examples/connect-four.js', 'uci:true', 'weights.json', 'constructor']) {
      const refused = { code: 'unknown-bot' };
      await expect(openTable(url, { game: 'chess', bots: { 1: bot } })).rejects.toMatchObject(
        refused,
      );
      expect(await waiting.act({ type: 'seat-bot', seat: 1, bot })).toMatchObject(refused);
    }
    for (const choices of [{ bots: { 2: 'random' } }, { seat: 1, bots: { 1: 'random' } }])
      await expect(openTable(url, { game: 'chess', ...choices })).rejects.toMatchObject({
        code: 'bad-option',
      });
  });

  test('one goes on after a restart, allows a take-back and plays a rematch', async () => {
    const host = await hosting();
    const mine = await open(host.url, {
      game: 'chess',
      bots: { 1: 'expert' },
      clock: { initialMs: 9000 },
    });
    await mine.playText('e4');
    await host.restart();
    await mine.until(() => mine.moves.length === 2);
    // Neither the restart nor the start of its thread is the bot's to pay for.
    expect(mine.status.clocks?.remainingMs[1]).toBeGreaterThan(4500);
    await mine.act({ type: 'take-back' });
    expect(mine.moves).toEqual([]);
    await mine.act({ type: 'resign' });
    await mine.act({ type: 'rematch' });
    const again = await enter(mine.rematchTicket!);
    await again.until(() => again.moves.length === 1);
    expect([again.seat, again.status.seats[0]?.name, host.warnings]).toEqual([1, 'Expert bot', []]);
  });

  test("one is shown only its seat's view", async () => {
    const shown: unknown[] = [];
    const secretive = {
      ...tally,
      start: (_seed, random) => ({ plies: 0, secret: 1 + random.below(1e9) }),
      turn: ({ plies }) => plies % 2,
      legalMoves: () => ['one'],
      apply: (state) => ({ ...state, plies: state.plies + 1 }),
      outcome: () => undefined,
      scene: () => tally.scene(0),
      view: (state) => ({ ...state, secret: 0 }),
      resample: (state) => state,
    };
    const spy = () => ({
      name: 'spy',
      choose: async (view) => (shown.push(view), { move: 'one' }),
    });
    const game = defineGame({
      name: 'tally',
      title: 'Tally',
      create: () => secretive,
      bots: { spy },
    } as never);
    const mine = await open((await hosting({ games: [game] })).url, {
      game: 'tally',
      bots: { 0: 'spy' },
    });
    await mine.until(() => mine.moves.length === 1);
    expect(shown).toEqual([{ plies: 0, secret: 0 }]);
  });

  test('with a bot in every seat, whoever opened the table watches', async () => {
    const { url } = await hosting({ limits: { botThreads: 1 } });
    const choices = { game: 'tic-tac-toe', bots: { 0: 'random', 1: 'random' } };
    const tables = await Promise.all([0, 1, 2].map(() => open(url, choices)));
    await allSee(tables, ({ status }) => status.outcome);
    expect(tables.map(({ seat }) => seat)).toEqual([undefined, undefined, undefined]);
  });

  test.skipIf(!hasRedis)(
    'one moves exactly once, and for a process that has gone, with Redis',
    async () => {
      const redis = await startRedis(folderWith());
      onTestFinished(() => redis.kill());
      const options = { redis: redis.url, games: ['scripts/online/tally.js'] };
      const [one, two] = [await hosting(options), await hosting(options)];
      // In this game a move that was played twice would be legal.
      const first = await open(one.url, { game: 'tally', bots: { 1: 'random' } });
      const second = await enter(through(two, first.ticket));
      for (const [round, table] of [first, second, first].entries()) {
        await allSee([first, second], ({ status }) => status.plies === 6 * round);
        for (const text of ['a', 'b', 'c'])
          expect(await table.playText(text)).toEqual({ ok: true });
      }
      await one.stop();
      await second.until(() => second.status.plies >= 18);
      expect(second.moves).toEqual(
        Array.from({ length: 18 }, (_, ply) => 'abc'[ply % 6] ?? `move${ply}`),
      );
    },
  );
});

describe('leavers', () => {
  test.each(['crossword', 'chutes-and-ladders'])('in %s the seat is skipped', async (game) => {
    const host = await hosting();
    const seats = await fullTable(host.url, { game, options: { players: 3 } });
    const move = game === 'crossword' ? '-' : 'roll';
    await playAll(seats, move);
    await seats[1]!.act({ type: 'resign' });
    await host.restart();
    expect(await seats[1]!.playText(move)).toMatchObject({ code: 'has-left' });
    await allSee(seats, ({ status }) => status.turn === 2);
    await playAll(seats, move, move);
    await seats[0]!.act({ type: 'resign' });
    expect(seats[0]!.status.standings?.map(({ rank }) => rank)).toEqual([2, 3, 1]);
  });

  test('in a game with no rule for it, a bot takes over a seat whose flag falls', async () => {
    const { url, warnings } = await hosting({ games: ['scripts/online/tally.js'] });
    const choices = {
      game: 'tally',
      options: { players: 3, length: 12 },
      clock: { initialMs: 30_000 },
    };
    const seats = await fullTable(url, choices, { board: true });
    await allSee(seats, ({ status }) => status.awaited.length === 0);
    await letTimePass(31_000);
    await playToEnd(seats);
    expect(seats[1]!.status).toMatchObject({
      plies: 12,
      leavers: [0],
      seats: [{ kind: 'bot', name: 'Player A' }, {}, {}],
    });
    expect([seats[1]!.status.standings?.[0]?.rank, warnings]).toEqual([3, []]);
  });

  test('a rematch waits for one who is still there, and gives a bot the seat of one who is not', async () => {
    const options = { players: 3 };
    const seats = await fullTable((await hosting()).url, { game: 'chutes-and-ladders', options });
    const [leaver, loser, winner] = seats;
    await leaver.act({ type: 'resign' });
    await loser.act({ type: 'resign' });
    await loser.act({ type: 'rematch' });
    await winner.act({ type: 'rematch' });
    expect(winner.rematchTicket).toBeUndefined();
    leaver.close();
    await winner.until(() => !winner.status.connected.includes(0));
    await winner.act({ type: 'rematch' });
    const again = await enter(winner.rematchTicket!);
    expect(again.status.seats.map(({ kind }) => kind)).toEqual(['remote', 'remote', 'bot']);
    expect((await peekAtTable(leaver.ticket)).rematchTicket).toBe(again.invitation);
  });

  test('a guest may leave a seat before the start, and is then shown nothing of it', async () => {
    const mine = await open((await hosting()).url, { game: 'crossword', options: { players: 3 } });
    const guest = await enter(mine.invitation, { board: true });
    const otherDevice = await enter(guest.ticket, { board: true });
    expect(await guest.act({ type: 'leave' })).toEqual({ ok: true });
    await expect(otherDevice.until(() => false)).rejects.toMatchObject({ code: 'wrong-ticket' });
    const next = await enter(mine.invitation);
    expect([next.seat, next.status.outcome, guest.ending?.code]).toEqual([
      1,
      undefined,
      'wrong-ticket',
    ]);
  });
});

describe('a claim', () => {
  const limits = { claimMinutes: 0.25, claimDays: 0.5 / 1440 };

  test('wins the game after the wait, of which an outage is no part', async () => {
    const host = await hosting({ limits });
    const [mine, theirs] = await pairAt(host.url);
    expect(await mine.act({ type: 'claim' })).toMatchObject({ code: 'nothing-to-claim' });
    mine.close();
    await theirs.act({ type: 'claim' });
    expect(theirs.status.claim).toMatchObject({ by: 1, against: [0] });
    expect(theirs.status.claim?.remainingMs).toBeGreaterThan(15_000);
    skipAhead(3_600_000);
    await host.restart();
    expect((await peekAtTable(theirs.ticket)).status.outcome).toBeUndefined();
    await letTimePass(35_000);
    await theirs.until(() => theirs.status.outcome);
    expect(theirs.status.outcome).toMatchObject({ winner: 1, reason: 'abandoned' });
  });

  test('takes only the seat where others can play on', async () => {
    const { url } = await hosting({ limits });
    const seats = await fullTable(url, { game: 'chutes-and-ladders', options: { players: 3 } });
    await seats[2]!.act({ type: 'claim' });
    await letTimePass(Math.max(16_000, seats[2]!.status.claim!.remainingMs + 1000));
    await seats[1]!.until(() => seats[1]!.status.turn === 1);
    expect(seats[1]!.status).toMatchObject({ leavers: [0] });
  });

  test('ends when the player answers, moves or comes back, and waits longer in a slow game', async () => {
    const { url } = await hosting({ limits });
    const [mine, theirs] = await pairAt(url);
    const claimedBy = async (table) => {
      expect(await table.act({ type: 'claim' })).toEqual({ ok: true });
      return table.status.claim.remainingMs;
    };
    await claimedBy(theirs);
    await mine.act({ type: 'decline' });
    await letTimePass(20_000);
    await claimedBy(theirs);
    await playAll([mine, theirs], '11-15');
    theirs.close();
    await mine.until(() => mine.status.connected.length === 1);
    expect(await claimedBy(mine)).toBeGreaterThan(55_000);
    expect((await enter(theirs.ticket)).status.claim).toBeUndefined();
  });

  test('cannot be made against a clock that runs', async () => {
    const [, theirs] = await pairAt((await hosting()).url, { clock: { initialMs: 600_000 } });
    expect(await theirs.act({ type: 'claim' })).toMatchObject({ code: 'nothing-to-claim' });
  });
});
