import { describe, expect, test } from 'vitest';
import { PERFT_POSITIONS } from '../../bench/chess/positions.js';
import { chess, formatFen, parseFen } from '../../src/games/chess/index.js';
import { at, Match, perft } from '../../src/index.js';
import { thrown } from '../support/thrown.js';
import { played, randomMatch } from './support.js';

const outcomeOf = (match) => match.rules.outcome(match.state);

test.each(PERFT_POSITIONS)('perft of %s', { timeout: 240_000 }, (position, counts) => {
  const leaves = counts.filter((count) => process.env.GRIDWRIGHT_DEEP || count < 5_000_000);
  const game = chess({ position });
  expect(leaves.map((_, index) => perft(game, game.start(), index + 1))).toEqual(leaves);
  expect(perft({ ...game, countLeaves: undefined }, game.start(), 3)).toBe(leaves[2]);
});

describe('a game ends', () => {
  test.each([
    [undefined, 'f3 e5 g4 Qh4', 'checkmate', 1],
    ['7k/8/6K1/8/8/8/8/5Q2 w - - 0 1', 'Qf7', 'stalemate', undefined],
    ['7k/8/6K1/8/8/8/8/5Q2 w - - 99 80', 'Qf8', 'checkmate', 0],
    ['7k/8/6K1/8/8/8/8/5Q2 w - - 98 80', 'Qf2 Kg8', 'move-limit', undefined],
  ])('from %s after %s by %s', (position, moves, reason, winner) => {
    const match = played(moves, { position });
    expect([outcomeOf(match).reason, outcomeOf(match).winner]).toEqual([reason, winner]);
    expect(match.playText('e4')).toMatchObject({ code: 'game-over' });
    match.undo();
    expect(outcomeOf(match)).toBeUndefined();
  });

  test.each([
    ['claimed', 8],
    ['forced', 16],
  ])('by repetition, when draws are %s, after %i plies', (draws, plies) => {
    const match = played('Nf3 Nf6 Ng1 Ng8 '.repeat(plies / 4), { draws });
    expect(outcomeOf(match).reason).toBe('repetition');
  });

  test('at 75 moves when draws must be forced', () => {
    const position = '7k/8/6K1/8/8/8/8/5Q2 w - - 148 80';
    expect(outcomeOf(played('Qf2 Kg8', { position, draws: 'forced' })).reason).toBe('move-limit');
  });

  test.each([
    ['castling', 'e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8', undefined],
    ['en passant', 'e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8', undefined],
    ['a double step that cannot be taken', 'e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1', 'repetition'],
  ])('by repetition only if the rights are the same: %s', (_right, moves, reason) => {
    expect(outcomeOf(played(moves))?.reason).toBe(reason);
  });

  test.each([
    ['8/8', [false, false]],
    ['N7/8', [false, false]],
    ['B1B5/1b6', [false, false]],
    ['B7/b7', [true, true]],
    ['N7/n7', [true, true]],
    ['NN6/8', [true, false]],
    ['BB6/8', [true, false]],
    ['B7/r7', [false, true]],
    ['N7/r7', [true, true]],
    ['N7/q7', [false, true]],
    ['B7/p7', [true, true]],
  ])('for lack of material with %s, where the sides can win: %j', (ranks, canWin) => {
    const game = chess({ position: `7k/8/8/8/${ranks}/7K/8 w - - 0 1` });
    expect([0, 1].map((player) => game.canWin(game.start(), player))).toEqual(canWin);
    expect(game.outcome(game.start())?.reason === 'insufficient-material').toBe(
      !canWin.includes(true),
    );
  });
});

test.each([
  ['by a double step', '7k/8/8/3pP3/4K3/8/8/8 w - d6'],
  ['uncovered by a double step', '2b4k/8/8/3pP3/6K1/8/8/8 w - d6'],
  ['by two rooks', '4r2k/8/8/8/8/8/8/3rK3 w'],
])('a check %s is a possible FEN', (_, fen) => {
  expect(() => parseFen(fen)).not.toThrow();
});

