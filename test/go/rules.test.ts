import { describe, expect, test } from 'vitest';
import { go } from '../../src/games/go/index.js';
import { at, Match, perft } from '../../src/index.js';
import { FINISHED, matchOn } from './support.js';

const KO = '.XO. XO.O .XO. ....';
const NO_ROOM = 'X.O. OO.. .... ....';

test('a group with no liberty is captured, even by a stone that had none', () => {
  const { game, match, scene } = matchOn('.OX. OOX. XX.. ....', 'A4');
  const [{ before, move }] = match.history;
  expect(game.describeMove!(before, move).message).toBe('Black plays A4 and captures 3 stones.');
  expect(match.state.prisoners).toEqual([3, 0]);
  expect(scene().pieces.map(({ color }) => color)).not.toContain('white');
});

test.each([
  [KO, '', 'B4', 'occupied', 'B4 already has a black stone.', [at(0, 1)]],
  [KO, 'C3', 'B3', 'ko', 'White cannot retake the ko at B3 at once.', [at(1, 1), at(1, 2)]],
  [KO, '', 'D4', 'suicide', 'The stone would have no liberty', [at(0, 3)]],
  [NO_ROOM, '', 'B4', 'suicide', 'A group of 2 stones', [at(0, 1), at(0, 0)]],
  [KO, '', 'E1', 'off-board', 'columns are A to D and rows are 1 to 4', []],
  [KO, '', 'A0', 'off-board', 'off the board', []],
  [KO, '', 'i3', 'bad-notation', 'no column I', []],
  [KO, '', 'tengen', 'bad-notation', '"tengen" is not a move', []],
  [KO, '', 'accept', 'not-counting', 'after two passes', []],
  [KO, '', 'dead B4', 'not-counting', 'after two passes', [at(0, 1)]],
  [KO, 'pass, pass', 'pass', 'counting', 'Mark dead stones', []],
  [KO, 'pass, pass', 'A1', 'no-stone', 'play on first', [at(3, 0)]],
  [KO, 'pass, pass', 'alive B4', 'already-marked', 'B4 is not marked dead', [at(0, 1)]],
  [KO, 'pass, pass, accept, accept', 'A1', 'game-over', 'The game is over.', []],
])('on %s after "%s", %s is %s', (rows, moves, text, code, message, squares) => {
  const refusal = matchOn(rows, moves).match.playText(text);
  expect(refusal).toMatchObject({ code, message: expect.stringContaining(message), squares });
});

test('a ko may be retaken after an exchange elsewhere', () => {
  expect(matchOn(KO, 'C3, D1, A1, b3').match.state.prisoners).toEqual([1, 1]);
});

test('some rules let a group give itself up, but none a single stone', () => {
  expect(matchOn(NO_ROOM, 'B4', { rules: 'new-zealand' }).match.state.prisoners).toEqual([0, 2]);
  expect(matchOn(KO, '', { rules: 'new-zealand' }).match.playText('D4')).toMatchObject({
    code: 'suicide',
  });
});

describe('a long cycle', () => {
  const [opening, cycle] = ['A1, ', 'B2, B1, A2, A1, B1'];

  test.each(['chinese-ogs', 'aga'])('is barred by the superko of %s', (rules) => {
    const refusal = matchOn('.. ..', opening + cycle, { rules }).match.playText('A1');
    expect(refusal).toMatchObject({ code: 'ko', message: expect.stringContaining('superko') });
  });

  test('is barred where a suicide would close it', () => {
    const { match } = matchOn('.. ..', 'A1, pass, A2, pass, B1, pass', { rules: 'tromp-taylor' });
    expect(match.playText('B2')).toMatchObject({ code: 'ko' });
  });

  test('has no result under simple ko', () => {
    const { outcome } = matchOn('.. ..', `${opening}${cycle}, A1, ${cycle}, A1`);
    expect(outcome()).toEqual({ reason: 'repetition', message: expect.any(String) });
  });
});

