import { describe, expect, test } from 'vitest';
import {
  chess,
  chessEngine,
  formatFen,
  formatPgn,
  parseFen,
  pieceAt,
  readPgn,
  uciBot,
} from '../../src/games/chess/index.js';
import { at, Match, perft } from '../../src/index.js';
import { gridwright } from '../support/cli.js';
import { thrown } from '../support/thrown.js';
import { played } from './support.js';

const shuffled = (position, moves = '') => played(moves, { variant: 'chess960', position });
const backRank = ({ state }) => formatFen(state).split(/[/ ]/)[7];

describe('Chess960', () => {
  test('has 960 starts, with the usual numbers', () => {
    const ranks = Array.from({ length: 960 }, (_, number) => backRank(shuffled(String(number))));
    expect([new Set(ranks).size, ranks[0], ranks[518], ranks[959]]).toEqual([
      960,
      'BBQNNRKR',
      'RNBQKBNR',
      'RKRNNQBB',
    ]);
    expect(ranks.filter((rank) => !/R.*K.*R/.test(rank) || !/B(..)*B/.test(rank))).toEqual([]);
    expect(thrown(() => shuffled('960')).code).toBe('bad-position');
  });

  test('starts as the seed says', () => {
    const game = chess({ variant: 'chess960' });
    const [one, again, other] = [1, 1, 2].map((seed) => formatFen(game.start(seed)));
    expect([one === again, one === other]).toEqual([true, false]);
  });

  test.each([
    ['bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9', 326_672],
    ['2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9', 667_366],
  ])('has the published perft in %s', (position, leaves) => {
    const game = chess({ position });
    expect(perft(game, game.start(), 4)).toBe(leaves);
    expect(formatFen(game.start())).toBe(position);
  });

  test.each([
    ['5KR1', 'O-O', '5RK1'],
    ['6KR', 'g1h1', '5RK1'],
    ['RK6', 'O-O-O', '2KR4'],
    ['1K5R', 'b1g1', '5RK1'],
    ['1R2K3', 'e1c1', '2KR4'],
  ])('castles from %s with %s to %s', (before, text, after) => {
    const match = shuffled(`4k3/8/8/8/8/8/8/${before} w KQ`, text);
    expect([backRank(match), match.history[0].text]).toEqual([
      after,
      expect.stringMatching(/^O-O/),
    ]);
    expect(match.state.halfmoves).toBe(1);
  });

  test.each([
    ['RK1N4', 'blocked'],
    ['rRK5', 'castling-in-check'],
  ])('refuses to castle queenside from %s as %s', (rank, code) => {
    const match = shuffled(`4k3/8/8/8/8/8/8/${rank} w Q`);
    expect(match.playText('O-O-O').code).toBe(code);
    const texts = match.rules
      .legalMoves(match.state)
      .map((move) => match.rules.formatMove(match.state, move));
    expect(texts).not.toContain('O-O-O');
  });

  test('is written as PGN and read back', () => {
    const text = formatPgn(
      shuffled('rnbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/RNBBQKRN w KQkq', 'O-O e5 e4 O-O'),
    );
    expect(text).toContain('[Variant "Chess960"]');
    expect([...readPgn(text)]).toMatchObject([{ fault: undefined, details: { plies: 4 } }]);
  });
});

test('castling may be given from the king to its rook, typed or touched', () => {
  const { rules, state } = played('', { position: 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq' });
  expect(rules.parseMove(state, 'e1h1')).toEqual({ from: 'e1', to: 'g1' });
  expect(rules.moveFromPath(state, [at(7, 4), at(7, 0)])).toEqual({ from: 'e1', to: 'c1' });
});

test('a castling right that the pieces rule out is dropped, with a warning', () => {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const state = parseFen('r3k3/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1', { warn });
  expect([formatFen(state).split(' ')[2], warnings]).toEqual([
    'q',
    [expect.stringContaining('"KQk"')],
  ]);
});

describe('an ending of your own', () => {
  const kingOnE4Wins = (state, usual) =>
    pieceAt(state, 'e4')?.type === 'king'
      ? { winner: pieceAt(state, 'e4').player, reason: 'hill', message: 'On the hill.' }
      : usual?.reason === 'insufficient-material'
        ? undefined
        : usual;

  test('decides the outcome, the legal moves and who can still win', () => {
    const match = played('Ke3 Ka7', { position: 'k7/8/8/8/8/8/4K3/8 w', ending: kingOnE4Wins });
    expect(match.rules.canWin(match.state, 0)).toBe(true);
    match.playText('Ke4');
    expect(match.rules.legalMoves(match.state)).toEqual([]);
    expect(match.playText('Ka8')).toMatchObject({ code: 'game-over' });
  });

  test('cannot keep a game going that has no move', () => {
    const { rules, state } = played('f3 e5 g4 Qh4', { ending: () => undefined });
    expect(rules.outcome(state).reason).toBe('checkmate');
  });

  const position = 'k7/p7/8/8/8/8/3pK3/8 w';
  const usual = chess({ position });
  test.each([
    ['as an option', chess({ position, ending: kingOnE4Wins })],
    ['by spreading', { ...usual, outcome: (state) => kingOnE4Wins(state, usual.outcome(state)) }],
  ])('given %s is followed by the engine, and refused by UCI', async (_how, game) => {
    const { move, value } = await chessEngine(game).choose(new Match(game).state, { depth: 3 });
    expect([move.to[1], value]).toEqual(['3', 999_997]);
    expect(thrown(() => uciBot(game, { nextLine() {}, close() {} })).code).toBe(
      'unsupported-variant',
    );
  });

  test('King of the Hill is won in the centre', () => {
    const arena = ['arena', 'examples/king-of-the-hill.js', 'alphabeta', 'random'];
    const lines = gridwright([...arena, '--games', '2', '--depth', '2', '--json']).json();
    expect(lines.at(-1)).toMatchObject({ games: 2, wins: 2 });
  });
});

test('a square that does not exist holds nothing to read', () => {
  expect(pieceAt(chess().start(), 'd8')).toEqual({ player: 1, type: 'queen' });
  expect(thrown(() => pieceAt(chess().start(), 'E9')).code).toBe('off-board');
});

test.each([
  ['nrbqkbrn/pppppppp/8/8/4P3/8/PPPP1PPP/NRBQKBRN b KQkq', 'GBgb'],
  ['1r2k2r/pppppppp/8/8/8/8/PPPPPPPP/1R2K2R w KQkq', 'Kk'],
])('with no variant named, %s has the rights %s', (fen, rights) => {
  expect(formatFen(parseFen(fen)).split(' ')[2]).toBe(rights);
});
