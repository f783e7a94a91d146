import { expect, test } from 'vitest';
import { alphaBetaBot } from '../../src/bots/index.js';
import { ticTacToe } from '../../src/games/tic-tac-toe/index.js';
import { at, Match } from '../../src/index.js';

const game = ticTacToe();

function played(moves, rules = game) {
  const match = new Match(rules);
  for (const move of moves.split(' ')) expect(match.playText(move).ok).toBe(true);
  return match;
}

test('there are 255,168 games', () => {
  const results = { X: 0, O: 0, drawn: 0 };
  const visit = (state) => {
    const outcome = game.outcome(state);
    if (outcome) results[game.players[outcome.winner!] ?? 'drawn']++;
    for (const move of game.legalMoves(state)) visit(game.apply(state, move));
  };
  visit(game.start());
  expect(results).toEqual({ X: 131_184, O: 77_904, drawn: 46_080 });
});

test.each([0, 1])('the best bot never loses as player %i, whatever is played', async (side) => {
  const bot = alphaBetaBot(game);
  const winners = new Set();
  const visit = async (state) => {
    const outcome = game.outcome(state);
    if (outcome) winners.add(outcome.winner);
    else if (game.turn(state) === side)
      await visit(game.apply(state, (await bot.choose(state, { depth: 9 })).move));
    else for (const move of game.legalMoves(state)) await visit(game.apply(state, move));
  };
  await visit(game.start());
  expect(winners).toEqual(new Set([side, undefined]));
});

test('each refusal has its reason', () => {
  const match = played('1,1');
  expect(match.playText('1,1')).toMatchObject({ code: 'occupied', squares: [at(1, 1)] });
  expect(match.playText('3,0')).toMatchObject({ code: 'off-board' });
  expect(match.playText('1,1-2,2')).toMatchObject({ code: 'marks-stay' });
  expect(match.playText('middle')).toMatchObject({ code: 'bad-notation' });
  expect(played('0,0 1,0 0,1 1,1 0,2').playText('2,2')).toMatchObject({ code: 'game-over' });
});

test('five in a row needs five, does not wrap round the edge, and is shown', () => {
  const five = ticTacToe({ rows: 7, cols: 8, line: 5 });
  const match = played('0,5 6,0 0,6 6,1 0,7 6,2 1,0 6,3 1,1', five);
  expect(five.outcome(match.state)).toBeUndefined();
  match.playText('6,4');
  expect(five.outcome(match.state)).toMatchObject({
    winner: 1,
    message: 'O wins with 5 in a row.',
  });
  expect(five.scene(match.state).squares?.filter(({ shade }) => shade)).toHaveLength(5);
});

test('on a large board the bot blocks an open three', async () => {
  const five = ticTacToe({ rows: 11, cols: 11, line: 5 });
  const { state } = played('5,4 0,0 5,5 0,10 5,6', five);
  const { move } = await alphaBetaBot(five).choose(state, { depth: 2 });
  expect([at(5, 3), at(5, 7)]).toContainEqual(move);
});

test.each([{ rows: 0 }, { cols: 2.5 }, { line: 4 }, { size: 3 }, 3])('%j is refused', (options) => {
  expect(() => ticTacToe(options)).toThrow(expect.objectContaining({ code: 'bad-option' }));
});
