import { afterEach, describe, expect, test, vi } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { checkers } from '../../src/games/checkers/index.js';
import { at, makeGame, Match, Random, Session } from '../../src/index.js';
import { thrown } from '../support/thrown.js';

const game = checkers();
const person = { kind: 'person' } as const;
const anyMove = (view) => randomBot(game).choose(view);
const botSeat = (choose = anyMove) => ({ kind: 'bot', id: 'random', bot: { choose } }) as const;
const textsOf = (session) => session.match.history.map(({ text }) => text);

/** Each player holds a secret number, which their move names. */
const secrets = makeGame({
  name: 'secrets',
  players: ['North', 'East', 'South'],
  start: (seed = 0, random = new Random(seed)) => ({
    hands: [0, 1, 2].map(() => 100_000 + random.below(900_000)),
    turn: 0,
  }),
  legalMoves: ({ hands, turn }) => [`swap ${hands[turn]}`],
  apply: ({ hands, turn }) => ({ hands, turn: (turn + 1) % 3 }),
  outcome: () => undefined,
  publicText: () => 'a swap',
  view: (state, viewer) => ({
    ...state,
    hands: state.hands.map((hand, seat) => (seat === viewer ? hand : 0)),
  }),
  resample: (view) => view,
  scene: ({ hands }, viewer) => ({
    rows: 1,
    cols: 1,
    pieces: [],
    caption: String(hands[viewer!] ?? ''),
  }),
});

afterEach(() => void vi.useRealTimers());

describe('turns', () => {
  test('a bot replies, and undo and redo take both moves', async () => {
    const session = new Session(game, { seats: [person, botSeat()], seed: 1 }).start();
    const events: string[] = [];
    session.subscribe(({ type }) => events.push(type));
    session.playText(0, '2,2-3,3');
    expect(session.playText(1, '5,1-4,0')).toMatchObject({ code: 'not-your-turn' });
    await session.settled();
    const played = textsOf(session);
    expect(played).toHaveLength(2);
    expect([session.undo(), textsOf(session), session.undo()]).toEqual([true, [], false]);
    expect([session.redo(), textsOf(session)]).toEqual([true, played]);
    expect(events).toEqual(['move', 'move', 'undo', 'move']);
  });

  test('a move played on the match itself is noticed', async () => {
    const match = new Match(game);
    const session = new Session(game, { seats: [person, botSeat()], match }).start();
    match.playText('2,2-3,3');
    await session.settled();
    expect(match.history).toHaveLength(2);
  });

  test('an answer that comes after an undo or a stop is dropped', async () => {
    const answers: (() => void)[] = [];
    const slow = (view) => new Promise((resolve) => answers.push(() => resolve(anyMove(view))));
    const session = new Session(game, { seats: [person, botSeat(slow)] }).start();
    for (const interrupt of [() => session.undo(), () => session.stop()]) {
      session.playText(0, '2,2-3,3');
      await Promise.resolve();
      interrupt();
      answers.pop()!();
      await new Promise((resolve) => setTimeout(resolve));
    }
    expect(textsOf(session)).toEqual(['2,2-3,3']);
    expect(session.playText(1, '5,1-4,0')).toMatchObject({ code: 'stopped' });
  });

  test('a bot that fails holds the match until it is asked again', async () => {
    const choose = vi.fn(anyMove).mockRejectedValueOnce(new Error('boom'));
    const session = new Session(game, { seats: [botSeat(choose), person] }).start();
    await session.settled();
    expect(session.status.fault).toEqual({
      player: 0,
      code: 'bot-error',
      message: 'The bot threw: boom',
    });
    session.retry();
    await session.settled();
    expect([session.fault, session.turn]).toEqual([undefined, 1]);
  });

  describe.each(['turn', 'outcome'])('a game whose %s() throws after a move', (member) => {
    const breaking = {
      ...secrets,
      [member](state) {
        if (state.turn === 1) throw new Error('boom');
        return secrets[member](state);
      },
    };

    test('keeps the match as it stood', () => {
      const session = new Session(breaking).start();
      const [move] = breaking.legalMoves(session.match.state);
      expect(() => session.playText(0, move)).toThrow('boom');
      expect(session.view(0)).toMatchObject({ plies: 0, turn: 0 });
    });

    test('makes playGame reject', async () => {
      const bot = randomBot(secrets);
      await expect(playGame(breaking, [bot, bot, bot])).rejects.toThrow('boom');
    });
  });

  test('moves that share a path are put as a choice, and those with none are buttons', () => {
    const crowning = makeGame({
      name: 'crowning',
      players: ['Solo'],
      start: () => '',
      legalMoves: () => ['queen', 'rook', 'pass'],
      apply: (_state, move) => move,
      outcome: () => undefined,
      pathOf: (_state, move) => (move === 'pass' ? [] : [at(1, 0), at(0, 0)]),
      labelOf: (_state, move) => move.toUpperCase(),
      scene: () => ({ rows: 2, cols: 1, pieces: [] }),
    });
    const session = new Session(crowning).start();
    expect(session.view(0).prompt?.buttons).toEqual([{ text: 'pass', label: 'PASS' }]);
    expect(session.act(0, { type: 'path', path: [at(1, 0), at(0, 0)] })).toMatchObject({
      code: 'ambiguous-move',
      choices: [{ text: 'queen', label: 'QUEEN' }, { text: 'rook' }],
    });
    expect(textsOf(session)).toEqual([]);
  });
});

