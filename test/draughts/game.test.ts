import { describe, expect, test } from 'vitest';
import { samePosition } from '../../src/core/board/position.js';
import { Match } from '../../src/core/game/match.js';
import { perft } from '../../src/core/game/perft.js';
import { Random } from '../../src/core/game/random.js';
import {
  draughts,
  formatFen,
  parseFen,
  type DraughtsState,
  type DraughtsVariant,
} from '../../src/games/draughts/index.js';
import { played, randomMatch, VARIANTS } from './support.js';

describe('endings', () => {
  test('a side that is blocked has lost', () => {
    const game = draughts({ position: 'W:W5:B1' });
    const message = 'Black wins: White has no move left.';
    expect(game.outcome(game.start())).toEqual({ winner: 0, reason: 'no-moves', message });
  });

  test('the third time a position comes up ends the game, though not perft', () => {
    const game = draughts({ position: 'B:WK32:BK1' });
    const match = played(game, '1-5 32-28 5-1 28-32 1-5 32-28 5-1');
    expect(game.outcome(match.state)).toBeUndefined();
    match.playText('28-32');
    expect(game.outcome(match.state)?.reason).toBe('repetition');
    expect(game.legalMoves(match.state)).toEqual([]);
    expect(match.playText('1-5')).toMatchObject({ code: 'game-over' });
    expect(perft(game, match.state, 1)).toBe(2);
    expect(game.hash(match.state)).not.toBe(game.hash(game.start()));
  });

  /** Plays to the end with no capture, no repetition, and no man moved but at the plies given. */
  function drift(variant: DraughtsVariant, position: string, manMoves: Record<number, string>) {
    const game = draughts({ variant, position });
    const random = new Random(1);
    const seen = new Set<string>();
    const from = (state: DraughtsState, ply: number): [number, string] | undefined => {
      const outcome = game.outcome(state);
      if (outcome) return [ply, outcome.message];
      if (seen.has(formatFen(state))) return undefined;
      seen.add(formatFen(state));
      const kings = game.scene(state).pieces.filter(({ type }) => type === 'king');
      for (const move of random.shuffled(game.legalMoves(state))) {
        const fits = manMoves[ply]
          ? game.formatMove(state, move) === manMoves[ply]
          : move.captures.length === 0 && kings.some((king) => samePosition(king, move.path[0]!));
        const end = fits ? from(game.apply(state, move), ply + 1) : undefined;
        if (end) return end;
      }
      return undefined;
    };
    return from(game.start(), 0);
  }

  test.each<[DraughtsVariant, string, Record<number, string>, number, string]>([
    ['english', 'B:WK32,K29:BK1,K2', {}, 80, '40 moves each with no capture and no man moved'],
    [
      'english',
      'B:WK32,K29:BK1,K2,12',
      { 4: '12-16' },
      85,
      '40 moves each with no capture and no man moved',
    ],
    [
      'international',
      'W:WK47,K49:BK2,K4',
      {},
      50,
      '25 moves each with no capture and no man moved',
    ],
    [
      'international',
      'W:WK47,K49,45:BK2',
      { 0: '45-40' },
      32,
      '16 moves each with three pieces against a lone king',
    ],
    [
      'international',
      'W:WK47,45:BK2',
      { 0: '45-40' },
      10,
      '5 moves each with one or two pieces against a lone king',
    ],
    ['russian', 'W:WKc1,Ke1:BKb8,Kd8', {}, 30, '15 moves each with no capture and no man moved'],
    [
      'russian',
      'W:WKc1,Ke1,Kg1,a3:BKb8',
      { 0: 'a3-b4' },
      30,
      '15 moves each with three or more kings against a lone king',
    ],
  ])('%s from %s is drawn by the count', (variant, position, manMoves, plies, rule) => {
    expect(drift(variant, position, manMoves)).toEqual([plies, `Drawn after ${rule}.`]);
  });

  test.each([
    ['W:WKa3,h2:BKd8,a7', 60, '30 moves each with 4 or 5 pieces'],
    ['W:WKa3,h2,g1:BKd8,a7,h8', 120, '60 moves each with 6 or 7 pieces'],
  ])('moving a man does not put off the Russian draw from %s', (position, plies, rule) => {
    const manMoves = { 0: 'h2-g3', 25: 'a7-b6', 50: 'g3-h4', 75: 'h8-g7', 100: 'g1-h2' };
    expect(drift('russian', position, manMoves)).toEqual([plies, expect.stringContaining(rule)]);
  });
});

