/** Offers, and what a take-back or a seed may give away. */
import { describe, expect, test } from 'vitest';
import { playGame } from '../../src/bots/index.js';
import { battleship } from '../../src/games/battleship/index.js';
import { checkers } from '../../src/games/checkers/index.js';
import chutes from '../../src/games/chutes-and-ladders/index.js';
import { crossword, Lexicon } from '../../src/games/crossword/index.js';
import { whist } from '../../src/games/whist/index.js';
import { createGame, makeGame, Match, Random, Session } from '../../src/index.js';

const words = crossword({ lexicon: Lexicon.fromWords(['AT']) });
/** B holds a card that A cannot see, and A may have chance turn it up. */
const peeking = (more = {}) =>
  makeGame<Record<string, unknown>, number | string>({
    name: 'peeking',
    players: ['A', 'B'],
    start: () => ({ turn: 0, card: 3 }),
    legalMoves: () => ['peek'],
    chances: ({ turn, card, shown }) =>
      turn === 1 && shown === undefined ? [{ move: card, weight: 1 }] : undefined,
    apply: (state, move) => (move === 'peek' ? { ...state, turn: 1 } : { ...state, shown: move }),
    outcome: () => undefined,
    view: (state, viewer) => (viewer === 1 ? state : { ...state, card: state.shown }),
    resample: (view, _viewer, random) => ({ ...view, card: view.card ?? random.below(9) }),
    scene: () => ({ rows: 1, cols: 1, pieces: [] }),
    ...more,
  });
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

describe('an offer of a draw', () => {
  const offered = () => {
    const session = new Session(checkers()).start();
    session.playText(0, '2,2-3,3');
    session.act(0, { type: 'draw' });
    return session;
  };

  test('cannot be withdrawn by its maker', () => {
    const session = offered();
    expect(session.act(0, { type: 'decline' })).toMatchObject({ code: 'offer-stands' });
    session.act(1, { type: 'draw' });
    expect(session.outcome?.reason).toBe('agreed-draw');
  });

  test('stands behind a request for a take-back, in a save too', () => {
    const first = offered();
    first.act(0, { type: 'take-back' });
    const session = Session.load(first.game, first.save()).start();
    expect(session.status.proposal).toMatchObject({ type: 'take-back', from: 0 });
    session.act(1, { type: 'decline' });
    expect(session.status.proposal).toMatchObject({ type: 'draw' });
  });
});

describe('after a take-back', () => {
  const swapAll = (session, player) =>
    session.playText(player, `-${session.match.state.racks[player]}`);

  test.each([...SEEDS, undefined])('the next tiles are others, with seed %s', (seed) => {
    const first = new Session(words, { seed }).start();
    const { racks } = first.match.state;
    swapAll(first, 0);
    const [seen] = first.match.state.racks;
    first.undo();
    const session = Session.load(words, first.save()).start();
    session.playText(0, 'pass');
    expect(session.match.state.racks).toEqual(racks);
    swapAll(session, 1);
    expect(session.match.state.racks[1]).not.toBe(seen);
    expect(Match.load(words, session.save()).state).toEqual(session.match.state);
  });

  test('a bot that showed its tiles holds others', async () => {
    const bot = { choose: async () => ({ move: { kind: 'pass' } as const }) };
    const seats = [{ kind: 'person' }, { kind: 'bot', bot }] as const;
    const session = new Session(words, { seats, seed: 1 }).start();
    const [mine, theirs] = session.match.state.racks;
    session.playText(0, 'pass');
    await session.settled();
    session.undo();
    session.playText(0, 'pass');
    await session.settled();
    const { state } = session.match;
    expect([state.racks[0] === mine, state.racks[1] === theirs]).toEqual([true, false]);
    expect(Match.load(words, session.save()).state).toEqual(state);
  });

  test('redo draws the same tiles', () => {
    const session = new Session(words).start();
    swapAll(session, 0);
    const { state } = session.match;
    session.undo();
    session.redo();
    expect(session.match.state).toEqual(state);
  });

  test('the dice that were seen do not come again', async () => {
    const game = await createGame(chutes);
    const rollsAgain = SEEDS.map((seed) => {
      const session = new Session(game, { seed }).start();
      const roll = () => session.playText(0, 'roll').ok && session.moves()[0]?.rolls?.join();
      const first = roll();
      session.undo();
      return roll() === first;
    });
    expect(rollsAgain.filter(Boolean).length).toBeLessThan(5);
  });
});

