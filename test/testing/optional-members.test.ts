import { describe, expect, test } from 'vitest';
import chutes from '../../src/games/chutes-and-ladders/index.js';
import { ticTacToe } from '../../src/games/tic-tac-toe/index.js';
import { at, createGame, defineGame, makeGame, perft, Random } from '../../src/index.js';
import { checkGame, ConformanceError } from '../../src/testing/index.js';
import { thrown } from '../support/thrown.js';

const noughts = ticTacToe();
const marksOf = ({ cells }) => cells.map((mark) => 'XO'[mark] ?? '.').join('');
const changed = (changes) => ({ ...noughts, ...changes });
const scored = (changes) =>
  changed({
    outcome: (state) => noughts.outcome(state) && { ...noughts.outcome(state), ...changes },
  });
const DIE = [1, 2, 3].map((move) => ({ move, weight: 1 }));
const rollOf = (seed, turns) => 1 + new Random(seed * 100 + turns).below(3);

/** A race along a track, in which `changes` decides where the steps come from. */
function race(changes, players = 2) {
  return makeGame({
    name: 'race',
    players: ['A', 'B', 'C', 'D', 'E', 'F'].slice(0, players),
    start: () => firstState(players),
    legalMoves: () => ['go'],
    apply: (state, move) => (move === 'go' ? { ...state, isRolling: true } : stepped(state, move)),
    outcome: ({ places, goal }) =>
      Math.max(...places) >= goal
        ? { winner: places.findIndex((place) => place >= goal) }
        : undefined,
    scene: ({ places, goal, shown }) => ({
      rows: players,
      cols: goal + 3,
      pieces: places.map((place, row) => ({ ...at(row, place), type: 'pawn' })),
      dice: shown && [{ value: shown }],
    }),
    ...changes,
  });
}
const firstState = (players = 2) => ({
  places: Array(players).fill(0),
  goal: 9,
  turn: 0,
  turns: 0,
});
const stepped = ({ places, turn, turns, ...rest }, steps) => ({
  ...rest,
  isRolling: false,
  places: places.with(turn, places[turn] + steps),
  turn: (turn + 1) % places.length,
  turns: turns + 1,
});
const diceRace = (changes = {}, players = 2) =>
  race({ chances: ({ isRolling }) => (isRolling ? DIE : undefined), ...changes }, players);
const withDie = (die) => diceRace({ chances: ({ isRolling }) => (isRolling ? die() : undefined) });
const seededRace = (start, changes = {}) =>
  race({
    start: (seed) => ({ ...firstState(), ...start(seed) }),
    apply: (state) => stepped(state, rollOf(state.luck, state.turns)),
    ...changes,
  });