describe('FEN', () => {
  test.each<[DraughtsVariant, string, string]>([
    ['english', 'B:W21-32:B1-12', formatFen(draughts().start())],
    ['english', ' w : bK3 , 01 : wk29-30. ', 'W:WK29,K30:B1,K3'],
    ['english', '[FEN "?:W29:B4:H0:F1"]', 'B:W29:B4'],
    ['english', 'W::.', 'W:W:B'],
    ['international', 'B:W50:B', 'B:W50:B'],
    ['russian', 'W:W29,K32:B1', 'W:Wa1,Kg1:Bb8'],
  ])('%s reads %s', (variant, fen, standard) => {
    expect(formatFen(parseFen(fen, variant))).toBe(standard);
  });

  test.each([
    ['', 'starts with the side to move'],
    ['R:W1:B2', 'starts with the side to move'],
    ['W', 'lists no pieces'],
    ['W:W5:B5', 'names square 5 twice'],
    ['W:W33:B1', '"33", which is not a square'],
    ['W:W1-99999999999:B', 'which is not a square'],
    ['W:W9-5:B1', 'runs backwards'],
    ['W:W9:W10', 'lists White twice'],
    ['W:21,22:B1', 'starts with W or B'],
  ])('%s is refused', (fen, cause) => {
    const error = { code: 'bad-position', message: expect.stringContaining(cause) };
    expect(() => parseFen(fen)).toThrow(expect.objectContaining(error));
  });

  test.each(VARIANTS)('%s positions survive a round trip', (variant) => {
    const game = draughts({ variant });
    const { state } = randomMatch(game, 3, 45);
    expect(game.scene(parseFen(formatFen(state), variant))).toEqual(game.scene(state));
  });
});

test.each<[DraughtsVariant, string, number, number, string]>([
  ['english', '1', 0, 1, 'Black'],
  ['pool', '32', 7, 6, 'Black'],
  ['international', '46', 9, 0, 'White'],
  ['italian', '1', 0, 0, 'White'],
  ['spanish', '1', 7, 7, 'White'],
  ['russian', 'a1', 7, 0, 'White'],
])('in %s, square %s is at (%i,%i) and %s begins', (variant, name, row, col, first) => {
  const game = draughts({ variant });
  const square = game.scene(game.start()).squares?.find((one) => one.name === name);
  expect(square).toMatchObject({ row, col, shade: 'dark' });
  expect(game.players[game.turn(game.start())]).toBe(first);
});

test('an unknown variant is refused with the choices', () => {
  expect(() => draughts({ variant: 'turkish' as DraughtsVariant })).toThrow(/"turkish".*czech/);
});

test('a move is described in words and in figures', () => {
  const game = draughts({ position: 'B:W18,K26:B15' });
  expect(game.describeMove(game.start(), game.legalMoves(game.start())[0]!)).toEqual({
    message: 'Black takes the man on 18 and the king on 26, and gets a king.',
    details: { from: '15', to: '31', captures: ['18', '26'] },
  });
});

test('states are plain data, and a saved match resumes from its own settings', () => {
  const game = draughts({ variant: 'pool', position: 'B:W21-28:B5-12' });
  const match = randomMatch(game, 1, 20);
  const copy = JSON.parse(JSON.stringify(match.state));
  expect(game.legalMoves(copy)).toEqual(game.legalMoves(match.state));
  expect(Match.load(draughts(game.settings), match.save()).state).toEqual(match.state);
});
