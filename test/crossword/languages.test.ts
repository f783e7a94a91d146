import { describe, expect, it } from 'vitest';
import { draftingHand } from '../../src/core/board/scene-parts.js';
import { playGame } from '../../src/bots/index.js';
import { estimatedLeaves } from '../../src/games/crossword/bots/leave-estimate.js';
import {
  crossword,
  equityBot,
  formatCgp,
  formatGcg,
  gcgFromMatch,
  Lexicon,
  parseCgp,
  parseTileSet,
  readGcg,
  superLayout,
  tileSets,
} from '../../src/games/crossword/index.js';
import { Equipment } from '../../src/games/crossword/rules/equipment.js';
import { at, Random } from '../../src/index.js';
import { checkGame } from '../../src/testing/index.js';
import {
  after,
  cgp,
  englishLexicon,
  errorOf,
  lexiconOf,
  listing,
  refusalOf,
  tableAt,
} from './support.js';

const wordsFor = (name: keyof typeof tileSets, words: string) =>
  Lexicon.fromWords(words.split(' '), { tileSet: tileSets[name] });
const catalan = wordsFor('catalan', 'any anys cel·la què');
const spanish = wordsFor('spanish', 'chal calle ola');

describe('tile sets', () => {
  it.each([
    ['english', 26, 100, 187],
    ['french', 26, 102, 197],
    ['german', 29, 102, 202],
    ['dutch', 26, 102, 230],
    ['spanish', 28, 100, 192],
    ['catalan', 26, 100, 189],
    ['polish', 32, 100, 190],
    ['norwegian', 32, 100, 202],
    ['english_super', 26, 200, 381],
  ] as const)('%s has %d letters, %d tiles and %d points', (name, ...figures) => {
    const equipment = new Equipment({ tileSet: tileSets[name] });
    const { alphabet, allTiles } = equipment;
    expect([alphabet.labels.length, allTiles.length, equipment.pointsOf(allTiles)]).toEqual(
      figures,
    );
  });

  it.each(Object.entries(tileSets))('%s plays a whole game that reads back', async (_, tileSet) => {
    const random = new Random(1);
    const labels = Object.keys(tileSet.letters).map((label) =>
      `[${label}]`.replace(/^\[(.)]$/, '$1'),
    );
    const words = Array.from({ length: 4000 }, (_word, index) =>
      random
        .shuffled(labels)
        .slice(0, 2 + (index % 3))
        .join(''),
    );
    const game = crossword({ lexicon: Lexicon.fromWords(words, { tileSet }) });
    const { match, outcome, forfeit } = await playGame(game, [equityBot(game), equityBot(game)], {
      seed: 1,
    });
    const text = formatGcg(gcgFromMatch(game, match));
    const [record] = readGcg(text, { lexicon: Lexicon.fromBytes(game.lexicon.toBytes()) });
    const { board, scores } = match.state;
    expect(record).toMatchObject({ fault: undefined, warnings: [], position: { board, scores } });
    expect([forfeit, match.history.length > 10]).toEqual([undefined, true]);
    const described = match.history.map(({ before, move }) => [
      game.describeMove!(before, move),
      game.scene(before, 0),
    ]);
    expect(JSON.stringify([text, match.history, outcome, described])).not.toMatch(
      /[\uE000-\uF8FF]/,
    );
  });

  it.each([
    '?,?,2,0,0\nA,a,9,1,1\n[CH],[ch],1,5,0',
    '?,2,0,0\r\nA,9,1,1\r\nCH,1,5,0',
    'Letter;Count;Points\n# mine\na;9;1\nch;1;5\n?;2;0',
  ])('are read from %j', (text) => {
    const letters = { A: { count: 9, points: 1 }, CH: { count: 1, points: 5 } };
    expect(parseTileSet(text)).toEqual({ letters, blanks: 2 });
  });

  it.each([
    ['A,9,1\nB,2', 'lacks a count'],
    ['A,9,1\na,2,1', 'listed twice'],
    ['A,9,1\n7,2,1', 'not one to four letters'],
    ['A,9,1\nB,-2,1', 'from 0 to 100'],
  ])('are refused at the line of a fault in %j', (text, cause) => {
    expect(errorOf(() => parseTileSet(text))).toMatchObject({
      code: 'bad-tile-set',
      line: 2,
      message: expect.stringContaining(cause),
    });
  });

  it('allow a Spanish exchange of as many tiles as the bag has', () => {
    const { game, state } = tableAt(spanish, cgp({}, 'ABC/'));
    const table = { game, state: { ...state, bag: 'EE' } };
    expect([refusalOf(table, '-AB'), refusalOf(table, '-ABC')?.code]).toEqual([
      undefined,
      'bag-too-small',
    ]);
    expect(game.legalMoves(table.state).filter(({ kind }) => kind === 'exchange')).toHaveLength(6);
  });
});