describe('a broken game is caught', () => {
  let calls = 0;
  test.each([
    [
      'has a constant hash',
      changed({ hash: () => 7 }),
      /hash\(\) gives 7 for states that play differently/,
    ],
    [
      'hashes only the first row',
      changed({ hash: (state) => marksOf(state).slice(0, 3) + state.turn }),
      /play differently/,
    ],
    [
      'hashes X and O alike',
      changed({ hash: (state) => marksOf(state).replaceAll('O', 'X') }),
      /play differently/,
    ],
    [
      'leaves the turn out of its hash',
      diceRace({ hash: ({ places }) => places.reduce((sum, place) => sum + place) }),
      /play differently/,
    ],
    ['hashes at random', changed({ hash: () => calls++ }), /hash\(\) gives \d+ and then/],
    ['forgets to return its hash', changed({ hash: () => {} }), /neither a number nor a string/],
    [
      'throws in pathOf',
      changed({ pathOf: (_, move) => move.from.row }),
      /pathOf\(\{"cells":\[[-1,]+\],"turn":0\}, \{"row":\d,"col":\d\}\) threw/,
    ],
    [
      'has a path off the board',
      changed({ pathOf: (_, { row, col }) => [at(row + 1, col)] }),
      /pathOf\(\) leaves the board for 2,\d/,
    ],
    ['gives a square for a path', changed({ pathOf: (_, move) => move }), /no list of squares/],
    [
      'throws in describeMove',
      changed({ describeMove: () => JSON.parse('{') }),
      /describeMove\(.*\) threw/,
    ],
    [
      'describes with a bare string',
      changed({ describeMove: () => 'X moves.' }),
      /no \{ message \}/,
    ],
    [
      'miscounts deep leaves',
      changed({ countLeaves: (state, depth) => perft(noughts, state, Math.min(depth, 3)) }),
      /gives 504 at depth 4, but .* 3024/,
    ],
    [
      'has no public text',
      changed({ publicText: () => undefined }),
      /publicText\(\) gives no text/,
    ],
    [
      'has an illegal button',
      changed({ buttonMoves: () => [at(1, 1)] }),
      /buttonMoves\(\) offers 1,1/,
    ],
    [
      'has a tally that is off',
      scored({ scores: [3, 1], tally: [{ label: 'Marks', points: [3, 2] }] }),
      /tally of O adds up to 2, but the score is 1/,
    ],
    [
      'has a short row in its tally',
      scored({ scores: [3, 0], tally: [{ label: 'Marks', points: [3] }] }),
      /points for each player/,
    ],
    ['has no chances', withDie(() => []), /weights above 0/],
    ['has a weight of 0', withDie(() => [...DIE, { move: 4, weight: 0 }]), /weights above 0/],
    ['lists a roll twice', withDie(() => [...DIE, DIE[0]]), /both written 1/],
    ['rolls inside chances', withDie(() => [DIE[calls++ % 3]]), /two answers for one state/],
    ['rolls for ever', diceRace({ chances: () => DIE }), /never gives a player a turn/],
    [
      'cannot describe a roll',
      diceRace({ describeMove: (_, move) => ({ message: move.toUpperCase() }) }),
      /describeMove\(.*, \d\) threw/,
    ],
    [
      'cannot tell others of a roll',
      diceRace({ publicText: (_, move) => move.toUpperCase() }),
      /publicText\(.*, \d\) threw/,
    ],
    ['rolls from a seed in its state', seededRace((seed) => ({ luck: seed })), /foresee chance/],
    [
      'rolls from a number made from the seed',
      seededRace((seed) => ({ luck: seed % 97 })),
      /foresee chance/,
    ],
    [
      'rolls from the seed that lays out its board',
      seededRace((seed) => ({ luck: seed, goal: 5 + (seed % 60) })),
      /no player can see state\.luck change/,
    ],
    [
      'keeps its rolls in a list',
      seededRace(
        (seed) => ({ list: Array.from({ length: 20 }, (_, turn) => rollOf(seed, turn)) }),
        { apply: (state) => stepped(state, state.list[state.turns]) },
      ),
      /foresee chance/,
    ],
    [
      'shows this roll and hides the next',
      seededRace((seed) => ({ luck: seed % 97, shown: rollOf(seed % 97, 0) }), {
        apply: (state) => ({
          ...stepped(state, state.shown),
          shown: rollOf(state.luck, state.turns + 1),
        }),
      }),
      /foresee chance/,
    ],
    [
      'hides a card but not the seed of its die',
      seededRace((seed) => ({ luck: seed, card: seed % 2 }), {
        view: (state) => ({ ...state, card: undefined }),
        resample: (view, _, random) => ({ ...view, card: random.below(2) }),
      }),
      /foresee chance/,
    ],
  ])('when it %s', (_name, game, complaint) => {
    const error = thrown(() => checkGame(game));
    expect(error).toBeInstanceOf(ConformanceError);
    expect(error.message).toMatch(complaint);
  });
});

describe('a sound game passes', () => {
  const mirrored = (cells) => cells.replace(/(.)(.)(.)/g, '$3$2$1');
  test.each([
    [
      'with one hash for mirror images',
      changed({
        hash: (state) =>
          [marksOf(state), mirrored(marksOf(state))].toSorted((a, b) => a.localeCompare(b))[0],
      }),
    ],
    [
      'with a true count of leaves',
      changed({ countLeaves: (state, depth) => perft(noughts, state, depth) }),
    ],
    [
      'with a tally',
      scored({
        scores: [0.3, 1],
        tally: [
          { label: 'A', points: [0.1, 1] },
          { label: 'B', points: [0.2, 0] },
        ],
      }),
    ],
    [
      'with a roll before the first move',
      diceRace({ start: () => ({ ...firstState(), isRolling: true }) }),
    ],
    [
      'with a seeded board that all can see',
      seededRace((seed) => ({ seed, goal: 5 + (seed % 7) }), {
        apply: (state) => stepped(state, 2),
      }),
    ],
    [
      'with a seed behind its view',
      seededRace((seed) => ({ luck: seed }), {
        view: (state) => ({ ...state, luck: undefined }),
        resample: (view, _, random) => ({ ...view, luck: random.below(1000) }),
      }),
    ],
  ])('%s', (_name, game) => {
    expect(checkGame(game, { games: 8 }).games).toBe(8);
  });

  test('made from a definition, with an option, dice and six players', async () => {
    const definition = defineGame({
      name: 'race',
      title: 'Race',
      options: { players: { type: 'integer', default: 2, min: 1, max: 6 } },
      create: ({ players }) =>
        diceRace({ hash: ({ places, turn }) => `${places.join()} ${turn}` }, players),
    });
    expect(
      checkGame(await createGame(definition, { players: 6 }), { games: 5 }).plies,
    ).toBeGreaterThan(60);
  });
});

test('a wrong call shows the right one', () => {
  expect(() => checkGame(chutes)).toThrow('checkGame(await createGame(definition, options))');
  expect(() => checkGame(noughts, { games: NaN })).toThrow('checkGame(game, { games: 50 })');
  expect(() => checkGame(noughts, 50)).toThrow('The options are an object');
});