describe('notation', () => {
  test.each(['♗1d3', 'B1d3!', 'B1xd3!?'])('%s is a bishop, and not the square b1', (text) => {
    const position = '4k3/8/8/5B2/8/8/8/1N2KB2 w';
    expect(played(text, { position }).history[0].text).toBe('B1d3');
  });

  test.each([
    ['Nf3', 'g1f3 g1-f3 Ng1f3 nf3 NF3 ♘f3 Nf3!? Ngf3 G1F3 Nxf3+'],
    ['e4', 'e2e4 Pe4 E4 e2–e4'],
  ])('%s may be typed in many ways', (san, ways) => {
    for (const text of ways.split(' ')) expect(played(text).history[0].text).toBe(san);
  });

  test.each([
    ['r3k2r/8/8/8/8/8/8/R3K2R w KQkq', 'e1g1 0-0-0', 'O-O O-O-O'],
    ['4k3/8/8/8/Q6Q/8/8/K6Q b', 'Kf8 h4e4', 'Kf8 Qh4e4'],
    ['4k3/8/8/R7/8/8/8/R3K3 w', 'a1a3', 'R1a3'],
    ['4k3/8/8/8/1b6/8/3N4/4K1N1 w', 'g1f3', 'Nf3'],
    ['1r2k3/P7/8/3pP3/8/8/8/4K3 w - d6', 'ed6e.p. Kd7 a7b8n', 'exd6 Kd7 axb8=N+'],
    ['4k3/P7/4K3/8/8/8/8/8 w', 'a8(Q)', 'a8=Q#'],
  ])('from %s, %s is written %s', (position, moves, written) => {
    expect(
      played(moves, { position })
        .history.map(({ text }) => text)
        .join(' '),
    ).toBe(written);
  });

  test('a move is put in words', () => {
    const { rules, history } = played('e4 a6 e5 d5 exd6 Nc6 dxc7 Nf6 cxd8=R');
    expect(
      [0, 4, 8].map((ply) => rules.describeMove(history[ply].before, history[ply].move).message),
    ).toEqual([
      'White moves the pawn from e2 to e4.',
      'White takes the pawn on d5 with the pawn on e5, en passant.',
      'White takes the queen on d8 with the pawn on c7, and gets a rook. Check.',
    ]);
  });
});

describe('a FEN', () => {
  test('reads back as it was written', () => {
    for (const { after } of randomMatch(1, 200).history) {
      expect(formatFen(parseFen(formatFen(after)))).toBe(formatFen(after));
    }
    expect(formatFen(played('e4 a6 e5 d5').state)).toBe(
      'rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3',
    );
  });

  test.each([
    ['4k3/8/8/8/8/8/4K3 w', 'this one has 7'],
    ['4k3/8/8/9/8/8/8/4K3 w', 'Rank 5, "9", has 9 squares'],
    ['4k3/8/8/7X/8/8/8/4K3 w', 'Rank 5 has "X"'],
    ['8/8/8/8/8/8/8/4K3 w', 'Black has no king'],
    ['4k3/8/8/8/8/8/8/K3K3 w', 'White has 2 kings'],
    ['4k2P/8/8/8/8/8/8/4K3 w', 'a pawn on h8'],
    ['4k3/8/8/8/8/P7/PPPPPPPP/4K3 w', 'White has 9 pawns'],
    ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w', '8 pawns and 1 promoted piece'],
    ['4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w', '8 pawns and 1 promoted piece'],
    ['4r2k/8/8/4K3/8/8/8/4r3 w', 'No move can put White in check'],
    ['7k/8/8/3pP3/8/8/8/r3K3 w - d6', 'can just have passed'],
    ['8/8/8/8/8/8/4k3/4K3 w', 'next to each other'],
    ['4k3/8/8/8/8/8/4R3/4K3 w', 'Black is in check from the rook on e2'],
    ['4k3/8/8/8/8/3n1n2/8/4K3 w', 'No move can put White in check'],
    ['4k3/8/8/8/8/8/8/4K3 x', 'w or b'],
    ['4k3/8/8/8/8/8/8/4K3 w 7', 'some of KQkq'],
    ['4k3/8/8/8/8/8/8/4K3 w - e6', 'can just have passed'],
    ['4k3/8/8/8/8/8/8/4K3 w - - -1 1', 'count of plies'],
    ['4k3/8/8/8/8/8/8/4K3 w - - 0 1 more', 'six fields'],
  ])('%s is impossible: %s', (fen, words) => {
    expect(thrown(() => parseFen(fen))).toMatchObject({
      code: 'bad-position',
      message: expect.stringContaining(words),
    });
  });

  test.each(['4k3/8/8/8/8/8/8/4K3[Qn] w - - 0 1', '4k3/8/8/8/8/8/8/4K3 w - - 3+3 0 1'])(
    '%s is of another game',
    (fen) => {
      expect(thrown(() => parseFen(fen)).code).toBe('unsupported-variant');
    },
  );

  test('is made from the pieces on a scene', () => {
    const { rules, state } = played('e4 e5 Ke2');
    expect(rules.editor.position(rules.scene(state).pieces, 1)).toBe(
      'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPPKPPP/RNBQ1BNR b kq - 0 1',
    );
  });
});

