import { describe, expect, test } from 'vitest';
import { limits } from '../../src/core/limits.js';
import { draughts, formatFen, formatPdn, readPdn } from '../../src/games/draughts/index.js';
import { mainLine, onlyGame, randomMatch, VARIANTS, warningCodes } from './support.js';

const OPENING = '11-15 22-18 15x22 25x18';
const FORK = '[FEN "B:W6,7,14,15,32:B2,4"]';
const verdicts = (text: string) => [...readPdn(text)].map(({ fault }) => fault?.code ?? 'ok');

describe('moves', () => {
  test.each([
    '1. 11-15 22-18 2. 15x22 25x18 *',
    '1.11-15 22-18 2.15x22 25x18',
    '11x15 22:18 15-22 25-18 1-0',
    '01. 11- 15 1. ... 22 - 18 2... 15 x 22 25X18 1/2-1/2',
    '1 11–15, 22–18; 2 15×22 25×18. ½-½',
    '1. c3-d4 f6e5 2. d4:f6 g7xe5 2-0',
    '1.\t11-15!?\u00a022-18(!) $12\r\n2.\r15x22 {a\n\nb} % c\n25x18 0 - 1',
  ])('reads %j', (text) => {
    const game = onlyGame(`[Variant "American/English"]\n${text}`);
    expect([mainLine(game), game.fault, game.warnings]).toEqual([OPENING, undefined, []]);
  });

  test('1-1 is a result, but 1-18 and 1x1 are moves', () => {
    const game = onlyGame('[GameType "20"][FEN "W:WK1:B45"] 1-18 45-50 1-1');
    expect([mainLine(game), game.result]).toEqual(['1-18 45-50', '1-1']);
    expect(onlyGame('[GameType "20"][FEN "W:WK1:B45"] 1x1').fault?.ply).toBe(1);
  });

  test('a score that looks like a move is the result if the tag says so', () => {
    const game = onlyGame('[Result "4-6"] 1. 32-28 19-23 4-6');
    expect([game.moves.length, game.result, game.fault]).toEqual([2, '4-6', undefined]);
  });

  test('hops written as moves of their own are joined', () => {
    const game = onlyGame('[FEN "B:W6,14,32:B2"] 1. 2x9 9x18 2. 32-28');
    expect([mainLine(game), warningCodes(game)]).toEqual(['2x18 32-28', ['split-capture']]);
  });

  test('later moves settle a short capture', () => {
    expect(mainLine(onlyGame(`${FORK} 2x18 32-28 4-8 7-3`))).toMatch(/^2x9x18 /);
    expect(mainLine(onlyGame(`${FORK} 2x18 32-28 4-8 6-1`))).toMatch(/^2x11x18 /);
  });

  test('a short capture that nothing settles is legal either way, and says so', () => {
    const game = onlyGame(`${FORK} 2x18 32-28`);
    expect([game.fault, warningCodes(game)]).toEqual([undefined, ['ambiguous-move']]);
    expect(formatPdn(game)).toContain('1. 2x18 32-28');
  });

  test('only so many meanings are followed', () => {
    const lattice = '1,2,5,6,9,11,13,15-18,20,24,27-29,31,33,35,36,38-42,45,49,50';
    const { fault } = onlyGame(`[GameType "20"][FEN "W:WK19:B${lattice}"] 19x46 1-7`);
    const message = expect.stringContaining('or 24 more');
    expect(fault).toMatchObject({ code: 'ambiguous-move', ply: 1, message });
  });

  test('play may go on past a draw', () => {
    const game = onlyGame(`[FEN "B:WK32:BK1"] ${'1-5 32-28 5-1 28-32 '.repeat(30)}`);
    expect([game.moves.length, game.fault]).toEqual([120, undefined]);
  });

  test('the first move shows whose turn a FEN leaves open', () => {
    expect(formatFen(onlyGame('[FEN "?:W29:B4"] 29-25').start!)).toBe('W:W29:B4');
  });

  test('a setup starts afresh in mid-game', () => {
    expect(verdicts('11-15 /FEN "W:W18:B14"/ 18x9 *\n11-15 /FEN "W:W99"/ *')).toEqual([
      'ok',
      'bad-position',
    ]);
  });
});

describe('tags', () => {
  test.each([
    [String.raw`[event "a \"b\" c\\"] [WHITE   "d"]`, { Event: 'a "b" c\\', White: 'd' }],
    ['[Event "the "Dyke" [sic]"]', { Event: 'the "Dyke" [sic]' }],
    ['[Event “curly”]', { Event: 'curly' }],
    [String.raw`[Site "C:\games\"]`, { Site: 'C:\\games\\' }],
    ['[Round 3]', { Round: '3' }],
    ['[Round "3"', { Round: '3' }],
    ['[Белые "Иванов"]\n\n[constructor "x"]', { Белые: 'Иванов', Constructor: 'x' }],
    ['[Event "a"]\n[Note "b"]\n[Note "c"]', { Event: 'a', Note: 'b; c' }],
  ])('reads %s', (text, tags) => {
    expect(onlyGame(`${text}\n11-15`).tags).toEqual(tags);
  });

  test('text in a code page is guessed, or read as told', () => {
    const bytes = (...name: number[]) =>
      Buffer.concat([Buffer.from('[White "'), Buffer.from(name), Buffer.from('"] *')]);
    expect(onlyGame(bytes(0xc1, 0xe5, 0xeb, 0xfb, 0xe5)).tags.White).toBe('Белые');
    expect(onlyGame(bytes(0x81), { encoding: 'cp866' }).tags.White).toBe('Б');
  });
});

