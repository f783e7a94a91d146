import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import chess from '../../src/games/chess/definition.js';
import crossword from '../../src/games/crossword/definition.js';
import draughts from '../../src/games/draughts/definition.js';
import go from '../../src/games/go/definition.js';
import { fileHost } from '../../src/node/index.js';
import { playedLine } from '../../src/records/analysis.js';
import { RecordLibrary } from '../../src/records/library.js';
import { keyOf } from '../../src/records/position-key.js';
import { PositionIndex } from '../../src/apps/playground/review/position-index.js';

const library = new RecordLibrary([draughts, chess, go, crossword], {}, fileHost);

async function gamesIn(name: string, text: string) {
  return [...(await library.read([new TextEncoder().encode(text)], name)).games];
}

/** For each game that reaches the first one's position after `steps`: its number and its next move. */
async function search(name: string, texts: string[], steps: number) {
  const games = await gamesIn(name, texts.join('\n\n'));
  expect(games.map(({ fault }) => fault)).toEqual(texts.map(() => undefined));
  const index = new PositionIndex({
    games: games.map((game) => ({ ...game, check: game })),
    studyAt: (at) => games[at]!.study(),
  });
  await index.build(
    () => true,
    () => {},
  );
  const study = (await games[0]!.study())!;
  const { after } = study.stepAt(playedLine(study)[steps - 1] ?? study.root);
  return index.find(study, after).map((hit) => [hit.index, hit.move]);
}

test.each([
  ...['draughts.pdn', 'chess.pgn', 'go.sgf'].map((name) => [
    name,
    readFileSync(`examples/${name}`, 'utf8'),
  ]),
  ['hops.pdn', '[GameType "21"]\n[FEN "B:W14,22,32:B9"]\n1. 9x18 18x25 32-28 *'],
  ['refused.pdn', '[GameType "21"]\n1. 11-15 22-18 2. 9-13 *'],
  ['null-move.pgn', '1. e4 (1. d4) -- 2. Nf3 *'],
  ['set-up.sgf', '(;SZ[9]AB[aa];C[A note.];W[cc];AB[gg];W[];B[ee])'],
])('checking %s finds the positions that its study has', async (name, text) => {
  for (const game of await gamesIn(name, text)) {
    const study = (await game.study())!;
    const states = [study.root, ...playedLine(study)].map((node) => study.stepAt(node).after);
    expect([...game.positions!]).toEqual(states.map((state) => keyOf(study.rules, state)));
  }
});

test('the right to castle is part of a position, and the length of the way there is not', async () => {
  const start = '1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5';
  const games = [
    `${start} 4. O-O *`,
    `${start} 4. Ke2 Ke7 5. Ke1 Ke8 6. d3 *`,
    `${start} 4. Ng1 Ng8 5. Nf3 Nf6 6. c3 *`,
    '1. Nf3 Nf6 2. e4 e5 3. Bc4 Bc5 4. Nc3 *',
  ];
  expect(await search('a.pgn', games, 6)).toEqual([
    [0, 'O-O'],
    [1, 'Ke2'],
    [2, 'Ng1'],
    [3, 'Nc3'],
  ]);
  expect(await search('a.pgn', games.slice(1).concat(games[0]!), 10)).toEqual([[0, 'd3']]);
});

test('so is a capture en passant, where it can be made', async () => {
  const games = ['1. e4 a6 2. e5 d5 3. exd6 *', '1. e4 d5 2. e5 a6 3. d4 *'];
  expect(await search('a.pgn', games, 4)).toEqual([[0, 'exd6']]);
});

test('so is a ko that may not be retaken', async () => {
  const games = [
    '(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb];W[gg])',
    '(;SZ[9]AB[ba][ab][bc]AW[ca][db][cc];B[cb];W[bb])',
  ];
  expect(await search('a.sgf', games, 1)).toEqual([[0, 'G3']]);
  expect(await search('a.sgf', games.toReversed(), 1)).toEqual([[0, 'B8']]);
});

test('a game that sets up a position among its moves is replayed to be found', async () => {
  const games = [
    '[GameType "21"]\n[FEN "B:W30:B1"]\n1. 1-5 *',
    '[GameType "21"]\n1. 11-15 /FEN "B:W30:B1"/ 1-6 *',
  ];
  expect(await search('a.pdn', games, 0)).toEqual([
    [0, '1-5'],
    [1, '1-6'],
  ]);
});

test('a word from another rack is not offered', async () => {
  const games = ['AEJKORT 8E JOKER +32 32', 'AEINRST 8H RAIN +8 8', 'AEJKORS 8H OAK +14 14'].map(
    (event) => `#player1 a Player A\n#player2 b Player B\n>a: ${event}`,
  );
  expect(await search('a.gcg', games, 0)).toEqual([
    [0, '8E JOKER'],
    [1, undefined],
    [2, '8H OAK'],
  ]);
});
