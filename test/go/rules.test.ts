import { describe, expect, test } from 'vitest';
import { go, goBot, pieceAt } from '../../src/games/go/index.js';
import { scoreOf } from '../../src/games/go/score.js';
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
  [FINISHED, 'pass, pass', 'alive D7', 'already-marked', 'D7 is not marked dead', [at(0, 3)]],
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
  const agreed = 'pass, pass, dead B6, dead F2, accept, accept';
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

  test('opens with the dead stones proposed, which may be called dead again', () => {
    const { match, game, scene } = matchOn(FINISHED, 'pass, pass');
    expect(scene().pieces.filter(({ dead }) => dead)).toMatchObject([at(1, 1), at(5, 5)]);
    expect(game.scene(match.state, 0).caption).toBe(
      'Both passed, and the white stone at B6 and the black stone at F2 look dead. Black, touch a group to mark it dead or alive, then accept the count. Or play on.',
    );
    expect(game.scene(match.state, 1).caption).toMatch(
      /look dead\. Black is checking the count\.$/,
    );
    expect(match.playText('dead B6').ok).toBe(true);
    expect(scene().pieces.filter(({ dead }) => dead)).toHaveLength(2);
  });

  test('says who changed what, and keeps its moves out of the numbered ones', () => {
    const { match, game, scene } = matchOn(FINISHED, 'pass, pass, accept, alive B6, accept');
    expect(scene().caption).toMatch(
      /^White marked the white stone at B6 as alive, and accepted\. Black, accept/,
    );
    expect(
      match.history.slice(1).map(({ before, move }) => game.describeMove(before, move)),
    ).toEqual([
      { message: 'White passes.' },
      { message: 'Black accepts the count, with 2 dead stones.', aside: true },
      { message: 'White marks the white stone at B6 as alive.', aside: true },
      { message: 'White disagrees, and counts the white stone at B6 as alive.', aside: true },
    ]);
  });

  test('may be amended once, and is then accepted or played on', () => {
    const { match, play, outcome } = matchOn(FINISHED, 'pass, pass, accept, F2, accept');
    expect(match.playText('F2')).toMatchObject({ code: 'marks-final' });
    play('play on');
    expect(match.state.turn).toBe(0);
    play('A6, pass, pass, accept');
    expect(outcome()).toBeUndefined();
  });

  test('cannot be put off by marking for ever', () => {
    const { match } = matchOn('X. ..', 'pass, pass, A2, A2, A2, A2');
    expect(match.playText('A2')).toMatchObject({ code: 'marks-final' });
  });
});

describe('a true count that is disputed', () => {
  const WALLS = '...XO.. ...XO.. ...XO.. .O.XO.. ...XO.. ...XO.. ...XO..';
  const disputed = (rules, moves) =>
    matchOn(WALLS, `pass, pass, dead B4, accept, play on, ${moves}`, { rules, komi: 0.5 });
  const leadOf = ({ outcome }) => outcome().scores[0] - outcome().scores[1];

  test.each([
    ['japanese', 7.5],
    ['chinese', 6.5],
  ])('under %s still ends %d for Black, however it is settled', (rules, lead) => {
    const settlements = [
      'pass, pass',
      'A4, pass, B5, pass, B3, pass, C4, pass, pass',
      'A4, B5, A5, pass, B6, pass, C5, pass, C4, pass, B3, pass, pass',
      'A1, G1, pass, pass',
    ];
    const leads = settlements.map((moves) => leadOf(disputed(rules, `${moves}, accept, accept`)));
    expect(leads).toEqual(settlements.map(() => lead));
  });

  test('warns before the passes that would leave a dead stone alive', () => {
    const { game, match, play, scene, outcome } = disputed(
      'chinese',
      'pass, pass, accept, play on',
    );
    expect(scene().caption).toContain(
      'If both pass again, the game ends with the white stone at B4 alive.',
    );
    expect(game.labelOf(match.state, 'pass')).toBe('Pass, leaving 1 stone alive');
    play('pass');
    expect(scene().caption).toContain('the game ends with the white stone at B4 alive');
    play('pass');
    expect(outcome().scores).toEqual([7, 22.5]);
  });

  test('never brings back a stone whose owner accepted it as dead', () => {
    const round = 'pass, pass, accept, alive B6, accept, play on';
    const { scene, outcome } = matchOn(FINISHED, `${round}, ${round}, pass, pass`);
    expect(outcome().reason).toBe('score');
    expect(scene().pieces.filter(({ dead }) => dead)).toMatchObject([at(5, 5)]);
  });
});

test.each([
  // Each has one eye, and they share a liberty.
  [
    'a seki',
    '.X.O.OX.. XXXOOOX.. OOOXXXX.. ..OX..... ..OX..... ..OX..... ..OX..... ..OX..... ..OX.....',
    [1, 1],
  ],
  [
    'a seki of larger eyes',
    '..X.O..OX XXXXOOOOX OOOOXXXXX ...OX.... ...OX.... ...OX.... ...OX.... ...OX.... ...OX....',
    [2, 2],
  ],
  ['living groups with a neutral point between', '.X.O. XX.OO .X.O. XX.OO XX.OO', [0, 0]],
  ['a straight four', '....X.O XXXXX.O OOOOOOO ....... ....... ....... .......', [0, 0]],
])('Japanese rules count no eye in a seki: %s', (_name, rows, eyes) => {
  const territoryUnder = (rules) => {
    return scoreOf(matchOn(rows, '', { rules }).match.state, []).tally[0].points;
  };
  const [japanese, chinese] = ['japanese', 'chinese'].map(territoryUnder);
  expect(chinese.map((points, player) => points - japanese[player])).toEqual(eyes);
});

test('a board may be oblong', () => {
  const game = go({ size: 13, rows: 7, handicap: 2 });
  const match = new Match(game);
  expect(['N7', 'A8'].map((text) => match.playText(text).code)).toEqual([undefined, 'off-board']);
  expect(game.scene(match.state)).toMatchObject({ rows: 7, cols: 13 });
  expect(['N7', 'D3', 'K5', 'A1'].map((name) => pieceAt(match.state, name)?.player)).toEqual([
    1,
    0,
    0,
    undefined,
  ]);
  expect(() => pieceAt(match.state, 'A8')).toThrow('no point');
});

test('an ending of your own decides the game, and the bot plays for it', async () => {
  const firstCapture = ({ prisoners }, usual) =>
    prisoners.some(Boolean)
      ? { winner: prisoners.findIndex(Boolean), reason: 'capture', message: 'Taken.' }
      : usual;
  const { game, match, outcome } = matchOn('OX... ..... ..... ..... .....', '', {
    ending: firstCapture,
  });
  match.play((await goBot(game).choose(match.state, { iterations: 400 })).move);
  expect([outcome().reason, game.legalMoves(match.state), match.playText('C3').code]).toEqual([
    'capture',
    [],
    'game-over',
  ]);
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