describe('oddities that are read with a warning', () => {
  test.each([
    ['stray-text', '11-15 22-18Whiteresigned.', 2],
    ['stray-text', 'Club games, 2024-01-05 at 12:30\n\n[Event "a"] 11-15', 1],
    ['stray-text', '[Event "a"] 1. - - 2. - - 1-0', 0],
    ['stray-text', '11-15 1-0\n\nEnd of file', 1],
    ['bad-variation', '11-15 22-18 (22-17 (22-15)) 15x22', 3],
    ['uncrowned-man', '[FEN "W:W1,29:B12"] 29-25', 1],
    ['result-mismatch', '[Result "0-1"] 11-15 1-0', 1],
  ])('%s in %j', (code, text, plies) => {
    const game = onlyGame(text);
    expect([warningCodes(game), game.moves.length, game.fault]).toEqual([[code], plies, undefined]);
  });

  test.each([
    '11-15 { outer { inner } outer } 22-18',
    '11-15 { a lone { brace } 22-18',
    '11-15 { quoting\n[Event "a"]\n} 22-18',
    '11-15 (9-14 1-0) (22-17 15-19) 22-18',
    '11-15* 22-18 1-0 {resigned}\n{the end}',
    '[Result "1 : 0"] 11-15 22-18 2-0',
    '[Result "0.5-0.5"] 11-15 22-18 0.5-0.5',
    '# notes\n[Result "2-0"] 11-15 22-18 1-0',
  ])('and %j needs none', (text) => {
    const game = onlyGame(text);
    expect([mainLine(game), warningCodes(game)]).toEqual(['11-15 22-18', []]);
  });
});

describe('text between games is no game, and is kept', () => {
  const game = `[Event "a"]\n${OPENING} 1-0`;
  const read = (text: string) =>
    [...readPdn(text)].map((found) => [mainLine(found), formatPdn(found).match(/\{.*\}/)?.[0]]);

  test.each([
    '1. Open championship',
    '12.03.2024 Club night',
    '2.',
    '***** Club games *****',
    '*',
    '(c) 2020 The club',
  ])('%j above the tags', (title) => {
    const titled = [OPENING, `{${title}}`];
    expect(read(`${title}\n${game}\n${title}\n${game}`)).toEqual([titled, titled]);
  });

  test.each(['*', '(time)', '(1.20/1.45)', 'White lost on time at move 2.'])(
    '%j after the result',
    (remark) => {
      expect(read(`${game} ${remark}\n${game}`)).toEqual([
        [OPENING, `{${remark}}`],
        [OPENING, undefined],
      ]);
    },
  );
});

describe('a bad game is refused with its place, and the next is still read', () => {
  test.each([
    ['1. 11-15 22-18\n2. 8-11 *', { code: 'must-capture', ply: 3, line: 3, column: 4 }],
    ['1. 11-15 22-1B *', { code: 'not-diagonal', ply: 2, line: 2, column: 10 }],
    ['1. 11-15 22-188 *', { code: 'off-board', ply: 2, line: 2, column: 10 }],
    [`1. ${'1-'.repeat(300)}`, { code: 'bad-notation', ply: 1 }],
    ['1. 11-15 22-\n', { code: 'bad-notation', ply: 2 }],
    ['1. 11-15 {never closed', { code: 'unclosed-comment', line: 2, column: 10 }],
    ['1. 11-15 (9-14 22-18 *', { code: 'unclosed-variation', line: 2, column: 10 }],
    ['[White "open]\n11-15', { code: 'unclosed-tag', line: 2 }],
    ['[FEN "W:W5:B5"]', { code: 'bad-position', line: 2 }],
    [
      '[GameType "30"] a3-a4',
      { code: 'unsupported-variant', message: 'Turkish draughts (GameType 30) is not supported.' },
    ],
    ['[GameType "20,W,12,12,N2,0"]', { code: 'unsupported-variant', line: 2 }],
    ['[Variant "Frisian"] 32-28', { code: 'unsupported-variant', line: 2 }],
  ])('%j', (text, fault) => {
    const source = `[Event "bad"]\n${text}`.trim();
    const [bad, good, ...rest] = readPdn(`${source}\n\n[Event "good"]\n${OPENING} {fine} *`);
    expect(bad?.fault).toMatchObject(fault);
    expect(formatPdn(bad!)).toBe(`${source}\n`);
    expect([good?.tags, mainLine(good!), rest]).toEqual([{ Event: 'good' }, OPENING, []]);
  });

  test('prose alone is not a game, and nothing at all is no games', () => {
    expect(verdicts('Dear reader,\nhello.')).toEqual(['no-games']);
    expect(verdicts(' \n\n')).toEqual([]);
  });

  test('a garbled first move is not taken for a title', () => {
    expect(verdicts('1. 11-155 *\n1. 11-15 *')).toEqual(['off-board', 'ok']);
  });

  test('games need no tags, no result and no line of their own', () => {
    expect(
      verdicts('11-15 * 9-14 1-0 [Event "a"] 9-13 [Event "b"][Site "c"]\n\n[Event "d"]'),
    ).toHaveLength(5);
  });
});

