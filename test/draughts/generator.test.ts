import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, formatPosition, samePosition, type Position } from '../../src/core/board/position.js';
import { perft } from '../../src/core/game/perft.js';
import { Random } from '../../src/core/game/random.js';
import { isRefusal } from '../../src/core/game/refusal.js';
import { MoveGenerator } from '../../src/games/draughts/generator/generator.js';
import { draughts, formatFen, type DraughtsVariant } from '../../src/games/draughts/index.js';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { checkGame } from '../../src/testing/index.js';
import { plainMoves } from './plain-rules.js';
import { movesAt, played, scatteredGames, VARIANTS, runs } from './support.js';

const TWO_KINGS = 'B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46';

function keyOf(path: readonly Position[], taken: readonly Position[]): string {
  const ends = [path[0]!, path.at(-1)!].map(formatPosition);
  return [...ends, ...taken.map(formatPosition).toSorted()].join(' ');
}

describe('perft gives the counts published with the Draughts and Checkers Template Library', () => {
  test.each<[DraughtsVariant, string | undefined, number, number]>([
    ['english', undefined, 9, 3_963_680],
    ['international', undefined, 7, 1_049_442],
    ['international', TWO_KINGS, 6, 629_010],
    ['international', 'W:W6,7,8,9,10:B41,42,43,44,45', 6, 936_311],
    ['russian', undefined, 8, 929_899],
    ['brazilian', undefined, 8, 907_830],
    ['pool', undefined, 8, 929_896],
    ['czech', undefined, 9, 3_963_671],
    ['spanish', undefined, 9, 3_860_866],
    ['italian', undefined, 9, 3_860_875],
  ])('%s from %s', (variant, position, depth, leaves) => {
    const game = draughts({ variant, position });
    expect(perft(game, game.start(), depth)).toBe(leaves);
  });

  test('counting each route', () => {
    const italian = draughts({
      variant: 'italian',
      position: 'W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4',
    });
    expect(perft(italian, italian.start(), 6, { paths: true })).toBe(368_908);
    const game = draughts({ variant: 'international', position: TWO_KINGS });
    expect(perft(game, game.start(), 1)).toBe(14);
    expect(perft(game, game.start(), 1, { paths: true })).toBe(436);
  });
});

test.each<[string, DraughtsVariant, string, string[]]>([
  ['a king may end where it began', 'english', 'B:W18,19,26,27:BK15', ['15x15']],
  ['crowning ends the move', 'english', 'B:W26,27:B22', ['22x31']],
  ['a man passes the far row uncrowned', 'pool', 'B:W26,27:B22', ['22x24']],
  ['a man crowned on the way flies on', 'russian', 'W:Wb6:Bc7,g5', ['b6:h4']],
  ['a king lands where it can go on', 'czech', 'W:WKa1:Bb2,g5', ['a1xh4']],
  ['the longest capture has priority', 'brazilian', 'W:Wa1,h2:Bb2,d4,g3', ['a1xe5']],
  ['any capture will do', 'russian', 'W:Wa1,h2:Bb2,d4,g3', ['a1:e5', 'h2:f4']],
  ['a man leaves a king alone', 'italian', 'W:W22:BK18', ['22-19']],
])('%s in %s', (_, variant, position, moves) => {
  expect(movesAt(variant, position)).toEqual(moves);
});

test('a Russian man set up on the far row is not crowned for leaving it', () => {
  const game = draughts({ variant: 'russian', position: 'W:Wb8:Bc7,h8' });
  expect(formatFen(played(game, 'b8:d6').state)).toBe('B:Wd6:Bh8');
});

describe.each(VARIANTS)('%s', (variant) => {
  test('lists, counts and plays the same moves as a plain generator', () => {
    const generator = new MoveGenerator(variantNamed(variant));
    const property = fc.property(scatteredGames(variant), (game) => {
      const state = game.start();
      const plain = plainMoves(game, state);
      const byKey = new Map(plain.map((move) => [keyOf(move.path, move.taken), move]));
      const legal = game.legalMoves(state);
      const keys = legal.map(({ path, captures }) => keyOf(path, captures));
      expect(keys.toSorted()).toEqual([...byKey.keys()].toSorted());
      expect(generator.captures.exist(state.board)).toBe(plain.some(({ taken }) => taken.length));
      expect(perft(game, state, 1)).toBe(byKey.size);
      expect(perft(game, state, 1, { paths: true })).toBe(plain.length);

      const before = game.scene(state).pieces;
      let replies = 0;
      for (const [index, move] of legal.entries()) {
        const { path, taken, endsAsKing } = byKey.get(keys[index]!)!;
        const next = game.apply(state, move);
        const after = game.scene(next).pieces;
        expect(after.length).toBe(before.length - taken.length);
        const landed = after.find((piece) => samePosition(piece, path.at(-1)!));
        expect(landed?.type).toBe(endsAsKing ? 'king' : 'man');
        replies += game.legalMoves(next).length;
      }
      expect(perft(game, state, 2)).toBe(replies);
    });
    fc.assert(property, { numRuns: runs(150) });
  });

  test('accepts every legal route, and gives any other path a reason or a legal meaning', () => {
    const property = fc.property(scatteredGames(variant), fc.integer(), (game, seed) => {
      const state = game.start();
      const plain = plainMoves(game, state);
      for (const { path, taken } of plain.slice(0, 10)) {
        const move = game.moveFromPath(state, path);
        const key = isRefusal(move) ? move.message : keyOf(move.path, move.captures);
        expect(key).toBe(keyOf(path, taken));
      }

      const random = new Random(seed);
      const legalKeys = plain.map(({ path, taken }) => keyOf(path, taken));
      const { pieces } = game.scene(state);
      for (let tries = 0; tries < 30; tries++) {
        const path: Position[] = [random.pick(pieces)];
        for (let hops = random.pick([1, 1, 1, 2, 3]); hops > 0; hops--) {
          const { row, col } = path.at(-1)!;
          const distance = random.pick([1, 1, 2, 2, 2, 3, 4]);
          path.push(
            at(row + distance * random.pick([-1, 1]), col + distance * random.pick([-1, 1])),
          );
        }
        const move = game.moveFromPath(state, path);
        const isListed = plain.some(
          (one) => String(one.path.map(formatPosition)) === String(path.map(formatPosition)),
        );
        const agrees = isRefusal(move)
          ? !isListed && /^[^?]+[^ ]\.$/.test(move.message) && !/: \.|undefined/.test(move.message)
          : legalKeys.includes(keyOf(move.path, move.captures)) && !game.check(state, move);
        expect(agrees, `${formatFen(state)} ${JSON.stringify([path, move])}`).toBe(true);
      }
    });
    fc.assert(property, { numRuns: runs(80) });
  });

  test('keeps the game contract', () => {
    expect(checkGame(draughts({ variant }), { games: 1 }).plies).toBeGreaterThan(20);
  });
});
