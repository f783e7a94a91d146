import { describe, expect, test } from 'vitest';
import { Solver } from '../../scripts/draughts/solver.js';
import { Random } from '../../src/core/game/random.js';
import { Numbering } from '../../src/games/draughts/endings/numbering.js';
import { knowledgeOf } from '../../src/games/draughts/engine/knowledge.js';
import { draughts, draughtsEngine } from '../../src/games/draughts/index.js';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { playOut, sampleEndings } from './endings.js';
import { played, VARIANTS } from './support.js';

async function valueOf(game, state = game.start(), depth = 1) {
  return (await draughtsEngine(game).choose(state, { depth })).value;
}

describe.each(VARIANTS)('in %s, on the least budget', (variant) => {
  test('what the tables call won is won', async () => {
    const random = new Random(2);
    for await (const game of sampleEndings(variant, 'won', 12, random)) {
      expect([game.settings.position, await playOut(game, random)]).toContain(1);
    }
  });

  test('what they call drawn is not lost', async () => {
    const random = new Random(3);
    for await (const game of sampleEndings(variant, 'drawn', 6, random)) {
      expect([game.settings.position, await playOut(game, random)]).not.toContain(0);
    }
  });

  test('each value is the best of those that the referee lets it lead to', async () => {
    for await (const game of sampleEndings(variant, 'won', 6, new Random(4))) {
      const start = game.start();
      const values: number[] = [];
      for (const move of game.legalMoves(start)) {
        const after = game.apply(start, move);
        const outcome = game.outcome(after);
        values.push(
          outcome ? (outcome.winner === undefined ? 0 : 30_000) : -(await valueOf(game, after)),
        );
      }
      expect(await valueOf(game)).toBe(Math.max(...values) - 1);
    }
  });

  test('the tables are those that the solver gives under the rules of today', async () => {
    const rules = variantNamed(variant);
    const { tables } = await knowledgeOf(rules);
    const solver = new Solver(rules);
    for (const material of [1010, 1001]) solver.solve(material);
    for (let king = 2; king <= 32; king++) {
      const { board } = draughts({ variant, position: `W:WK${king}:BK1` }).start();
      const { isQuiet, toEnd } = solver.solved.get(1010)!;
      const number = new Numbering(rules.size).numberOf(board);
      if (!isQuiet[number]) continue;
      expect(tables.pliesToEnd(board, 80)).toBe(Math.abs(toEnd[number]!) - 1);
    }
  });
});

test('the search finds the tables from a position outside them', async () => {
  const game = draughts({ variant: 'russian', position: 'W:WKh8,Kb8,Ka3:BKh4,c5' });
  expect(await valueOf(game, game.start(), 2)).toBeGreaterThan(29_000);
});

test('two kings beat one in just the plies promised, whatever the seed', async () => {
  const game = draughts({ position: 'W:WK9,K11:BK23' });
  const engine = draughtsEngine(game);
  const promised = await engine.choose(game.start(), { depth: 8 });
  expect(promised.line).toHaveLength(30_000 - promised.value);
  for (let seed = 0; seed < 5; seed++) {
    let [state, plies] = [game.start(), 0];
    for (; !game.outcome(state); plies++) {
      state = game.apply(state, (await engine.choose(state, { depth: 8, seed })).move);
    }
    expect([game.outcome(state)?.winner, plies]).toEqual([1, promised.line.length]);
  }
});

test('a win that the running count would cut short is a draw', async () => {
  const game = draughts({ variant: 'russian', position: 'W:WKa1,Kc1,Kg1:BKh4' });
  const start = game.start();
  const late = { ...start, drawCounts: start.drawCounts.map((_, rule) => (rule < 2 ? 24 : 0)) };
  expect(await valueOf(game, start)).toBeGreaterThan(29_000);
  expect(await valueOf(game, late)).toBe(0);
});

test('in a drawn ending it keeps its pieces', async () => {
  const game = draughts({ variant: 'international', position: 'W:WK47,K48:BK5' });
  for (let seed = 0; seed < 20; seed++) {
    const { move } = await draughtsEngine(game).choose(game.start(), { seed });
    const { state } = played(game, game.formatMove(game.start(), move));
    expect(game.legalMoves(state)[0]?.captures).toEqual([]);
  }
});