describe('secrets', () => {
  test('a seat, a spectator and a bot get none that is not theirs', async () => {
    const seen: unknown[] = [];
    const choose = async (view, budget) => (
      seen.push(view, budget),
      { move: secrets.legalMoves(view)[0]! }
    );
    const session = new Session(secrets, {
      seed: 987_654_321,
      seats: [person, { kind: 'bot', bot: { choose } }, { kind: 'remote' }],
    }).start();
    const hands = session.match.state.hands.map((hand) => new RegExp(`\\b${hand}\\b`));
    const knows = (value) => hands.map((hand) => hand.test(JSON.stringify(value)));
    session.playText(0, secrets.legalMoves(session.match.state)[0]!);
    await session.settled();

    expect(knows(seen)).toEqual([false, true, false]);
    expect(knows([session.view(2), session.moves(2)])).toEqual([false, false, true]);
    expect(knows([session.view(), session.moves()])).toEqual([false, false, false]);
    expect(session.moves(0).map(({ text }) => text)).toEqual([textsOf(session)[0], 'a swap']);
    expect(JSON.stringify([seen, session.view(0)])).not.toContain(String(session.match.seed));
    session.act(2, { type: 'resign' });
    session.act(0, { type: 'resign' });
    expect(knows(session.moves())).toEqual([true, true, false]);
  });

  test('a roll that the game keeps secret is told to nobody until the end', () => {
    const cups = makeGame({
      name: 'cups',
      players: ['North', 'South'],
      start: () => ({ turn: 0, shaking: false }),
      legalMoves: () => ['shake'],
      chances: ({ shaking }) => (shaking ? [{ move: 'six', weight: 1 }] : undefined),
      apply: ({ turn }, move) => ({ turn, shaking: move === 'shake' }),
      outcome: () => undefined,
      pathOf: (_, move) => (move === 'six' ? [at(0, 5)] : []),
      publicText: (_, move) => (move === 'shake' ? move : 'a hidden die'),
      scene: () => ({ rows: 1, cols: 6, pieces: [] }),
    });
    const session = new Session(cups).start();
    session.playText(0, 'shake');
    for (const viewer of [0, 1, undefined]) {
      const view = session.view(viewer);
      expect(view.lastMove).toMatchObject({ rolls: ['a hidden die'], squares: [] });
      expect(JSON.stringify(view)).not.toContain('six');
    }
    session.act(0, { type: 'resign' });
    expect(session.moves(1)).toMatchObject([{ rolls: ['six'], squares: [at(0, 5)] }]);
  });

  test('a secure deal does not follow from the seed, and its save deals it again', () => {
    const deals = [0, 1, 2].map(() => new Match(secrets, { seed: 1, secure: true }));
    expect(new Set(deals.map(({ state }) => state.hands.join())).size).toBe(3);
    expect(Match.load(secrets, deals[0]!.save()).state).toEqual(deals[0]!.state);
    const cut = { ...JSON.parse(deals[0]!.save()), draws: [1] };
    expect(thrown(() => Match.load(secrets, cut))).toMatchObject({ code: 'bad-save' });
  });
});