describe('word lists', () => {
  it.each([
    ['french', 'Été cœur garçon', 'ETE COEUR GARCON'],
    ['german', 'größe café', 'GRÖSSE CAFE'],
    ['spanish', 'añadí pingüino', 'AÑADI PINGUINO'],
    ['catalan', 'ceŀla braç què', 'CE[L·L]A BRAÇ [QU]E'],
    ['polish', 'żółć', 'ŻÓŁĆ'],
  ] as const)('in %s lose only the accents that no tile has', (name, given, playable) => {
    const lexicon = wordsFor(name, given.normalize('NFD'));
    expect(playable.split(' ').filter((word) => !lexicon.has(word))).toEqual([]);
  });
});

describe('long tiles', () => {
  const table = tableAt(catalan, cgp({ 8: '6A[NY]7' }, '?CE[L·L]S[QU]/'));

  it('take one square, and are written in brackets', () => {
    expect(listing(table)).toContain('G5 CE[L·L]A 24');
    const { game, state } = after(table, 'G5 CE[l·l]A');
    expect(formatCgp(state)).toContain('/6[l·l]8/6A[NY]7/');
    expect(game.scene(state).pieces[2]).toMatchObject({ ...at(6, 6), type: 'L·L', blank: true });
  });

  it.each(['G5 CEL·LA', 'g5 cel·la', 'G5 CE[L·L].'])('are read from %s', (text) => {
    expect(after(table, text).state.scores[0]).toBe(24);
  });

  it('are laid and exchanged by their labels', () => {
    const { game, state } = table;
    const labels = draftingHand(game.scene(state, 0))!.pieces.map(({ type }) => type);
    const carry = (label, to) => ({ from: at(0, labels.indexOf(label), 'rack'), to });
    const tiles = ['C', 'E', 'L·L'].map((label, index) => carry(label, at(4 + index, 6)));
    expect(game.moveFromTransfers!(state, tiles)).toMatchObject({ word: 'CE[L·L]A' });
    const returned = ['QU', 'S'].map((label) => carry(label, at(0, 0, 'bag')));
    const exchange = game.moveFromTransfers!(state, returned) as never;
    expect([game.formatMove(state, exchange), game.publicText!(state, exchange)]).toEqual([
      '-S[QU]',
      '2 tiles',
    ]);
  });

  it('are named in refusals', () => {
    expect(refusalOf(table, '8G AS')?.message).toBe('H8 holds [NY], not S.');
    expect(refusalOf(table, '-NY')?.message).toContain('is short of "[NY]"');
  });

  it('need brackets on a rack only where single tiles could be meant', () => {
    expect(parseCgp(cgp({}, 'NYQU/', '0/0 0 ld catalan;')).racks[0]).toBe('[NY][QU]');
    expect(parseCgp(cgp({}, 'LL[LL]/', '0/0 0 lex FILE2017;')).racks[0]).toBe('LL[LL]');
  });

  it('are told from two single tiles in a phony, so that it saves', () => {
    const { game, state } = tableAt(spanish, cgp({}, 'ACHL[CH]/'), { challenge: 'single' });
    const phony = game.parseMove(state, '8H [C]HAL') as never;
    expect(game.parseMove(state, game.formatMove(state, phony))).toEqual(phony);
    expect(after({ game, state }, '8H [C]HAL', 'challenge').state.scores).toEqual([0, 0]);
    expect(after({ game, state }, '8H CHAL', 'challenge').state.scores).toEqual([14, 0]);
  });

  it('pass the conformance kit', () => {
    expect(checkGame(crossword({ lexicon: catalan }), { games: 1 }).plies).toBeGreaterThan(5);
  });
});

describe('records', () => {
  const record = (heading: string, event: string) =>
    [...readGcg(`${heading}\n#player1 N N\n#player2 S S\n>N: ${event}`)][0]!;

  it.each([
    ['#tile-distribution French', '8H WU +22 22'],
    ['#lexicon FRA20', '8H WU +22 22'],
    ['#lexicon FRA20\n#tile-distribution english', '8H WU +10 10'],
    ['#lexicon OSPS49', '8H ŻĆ +22 22'],
    ['#board-layout standard21', '11K WU +10 10'],
    ['#board-layout SuperCrosswordGame', '11K WU +10 10'],
  ])('follow %j', (heading, event) => {
    expect(record(heading, event).fault).toBeUndefined();
  });

  it.each(['#tile-distribution klingon', '#board-layout hexagon'])(
    'are refused for %s',
    (heading) => {
      expect(record(heading, '8H WU +10 10').fault).toMatchObject({
        code: 'unsupported-variant',
        line: 1,
      });
    },
  );
});

it('scores the quadruple squares of the 21 × 21 board, which has 200 tiles', () => {
  const position = `1AT18/${'21/'.repeat(19)}21 C/ 0/0 0 bdn standard21;`;
  const table = tableAt(lexiconOf('CAT'), position);
  expect([table.game.layout, table.state.bag.length, listing(table)]).toEqual([
    superLayout,
    190,
    ['1A CAT 20'],
  ]);
});

it('estimates the worth of kept tiles from the words alone', () => {
  const model = estimatedLeaves(new Equipment(), englishLexicon());
  const worths = ['?', 'ERS', 'QU', 'QW', 'UUVV'].map((leave) => model(leave).at(-1)!);
  expect(worths).toEqual(worths.toSorted((first, second) => second - first));
  expect(new Set(worths).size).toBe(worths.length);
});
