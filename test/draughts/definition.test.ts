import { expect, test } from 'vitest';
import type { Warning } from '../../src/core/error.js';
import { createGame } from '../../src/core/game/open.js';
import { Match } from '../../src/core/game/match.js';
import definition from '../../src/games/draughts/definition.js';

const warnings: Warning[] = [];
const host = {
  read: () => Promise.reject(new Error('Draughts reads no files.')),
  warn: (warning: Warning) => void warnings.push(warning),
};

async function recorded(text: string) {
  const [game] = (await definition.records!.open({}, host)).read(text);
  return game!;
}

test('moves are listed with their squares, and an odd position is warned of', async () => {
  const game = await createGame(definition, { position: 'W:W11,4:B7' }, host);
  expect(definition.listMoves?.(game, game.start())).toMatchObject([
    { move: '11x2', details: { from: '11', to: '2', captures: ['7'] } },
  ]);
  expect(warnings).toMatchObject([{ code: 'uncrowned-man' }]);
});

test('a match is recorded under the names of its players', async () => {
  const game = await createGame(definition, {}, host);
  const match = new Match(game);
  match.playText('11-15');
  const record = await recorded(
    definition.records!.write(game, match, { players: ['first', 'second'] }),
  );
  expect(record.players).toEqual(['first', 'second']);
  expect(record.details).toMatchObject({ variant: 'english', plies: 1, tags: { Black: 'first' } });
});

test('a fault comes with the board before the move', async () => {
  const { fault } = await recorded('11-15 22-18 8-11');
  expect(fault?.scene?.pieces).toContainEqual(
    expect.objectContaining({ row: 4, col: 3, symbol: 'w' }),
  );
});

test('PDN is told from other text', () => {
  const lines = ['[Event "a"]', '1. 11-15', 'c3-d4', '>a: ABC 8D CAB +14 14', '2024-01-05'];
  expect(lines.map((line) => definition.records!.evidence([line]))).toEqual([1, 1, 1, 0, 0]);
});

test.each(['english', 'russian', 'italian'])(
  'the editor writes the %s position that a scene shows',
  async (variant) => {
    const game = await createGame(definition, { variant }, host);
    const state = game.apply(game.start(), game.legalMoves(game.start())[0]!);
    const pieces = game
      .scene(state)
      .pieces.map((piece, at) => (at === 0 ? { ...piece, type: 'king' } : piece));
    const edited = await createGame(
      definition,
      { variant, position: game.editor!.position(pieces, 1) },
      host,
    );
    expect(edited.turn(edited.start())).toBe(1);
    expect(edited.scene(edited.start()).pieces).toMatchObject(
      pieces.map(({ row, col, color, type }) => ({ row, col, color, type })),
    );
  },
);

test.each([
  ['round a circle either way', 'W:WK2:B7,8,17,18', [2]],
  ['over two men in a row, touching down on any square between', 'W:WK46:B37,10', [5]],
  ['a step', 'W:W46:B5', [1]],
])('routes are counted as perft counts them: %s', async (_, position, routes) => {
  const game = await createGame(definition, { variant: 'international', position }, host);
  const state = game.start();
  expect(game.legalMoves(state).map((move) => definition.countRoutes?.(game, state, move))).toEqual(
    routes,
  );
  expect([game.countLeaves?.(state, 1, { paths: true })]).toEqual(routes);
});
