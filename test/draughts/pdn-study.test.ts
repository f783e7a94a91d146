import { describe, expect, test } from 'vitest';
import { draughts, formatPdn, readPdn } from '../../src/games/draughts/index.js';
import { pdnFormat } from '../../src/games/draughts/pdn/record-format.js';
import { onlyGame, played } from './support.js';

const format = (text) => formatPdn(onlyGame(text));
const codes = (text) => onlyGame(text).warnings.map(({ code }) => code);

async function studyOf(text) {
  const reader = await pdnFormat.open({}, undefined);
  return [...reader.read(text)][0].study();
}

describe('a header', () => {
  test('that is unbroken is one game, whichever tag it repeats', () => {
    const game = onlyGame('[Event "a"]\n[White "A"]\n[Event "b"]\n[GameType "21"]\n\n11-15 *');
    expect([game.tags.Event, game.tags.White, game.moves.length]).toEqual(['a; b', 'A', 1]);
    expect([...readPdn('[Event "a"]\n[White "A"]\n\n[Event "b"]\n11-15')]).toHaveLength(2);
  });

  test('with GameType 99 is international only from a position', () => {
    expect(format('[GameType "99"][FEN "W:W31:B12"] 31-27')).toContain('[GameType "20"]');
    expect(onlyGame('[GameType "99"] 31-27').fault.code).toBe('unsupported-variant');
  });

  test.each(['Antidraughts', 'Breakthrough', 'Frysk!'])('of %s is unsupported', (name) => {
    const { fault } = onlyGame(`[GameType "20"]\n[Variant "${name}"]\n32-28`);
    expect(fault).toMatchObject({ code: 'unsupported-variant', line: 2 });
  });

  test('may name an opening after another game', () => {
    expect(onlyGame('[GameType "20"][Variant "Canadian attack"] 32-28').fault).toBeUndefined();
  });
});

describe('a move given by its file and its last square', () => {
  test('is read, and written in full', () => {
    expect(format('[GameType "25"] 1. cd4 fe5 2. d:f6 ge5')).toContain(
      '1. c3-d4 f6-e5 2. d4:f6 g7:e5',
    );
    expect(onlyGame('1. cd4 fg5 2. gh4').moves).toHaveLength(3);
  });

  test('is refused with its cause', () => {
    const { fault } = onlyGame('[GameType "25"] 1. cd4 fe5 2. ab4');
    expect(fault).toMatchObject({ code: 'must-capture', ply: 3 });
  });

  test('is settled by the later moves where two pieces could make it', () => {
    const start = '[GameType "25"][FEN "W:WKc3,Kc5:Bh6"] 1. cd4 hg5';
    expect(format(`${start} 2. c3-b2`)).toContain('1. c5-d4');
    expect(codes(start)).toEqual(['ambiguous-move']);
    expect(format(start)).toContain('1. cd4');
  });
});

test.each(['1. cd fg 2. gh', '1. e4 e5', '1. 11-15 22-18 2. takes'])('%s is not ok', (moves) => {
  expect(onlyGame(`[GameType "21"]\n${moves} *`).fault.code).toBe('bad-notation');
});

test('a guessed variant is not written into a bare position', () => {
  expect(format('[FEN "W:W21:B1"][Result "2-0"]')).toBe('[FEN "W:W21:B1"]\n[Result "2-0"]\n\n*\n');
  expect(format('[FEN "W:W21:B1"] 21-17')).toContain('GameType');
});

test.each([
  ['[GameType "20"][Result "1/2-1/2"]', '1-1'],
  ['[GameType "20"] 32-28 0-1', '0-2'],
  ['[GameType "25"][Result "2-0"]', '1-0'],
  ['[GameType "21"][Result "0-0"]', '0-0'],
  ['[GameType "20"][ResultFormat "Club"][Result "1-0"]', '1-0'],
])('the result of %s is written as %s', (text, result) => {
  expect(format(text)).toContain(`[Result "${result}"]`);
});

test('a result that the board contradicts is a warning', () => {
  const game = '[GameType "20"][FEN "B:W28:B23"] 23x32';
  expect(['2-0', '1-1', '0-2', '*'].map((result) => codes(`${game} ${result}`))).toEqual([
    ['result-contradicted'],
    ['result-contradicted'],
    [],
    [],
  ]);
});

test('a new record has a date, and the result of a resignation', () => {
  const game = draughts();
  const outcome = { winner: 1, reason: 'resignation', message: '' };
  const text = pdnFormat.write(game, played(game, '11-15'), { players: ['A', 'B'], outcome });
  expect(text).toMatch(
    /^\[Date "\d{4}\.\d\d\.\d\d"\]\n\[Black "A"\]\n\[White "B"\]\n\[Result "0-1"\]/,
  );
});

describe('the tree of a game', () => {
  test('is written back with what was added to it', async () => {
    const study = await studyOf('[GameType "21"] {Start} 11x15! 22-18 (22-17 {quiet}) 15-22 *');
    const [first, second] = study.root.mainLine();
    expect([first.glyphs, first.children.map(({ move }) => move)]).toEqual([
      [1],
      ['22-18', '22-17'],
    ]);
    study.play(first, '23-19').comment = 'Old Fourteenth?';
    second.arrows = [
      {
        squares: [
          { row: 5, col: 2 },
          { row: 4, col: 3 },
        ],
        color: 'red',
      },
    ];
    const text = study.format();
    expect(text.replaceAll('\n', ' ')).toContain(
      '{Start} 1. 11-15! 22-18 {[%cal Rc3d4]} (1... 22-17 {quiet}) (1... 23-19 {Old Fourteenth?}) 2. 15x22 *',
    );
    expect((await studyOf(text)).root.mainLine()[1].arrows).toEqual(second.arrows);
  });

  test('keeps a variation that goes on from the last move out of the game', async () => {
    const study = await studyOf('[GameType "21"] 11-15 (22-18 15x22) *');
    expect(study.format()).toContain('1. 11-15 (1... 22-18 2. 15x22) *');
  });

  test('follows a dialect, a new position and play past a draw', async () => {
    const shuffle = '1-5 32-28 5-1 28-32 '.repeat(3);
    for (const text of [
      '[GameType "23,W,8,8,A0,0"] c3-d4 f6-e5 d4xf6',
      `[GameType "21"] 11-15 /FEN "B:WK32:BK1"/ ${shuffle}`,
    ]) {
      const study = await studyOf(text);
      expect(study.root.mainLine().filter((node) => study.stepAt(node).refusal)).toEqual([]);
      expect(study.format()).toBe(format(text));
    }
  });
});
