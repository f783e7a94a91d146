/** Teams, leavers, moves made at once, and turns of several steps. */
import { describe, expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { backgammon } from '../../src/games/backgammon/index.js';
import { battleship } from '../../src/games/battleship/index.js';
import { whist } from '../../src/games/whist/index.js';
import { makeGame, Match, Session, standings } from '../../src/index.js';

const scene = () => ({ rows: 1, cols: 1, pieces: [] });
const textsOf = (moves) => moves.map(({ text }) => text);
const resultsOf = (session) => session.status.standings.map(({ result }) => result);
const person = { kind: 'person' } as const;
const botSeat = (game) => ({ kind: 'bot', bot: randomBot(game) }) as const;

/** Players add 1 or 2 in turn, and whoever reaches 10 wins. */
const race = (players = ['A', 'B', 'C'], more = {}) =>
  makeGame({
    name: 'race',
    players,
    start: () => ({ total: 0, turn: 0, last: 0 }),
    legalMoves: () => [1, 2],
    apply: ({ total, turn }, step) => ({
      total: total + step,
      turn: (turn + 1) % players.length,
      last: turn,
    }),
    outcome: ({ total, last }) => (total >= 10 ? { winner: last } : undefined),
    scene,
    ...more,
  });

/** Three players choose at once, for two rounds. It has no `publicText`. */
const choosingSketch = {
  name: 'choosing',
  players: ['A', 'B', 'C'],
  start: () => ({ round: 0, turn: 0, picks: ['', '', ''], shown: '' }),
  due: ({ picks }) => [0, 1, 2].filter((player) => !picks[player]),
  legalMoves: () => ['rock', 'paper'],
  apply(state, pick) {
    const picks = state.picks.with(state.turn, pick);
    return picks.includes('')
      ? { ...state, picks, turn: picks.indexOf('') }
      : { round: state.round + 1, turn: 0, picks: ['', '', ''], shown: picks.join() };
  },
  outcome: ({ round }) => (round === 2 ? {} : undefined),
  view: (state, viewer) => ({
    ...state,
    picks: state.picks.map((pick, player) => (player === viewer ? pick : pick && '?')),
  }),
  resample: (view, _viewer, random) => ({
    ...view,
    picks: view.picks.map((pick) => (pick === '?' ? random.pick(['rock', 'paper']) : pick)),
  }),
  scene,
};
const choosing = makeGame(choosingSketch);

describe('standings', () => {
  const players = ['A', 'B', 'C', 'D'];
  const partners = [
    [0, 2],
    [1, 3],
  ];
  test.each([
    ['a duel', 2, undefined, { winner: 1 }, 'loss 2 0, win 1 1'],
    ['a draw', 2, undefined, { scores: [3, 1] }, 'draw 1 0.5, draw 1 0.5'],
    ['a lone player who fails', 1, undefined, {}, 'loss 1 0'],
    ['partners', 4, partners, { winner: 2 }, 'win 1 1, loss 2 0, win 1 1, loss 2 0'],
    ['all winning together', 2, [[0, 1]], { winner: 0 }, 'win 1 1, win 1 1'],
    ['all losing together', 2, [[0, 1]], {}, 'loss 1 0, loss 1 0'],
    ['rivals who all lose', 2, undefined, { winners: [] }, 'loss 1 0, loss 1 0'],
    ['two winners', 3, undefined, { winners: [0, 2] }, 'win 1 1, loss 3 0, win 1 1'],
    ['scores', 3, undefined, { winner: 1, scores: [5, 9, 2] }, 'loss 2 0.5, win 1 1, loss 3 0'],
    [
      'a low score that wins',
      3,
      undefined,
      { winner: 2, scores: [5, 9, 2] },
      'loss 2 0, loss 2 0, win 1 1',
    ],
    ['a tie for first', 3, undefined, { scores: [9, 9, 2] }, 'draw 1 0.75, draw 1 0.75, loss 3 0'],
    ['ranks', 3, undefined, { ranks: [3, 1, 2] }, 'loss 3 0, win 1 1, loss 2 0.5'],
    ['leavers', 3, undefined, { winner: 0, leavers: [2, 1] }, 'win 1 1, loss 2 0, loss 3 0'],
    [
      'a leaver with the highest score',
      4,
      undefined,
      { winner: 1, scores: [30, 20, 5, 10], leavers: [0] },
      `loss 4 0, win 1 1, loss 3 ${1 / 3}, loss 2 ${2 / 3}`,
    ],
    ['a game called off', 2, undefined, { reason: 'called-off' }, 'none 1 0.5, none 1 0.5'],
  ])('of %s', (_name, count, teams, outcome, expected) => {
    const game = { players: players.slice(0, count), teams };
    const places = standings(game, { reason: 'over', message: '', ...outcome });
    expect(places.map(({ result, rank, reward }) => `${result} ${rank} ${reward}`).join(', ')).toBe(
      expected,
    );
  });
});

describe('a leaver', () => {
  const alwaysTwo = () => ({ kind: 'bot', bot: { choose: async () => ({ move: 2 }) } }) as const;

  test('is replaced by a bot, and is last even if the bot wins', async () => {
    const session = new Session(race(), { standIn: alwaysTwo }).start();
    session.playText(0, '2');
    session.act(1, { type: 'resign' });
    await session.settled();
    expect(session.status).toMatchObject({ turn: 2, leavers: [1], outcome: undefined });
    expect(session.act(1, { type: 'draw' })).toMatchObject({ code: 'has-left' });
    expect(session.canUndo(0)).toBe(false);

    const loaded = Session.load(race(), session.save(), { standIn: alwaysTwo }).start();
    loaded.playText(2, '2');
    loaded.playText(0, '2');
    await loaded.settled();
    expect(resultsOf(loaded)).toEqual(['draw', 'loss', 'draw']);
    expect(loaded.outcome?.winner).toBeUndefined();
  });

  test.each([
    [3, { ranks: [1, 2, 3, 4] }, [1, 2, 3, 4], 'A wins.'],
    [0, { ranks: [1, 2, 3, 4] }, [4, 1, 2, 3], 'A wins. But A left the game, so B wins.'],
    [0, { ranks: [1, 2, 2, 4] }, [4, 1, 1, 3], 'A wins. But A left the game, so nobody wins.'],
    [
      0,
      { winner: 0, scores: [9, 1, 5, 3] },
      [4, 3, 1, 2],
      'A wins. But A left the game, so C wins.',
    ],
  ])('in seat %i leaves the others in the order of %j', (leaver, result, ranks, message) => {
    const outcome = ({ total }) => (total > 0 ? result : undefined);
    const session = new Session(race(['A', 'B', 'C', 'D'], { outcome })).start();
    session.leave(leaver);
    session.match.play(1);
    expect(session.status.standings?.map(({ rank }) => rank)).toEqual(ranks);
    expect(session.outcome?.message).toBe(message);
  });

  test('gets a bot by default', async () => {
    const session = new Session(race()).start();
    session.leave(0);
    await session.settled();
    expect([session.fault, session.turn]).toEqual([undefined, 1]);
  });

  test("is skipped by the game's own rule, in a save too", () => {
    const next = ({ out }, turn) => ((turn + 1) % 3 === out ? turn + 2 : turn + 1) % 3;
    const game = race(undefined, {
      apply: (state, step) => ({
        ...state,
        total: state.total + step,
        turn: next(state, state.turn),
      }),
      leave: (state, out) => ({
        ...state,
        out,
        turn: state.turn === out ? (out + 1) % 3 : state.turn,
      }),
    });
    const session = new Session(game).start();
    session.playText(0, '1');
    session.act(1, { type: 'resign' });
    session.playText(2, '1');
    session.playText(0, '1');
    expect(session.status).toMatchObject({ turn: 2, plies: 3, leavers: [1] });
    expect(Session.load(game, session.save()).status).toEqual(session.status);
    session.act(0, { type: 'resign' });
    expect(session.outcome).toMatchObject({ winner: 2, message: 'A resigns. C wins.' });
    expect(session.status.standings?.map(({ rank }) => rank)).toEqual([2, 3, 1]);
  });

  test('on time stops no clock but their own', async () => {
    let time = 0;
    const options = { clock: { initialMs: 1000 }, now: () => time, standIn: alwaysTwo };
    const session = new Session(race(), options).start();
    time = 1000;
    session.checkTime();
    expect(session.status.clocks).toMatchObject({ ticking: [] });
    await session.settled();
    expect(session.status).toMatchObject({ leavers: [0], clocks: { ticking: [1] } });
  });

  test('loses alone, and a team loses once all of it has left', () => {
    const game = whist();
    const session = new Session(game, { standIn: () => botSeat(game) }).start();
    session.leave(0, 'resigned');
    session.leave(1, 'resigned');
    expect(session.outcome).toBeUndefined();
    session.leave(2, 'resigned');
    expect(resultsOf(session)).toEqual(['loss', 'loss', 'loss', 'win']);
  });
});

describe('moves made at once', () => {
  test('are hidden until all have chosen, and are then told again', () => {
    const session = new Session(choosing).start();
    const changes: unknown[] = [];
    session.subscribe(({ from }) => changes.push(from));
    session.playText(2, 'paper');
    session.playText(0, 'rock');
    expect(session.playText(2, 'rock')).toMatchObject({ code: 'not-your-turn' });
    expect(session.due).toEqual([1]);
    expect(JSON.stringify([session.moves(1), session.view(1).lastMove])).not.toMatch(/rock|paper/);
    expect(textsOf(session.moves(2))).toEqual(['paper', 'a hidden choice']);
    session.playText(1, 'rock');
    expect(textsOf(session.moves())).toEqual(['paper', 'rock', 'rock']);
    expect(changes).toEqual([undefined, undefined, 0]);
    expect(session.view(1).prompt?.turnActions).toBeUndefined();
    expect(session.act(1, { type: 'take-back' })).toMatchObject({ code: 'secret-shown' });
  });

  test('stay hidden when a further player is called in', () => {
    const due = ({ picks }) => (picks[0] || picks[1] ? choosingSketch.due({ picks }) : [0, 1]);
    const session = new Session(makeGame({ ...choosingSketch, due })).start();
    session.playText(0, 'rock');
    expect([session.due, textsOf(session.moves(1))]).toEqual([[1, 2], ['a hidden choice']]);
  });

  test('are shown when the last who was due leaves', () => {
    const leave = (state, turn) => choosing.apply({ ...state, turn }, 'rock');
    const due = (state) => choosingSketch.due(state).filter((at) => at < 2 || state.round === 0);
    const session = new Session({ ...choosing, due, leave }).start();
    session.playText(0, 'rock');
    session.playText(1, 'paper');
    session.leave(2);
    expect(textsOf(session.moves(0))).toEqual(['rock', 'paper']);
  });

  test('lose on time in the order that the flags fell, however late that is noticed', () => {
    let time = 0;
    const clock = { initialMs: 3000, remainingMs: [2000, 3000, 1000] };
    const session = new Session(choosing, { clock, now: () => time }).start();
    time = 10_000;
    session.checkTime();
    expect(session.outcome).toMatchObject({ winner: 1, leavers: [2, 0] });
    expect(session.status.clocks?.remainingMs).toEqual([0, 0, 0]);
  });

  test('keep their movers in a save', () => {
    const match = new Match(choosing);
    for (const [player, pick] of [
      [2, 'paper'],
      [1, 'rock'],
      [0, 'rock'],
    ] as const) {
      match.playText(pick, player);
    }
    expect(Match.load(choosing, match.save()).state.shown).toBe('rock,rock,paper');
  });

  test('run a clock for each player who is due, unless it is paused', () => {
    let time = 0;
    const clock = { initialMs: 1000, incrementMs: 10 };
    const session = new Session(choosing, { clock, now: () => time });
    session.pauseClocks([2]);
    session.start();
    time = 100;
    session.playText(1, 'rock');
    time = 300;
    session.resumeClocks();
    time = 350;
    expect(session.status.clocks).toMatchObject({ remainingMs: [650, 910, 950], ticking: [0, 2] });
  });

  test('are made by bots without waiting for a person, from their own view', async () => {
    const views: unknown[] = [];
    const spy = {
      kind: 'bot',
      bot: {
        async choose(view) {
          views.push([view.turn, ...view.picks]);
          return { move: 'paper' };
        },
      },
    } as const;
    const session = new Session(choosing, { seats: [person, spy, spy] }).start();
    await session.settled();
    expect(session.due).toEqual([0]);
    expect(views).toEqual([
      [1, '', '', ''],
      [2, '', '?', ''],
    ]);
    const bots = choosing.players.map(() => randomBot(choosing));
    expect((await playGame(choosing, bots, { openingPlies: 2 })).match.history).toHaveLength(6);
  });
});

describe('a turn of several steps', () => {
  test("may be changed while another's steps stand", () => {
    const session = new Session(battleship()).start();
    session.playText(0, 'A1-A5');
    session.playText(0, 'B1-B4');
    session.playText(1, 'A1-E1');
    expect(session.moves().map(({ continues }) => continues)).toEqual([undefined, true, undefined]);
    expect(session.act(0, { type: 'undo-step' })).toEqual({ ok: true });
    expect([textsOf(session.moves(0))[0], textsOf(session.moves(1))]).toEqual([
      'A1-A5',
      ['carrier', 'A1-E1'],
    ]);
    expect(Match.load(session.game, session.save()).state).toEqual(session.match.state);
  });

  test('ends where the game says so, though the same player moves on', () => {
    const apply = (state, step) => ({ ...state, total: state.total + step });
    const game = race(['A', 'B'], { apply, endsTurn: (_state, step) => step === 2 });
    const clock = { initialMs: 1000, incrementMs: 10 };
    const session = new Session(game, { clock, now: () => 0 }).start();
    session.playText(0, '1');
    session.playText(0, '2');
    expect(session.act(0, { type: 'undo-step' })).toMatchObject({ code: 'nothing-to-undo' });
    session.playText(0, '1');
    expect(session.moves().map(({ continues }) => continues)).toEqual([undefined, true, undefined]);
    expect(session.status.clocks?.remainingMs).toEqual([1010, 1000]);
    session.undo();
    expect(session.status.plies).toBe(2);
  });

  test('waits for no confirming in a game for one', () => {
    const game = race(['A'], { steps: () => [1], pathOf: (_state, col) => [{ row: 0, col }] });
    const session = new Session(game).start();
    session.act(0, { type: 'path', path: [{ row: 0, col: 1 }] });
    expect(session.status.plies).toBe(1);
  });

  test('shows no roll of the next player until it is confirmed', () => {
    const session = new Session(backgammon(), { seed: 1 }).start();
    const player = session.turn!;
    const step = () =>
      session.act(player, { type: 'path', path: session.view(player).prompt!.paths[0]! });
    step();
    expect(session.act(player, { type: 'confirm' })).toMatchObject({ code: 'nothing-to-confirm' });
    const halfWay = session.view(player);
    step();
    expect(session.view(player)).toMatchObject({
      plies: 1,
      turn: player,
      prompt: { paths: [], turnActions: ['undo-step', 'confirm'] },
    });
    expect(session.view(player).scene.pieces).not.toEqual(halfWay.scene.pieces);
    session.act(player, { type: 'undo-step' });
    expect(session.view(player)).toEqual(halfWay);
    session.act(player, { type: 'undo-step' });
    expect(session.act(player, { type: 'undo-step' })).toMatchObject({ code: 'nothing-to-undo' });

    step();
    step();
    session.act(player, { type: 'confirm' });
    expect(session.moves()).toMatchObject([
      { player },
      { continues: true, rolls: [expect.any(String)] },
    ]);
    session.undo(player);
    expect(session.status.plies).toBe(0);
    session.redo();
    expect(session.status.plies).toBe(2);
  });
});
