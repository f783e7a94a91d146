import { expect, test } from 'vitest';
import { withNames } from '../../src/core/text/wording.js';

const seated = (...names) => names.map((name) => ({ name }));

test.each([
  ['Red captures pawns and knights.', ['Red', 'Blue'], 'Player A captures pawns and knights.'],
  ["It is Blue's turn, after Red.", ['Red', 'Blue'], "It is $& <b>'s turn, after Player A."],
  ['X wins. That square has an X.', ['X', 'O'], 'Player A wins. That square has an X.'],
  ['Redouble, Red (2).', ['Red', 'Red (2)'], 'Redouble, $& <b>.'],
])('only the names change in: %s', (text, sides, expected) => {
  expect(withNames(text, sides, seated('Player A', '$& <b>'))).toBe(expected);
});

test("a player may be named after the other's side", () => {
  expect(withNames('Black beats White.', ['Black', 'White'], seated('White', 'Black'))).toBe(
    'White beats Black.',
  );
});
