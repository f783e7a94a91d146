import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bytesOfNodes, klvOf, kwgNode, kwgOf, numbered } from '../../scripts/kwg-writer.js';
import { equityBot, Leaves, Lexicon, tileSets } from '../../src/games/crossword/index.js';
import { tableOf } from '../../src/games/crossword/lexicon/leaves.js';
import { cgp, errorOf, lexiconOf, tableAt } from './support.js';

const ROOT = kwgNode(0, false, true, 1);
const kwg = kwgOf(numbered('AT CARE CAT CATS'));

/** Every word of `length` letters from the first `letters`, in a few nodes. */
function everyWord(letters: number, length: number): Buffer {
  const nodes = Array.from({ length: letters * length }, (_, index) => {
    const [depth, tile] = [Math.floor(index / letters) + 1, (index % letters) + 1];
    return kwgNode(
      tile,
      depth === length,
      tile === letters,
      depth === length ? 0 : 1 + depth * letters,
    );
  });
  return bytesOfNodes([ROOT, ...nodes]);
}

describe('.kwg', () => {
  it('holds the same as a list of its words', () => {
    expect(Lexicon.fromKwg(kwg).toBytes()).toEqual(lexiconOf('AT CARE CAT CATS').toBytes());
  });

  it('may share the tail of a list, and leave siblings unsorted', () => {
    const nodes = [
      ROOT,
      kwgNode(2, false, false, 3),
      kwgNode(1, false, true, 4),
      kwgNode(5, true, false, 0),
      kwgNode(1, true, true, 0),
    ];
    expect(Lexicon.fromKwg(bytesOfNodes(nodes)).toBytes()).toEqual(lexiconOf('BE BA AA').toBytes());
  });

  it('numbers its letters as the tile set does', () => {
    expect(Lexicon.fromKwg(kwgOf([[1, 16]]), { tileSet: tileSets.catalan }).has('any')).toBe(true);
  });

  it('is refused wherever it is cut short', () => {
    for (let length = 0; length < kwg.length; length++) {
      expect(errorOf(() => Lexicon.fromKwg(kwg.subarray(0, length))).code).toBe('bad-lexicon');
    }
  });

  it.each([
    ['part of a cycle', bytesOfNodes([ROOT, kwgNode(1, true, true, 2), kwgNode(2, true, true, 1)])],
    [
      'part of a cycle',
      bytesOfNodes([ROOT, kwgNode(1, true, false, 0), kwgNode(2, true, true, 1)]),
    ],
    ['points to node 9', bytesOfNodes([ROOT, kwgNode(1, true, true, 9)])],
    ['puts a blank in a word', kwgOf(numbered('A?'))],
    ['uses letter number 32, and the tile set has only 26', kwgOf([[1, 32]])],
    ['none of its 65536 words would have Q, R', everyWord(16, 4)],
    ['more than 200 letters', everyWord(1, 5000)],
    ['More than 5,000,000 words', everyWord(26, 15)],
    ['has no words', kwgOf([])],
  ])('is refused with "%s"', (cause, bytes) => {
    expect(errorOf(() => Lexicon.fromKwg(bytes)).message).toContain(cause);
  });
});

describe('.klv2', () => {
  const graph = kwgOf(numbered('? ?A A AB B'));
  const klv = klvOf(graph, [1, 2, 3, 4, 5]);

  it('gives each leave the value at its rank, and 0 to any other', () => {
    const table = tableOf(Leaves.fromKlv(klv));
    const worths = numbered('? ?A A AB B ?B ABC C').map((tiles) =>
      table.worthOf(tiles, tiles.length),
    );
    expect(worths).toEqual([1, 2, 3, 4, 5, 0, 0, 0]);
  });

  it('decides what a bot keeps', async () => {
    const choiceWith = async (values: number[]) => {
      const leaves = Leaves.fromKlv(klvOf(kwgOf(numbered('?B ?C')), values));
      const { game, state } = tableAt(lexiconOf('BAT CAT'), cgp({}, '?ABCT/'), { leaves });
      return equityBot(game).choose(state);
    };
    expect(await choiceWith([30, 1])).toMatchObject({ move: { word: 'CAT' }, value: 40 });
    expect(await choiceWith([1, 30.5])).toMatchObject({ move: { word: 'BAT' }, value: 40.5 });
  });

  it('is refused wherever it is cut short', () => {
    for (let length = 0; length < klv.length; length++) {
      expect(errorOf(() => Leaves.fromKlv(klv.subarray(0, length))).message).toContain('cut short');
    }
  });

  it.each([
    ['5 leaves but 4 values', klvOf(graph, [1, 2, 3, 4])],
    ['value 2 is NaN', klvOf(graph, [1, NaN, 3, 4, 5])],
    ['goes on after', Buffer.concat([klv, klv])],
    ['part of a cycle', klvOf(bytesOfNodes([ROOT, kwgNode(1, true, true, 1)]), [1])],
    ['letter number 30', klvOf(kwgOf([[30]]), [1])],
    ['3 of M, and the set has 2', klvOf(kwgOf(numbered('MMM')), [1])],
  ])('is refused with "%s"', (cause, bytes) => {
    expect(errorOf(() => Leaves.fromKlv(bytes))).toMatchObject({
      code: 'bad-leaves',
      message: expect.stringContaining(cause),
    });
  });
});

it('opens a compiled lexicon of version 2 whole', () => {
  const alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÅÑ';
  const words = ['año', 'ñu', 'at', 'cat', 'cats', 'abcdefghijklmnopqrstuvwxyz'];
  const older = Lexicon.fromBytes(readFileSync('test/fixtures/saved/words-v2.lexicon'));
  expect(older.toBytes()).toEqual(Lexicon.fromWords(words, { alphabet }).toBytes());
});
