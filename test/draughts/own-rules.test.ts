import { expect, test } from 'vitest';
import { draughts, draughtsEngine, pieceAt, piecesOf } from '../../src/games/draughts/index.js';
import { at } from '../../src/index.js';
import { played, VARIANTS } from './support.js';

const firstKing = (state, usual) => {
  const king = piecesOf(state).find(({ type }) => type === 'king');
  return king ? { winner: king.player, reason: 'crowned', message: 'A king.' } : usual;
};

test('a piece is read by its number, its coordinates or its place', () => {
  const state = draughts({ position: 'B:WK18:B11' }).start();
  const man = { player: 0, type: 'man', square: '11' };
  expect([11, 'c3', at(2, 5)].map((square) => pieceAt(state, square))).toEqual([man, man, man]);
  expect([pieceAt(state, 12), pieceAt(state, at(0, 0))]).toEqual([undefined, undefined]);
  expect(piecesOf(state)).toEqual([man, { player: 1, type: 'king', square: '18' }]);
  expect(() => pieceAt(state, 33)).toThrow(/1 to 32/);
});

test('an ending of its own stops the game, and the engine plays for it', async () => {
  const game = draughts({ position: 'B:W12,16,20:B1,27', ending: firstKing });
  const { move, value } = await draughtsEngine(game).choose(game.start(), { depth: 3 });
  const state = game.apply(game.start(), move);
  expect([game.outcome(state)?.reason, game.legalMoves(state)]).toEqual(['crowned', []]);
  expect([value > 10_000, game.parseMove(state, '12-8').code]).toEqual([true, 'game-over']);
});

test('a draw can be taken out, but a side with no move has still lost', () => {
  const game = draughts({ position: 'B:WK32:BK1', ending: () => undefined });
  const match = played(game, '1-5 32-28 5-1 28-32 '.repeat(3).trim());
  expect(game.outcome(match.state)).toBeUndefined();
  const blocked = draughts({ position: 'B:W32:B', ending: () => undefined });
  expect(blocked.outcome(blocked.start())?.winner).toBe(1);
});

test('a capture can be traced through any stop on a diagonal, and either way round a ring', () => {
  const tracings = (variant, position) => {
    const game = draughts({ variant, position });
    const state = game.start();
    const [move] = game.legalMoves(state);
    const paths = game.pathsOf(state, move);
    for (const path of paths)
      expect(game.apply(state, game.moveFromPath(state, path))).toEqual(game.apply(state, move));
    return paths.length;
  };
  expect(tracings('russian', 'W:WKa1:Bb2,g7')).toBe(4);
  expect(tracings('english', 'B:W6,7,14,15:BK2')).toBe(2);
});

test('each variant has its own rules in words', () => {
  const texts = VARIANTS.map((variant) => draughts({ variant }).howToPlay.join(' '));
  expect(new Set(texts).size).toBe(8);
  expect(draughts({ variant: 'italian' }).howToPlay.join(' ')).toMatch(
    /may not take a king.*most kings/,
  );
});
