import { describe, expect, it } from 'vitest';
import { standings } from '../../src/core/game/standings.js';
import { gcgFormat } from '../../src/games/crossword/gcg/record-format.js';
import { crossword, formatGcg, gcgFromMatch, readGcg } from '../../src/games/crossword/index.js';
import { at, Match, Random, Session } from '../../src/index.js';
import { after, cgp, fakeHost, lexiconOf, tableAt } from './support.js';

const lexicon = lexiconOf('AT TO FOR JOKER');
const from = (slot) => at(0, slot, 'rack');

describe('tiles carried from the rack', () => {
  const { game, state } = tableAt(lexicon, cgp({}, 'AT?/'));
  const slotOf = (tile) => from(state.racks[0].indexOf(tile));
  const meant = (...transfers) => {
    const move = game.moveFromTransfers(state, transfers);
    return move.ok === false ? move.code : game.formatMove(state, move);
  };

  it('are a play on the board, and an exchange in the bag', () => {
    const blank = { from: slotOf('?'), to: at(7, 8), as: 'O' };
    expect(meant(blank, { from: slotOf('T'), to: at(7, 7) })).toBe('8H To');
    expect(meant({ from: slotOf('T'), to: at(0, 0, 'bag') })).toBe('-T');
  });

  it('are each on the rack, once, and all go one way', () => {
    const tile = { from: slotOf('T'), to: at(7, 7) };
    expect(meant({ from: from(5), to: at(7, 7) })).toBe('not-on-rack');
    expect(meant(tile, { ...tile, to: at(7, 8) })).toBe('not-on-rack');
    expect(meant({ from: slotOf('?'), to: at(7, 7) })).toBe('bad-tile');
    expect(meant(tile, { from: slotOf('A'), to: at(0, 0, 'bag') })).toBe('bad-arguments');
  });
});

describe('three players', () => {
  const table = tableAt(lexicon, cgp({}, 'A/Q/Z', '30/50/40 0'));
  const passes = Array(6).fill('-');

  it('are ranked by their scores', () => {
    const { game, state } = after(table, ...passes);
    const outcome = game.outcome(state);
    const order = outcome.scores.map(
      (score) => 1 + outcome.scores.filter((other) => other > score).length,
    );
    expect(standings(game, outcome).map(({ rank }) => rank)).toEqual(order);
    expect(new Set(order).size).toBe(3);
  });

  it('go on without a leaver, who cannot win and whose tiles count for nobody', () => {
    const { game } = table;
    const left = { game, state: game.leave(table.state, 1) };
    expect(game.turn(after(left, '-').state)).toBe(2);
    expect(game.turn(game.leave(table.state, 0))).toBe(1);
    const outcome = game.outcome(after(left, ...passes).state);
    expect([outcome.scores[1], outcome.ranks[1], outcome.winner === 1]).toEqual([50, 3, false]);
  });

  it('leave a record that reads back when one of them has left', () => {
    const game = crossword({ lexicon, players: 3 });
    const session = new Session(game, { seed: 1 });
    session.start();
    session.act(1, { type: 'resign' });
    for (const text of passes) session.act(session.turn, { type: 'text', text });
    const [record] = readGcg(formatGcg(gcgFromMatch(game, session.match)));
    expect([record.fault, record.position.scores]).toEqual([undefined, session.outcome.scores]);
  });
});

it('a reshuffled bag has the same tiles, in an order that owes nothing to the old one', () => {
  const game = crossword({ lexicon });
  const state = game.start(1);
  const turned = { ...state, bag: state.bag.split('').toReversed().join('') };
  const [one, other] = [state, turned].map((each) => game.reshuffle(each, new Random(2)));
  expect([one.bag, one.racks]).toEqual([other.bag, state.racks]);
  expect(one.bag.split('').toSorted()).toEqual(state.bag.split('').toSorted());
  expect(one.bag).not.toBe(state.bag);
});

it.each([
  ['resignation', 1, 1, { result: 'resignation', winner: 1 }],
  ['resignation', 0, 0, { result: 'resignation', winner: 0 }],
  ['agreement', undefined, 1, { result: 'agreement', winner: 'draw' }],
  ['called-off', undefined, 0, { result: undefined, winner: undefined }],
])('the record of a game ended by %s has its result', async (reason, winner, plies, facts) => {
  const game = crossword({ lexicon });
  const match = new Match(game, { seed: 0 });
  if (plies > 0) match.playText('-');
  const outcome = { reason, winner, message: 'It is over.' };
  const text = gcgFormat.write(game, match, { players: ['N', 'S'], outcome });
  const [record] = (await gcgFormat.open({}, fakeHost())).read(text);
  expect(record).toMatchObject({ ...facts, fault: undefined, warnings: [] });
});

it('says how to play under the rules that were chosen', () => {
  const text = (options) => crossword({ lexicon, ...options }).howToPlay.join(' ');
  expect(text({})).toMatch(/blank.*is refused.*6 turns.*left on their rack/);
  expect(text({ challenge: 'double', ending: 'tournament' })).toMatch(/loses the turn.*twice/);
});
