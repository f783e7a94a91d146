import { expect, test } from 'vitest';
import { battleship } from '../../src/games/battleship/index.js';
import { at, Random } from '../../src/index.js';
import { played } from './support.js';

const game = battleship();
const FLEET = 'A1-A5 B1-B4 C1-C3 D1-D3 E1-E2';
const FLEETS = `${FLEET} ${FLEET}`;

test('both place at once, from either end of a ship, and then Red fires', () => {
  const match = played(game);
  expect([game.due!(match.state), game.legalMoves(match.state).length]).toEqual([[0, 1], 120]);
  expect(match.playText('a5 a1', 1)).toMatchObject({ ok: true, text: 'A1-A5' });
  for (const ship of FLEET.split(' ')) match.playText(ship, 0);
  expect(game.due!(match.state)).toEqual([1]);
  for (const ship of FLEET.split(' ').slice(1)) match.playText(ship, 1);
  expect(game.due!(match.state)).toEqual([0]);
});

test.each([
  ['wrong-length', '', 'A1-A4'],
  ['not-straight', '', 'A1-E5'],
  ['overlap', 'A1-A5', 'A2-D2'],
  ['off-board', '', 'A7-A11'],
  ['illegal-move', '', 'B7'],
  ['already-shot', `${FLEETS} B7 B7`, 'B7'],
])('%s', (code, moves, text) => {
  expect(played(game, moves).playText(text)).toMatchObject({ code });
});

test("a shot at one's own sea is refused", () => {
  const match = played(game, FLEETS);
  expect(match.play(game.moveFromPath!(match.state, [at(0, 0)]))).toMatchObject({
    code: 'own-sea',
  });
});

test('a ship is told and shown only once it sinks', () => {
  const { state, history } = played(game, `${FLEETS} E1 J9 E2`);
  const told = history.map(({ before, move }) => game.describeMove!(before, move).message);
  expect(told.slice(-3)).toEqual([
    'Red fires at E1 and hits.',
    'Blue fires at J9 and misses.',
    'Red fires at E2 and sinks the destroyer.',
  ]);
  const ships = (scene) =>
    [scene, scene.areas[0]].map(({ pieces }) => pieces.filter(({ end }) => end).length);
  expect([0, 1, undefined].map((viewer) => ships(game.scene(state, viewer)))).toEqual([
    [5, 1],
    [0, 5],
    [0, 1],
  ]);
});

test('a guess at a fleet fits every shot', () => {
  const { state } = played(game, `${FLEETS} A1 J1 B2 J2 C3 J3 F5 J4 B5 J5`);
  const random = new Random(1);
  for (let guesses = 0; guesses < 50; guesses++) {
    const fleet = game.resample!(game.view!(state, 0), 0, random).fleets[1]!;
    expect(new Set(fleet.flat()).size).toBe(17);
    expect(
      fleet
        .flat()
        .map((cell) => state.cells[cell])
        .filter((peg) => peg >= 0),
    ).toEqual([1, 1, 1]);
  }
});

test('the first to sink all five wins, and then both fleets are shown', () => {
  const shots = 'A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3 D1 D2 D3 E1'.replace(/\w+/g, '$& $&');
  const { state } = played(game, `${FLEETS} ${shots} E2`);
  expect(game.outcome(state)).toMatchObject({
    winner: 0,
    message: "Red wins: Blue's fleet is sunk.",
  });
  expect(game.view!(state, 1)).toEqual(state);
});

test('the last ship ends a turn, so that the first shot has a row of its own', () => {
  const { history } = played(game, FLEET);
  const ends = history.map(({ before, move }) => game.endsTurn!(before, move));
  expect(ends).toEqual([false, false, false, false, true]);
});
