import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pgnFormat } from '../../src/games/chess/pgn.js';
import { chess, readPgn } from '../../src/games/chess/index.js';
import { formatPdn, readPdn } from '../../src/games/draughts/index.js';
import { pdnFormat } from '../../src/games/draughts/pdn/record-format.js';
import { Match } from '../../src/index.js';

const pliesIn = (text) =>
  [...readPgn(text)].map(({ fault, details }) => fault?.code ?? details.plies);
const format = (text) => [...readPgn(text)].map((game) => game.format()).join('\n');
const movetext = (text) => format(text).split(']\n\n')[1];

test.each([
  ['1. d4 Nf6 2. c4 g6\n\n1. d4 d5 2. Bf4 c5 3. e3', [4, 5]],
  ['1. d4 Nf6\n1.e4 e5 2. Nf3\n1 c4 e5', [2, 3, 2]],
  ['[White "A"]\n\n1. e4\n\n1. d4 d5', [1, 2]],
  ['1. e4 {best by test}\n\n1... e5 2. Nf3', [3]],
  ['1. e4\n\n1. ... e5', [2]],
  ['1. e4 (\n\n1. d4 d5) e5', [2]],
])('%j holds games of %j plies', (text, plies) => {
  expect(pliesIn(text)).toEqual(plies);
});

test('an offer of a draw is no verdict, and a verdict in brackets is on the move before it', () => {
  expect(movetext('1. d4 d5 (=) 2. c4 (+=) e6 *')).toBe('1. d4 d5 {(=)} 2. c4 $14 e6 *\n');
});

test.each([
  [String.raw`C:\\games`, String.raw`C:\games`],
  [String.raw`C:\games`, String.raw`C:\games`],
  [String.raw`\\server\share`, String.raw`\\server\share`],
])('the tag %s keeps its backslashes', (written, value) => {
  const once = format(`[Site "${written}"] 1. e4 *`);
  expect(once).toContain(`[Site "${value.replaceAll('\\', '\\\\')}"]`);
  expect([...readPgn(once)][0].details.tags.Site).toBe(value);
});

test('a % line stays one, in its place', () => {
  const once = format('%first\n[White "A"]\n\n1. e4\n% private 1-0\ne5 *');
  expect(once).toMatch(/^%first\n\[Event[^]*\n1\. e4\n% private 1-0\n1\.\.\. e5 \*\n$/);
  expect(format(once)).toBe(once);
});

describe('a long comment', () => {
  const commentIn = async (text) => (await [...readPgn(text)][0].study()).root.children[0].comment;

  test('is wrapped, and reads back as it was', async () => {
    const word = fc.stringMatching(/^[a-z%[.]{1,12}$/).filter((text) => !text.includes('[%'));
    const property = fc.asyncProperty(
      fc.array(word, { minLength: 1, maxLength: 60, size: 'max' }),
      async (words) => {
        const comment = words.join(' ');
        const once = format(`1. e4 {${comment}} e5 *`);
        expect(await commentIn(once)).toBe(comment);
        expect(once).not.toMatch(/^%/m);
        expect(format(once)).toBe(once);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
    const lines = format(`1. e4 {${'some words '.repeat(40)}} *`).split('\n');
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  });

  test('keeps its own line breaks', async () => {
    expect(await commentIn(format('1. e4 {Plans:\n- d4\n\n- f4} *'))).toBe('Plans:\n- d4\n\n- f4');
  });
});

test('a game that was called off has no result', () => {
  const game = chess();
  const outcome = { reason: 'called-off', message: 'Called off.' };
  expect(pgnFormat.write(game, new Match(game), { players: [], outcome })).toMatch(
    /Result "\*"[^]*\*\n$/,
  );
});

describe("the sites' names for draughts", () => {
  const read = (name, moves) => [...readPdn(`[Variant "${name}"]\n${moves} *`)][0];

  test.each([
    ['American/English', 'english', '1. g3-h4 d6-e5'],
    ['International', 'international', '1. 32-28 19-23'],
    ['Standard', 'international', '1. 32-28 19-23'],
    ['From Position', 'international', '1. 32-28 19-23'],
    ['Russian', 'russian', '1. c3-d4 f6-e5'],
    ['Brazilian', 'brazilian', '1. c3-d4 f6-e5'],
    ['Pool', 'pool', '1. c3-d4 f6-e5'],
    ['Spanish', 'spanish', '1. c3-d4 f6-e5'],
    ['Spanish', 'spanish', '1. b3-a4 a6-b5'],
    ['Italian', 'italian', '1. 22-18 10-14'],
    ['Czech', 'czech', '1. c3-d4 f6-e5'],
  ])('%s is %s, as in %s', (name, variant, moves) => {
    const game = read(name, moves);
    const [again] = readPdn(formatPdn(game));
    expect([game.variant, game.fault, game.moves.length]).toEqual([variant, undefined, 2]);
    expect(again.moves).toEqual(game.moves);
  });

  test.each(['BRKTHRU', 'Frysk!', 'Antidraughts'])('%s is not played', (name) => {
    expect(read(name, '1. 32-28').fault.code).toBe('unsupported-variant');
  });

  test('P1 and P2 are the players', async () => {
    const [game] = (await pdnFormat.open({})).read(
      '[P1 "A"][P2 "B"][Variant "American/English"] *',
    );
    expect(game.players).toEqual(['A', 'B']);
  });
});
