import { expect, test } from 'vitest';
import { at } from '../../src/core/board/position.js';
import { Match } from '../../src/core/game/match.js';
import { draughts, type DraughtsVariant } from '../../src/games/draughts/index.js';
import { played } from './support.js';

type Case = [code: string, variant: DraughtsVariant, fen: string, move: string, message: string];

test.each<Case>([
  [
    'must-capture',
    'english',
    'B:W18:B8,15',
    '8-11',
    'Black must capture: 15x22 takes the man on 18.',
  ],
  ['empty-square', 'english', 'B:W18:B8', '9-13', 'There is no piece on 9.'],
  [
    'not-your-turn',
    'english',
    'B:W18:B8',
    '18-14',
    "It is Black's turn, and the man on 18 is white.",
  ],
  ['not-diagonal', 'english', 'B:W18:B8', '8-16', '8 to 16 is not along a diagonal.'],
  ['occupied', 'english', 'B:W30:B8,11', '8-11', 'There is already a piece on 11.'],
  [
    'too-far',
    'english',
    'B:W30:BK8',
    '8-18',
    '8 to 18 is too far: a king steps one square or jumps two.',
  ],
  [
    'too-far',
    'russian',
    'W:WKa1:Bc3,d4',
    'a1:e5',
    'a1 to e5 jumps the men on c3 and d4 at once, and a jump takes one piece.',
  ],
  ['nothing-to-jump', 'english', 'B:W30:B8', '8-15', 'There is nothing to jump from 8 to 15.'],
  [
    'own-piece',
    'english',
    'B:W30:B8,11',
    '8x15',
    "8 to 15 jumps the man on 11, which is Black's own.",
  ],
  [
    'backward-move',
    'international',
    'W:W28:B1',
    '28-33',
    'Men do not move backwards, as from 28 to 33.',
  ],
  [
    'backward-move',
    'english',
    'B:W11:B15',
    '15x8',
    'Men do not capture backwards, as from 15 to 8.',
  ],
  [
    'incomplete-capture',
    'english',
    'B:W11,18:B8',
    '8x15',
    'The capture cannot stop on 15: 8x22 takes the men on 11 and 18.',
  ],
  [
    'incomplete-capture',
    'russian',
    'W:WKa1:Bb2,g5',
    'a1:c3',
    'White must land where the capture goes on: a1:h4 takes the men on b2 and g5.',
  ],
  [
    'already-captured',
    'english',
    'B:W11,30:BK8',
    '8x15x8',
    '15 to 8 jumps the man on 11 a second time.',
  ],
  [
    'man-takes-king',
    'italian',
    'W:W22:BK18',
    '22x13',
    '22 to 13 jumps the king on 18, and men cannot take kings.',
  ],
  [
    'must-capture-most',
    'brazilian',
    'W:Wa1,h2:Bb2,d4,g3',
    'h2xf4',
    'White must take as many pieces as possible: a1xe5 takes the men on b2 and d4.',
  ],
  [
    'must-capture-with-king',
    'czech',
    'W:Wa1,Kh6:Bb2,g7',
    'a1xc3',
    'White must capture with a king: h6xf8 takes the man on g7.',
  ],
  [
    'must-capture-kings',
    'italian',
    'W:WK22:BK18,19',
    '22x15',
    'White must take as many kings as possible: 22x13 takes the king on 18.',
  ],
  [
    'must-capture-kings',
    'italian',
    'W:WK22:BK18,9,19,K12,10',
    '22x8',
    'White must take a king as early as possible: 22x6 takes the man on 10 and the king on 18.',
  ],
  [
    'ambiguous-move',
    'english',
    'B:W6,7,14,15:B2',
    '2x18',
    'That capture is ambiguous: it could be 2x9x18 or 2x11x18.',
  ],
  [
    'off-board',
    'english',
    'B:W18:B8',
    '8-33',
    'There is no square "33": squares are numbered 1 to 32.',
  ],
  [
    'off-board',
    'russian',
    'W:Wa1:Bh8',
    'a1-a2',
    'There is no square "a2": play is on the dark squares from a1 to h8.',
  ],
  [
    'game-over',
    'english',
    'B:W18:B',
    '8-11',
    'The game is over. White wins: Black has no pieces left.',
  ],
])('%s: %s, %s, %s', (code, variant, position, move, message) => {
  const match = new Match(draughts({ variant, position }));
  expect(match.playText(move)).toMatchObject({ ok: false, code, message });
});

test('a refusal marks the capture that was passed up', () => {
  const refusal = played(draughts(), '11-15 22-18').playText('8-11');
  expect(refusal).toMatchObject({ squares: [at(3, 4), at(4, 3), at(5, 2)] });
});

test.each(['', '11', '11-', 'eleven', '11--15', '11-15 22-18 x', '\u001b[2J', '1-'.repeat(9000)])(
  'unreadable text %# is bad notation',
  (text) => {
    expect(new Match(draughts()).playText(text)).toMatchObject({ code: 'bad-notation' });
  },
);

test.each(['11-15', ' 11 15 ', '11x15', '11 – 15', '11:15!?', 'c3-d4', 'C3D4', 'с3-d4'])(
  '%s is the Old Faithful opening move',
  (text) => {
    expect(new Match(draughts()).playText(text)).toMatchObject({ ok: true, text: '11-15' });
  },
);

test('a capture is written in full only where its ends are ambiguous', () => {
  expect(played(draughts({ position: 'B:W6,14:B2' }), '2x9x18').history[0]?.text).toBe('2x18');
  const ambiguous = draughts({ position: 'B:W6,7,14,15:B2' });
  expect(played(ambiguous, '2x11x18').history[0]?.text).toBe('2x11x18');
});

test('a path may be short, but needs two squares on the board', () => {
  const game = draughts({ position: 'B:W6,14:B2' });
  const from = (...path: [number, number][]) =>
    game.moveFromPath(
      game.start(),
      path.map(([row, col]) => at(row, col)),
    );
  expect(from([0, 3], [4, 3])).toEqual({
    path: [at(0, 3), at(2, 1), at(4, 3)],
    captures: [at(1, 2), at(3, 2)],
  });
  expect(from([0, 3])).toMatchObject({ code: 'bad-arguments' });
  expect(from([0, 3], [-2, 1])).toMatchObject({ code: 'off-board', squares: [at(-2, 1)] });
  expect(from([0, 0], [1, 1])).toMatchObject({ code: 'empty-square' });
  expect(from([0, 3], [1, 3])).toMatchObject({ code: 'not-diagonal' });
});

test('check does not take a move at its word about what it captures', () => {
  const game = draughts();
  const move = { path: [at(2, 5), at(3, 4)], captures: [at(7, 0)] };
  expect(game.check(game.start(), move)).toMatchObject({ code: 'bad-arguments' });
});
