import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  eenvg,
  findOptimalPath,
  GameOverError,
  Hunt,
  NotInLineError,
  NotListedError,
  randomScenario,
  Robot,
  Stalker,
} from '../../src/games/eenvg/index.js';
import { at, GameBoard, Match, OffBoardError } from '../../src/index.js';
import { loadScenario } from '../../src/node/index.js';
import { snapshot } from '../../src/testing/snapshot.js';
import { thrown } from '../support/thrown.js';
import { scenarios, slowFewestRounds, slowGreedy, slowStart } from './slow-hunt.js';

const KNOWN = 'test/fixtures/known-results/eenvg';
const rows = [
  [-2, 5, 5],
  [1, -4, 7],
  [3, 9, 0],
];
const scenario = {
  board: rows,
  moves: [at(0, 2), at(0, 1), at(2, 1)],
  route: [],
  robot: at(0, 0),
  stalker: at(1, 0),
  target: 99,
};

function boardOf(values) {
  const board = new GameBoard<number>(values.length, values.length);
  values.forEach((line, row) => line.forEach((value, col) => board.putPiece(value, at(row, col))));
  return board;
}

function along(game, path) {
  const hunt = new Hunt(game);
  for (const cell of path) hunt.playRound(cell);
  return hunt;
}

describe('Robot', () => {
  test('starts with the worth of her cell, and takes the first of equals', () => {
    const robot = new Robot(boardOf(rows), at(0, 0), scenario.moves);
    expect(robot.score).toBe(-2);
    expect(robot.choices()).toEqual([at(0, 2), at(0, 1)]);
    expect(robot.greedyChoice()).toEqual(at(0, 2));
  });

  test('uses up one entry, empties the cell she leaves and pays for a block', () => {
    const board = boardOf(rows);
    const robot = new Robot(board, at(0, 1), [at(1, 1), at(2, 1), at(1, 1)]);
    robot.moveTo(at(1, 1));
    expect([robot.score, board.getPiece(at(0, 1))]).toEqual([1, 0]);
    expect([...robot.moves]).toEqual([at(2, 1), at(1, 1)]);
    robot.moveTo(at(2, 1));
    robot.moveTo(at(1, 1));
    expect([robot.score, robot.moves.size]).toEqual([10, 0]);
  });

  test('will not let a score become inexact', () => {
    const robot = new Robot(
      boardOf([
        [2 ** 53 - 1, 2],
        [0, 0],
      ]),
      at(0, 0),
      [at(0, 1)],
    );
    expect(thrown(() => robot.moveTo(at(0, 1)))).toMatchObject({ code: 'limit-exceeded' });
  });
});

describe('Stalker', () => {
  test('destroys treasure only as it leaves, spares blocks, and stops when its route ends', () => {
    const board = boardOf(rows);
    const stalker = new Stalker(board, at(0, 1), [at(0, 1), at(1, 1), at(2, 1)]);
    const column = () => [0, 1, 2].map((row) => board.getPiece(at(row, 1)));
    stalker.advance();
    expect(column()).toEqual([5, -4, 9]);
    for (let turn = 0; turn < 4; turn++) stalker.advance();
    expect(column()).toEqual([0, -4, 9]);
    expect(stalker.position).toEqual(at(2, 1));
  });
});

