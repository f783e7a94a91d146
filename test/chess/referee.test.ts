import { expect, test } from 'vitest';
import { at } from '../../src/index.js';
import { namesOf, played, randomMatch } from './support.js';

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq';

// prettier-ignore
test.each([
  ['e4 e5 Nf3 Nc6 Bb5 d6 d4', 'Nxd4', 'pinned', 'c6 e8 b5', 'The knight on c6 is pinned to the king by the bishop on b5.'],
  ['e4 b6 g3 Ba6 Bg2 e6 Nf3 d5', 'O-O', 'castling-in-check', 'f1 a6', 'White cannot castle through f1, which the bishop on a6 attacks.'],
  ['d4 d5 Nf3 Nf6', 'Nd2', 'ambiguous-move', 'f3 b1 d2', 'Two knights can reach d2: write Nbd2 or Nfd2.'],
  ['', 'e3e4', 'empty-square', 'e3', 'There is no piece on e3.'],
  ['', 'e7e5', 'not-your-turn', 'e7', "It is White's turn, and the pawn on e7 is Black's."],
  ['', 'Ng3', 'out-of-reach', 'g1 g3', 'The knight on g1 cannot reach g3: a knight moves two squares one way and one to the side.'],
  ['', 'e5', 'out-of-reach', 'e2 e5', 'The pawn on e2 cannot reach e5'],
  ['', 'Bc4', 'blocked', 'f1 e2', 'The bishop on f1 cannot reach c4: the pawn on e2 is in the way.'],
  ['', 'Nd2', 'own-piece', 'b1 d2', "White's own pawn is there."],
  ['', 'exd3', 'nothing-to-take', 'e2 d3', 'moves diagonally only to take, and d3 is empty.'],
  ['', 'Ncd5', 'no-such-piece', 'd5', 'White has no knight on the c-file.'],
  ['', 'O-O', 'blocked', 'e1 f1', 'White cannot castle kingside: the bishop on f1 is in the way.'],
  ['', 'e9', 'off-board', '', 'There is no square e9'],
  ['', 'Sf3', 'bad-notation', '', '"Sf3" is not a move.'],
  ['', 'e4=Q', 'bad-promotion', 'e2 e4', 'Only a pawn that reaches the last rank'],
  ['e4 e5', 'e5', 'blocked', 'e4 e5', 'a pawn takes only diagonally'],
  ['e4 e5', 'bc4', 'out-of-reach', 'b2 c4', 'A bishop takes a capital B.'],
  ['e4 d5 e5 a6', 'exd6', 'en-passant-expired', 'e5 d5', 'only just after moving two squares'],
  ['e4 d5 Bb5', 'a6', 'in-check', 'e8 b5', 'Black is in check from the bishop on b5, and this move does not stop it.'],
  ['e4 d5 Bb5', 'Kd7', 'into-check', 'd7 b5', 'The king cannot go to d7, which the bishop on b5 attacks.'],
  ['4r1k1/8/8/8/8/5n2/6P1/4K3 w', 'gxf3', 'in-check', 'e1 e8 f3', 'only the king may move'],
  ['4k3/8/8/KPp4r/8/8/8/8 w - c6', 'bxc6', 'pinned', 'b5 a5 h5', 'Taking en passant would expose the king to the rook on h5.'],
  ['4k3/P7/8/8/8/8/8/4K3 w', 'a8=K', 'bad-promotion', 'a7 a8', 'must become a queen'],
  ['4k3/P7/8/8/8/8/8/4K3 w', 'a7a8', 'ambiguous-move', 'a7 a8', 'write a8=B, a8=N, a8=Q+ or a8=R+.'],
  ['4k3/8/8/8/8/8/8/4K2R w', 'O-O', 'castling-lost', 'e1 h1', 'has moved before'],
  ['4k3/7p/8/8/8/8/8/4K2n w', 'O-O', 'castling-lost', 'e1 h1', 'no white rook on h1'],
  ['4k3/8/8/8/8/8/8/5K1R w', 'O-O', 'castling-lost', 'f1 h1', 'the king has moved'],
  ['4r1k1/8/8/8/8/8/8/4K2R w K', 'e1g1', 'castling-in-check', 'e1 e8', 'out of check on e1'],
  ['4k1r1/8/8/8/8/8/8/4K2R w K', 'O-O', 'castling-in-check', 'g1 g8', 'into check on g1'],
  [CASTLES, 'Kg1', 'out-of-reach', 'e1 g1', 'To castle, write O-O.'],
])('after "%s", %s is refused as %s', (setup, text, code, squares, words) => {
  const match = setup.includes('/') ? played('', { position: setup }) : played(setup);
  const refusal = match.playText(text);
  expect([refusal.code, namesOf(refusal.squares)]).toEqual([code, squares]);
  expect(refusal.message).toContain(words);
});

test('a promotion by touch offers the four pieces', () => {
  const { rules, state } = played('', { position: '4k3/P7/8/8/8/8/8/4K3 w' });
  const { choices } = rules.moveFromPath(state, [at(1, 0), at(0, 0)]);
  expect(choices.map(({ label }) => label)).toEqual(['Queen', 'Rook', 'Bishop', 'Knight']);
});

test.each([{ from: 'e2' }, { from: 'e2', to: 'e4', promotion: 'q' }])('%j is no move', (move) => {
  expect(played().play(move).code).toBe('bad-arguments');
});

test('the referee and the generator agree on every pair of squares', () => {
  const names = Array.from({ length: 64 }, (_, index) => namesOf([at(index >> 3, index & 7)]));
  for (const position of [
    undefined,
    CASTLES,
    'r3k2r/1P4P1/8/2pPp3/2PpP3/8/1p4p1/R3K2R w KQkq e6',
  ]) {
    const { rules, history } = randomMatch(7, 60, position);
    for (const { before } of history.filter((_, ply) => ply % 5 === 0)) {
      const accepted = names
        .flatMap((from) =>
          names.flatMap((to) => [
            { from, to },
            { from, to, promotion: 'rook' },
          ]),
        )
        .filter((move) => !rules.check(before, move));
      const legal = rules
        .legalMoves(before)
        .filter(({ promotion = 'rook' }) => promotion === 'rook');
      expect(new Set(accepted)).toEqual(new Set(legal));
    }
  }
});
