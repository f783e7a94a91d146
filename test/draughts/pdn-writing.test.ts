import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draughts, formatPdn, readPdn } from '../../src/games/draughts/index.js';
import { onlyGame, played, randomMatch, scatteredGames, VARIANTS, runs } from './support.js';

const format = (text: string) => [...readPdn(text)].map((game) => formatPdn(game)).join('\n');

test('a record is written in standard form with nothing lost', () => {
  const record = `% from the club archive
    [event "Spring"][Bianco "White"]
    {Start} 11x15!? 22-18 $2 (22-17 15-19 (8-11 {solid}) 24-20?? {illegal} 3. 1-2) % aside
    15-22 so 25x18 1-0 {resigned}`;
  expect(format(record)).toBe(`% from the club archive
[Event "Spring"]
[Bianco "White"]
[Result "1-0"]
[GameType "21"]

{Start} 1. 11-15!? 22-18? (1... 22-17 2. 15-19 (2. 8-11 {solid}) 24-20??
{illegal} 3. 1-2) {aside} 2. 15x22 {so} 2... 25x18 {resigned} *
`);
});

test('a set position keeps its move numbers, its extra fields and an open turn', () => {
  expect(format('[GameType "25"][FEN "B:W29:B1:H3:F23"] 23... b8-a7 a1-b2')).toBe(
    '[GameType "25"]\n[FEN "B:Wa1:Bb8:H3:F23"]\n\n23... b8-a7 24. a1-b2 *\n',
  );
  expect(format('[FEN "?:W29:B4."]')).toContain('[FEN "?:W29:B4"]');
});

test('a result that contradicts the tag is kept beside it', () => {
  expect(format('[Result "0-1"] 11-15 1-0')).toMatch(/Result "0-1"\]\n\[OtherResult "1-0"/);
});

test('a match is written with its start and its result', () => {
  const match = played(draughts({ variant: 'international', position: 'B:W28:B23' }), '23x32');
  expect(formatPdn(match, { Event: 'Final' })).toBe(
    '[Event "Final"]\n[FEN "B:W28:B23"]\n[Result "0-2"]\n[GameType "20"]\n\n1... 23x32 *\n',
  );
  expect(() => formatPdn(match, { 'Event "x"] [Site': '' })).toThrow(/tag's name/);
});

test.each(VARIANTS)('any game of %s reads back as it was written', (variant) => {
  const property = fc.property(scatteredGames(variant), fc.integer(), (game, seed) => {
    const match = randomMatch(game, seed, 30);
    const text = formatPdn(match);
    const read = onlyGame(text);
    expect(read.start).toEqual(game.start());
    expect(read.moves).toEqual(match.history.map(({ move }) => move));
    expect(formatPdn(read)).toBe(text);
  });
  fc.assert(property, { numRuns: runs(25) });
});

const FRAGMENTS = [
  '"',
  '\\',
  ']',
  '[',
  '{',
  '}',
  '(',
  ')',
  '%',
  '*',
  ' ',
  '\n',
  '”',
  'a',
  '[Event "x"]',
];
const awkwardText = (...more: string[]) =>
  fc
    .array(fc.constantFrom(...FRAGMENTS, ...more), { maxLength: 12 })
    .map((parts) => parts.join(''));

test('no text breaks out of a tag or a comment, or reaches a terminal as a code', () => {
  const plain = onlyGame('[GameType "21"] 11-15 22-18');
  const kinds = fc.constantFrom('comment', 'line-comment', 'stray');
  const property = fc.property(
    awkwardText('\r', '\u001b', '\u2028', '9-14'),
    kinds,
    (text, kind) => {
      const body = plain.body.toSpliced(1, 0, { kind, text });
      const written = formatPdn({ ...plain, body }, { Site: text });
      const read = onlyGame(written);
      expect([Object.keys(read.tags), read.moves]).toEqual([['GameType', 'Site'], plain.moves]);
      expect(written).not.toContain('\u001b');
    },
  );
  fc.assert(property, { numRuns: runs(400) });
});

test('a tag reads back exactly', () => {
  const match = played(draughts(), '11-15');
  const property = fc.property(awkwardText(), (text) => {
    const value = text.replaceAll('\n', ' ');
    expect(onlyGame(formatPdn(match, { Site: value })).tags.Site).toBe(value);
  });
  fc.assert(property, { numRuns: runs(300) });
});

test('formatting twice equals formatting once, however damaged the record', () => {
  const tokens = '1. 11-15 22-18 ( 22-17 {a} 15-19 ) 2. 15x22! $1 25x18 1-0'.split(' ');
  const damage = fc.array(fc.tuple(fc.nat(tokens.length), awkwardText('9-14', '3.', '?', '-')), {
    maxLength: 3,
  });
  const property = fc.property(damage, (insertions) => {
    const damaged = insertions.reduce((text, [at, extra]) => text.toSpliced(at, 0, extra), tokens);
    const once = format(
      `[GameType "21"]\n${damaged.join(' ')}\n\n[Event "next"]\n[GameType "21"]\n9-14`,
    );
    expect(format(once)).toBe(once);
  });
  fc.assert(property, { numRuns: runs(500) });
});

test('formatting twice equals formatting once, whatever variants a file mixes', () => {
  const anyGame = fc
    .tuple(fc.constantFrom(...VARIANTS), fc.integer(), fc.nat(24), fc.nat(3))
    .map(([variant, seed, plies, keepsTag]) => {
      const text = formatPdn(randomMatch(draughts({ variant }), seed, plies), { Event: variant });
      return keepsTag === 0 ? text : text.replace(/\[GameType.*/, '');
    });
  const files = fc.array(fc.tuple(anyGame, fc.integer({ min: 1, max: 7 })), { maxLength: 4 });
  const property = fc.property(files, (games) => {
    const once = format(games.map(([text, times]) => text.repeat(times)).join(''));
    expect(format(once)).toBe(once);
  });
  fc.assert(property, { numRuns: runs(100) });
});

test('a refused game stays refused once the others have their GameType', () => {
  const once = format(`${'32-28 19-23 *\n'.repeat(2)}22-18 11-15 *`);
  expect([...readPdn(once)].map(({ variant, fault }) => [variant, fault?.code])).toEqual([
    ['international', undefined],
    ['international', undefined],
    ['international', 'empty-square'],
  ]);
});
