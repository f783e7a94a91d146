import { expect, test } from 'vitest';
import { reword } from '../../src/core/text/reword.js';

const seated = (...names: string[]) => ({
  seats: names.map((name) => ({ kind: 'person' as const, name })),
});

test.each([
  ['Black moves from 11 to 15 and is crowned.', 'You move from 11 to 15 and are crowned.'],
  ['Black passes. The game goes on and ends soon.', 'You pass. The game goes on and ends soon.'],
  ['Black resigns. White wins.', 'You resign. Casual bot wins.'],
  ['White has no move, so Black wins.', 'Casual bot has no move, so you win.'],
  [
    'Black must capture: 15x22 takes the man on 18.',
    'You must capture: 15x22 takes the man on 18.',
  ],
  ["It is Black's turn.", 'It is your turn.'],
  ['Black: Scores 46 with JOKES.', 'You score 46 with JOKES.'],
  ['White: Scores 46.', 'Casual bot scores 46.'],
  ['White: Passes.', 'Casual bot passes.'],
  ['White: Stones are taken.', 'Casual bot: Stones are taken.'],
  ['White: This wins.', 'Casual bot: This wins.'],
  [
    'Black rolls a 2, lands on 28 and climbs the ladder to 84.',
    'You roll a 2, land on 28 and climb the ladder to 84.',
  ],
  [
    'Black is in check from the queen on b7, and this move does not stop it.',
    'You are in check from the queen on b7, and this move does not stop it.',
  ],
  ["The pawn on a7 is Black's.", 'The pawn on a7 is yours.'],
  ['Black tries, and reaches 100.', 'You try, and reach 100.'],
  [
    'The Black Knight and the black man are in Blackpool.',
    'The Black Knight and the black man are in Blackpool.',
  ],
])('%s', (text, expected) => {
  expect(reword(text, ['Black', 'White'], seated('You', 'Casual bot'))).toBe(expected);
});

test('a mark is not taken for the side that makes it', () => {
  const seats = seated('You', 'Casual bot');
  expect(reword('That square already has an X.', ['X', 'O'], seats)).toBe(
    'That square already has an X.',
  );
  expect(reword('X wins with 3 in a row.', ['X', 'O'], seats)).toBe('You win with 3 in a row.');
});

test("a seat's name is not itself renamed, whatever it holds", () => {
  expect(reword('Black beats White.', ['Black', 'White'], seated('White', '$& <b>'))).toBe(
    'White beats $& <b>.',
  );
});