describe('Hunt', () => {
  test.each(readdirSync(KNOWN))('%s gives its known result', (name) => {
    const { fewestRounds: _fewest, ...expected } = JSON.parse(
      readFileSync(`${KNOWN}/${name}/expected.json`, 'utf8'),
    );
    expect(new Hunt(loadScenario(`${KNOWN}/${name}`).scenario).finish()).toEqual(expected);
  });

  test.each([
    [at(3, 0), OffBoardError],
    [at(1, 2), NotListedError],
    [at(2, 1), NotInLineError],
  ])('a move to %o throws and changes nothing', (cell, type) => {
    const hunt = new Hunt(scenario);
    expect(() => hunt.playRound(cell)).toThrow(type);
    expect(hunt.finish()).toEqual(new Hunt(scenario).finish());
    expect(() => hunt.playRound(cell)).toThrow(GameOverError);
  });

  test('her own cell is not in line', () => {
    expect(() =>
      new Hunt({ ...scenario, moves: [at(0, 0), at(0, 1)] }).playRound(at(0, 0)),
    ).toThrow(NotInLineError);
  });

  test.each([
    [{ board: [[1, 2], [3]] }, 'not-square'],
    [
      {
        board: [
          [1, 2],
          [3, 0.5],
        ],
      },
      'not-an-integer',
    ],
    [{ moves: [[0, 1]] }, 'bad-coordinates'],
    [{ route: [at(0, 3)] }, 'off-board'],
    [{ stalker: at(0, 0) }, 'same-start'],
    [{ target: '9' }, 'bad-target'],
  ])('a plain object with %j is %s', (damage, code) => {
    expect(thrown(() => new Hunt({ ...scenario, ...damage }))).toMatchObject({ code });
  });

  const larger = scenarios({ largestSide: 6, longestList: 60, highestTarget: 70 });

  test('the indexed greedy Robot agrees with the obvious one', () => {
    const endings = new Set();
    fc.assert(
      fc.property(larger, (game) => {
        const result = new Hunt(game).finish();
        expect(result).toMatchObject(slowGreedy(game));
        endings.add(result.outcome);
      }),
      { numRuns: 1000 },
    );
    expect(endings.size).toBe(4);
  });

  test('undoing any rounds leaves the game as if they were never played', () => {
    const look = (hunt) =>
      snapshot([hunt.scene(), hunt.robot.moves, hunt.ending, hunt.robot.greedyChoice()]);
    fc.assert(
      fc.property(larger, fc.array(fc.nat(), { minLength: 12 }), (game, picks) => {
        const hunt = new Hunt(game);
        for (const pick of picks) {
          const choices = hunt.robot.choices();
          if (hunt.ending || pick % 3 === 0) hunt.undoRound();
          else hunt.playRound(choices[pick % choices.length]);
          expect(look(hunt)).toBe(look(along(game, hunt.robot.path())));
        }
      }),
    );
  });
});

test('as a game, it refuses with the same codes and saves its scenario', () => {
  const match = new Match(eenvg(scenario));
  expect(match.playText('1,2')).toMatchObject({ code: 'not-listed', squares: [at(1, 2)] });
  expect(match.playText('0 1').ok).toBe(true);
  const saved = JSON.parse(match.save());
  expect(Match.load(eenvg(saved.settings.scenario), saved).state.score).toBe(3);
});

describe('the optimal Robot', () => {
  test.each([['eight-by-eight'], ['stepping-stone']])(
    'needs the known fewest rounds in %s',
    async (name) => {
      const { fewestRounds } = JSON.parse(readFileSync(`${KNOWN}/${name}/expected.json`, 'utf8'));
      const game = loadScenario(`${KNOWN}/${name}`).scenario;
      const { path, proven } = await findOptimalPath(game, { iterations: 1e6 });
      expect([path.length, proven, along(game, path).ending]).toEqual([
        fewestRounds,
        true,
        'target-reached',
      ]);
    },
  );

  test('agrees with exhaustive search', async () => {
    let beatGreedy = 0;
    await fc.assert(
      fc.asyncProperty(
        scenarios({ largestSide: 4, longestList: 8, highestTarget: 16 }),
        async (game) => {
          const fewest = slowFewestRounds(slowStart(game));
          const greedy = slowGreedy(game);
          const { path, solvable, proven } = await findOptimalPath(game, { iterations: 1e6 });
          const expected =
            fewest < Infinity
              ? [true, 'target-reached', fewest]
              : [false, greedy.outcome, greedy.path.length];
          expect([solvable, along(game, path).ending, path.length]).toEqual(expected);
          expect(proven).toBe(true);
          if (solvable && greedy.outcome !== 'target-reached') beatGreedy++;
        },
      ),
      { numRuns: 1500 },
    );
    expect(beatGreedy).toBeGreaterThan(20);
  });

  test('out of budget, gives its best path as not proven', async () => {
    const game = randomScenario(30, 0);
    const { path, solvable, proven } = await findOptimalPath(game, { iterations: 500 });
    expect([solvable, proven, along(game, path).ending]).toEqual([true, false, 'target-reached']);
  });

  test('with no win found in time, does not know and plays the greedy path', async () => {
    const game = loadScenario(`${KNOWN}/eight-by-eight`).scenario;
    const found = await findOptimalPath(game, { iterations: 1 });
    expect(found).toMatchObject({ solvable: null, proven: false, path: slowGreedy(game).path });
  });
});

test('the Robot refuses a board that is not square', () => {
  const board = new GameBoard<number>(1, 9);
  for (let col = 0; col < board.cols; col++) board.putPiece(1, at(0, col));
  expect(thrown(() => new Robot(board, at(0, 0), [at(0, 8)]))).toMatchObject({
    code: 'not-square',
  });
});
