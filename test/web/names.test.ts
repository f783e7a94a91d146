import { expect, test } from 'vitest';
import { reword } from '../../src/web/element/names.js';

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
  ['White: Scores 46.', 'Casual bot: Scores 46.'],
  ['Black tries, and reaches 100.', 'You try, and reach 100.'],
  [
    'The Black Knight and the black man are in Blackpool.',
    'The Black Knight and the black man are in Blackpool.',
  ],
])('%s', (text, expected) => {
  expect(reword(text, ['Black', 'White'], seated('You', 'Casual bot'))).toBe(expected);
});

test("a seat's name is not itself renamed, whatever it holds", () => {
  expect(reword('Black beats White.', ['Black', 'White'], seated('White', '$& <b>'))).toBe(
    'White beats $& <b>.',
  );
});
