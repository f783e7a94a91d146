import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chess, formatFen, formatPgn, parseFen, readPgn } from '../../src/games/chess/index.js';
import * as draughts from '../../src/games/draughts/index.js';
import { Match } from '../../src/index.js';
import { folderWith, gridwright } from '../support/cli.js';
import { thrown } from '../support/thrown.js';
import { installed, played, randomMatch } from './support.js';

const QUIRKS = readFileSync('test/fixtures/samples/quirks.pgn', 'utf8');
const gamesIn = (text) => [...readPgn(text)];
const movetextOf = (text) => text.slice(text.indexOf('\n\n')).replace(/\s+/g, ' ').trim();

test('a record is written in standard form with nothing lost', () => {
  const [first, second] = gamesIn(QUIRKS);
  expect(first).toMatchObject({
    players: ['Player A', 'Player B'],
    event: 'A "friendly"',
    winner: 'draw',
  });
  expect(first.format()).toMatch(/^\[Event "A \\"friendly\\""\]\n\[Site "\?"\]\n\[Date "\?{4}/);
  expect(movetextOf(first.format())).toBe(
    '{Games from the club night, 12.03.2024 Before the game} % an escaped line 1. e4 e5 $5 ' +
      '2. Nf3 {to the end of the line} 2... Nc6 3. Bc4 {[%csl Gf7] [%clk 0:04:58] aims at f7} ' +
      '(3. Bb5 a6 ({Or} 3... Nf6 $1) 4. Ba4 $14) (3. d4 -- 4. dxe5) 3... Bc5 4. O-O d6 $10 1/2-1/2',
  );
  expect(second.format()).toContain('[SetUp "1"]');
  expect(movetextOf(second.format())).toBe('40. e4 dxe3 41. b8=Q+ Kd7 *');
  const example = readFileSync('examples/chess.pgn', 'utf8');
  expect(gamesIn(example)[0].format()).toBe(example);
});

test('any match reads back as it was played', () => {
  const starts = fc.constantFrom(undefined, 'r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 3 17');
  const property = fc.asyncProperty(fc.integer(), starts, async (seed, position) => {
    const match = randomMatch(seed, 150, position);
    const text = formatPgn(match);
    const [game] = gamesIn(text);
    const study = await game.study();
    expect(study.root.mainLine().map((node) => study.stepAt(node).move)).toEqual(
      match.history.map(({ move }) => move),
    );
    expect([game.warnings, game.format()]).toEqual([[], text]);
  });
  return fc.assert(property, { numRuns: 20 });
});

test('a match is written with its date and its result', () => {
  expect(formatPgn(played('f3 e5 g4 Qh4'), { White: 'Player A' })).toMatch(
    /\[Date "\d{4}\.\d\d\.\d\d"\]\n\[Round "\?"\]\n\[White "Player A"\]\n\[Black "\?"\]\n\[Result "0-1"\]\n\n1\. f3 e5 2\. g4 Qh4# 0-1\n$/,
  );
});

test.each([
  ['[Result "0-0"] 1. e4 0-0', /"\*"\]\n\[OtherResult "0-0"\]\n\n1\. e4 \*/],
  ['[Result "1-0"] 1. e4 0-1', /"1-0"\]\n\[OtherResult "0-1"\]\n\n1\. e4 1-0/],
])('no result of %s is lost', (text, written) => {
  expect(gamesIn(text)[0].format()).toMatch(written);
});

describe('a bad game is refused with its place, and the next is still read', () => {
  test.each([
    ['1. e4 e5\n2. Nf3 Nf3 *', { code: 'out-of-reach', ply: 4, line: 3, column: 8 }],
    ['1. e4 e5 2. Sf3 *', { code: 'bad-notation', ply: 3, column: 13 }],
    ['1. e4 oops *', { code: 'bad-notation', ply: 2 }],
    ['1. e4 Z0 2. d4 *', { code: 'null-move', ply: 2 }],
    ['1. f3 e5 2. g4 Qh4 3. a3 *', { code: 'game-over', ply: 5 }],
    ['1. e4 {never closed', { code: 'unclosed-comment', column: 7 }],
    ['1. e4 (1. d4 *', { code: 'unclosed-variation' }],
    ['[FEN "8/8/8/8/8/8/8/8 w - - 0 1"] *', { code: 'bad-position', line: 2 }],
    ['[Variant "Crazyhouse"] 1. e4 *', { code: 'unsupported-variant', line: 2 }],
    ['[Variant "Crazyhouse"] 1. e4 d5 2. P@e6 *', { code: 'unsupported-variant' }],
  ])('%j', (text, fault) => {
    const games = gamesIn(`[Event "a"]\n${text}\n\n[Event "b"]\n1. d4 {ok} *`);
    expect(games).toMatchObject([{ fault }, { fault: undefined, details: { plies: 1 } }]);
    expect(games[0].format()).toContain(text);
  });
});