describe('a move that showed a secret stands:', () => {
  test.each(['A1', 'J10'])('a shot at %s, hit or miss', (shot) => {
    const session = new Session(battleship()).start();
    for (const ship of ['A1-A5', 'B1-B4', 'C1-C3', 'D1-D3', 'E1-E2']) {
      for (const player of [0, 1]) session.playText(player, ship);
    }
    expect(session.canUndo(0)).toBe(true);
    session.playText(0, shot);
    expect(session.act(0, { type: 'take-back' })).toMatchObject({ code: 'secret-shown' });
    expect(session.undo()).toBe(false);
  });

  test('a card that chance turned up, though not a die', () => {
    const chances = ({ turn, shown }) =>
      turn === 1 && !shown ? [1, 2].map((move) => ({ move, weight: 1 })) : undefined;
    const verdicts = [peeking(), peeking({ chances })].map((game) => {
      const session = new Session(game).start();
      session.playText(0, 'peek');
      return session.refuseUndo()?.code;
    });
    expect(verdicts).toEqual(['secret-shown', undefined]);
  });

  test('a word that a bot played before two people, though not their own moves', async () => {
    const position = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 EEEEIII/OOOOUUU/AATTNNR 0/0/0 0';
    const game = crossword({ lexicon: Lexicon.fromWords(['AT']), players: 3, position });
    const bot = { choose: async (state) => ({ move: game.parseMove(state, '8H AT') }) };
    const seats = [{ kind: 'person' }, { kind: 'person' }, { kind: 'bot', bot }] as const;
    const session = new Session(game, { seats }).start();
    session.playText(0, '-EEE');
    expect(session.canUndo(0)).toBe(true);
    session.playText(1, 'pass');
    await session.settled();
    expect(session.match.history).toHaveLength(3);
    expect(session.act(1, { type: 'take-back' })).toMatchObject({ code: 'secret-shown' });
  });

  test('a card', () => {
    const session = new Session(whist(), { seed: 1 }).start();
    const { game, match } = session;
    match.play(game.legalMoves(match.state)[0]!);
    expect(session.refuseUndo()).toMatchObject({ code: 'secret-shown' });
  });
});

test('with no seed, the deal comes from the system and not from 32 bits', async () => {
  const passer = { name: 'pass', choose: async () => ({ move: { kind: 'pass' } }) } as never;
  const played = await playGame(words, [passer, passer]);
  for (const match of [new Match(words), new Session(words).match, played.match]) {
    expect(JSON.parse(match.save()).draws.length).toBeGreaterThan(90);
  }
  expect(new Match(words, { seed: 0 }).state).toEqual(words.start(0));
});

describe('a game that deals from new Random(seed)', () => {
  const cardOf = (seed) => new Random(seed).below(2 ** 50);
  const game = peeking({ start: (seed) => ({ turn: 0, card: cardOf(seed) }) });

  test('gets a deal that its seed does not tell, and its save keeps it', () => {
    const match = new Match(game);
    expect(match.state.card).not.toBe(cardOf(match.seed));
    expect(Match.load(game, match.save()).state).toEqual(match.state);
  });

  test('deals as before from a given seed, and in a save that lists no draws', () => {
    const save = { format: 'gridwright-match', version: 1, game: 'peeking', seed: 7, moves: [] };
    const hosted = Match.load(game, JSON.stringify({ ...save, draws: [] }));
    for (const { state } of [new Match(game, { seed: 7 }), hosted]) {
      expect(state.card).toBe(cardOf(7));
    }
  });

  test('is dealt from the seed if its state keeps the seed', () => {
    const { state } = new Match(peeking({ start: (seed) => ({ seed, card: cardOf(seed) }) }));
    expect(state.card).toBe(cardOf(state.seed));
  });
});
