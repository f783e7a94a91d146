import { expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { chutesAndLadders } from '../../src/games/chutes-and-ladders/index.js';
import { at, Match } from '../../src/index.js';

const game = chutesAndLadders();
const rolling = (square) => game.apply({ pawns: [square, 0], turn: 0 }, 'roll');

test('one player needs 39.2251 turns on average, and at least 7', () => {
  let odds = new Map([[0, 1]]);
  let [mean, fewest] = [0, Infinity];
  for (let turns = 1; turns <= 700; turns++) {
    const next = new Map();
    for (const [square, likelihood] of odds) {
      const chances = game.chances!(rolling(square))!;
      const total = chances.reduce((sum, { weight }) => sum + weight, 0);
      for (const { move, weight } of chances) {
        const after = game.apply(rolling(square), move);
        const share = (likelihood * weight) / total;
        if (game.outcome(after)) [mean, fewest] = [mean + turns * share, Math.min(fewest, turns)];
        else next.set(after.pawns[0], (next.get(after.pawns[0]) ?? 0) + share);
      }
    }
    odds = next;
  }
  expect(mean).toBeCloseTo(39.225122308, 7);
  expect(fewest).toBe(7);
});

test.each([
  [0, 3, 'Red rolls a 3 and moves to 3.'],
  [26, 2, 'Red rolls a 2, lands on 28 and climbs the ladder to 84.'],
  [86, 1, 'Red rolls a 1, lands on 87 and slides down the chute to 24.'],
  [97, 4, 'Red rolls a 4, which is too many, and stays on 97.'],
])('from %i a roll of %i is told', (square, roll, message) => {
  expect(game.describeMove!(rolling(square), roll).message).toBe(message);
});

test('nobody chooses a roll', () => {
  expect(new Match(game).playText('6')).toMatchObject({ code: 'must-roll' });
});

test('the scene shows the die, the pawns and the 19 ways', () => {
  const { dice, pieces, links } = game.scene(game.apply(rolling(10), 2));
  expect(dice).toEqual([{ value: 2, color: 'red' }]);
  expect(pieces).toMatchObject([{ ...at(8, 8), color: 'red' }]);
  expect(links).toHaveLength(19);
  expect(links).toContainEqual({ squares: [at(2, 0), at(0, 0)], shape: 'ladder' });
});

test('four play to the end, and five may not', async () => {
  const four = chutesAndLadders({ players: 4 });
  const { match, outcome } = await playGame(
    four,
    four.players.map(() => randomBot(four)),
    { seed: 3 },
  );
  expect(match.state.pawns[outcome.winner!]).toBe(100);
  expect(Match.load(four, match.save()).state).toEqual(match.state);
  expect(() => chutesAndLadders({ players: 5 })).toThrow(/from 2 to 4/);
});

test('players are ranked by their squares, and a leaver is skipped', () => {
  const three = chutesAndLadders({ players: 3 });
  expect(three.outcome({ pawns: [12, 100, 40], turn: 2 })?.ranks).toEqual([3, 1, 2]);
  const rest = three.leave!({ pawns: [12, 20, 40], turn: 1 }, 1);
  expect(rest).toMatchObject({ pawns: [12, 0, 40], turn: 2 });
  expect([1, 1].reduce((state, roll) => three.apply(state, roll), rest).turn).toBe(2);
});
