import { expect, test } from 'vitest';
import { morris } from '../../src/games/morris/index.js';
import { EMPTY, perft } from '../../src/index.js';
import { notations, played } from './support.js';

const game = morris();
const names = notations(game, game.start());

/** The moving phase, with White to move. */
function position(white, black) {
  const cells = names.map((name) => (white.includes(name) ? 0 : black.includes(name) ? 1 : EMPTY));
  return { ...game.start(), cells, waiting: [0, 0] };
}

test('perft has the known counts', () => {
  const counts = [1, 2, 3, 4].map((depth) => perft(game, game.start(), depth));
  expect(counts).toEqual([24, 552, 12_144, 255_024]);
});

test('a mill takes a man, from outside a mill if there is one', () => {
  const match = played(game, 'a7 a1 b6 d1 d7 g1 xb6 b4 c3 g7');
  expect(notations(game, match.state)).toEqual(['xc3']);
  expect(match.playText('a1')).toMatchObject({ code: 'in-mill' });
  expect(match.playText('e5')).toMatchObject({ code: 'must-take' });
  expect(match.playText('c3')).toMatchObject({ ok: true, text: 'xc3' });
  const allInMills = played(game, 'g4-g7', position('a7 d7 g4 b4', 'a1 d1 g1'));
  expect(notations(game, allInMills.state)).toEqual(['xa1', 'xd1', 'xg1']);
});

test('a man goes to the next point, and flies once only three are left', () => {
  const match = played(game, '', position('a7 d7 g4 b4', 'a1 d1 c3'));
  expect(match.playText('a7-e5')).toMatchObject({
    message: 'The man on a7 cannot go to e5. It can go to a4.',
  });
  expect(match.playText('a1-a4')).toMatchObject({ code: 'not-your-piece' });
  expect(match.playText('a4')).toMatchObject({ code: 'illegal-move' });
  expect(match.playText('a7-a4').ok && match.playText('a1-e5').ok).toBe(true);
});

test.each([
  ['two-men', 0, 'g4-g7 xa1', position('a7 d7 g4 b4', 'a1 d1 c3')],
  ['no-moves', 0, 'd2-d1', position('a4 d7 g4 d2', 'a1 a7 g1 g7')],
  [
    'repetition',
    undefined,
    `a7-a4 g1-g4 ${'a4-a7 g4-g1 a7-a4 g1-g4 '.repeat(2)}`.slice(0, -6),
    position('a7 d6 c3 e5', 'g1 d2 e3 b6'),
  ],
  [
    'no-mills',
    undefined,
    'a7-a4',
    { ...position('a7 d6 c3', 'g1 d2 e3'), seen: [...Array(100).keys()] },
  ],
])('ends by %s', (reason, winner, moves, start) => {
  const outcome = game.outcome(played(game, moves, start).state);
  expect([outcome?.reason, outcome?.winner]).toEqual([reason, winner]);
});
