import { expect, test } from 'vitest';
import {
  CheckerPiece,
  checkers,
  checkersRules,
  playCheckers,
} from '../src/games/checkers/index.js';
import {
  eenvg,
  findOptimalPath,
  Hunt,
  Moves,
  parseScenario,
  randomScenario,
  Robot,
  Stalker,
} from '../src/games/eenvg/index.js';
import { playScrabble, ScrabblePiece, scrabbleRules } from '../src/games/scrabble/index.js';
import { at, GridwrightError } from '../src/index.js';
import { loadScenario } from '../src/node/index.js';

/** As JavaScript would pass it, with no compiler to object. */
const loose = (value?: unknown) => value as never;
const scenario = randomScenario(4, 1);
const { board } = new Hunt(scenario);

test.each<[string, () => unknown]>([
  ['loadScenario(folder)', () => parseScenario(loose('examples/eenvg'))],
  ["parseScenario({ 'board.dat'", () => parseScenario(loose(new Map()))],
  ['{ target: 30 }', () => loadScenario('examples/eenvg', loose(30))],
  ['one integer, not "30"', () => loadScenario('examples/eenvg', { target: loose('30') })],
  ["loadScenario('examples", () => loadScenario(loose())],
  ['const { scenario } =', () => eenvg(loose(loadScenario('examples/eenvg')))],
  ['playRound(at(2, 3))', () => new Hunt(scenario).playRound(loose([1, 2]))],
  ["parseMove(state, '2,3')", () => eenvg(scenario).parseMove(loose('1,2'), loose())],
  ['is a GameBoard, not an array', () => new Robot(loose(scenario.board), at(0, 0), [])],
  ['A cell is { row, col }', () => new Robot(board, at(0, 0), loose([[0, 1]]))],
  ['new Stalker(hunt.board', () => new Stalker(board, at(0, 0), loose())],
  ['new Moves([', () => new Moves(loose(5))],
  ['{ timeMs: 500 }', () => findOptimalPath(scenario, loose(500))],
  ['randomScenario(6, seed)', () => randomScenario(loose({ size: 4 }), 1)],
  ["new CheckerPiece('red'", () => new CheckerPiece(loose())],
  ['undefined is not a tile', () => new ScrabblePiece(loose())],
  ['process.stdout', () => playCheckers('print', loose(console))],
  ['process.stdout', () => playScrabble('print', loose('out.txt'))],
  ["parseMove(state, '2,2-3,3')", () => checkersRules.parseMove(loose('2,2-3,3'), loose())],
  ['{ from: at(2, 2)', () => checkersRules.check(checkersRules.start(), loose('2,2-3,3'))],
  ['{ from: at(2, 2)', () => checkers().check(checkers().start(), loose({ from: [2, 2] }))],
  ['horizontal 7 7 CAT', () => scrabbleRules.parseMove(loose('CAT'), loose())],
  [
    "direction: 'horizontal'",
    () =>
      scrabbleRules.check(
        scrabbleRules.start(),
        loose({ direction: 'across', start: at(1, 1), tiles: 'A' }),
      ),
  ],
])('a slip is answered with %s', async (advice, slip) => {
  const error = await Promise.resolve()
    .then(slip)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GridwrightError);
  expect(error.message).toContain(advice);
});
