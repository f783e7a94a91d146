/** What a JavaScript caller is likely to get wrong, in the parts that every game shares. */
import { expect, test } from 'vitest';
import connectFour from '../examples/connect-four.js';
import { alphaBetaBot, eloInterval, mctsBot, playGame, randomBot } from '../src/bots/index.js';
import { checkers, checkersRules } from '../src/games/checkers/index.js';
import { draughts } from '../src/games/draughts/index.js';
import {
  createGame,
  drawScene,
  GameBoard,
  GridwrightError,
  makeGame,
  Match,
  parseSavedMatch,
  perft,
  Random,
  runScript,
  Session,
} from '../src/index.js';

const game = checkers();
const match = new Match(draughts());

const slips: (() => unknown)[] = [
  () => match.play('11-15'),
  () => match.play(),
  () => match.playText({ path: [] }),
  () => match.save('file.json'),
  () => new Match(draughts),
  () => new Match('draughts'),
  () => new Match(Promise.resolve(game)),
  () => new Match(game, 7),
  () => Match.load(game),
  () => Match.load(match.save(), game),
  () => parseSavedMatch(new ArrayBuffer(2)),
  () => perft(game, 3),
  () => perft(game, match, 3),
  () => drawScene(match.state),
  () => [...runScript(checkers, 'print')],
  () => [...runScript(checkersRules, [1, 2])],
  () => new Random(1).below(1e300),
  () => new Random(1).pick(new Set([1])),
  () => new Random(1).shuffled(5),
  () => new GameBoard(3, 3).pieceAt(1, 2),
  () => new GameBoard(3, 3).putPiece('x'),
  () => new GameBoard(3, 3).print('Title'),
  () => mctsBot(checkers),
  () => randomBot(),
  () => randomBot(game).choose(),
  () => alphaBetaBot(game).choose(new Match(game)),
  () => alphaBetaBot(game).choose(game.start(), 500),
  () => alphaBetaBot(game).choose(game.start(), { timeMs: NaN }),
  () => mctsBot(game).choose(game.start(), { timeMs: '500' }),
  () => playGame(game, randomBot(game), randomBot(game)),
  () => playGame(game, [randomBot(game), randomBot(game)], { budget: { timeMs: NaN } }),
  () => eloInterval(6, 1, 3),
  () => makeGame({ name: 'half' }),
  () => createGame(game),
  () => new Session(game, { seats: ['person', 'bot'] }),
  () => new Session(game, { clock: { initialMs: '5' } }),
  () => new Session(game).start().playText('2,2-3,3'),
  () => new Session(game).start().act(0, 'resign'),
  () => new Session(game).start().act(0, { type: 'text' }),
  () => new Session(game).start().act(0, { type: 'path', squares: [] }),
  () => new Session(game).setSeat(2, { kind: 'person' }),
  () => new Session(game).view('Black'),
  () => new Session(game).end('draw'),
  () => new Session(game, { match: match.save() }),
];

test.each(slips.map((slip) => [String(slip).replaceAll(/\(0,|__vi\w+\./g, ''), slip] as const))(
  '%s is explained',
  async (_call, slip) => {
    await expect(async () => slip()).rejects.toBeInstanceOf(GridwrightError);
  },
);

test('a slip shows the right call', () => {
  expect(() => match.play('11-15')).toThrow(/not "11-15"\. Write: .*match\.playText\('11-15'\)/);
});

test('a number passes for the notation that it prints as', () => {
  expect(new Match(connectFour).playText(3)).toMatchObject({ ok: true, move: 3 });
});