describe('clocks', () => {
  const clock = { initialMs: 10_000, incrementMs: 2000 };

  test('a move earns the increment, and a flag falls with nobody looking', () => {
    vi.useFakeTimers();
    const session = new Session(game, { clock }).start();
    vi.advanceTimersByTime(3000);
    session.playText(0, '2,2-3,3');
    expect(session.status.clocks).toEqual({
      remainingMs: [9000, 10_000],

      ticking: [1],
    });
    vi.advanceTimersByTime(10_000);
    expect(session.outcome).toMatchObject({ winner: 0, loser: 1, reason: 'out-of-time' });
    expect([session.undo(), vi.getTimerCount()]).toEqual([false, 0]);
  });

  test('a move after the flag is too late, and is a draw if the other side could not win', () => {
    let time = 0;
    const session = new Session(
      { ...game, canWin: () => false },
      { clock, now: () => time },
    ).start();
    time = 10_000;
    expect(session.playText(0, '2,2-3,3')).toMatchObject({ code: 'game-over' });
    expect([session.outcome?.reason, session.outcome?.winner]).toEqual(['out-of-time', undefined]);
  });
});

describe('offers', () => {
  test('a draw needs everyone, stands through its own move, and lapses with another', () => {
    const session = new Session(secrets).start();
    const move = () => session.playText(session.turn!, secrets.legalMoves(session.match.state)[0]!);
    session.act(0, { type: 'draw' });
    move();
    session.act(2, { type: 'draw' });
    expect(session.status.proposal).toEqual({ type: 'draw', by: 0, agreed: [0, 2] });
    move();
    expect(session.act(1, { type: 'decline' })).toMatchObject({ code: 'no-offer' });
    for (const player of [0, 1, 2]) session.act(player, { type: 'draw' });
    expect(session.outcome?.reason).toBe('agreed-draw');
  });

  test("a take-back goes back to before its maker's move", () => {
    const session = new Session(game).start();
    expect(session.act(0, { type: 'take-back' })).toMatchObject({ code: 'nothing-to-undo' });
    session.playText(0, '2,2-3,3');
    session.playText(1, '5,1-4,0');
    session.act(0, { type: 'take-back' });
    expect(textsOf(session)).toHaveLength(2);
    session.act(1, { type: 'take-back' });
    expect(textsOf(session)).toEqual([]);
  });
});

describe('saves', () => {
  const played = () => {
    let time = 0;
    const seats = [{ kind: 'remote', name: 'Player A' }, person] as const;
    const session = new Session(game, {
      seats,
      clock: { initialMs: 5000 },
      now: () => time,
    }).start();
    time = 1200;
    session.playText(0, '2,2-3,3');
    session.act(0, { type: 'draw' });
    return session;
  };

  test('keep the seats, the clocks, an offer and a resignation, even through a plain match', () => {
    const session = played();
    const reopened = () =>
      Session.load(game, Match.load(game, session.save()).save(), { now: () => 0 }).start();
    expect(reopened().status).toEqual(session.status);
    session.act(1, { type: 'resign' });
    expect(reopened().status).toEqual(session.status);
    expect(reopened().outcome?.message).toBe('Red resigns. Black wins.');
  });

  test.each([
    { seats: [{ kind: 'person' }] },
    { clock: { initialMs: 1, incrementMs: 0, remainingMs: [1, -1] } },
    { ending: { winner: 2, reason: 'x', message: 'x' } },
    { proposals: [{ type: 'draw', by: 0, agreed: [7] }] },
  ])('%j is refused', (session) => {
    const saved = { ...JSON.parse(played().save()), session };
    expect(thrown(() => Session.load(game, saved))).toMatchObject({ code: 'bad-save' });
  });

  test('of a bot need that bot again', () => {
    const text = new Session(game, { seats: [person, botSeat()] }).save();
    expect(thrown(() => Session.load(game, text))).toMatchObject({ code: 'not-a-bot' });
    expect(Session.load(game, text, { seats: [person, botSeat()] }).turn).toBe(0);
  });

  test('keep any extra, and match settings whatever the order of their keys', () => {
    const extra = { note: 'one\u2028two\u0085three' };
    const withSettings = (board) => ({ ...game, settings: { board } });
    const text = new Match(withSettings({ rows: 1, cols: 2 })).save(extra);
    for (const input of [text, new TextEncoder().encode(text)]) {
      expect(
        JSON.parse(Match.load(withSettings({ cols: 2, rows: 1 }), input).save()).extra,
      ).toEqual(extra);
    }
    expect(thrown(() => Match.load(withSettings({ rows: 2, cols: 1 }), text))).toMatchObject({
      code: 'bad-save',
    });
  });
});
