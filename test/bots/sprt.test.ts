import { expect, test } from 'vitest';
import { sprt } from '../../src/bots/elo.js';
import { Random } from '../../src/core/game/random.js';

/** The share of 300 simulated matches that pass, where two games in five are drawn. */
function shareThatPass(trueElo: number): number {
  const random = new Random(1);
  const wins = 1 / (1 + 10 ** (-trueElo / 400)) - 0.2;
  let passed = 0;
  for (let match = 0; match < 300; match++) {
    const tally = { wins: 0, draws: 0, losses: 0 };
    while (sprt(tally, 0, 50).verdict === 'undecided') {
      const roll = random.below(10_000) / 10_000;
      tally[roll < wins ? 'wins' : roll < wins + 0.4 ? 'draws' : 'losses']++;
    }
    passed += Number(sprt(tally, 0, 50).verdict === 'passed');
  }
  return passed / 300;
}

test('each wrong verdict comes about one time in twenty', () => {
  expect(shareThatPass(0)).toBeGreaterThan(0.01);
  expect(shareThatPass(0)).toBeLessThan(0.09);
  expect(shareThatPass(50)).toBeGreaterThan(0.91);
  expect(shareThatPass(50)).toBeLessThan(0.99);
});

test('a few like results decide nothing', () => {
  expect(sprt({ wins: 0, draws: 0, losses: 0 }, 0, 20)).toMatchObject({ llr: 0 });
  expect(sprt({ wins: 6, draws: 0, losses: 0 }, 0, 20).verdict).toBe('undecided');
  expect(sprt({ wins: 0, draws: 10, losses: 0 }, 0, 20).verdict).toBe('undecided');
});