test('the scene shows what has been won, and a check', () => {
  const { rules, state } = played('e4 d5 exd5 a6 Bb5');
  const { panels, pieces, pictures } = rules.scene(state);
  expect(panels).toMatchObject([
    { pieces: [{ type: 'pawn', color: 'black' }] },
    { note: 'in check', pieces: [] },
  ]);
  expect(pieces[0]).toMatchObject({ ...at(0, 0), type: 'rook', color: 'black', symbol: 'r' });
  expect(pieces.filter(({ type }) => !pictures[type])).toEqual([]);
});

test('the scene marks a checkmated king', () => {
  const { rules, state } = played('f3 e5 g4 Qh4');
  expect(rules.scene(state).annotations).toEqual([
    { ...at(7, 4), shape: 'danger', description: 'checkmated' },
  ]);
});

test.each([
  ['4k3/P6p/8/8/8/8/8/4K3 w', 'a8=Q', [[], []]],
  ['r3k3/1P5p/8/8/8/8/8/R3K3 w', 'bxa8=Q', [['rook'], []]],
  ['r3k3/1P5p/8/8/8/8/8/R3K3 w', 'b8=Q Rxb8', [[], ['queen']]],
])('from %s after %s, the taken pieces are %j', (position, moves, taken) => {
  const { rules, state } = played(moves, { position });
  expect(rules.scene(state).panels.map(({ pieces }) => pieces.map(({ type }) => type))).toEqual(
    taken,
  );
});

test.each([
  ['a wall of pawns', '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w', true],
  ['a wall with gaps that no king may enter', '4k3/8/8/1p2p2p/1P2P2P/8/8/4K3 w', true],
  ['bishops that can hit nothing', '2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w', true],
  ['a bishop that can take a pawn', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/3BK3 w', false],
  ['a way round', '4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w', false],
  ['a king behind the wall', '4k3/8/K7/p1p1p1p1/P1P1P1P1/8/8/8 w', false],
  ['a pawn that can move', '4k3/p7/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w', false],
  ['pawns that can take', '4k3/8/8/ppp1p1p1/PPP1P1P1/8/8/4K3 w', false],
  ['a pawn to take en passant', '4k3/8/1p6/pP1p1p1p/P2P1P1P/8/8/4K3 w - a6', false],
  ['that chance gone', '4k3/8/1p6/pP1p1p1p/P2P1P1P/8/8/4K3 w', true],
])('with %s, %s is dead: %s', (_name, position, isDead) => {
  const game = chess({ position });
  expect(game.outcome(game.start())?.reason).toBe(isDead ? 'dead-position' : undefined);
  expect(game.canWin(game.start(), 0)).toBe(!isDead);
});

test('a save of version 1 that went on past locked pawns ends as it did', () => {
  const save = {
    format: 'gridwright-match',
    version: 1,
    game: 'chess',
    settings: { position: '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1' },
    seed: 0,
    moves: ['Kd2', 'Kd7', 'Ke1', 'Ke8', 'Kd2', 'Kd7', 'Ke1', 'Ke8'],
    undone: [],
  };
  const game = chess(save.settings);
  expect(outcomeOf(Match.load(game, JSON.stringify(save))).reason).toBe('repetition');
});