describe('the variant', () => {
  const untagged = (text: string) => text.replace(/\[GameType.*/g, '');

  test.each(VARIANTS)('%s is inferred from the games that replay, with one warning', (variant) => {
    const matches = [1, 2, 3, 4, 5, 6].map((seed) => randomMatch(draughts({ variant }), seed));
    const games = [...readPdn(untagged(matches.map((match) => formatPdn(match)).join('\n')))];
    expect(games.map((game) => game.fault ?? game.variant)).toEqual(matches.map(() => variant));
    expect(games.flatMap(({ warnings }) => warnings)).toMatchObject([{ code: 'variant-inferred' }]);
  });

  test('is never switched to excuse one game', () => {
    const backwardCapture = '[FEN "W:W18:B23"] 18x27 *\n';
    const backwardIgnored = '[FEN "W:W18:B23"] 18-14 *\n';
    const named = `[GameType "21"]${backwardIgnored}`;
    expect(verdicts(backwardCapture + backwardIgnored.repeat(2))).toEqual([
      'backward-move',
      'ok',
      'ok',
    ]);
    expect(verdicts(backwardCapture + named.repeat(2))).toEqual(['backward-move', 'ok', 'ok']);
  });

  test('of the untagged games is that of the tagged ones, unless they outvote them', () => {
    const read = (tagged: number, others: number) => {
      const text = '[GameType "20"] 32-28 *\n'.repeat(tagged) + `${OPENING} *\n`.repeat(others);
      const last = [...readPdn(text)].at(-1);
      return [last?.variant, last?.fault?.code];
    };
    expect(read(3, 3)).toEqual(['international', 'not-your-turn']);
    expect(read(3, 4)).toEqual(['english', undefined]);
  });

  test('is not taken from a tag that names an opening', () => {
    expect(verdicts('[Variant "Romantic"] 11-15 *\n[Variant "Antidraughts"] 32-28 *')).toEqual([
      'ok',
      'unsupported-variant',
    ]);
  });

  test('given as an option overrules the tag', () => {
    const game = onlyGame('[GameType "20"] 11-15', { variant: 'pool' });
    expect([game.variant, warningCodes(game)]).toEqual(['pool', ['variant-overruled']]);
    expect(formatPdn(game)).toContain('[GameType "23"]');
  });

  test('may have White begin at pool, in coordinates', () => {
    const text = '[GameType "23,W,8,8,A0,0"]\n[FEN "W:Wc3:Bf6"]\n\n1. c3-d4 f6-e5 2. d4xf6 *\n';
    expect(onlyGame(text).fault).toBeUndefined();
    expect(formatPdn(onlyGame(text))).toBe(text);
  });
});

describe('streaming', () => {
  test.each(['[GameType "21"] 11-15 *\n', '[Event "a"] 11-15 *\n'])(
    '%j is read only so far ahead',
    (text) => {
      let [sent, closed] = [0, false];
      function* endless() {
        try {
          for (; ; sent++) yield text;
        } finally {
          closed = true;
        }
      }
      const [first] = readPdn(endless());
      expect([first?.moves.length, closed]).toEqual([1, true]);
      expect(sent).toBeLessThan(1010);
    },
  );

  test.each([
    ['variations', '('.repeat(limits.nesting + 1)],
    ['comment', `{${'a\n'.repeat(limits.commentLength / 2 + 1)}}`],
    ['tag', `[Event "${'a'.repeat(limits.commentLength + 1)}"]`],
    ['plies', '1-5 '.repeat(limits.gameLength + 1)],
    ['annotations', '{}'.repeat(limits.annotations + 1)],
    ['characters in a game', ' '.repeat(limits.recordLength + 1)],
  ])('the limit on %s is named, after the games before it', (what, text) => {
    const games = readPdn(`11-15 *\n[Site "a"]\n${text}`);
    expect(games.next().value?.moves).toHaveLength(1);
    const error = { code: 'limit-exceeded', message: expect.stringContaining(what) };
    expect(() => games.next()).toThrow(expect.objectContaining(error));
  });
});