describe('the count', () => {
  const agreed = 'pass, pass, dead B6, F2, accept, accept';
  const rowsOf = ({ tally }) =>
    Object.fromEntries(tally.map(({ label, points }) => [label, points]));

  test('by area is living stones, territory and komi', () => {
    const { outcome, scene } = matchOn(FINISHED, agreed);
    expect(rowsOf(outcome()!)).toEqual({
      Territory: [15, 14],
      'Living stones': [10, 10],
      Komi: [0, 7.5],
    });
    expect(outcome()).toMatchObject({
      winner: 1,
      message: 'White wins by 6.5 points, 31.5 to 25.',
    });
    expect(scene().pieces.filter(({ dead }) => dead)).toMatchObject([at(1, 1), at(5, 5)]);
    expect(scene().squares!.filter(({ owner }) => owner === 'black')).toHaveLength(15);
  });

  test('by territory has prisoners in place of stones, and can be drawn', () => {
    const { outcome } = matchOn(FINISHED, agreed, { rules: 'japanese', komi: 1 });
    expect(rowsOf(outcome()!)).toEqual({
      Territory: [15, 14],
      Prisoners: [0, 0],
      'Dead stones': [1, 1],
      Komi: [0, 1],
    });
    expect(outcome()).toMatchObject({ scores: [16, 16], message: 'Drawn, 16 to 16.' });
  });

  test.each([
    ['chinese', 3.5],
    ['aga', 2.5],
    ['new-zealand', 0.5],
  ])('under %s gives White %d for three stones', (rules, score) => {
    const game = go({ size: 9, handicap: 3, rules });
    const match = new Match(game);
    for (const text of ['pass', 'pass', 'accept', 'accept']) match.playText(text);
    expect(game.outcome(match.state)!.scores).toEqual([81, score]);
  });

  test('under Tromp-Taylor takes the board as it stands', () => {
    expect(matchOn(FINISHED, 'pass, pass', { rules: 'tromp-taylor' }).outcome()!.scores).toEqual([
      17, 24.5,
    ]);
  });

  test('may be amended once, and is then accepted or played on', () => {
    const { match, play, outcome } = matchOn(FINISHED, 'pass, pass, B6, accept, F2, accept');
    expect(match.playText('F2')).toMatchObject({ code: 'marks-final' });
    play('play on');
    expect(match.state.turn).toBe(0);
    play('A6, pass, pass, accept');
    expect(outcome()).toBeUndefined();
  });

  test('takes every stone as alive if nobody plays after playing on', () => {
    expect(matchOn(FINISHED, 'pass, pass, B6, play on, pass, pass').outcome()!.scores).toEqual([
      17, 24.5,
    ]);
  });

  test('cannot be put off by marking for ever', () => {
    const { match } = matchOn('X. ..', 'pass, pass, A2, A2, A2, A2');
    expect(match.playText('A2')).toMatchObject({ code: 'marks-final' });
  });
});

test('the first moves on 19 × 19 are each point and a pass', () => {
  expect(perft(go(), go().start(), 1)).toBe(362);
});

test('the editor writes a position that opens as it was set up', () => {
  const { game, scene } = matchOn(KO);
  const again = go({ size: 4, position: game.editor!.position(scene().pieces, 1) });
  expect([again.scene(again.start()).pieces, again.start().turn]).toEqual([scene().pieces, 1]);
});

test.each([
  [{ size: 20 }, 'from 2 to 19'],
  [{ rules: 'martian' }, 'chinese'],
  [{ komi: NaN }, 'komi'],
  [{ size: 8, handicap: 5 }, 'goes up to 4'],
  [{ size: 9, position: 'black K1' }, 'not a point of a 9 × 9 board'],
  [{ position: 'red A1' }, 'neither black nor white'],
  [{ position: 'black A1; white A1' }, 'A1 is named twice'],
  [{ position: 'black A1; white A2 B1' }, 'A1 has no liberty'],
])('%j is refused', (options, message) => {
  expect(() => go(options)).toThrow(message);
});

test.each(['', 'pass, pass'])('an unknown word is no move after "%s"', (moves) => {
  expect(matchOn(KO, moves).match.play('resign')).toMatchObject({ code: 'bad-arguments' });
});

test.each([
  ['chinese', 4],
  ['aga', 3],
  ['tromp-taylor', 0],
])('under %s, the evaluation gives White %d for four handicap stones', (rules, points) => {
  const valueAt = (handicap) => {
    const game = go({ size: 9, rules, handicap, komi: 0, position: 'black C3; white to play' });
    return game.evaluate(game.start());
  };
  expect(valueAt(4) - valueAt(0)).toBe(points);
});