test.each([
  ['1. e4 (1. e5) *', ['bad-variation']],
  ['1. f3 e5 2. g4 Qh4# 1-0', ['result-contradicted']],
  ['[Result "1-0"] 1. e4 0-1', ['result-mismatch']],
  ['1. e4 d5 2. d4 (2. Bb5+ --) (2. -- -- 3. --) *', ['bad-variation']],
  ['[Result "0-0"] 1. e4 0-0', []],
  ['[Variant "From Position"] 1. e4*', []],
  [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)} e4 1-0`, []],
])('%j is read with the warnings %j', (text, codes) => {
  const [{ fault, warnings }] = gamesIn(text);
  expect([fault, warnings.map(({ code }) => code)]).toEqual([undefined, codes]);
});

test('PGN and PDN are told apart by their moves', () => {
  const files = {
    a: '[Event "?"]\n1. e2-e4 e7-e5\n2. Ng1-f3 *',
    b: '[Event "?"]\ne2e4 e7e5 *',
    'c.pdn': '1.d4 *',
    d: '[Event "?"]\n1. c3-d4 f6-e5 *',
    'e.pgn': '[Event "?"]\n1. cd4 fe5 *',
    'f.pgn': '[Event "?"]\n1-0',
  };
  const verdicts = gridwright(['check', ...Object.keys(files), '--json'], {
    cwd: folderWith(files),
  }).json();
  expect(verdicts.map(({ ok, variant }) => ok && variant === 'chess')).toEqual([
    true,
    true,
    true,
    false,
    false,
    true,
  ]);
});

test.skipIf(!installed('pgn-extract'))('pgn-extract reads what we write, to the same moves', () => {
  const random = Array.from({ length: 30 }, (_, seed) =>
    formatPgn(randomMatch(seed, 300), { Site: 'a "b" \\' }),
  );
  const input = [
    ...gamesIn(QUIRKS)
      .slice(0, 2)
      .map((game) => game.format()),
    ...random,
  ].join('\n');
  const { stdout, stderr } = spawnSync(installed('pgn-extract'), ['--quiet'], {
    input,
    encoding: 'utf8',
  });
  const movesIn = (text) => gamesIn(text).map((game) => movetextOf(game.format()));
  expect(stderr).toBe('');
  expect(movesIn(stdout)).toEqual(movesIn(input.replace(/^%.*\n/gm, '')));
  // Its own spelling of each move is ours too.
  expect(stdout.match(/\b[KQRBNOa-h][\w=+#-]+/g)).toEqual(
    input.replace(/^%.*\n/gm, '').match(/\b[KQRBNOa-h][\w=+#-]+/g),
  );
});

test.each([
  [() => chess('8/8/8/8/8/8/8/8 w'), 'position'],
  [() => chess({ fen: '8/8' }), 'It has variant, position and draws'],
  [() => parseFen(), 'parseFen('],
  [() => formatFen(played()), 'formatFen(match.state)'],
  [() => [...readPgn(new ArrayBuffer(4))], 'Uint8Array'],
  [() => [...readPgn('', 'latin1')], 'encoding'],
  [() => formatPgn(played(), { Round: 1 }), "formatPgn(match, { Round: '1' })"],
  [() => formatPgn(gamesIn('e4')[0]), 'game.format()'],
  [() => formatPgn(new Match(draughts.draughts())), 'new Match(chess())'],
  [() => draughts.draughts('russian'), "draughts({ variant: 'russian' })"],
  [() => draughts.draughts({ variant: 20 }), "'russian'"],
  [() => draughts.draughts({ position: {} }), 'W:W18'],
  [() => draughts.parseFen(), 'parseFen('],
  [() => draughts.formatFen(new Match(draughts.draughts())), 'formatFen(match.state)'],
  [() => draughts.formatFen(played().state), 'formatFen(match.state)'],
  [() => draughts.draughtsEngine('russian'), 'draughtsEngine(draughts('],
  [() => [...draughts.readPdn(new ArrayBuffer(4))], 'Uint8Array'],
  [() => [...draughts.readPdn('', 'russian')], "{ variant: 'russian' }"],
  [() => draughts.formatPdn(new Match(draughts.draughts()), { Round: 1 }), "Round: '1'"],
  [() => draughts.formatPdn(draughts.readPdn('11-15')), 'one game of readPdn'],
  [() => draughts.formatPdn(played()), 'a match of draughts'],
  [() => draughts.formatPdn(), 'formatPdn(match'],
])('slip %# shows the right call', (slip, words) => {
  expect(thrown(slip)).toMatchObject({
    name: 'GridwrightError',
    message: expect.stringContaining(words),
  });
});

test.each([
  [
    '[SetUp "1"]\n[FEN "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1"]\n1. Rd8# 1-0',
    1,
    ['stale-castling'],
  ],
  ['[SetUp "0"]\n[FEN "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"]\n1. e4 e5 *', 2, []],
  ['1. g1f3 d7d5 2. g2g3 c7c5 3. f1g2 b8c6 4. e1h1 e7e5 *', 8, []],
  ['[Variant "Fischerandom"]\n[FEN "4k3/8/8/8/8/8/8/1R4K1 w Q - 0 1"]\n1. O-O-O *', 1, []],
])('%j is read as its program meant it', (text, plies, codes) => {
  const [{ fault, details, warnings }] = gamesIn(text);
  expect([fault, details.plies, warnings.map(({ code }) => code)]).toEqual([
    undefined,
    plies,
    codes,
  ]);
});
