// oxlint-disable no-non-null-assertion -- the graph has checked its indexes
import { limits, pastLimit } from '../../../core/limits.js';
import { listOf } from '../../../core/text/wording.js';
import type { Alphabet } from '../tiles/alphabet.js';
import { LONGEST_WORD, WordSorter, type Anagrams } from './anagrams.js';
import { badLexicon } from './binary.js';
import { childOf, endsWord, isLast, KwgGraph, tileOf } from './kwg-graph.js';

/** A lexicon with this many words uses every letter that its language has a tile for. */
const WHOLE_LANGUAGE = 50_000;
const ADVICE = 'Choose the tile set of its language.';

/** The words of a `.kwg` file. `onTiles` is the labels that a bag of its language must hold. */
export function readKwg(
  bytes: Uint8Array,
  alphabet: Alphabet,
  onTiles: readonly string[],
): Anagrams[] {
  const damaged = (cause: string) => badLexicon(`This is not a sound .kwg file: ${cause}.`);
  const { nodes, root, counts, highestTile, wordCount } = new KwgGraph(bytes, damaged);
  if (highestTile > alphabet.labels.length) {
    const letters = `the tile set has only ${alphabet.labels.length} letters`;
    throw badLexicon(`This lexicon uses letter number ${highestTile}, and ${letters}. ${ADVICE}`);
  }
  if (wordCount > limits.words) throw pastLimit(limits.words, 'words');

  const words = new WordSorter();
  const spelling = new Uint8Array(LONGEST_WORD);
  const isUsed = new Uint8Array(alphabet.labels.length + 1);
  const addWordsFrom = (first: number, length: number): void => {
    for (let index = first; counts[index]! > 0; index++) {
      const node = nodes[index]!;
      if (tileOf(node) === 0) throw damaged(`node ${index} puts a blank in a word`);
      spelling[length - 1] = tileOf(node);
      isUsed[tileOf(node)] = 1;
      if (endsWord(node) && length > 1) words.add(spelling, length);
      if (length < LONGEST_WORD) addWordsFrom(childOf(node), length + 1);
      if (isLast(node)) break;
    }
  };
  addWordsFrom(root, 1);

  if (words.count === 0) throw badLexicon('This lexicon has no words.');
  const unused = onTiles.filter((label) => !isUsed[alphabet.labels.indexOf(label) + 1]);
  if (unused.length > 0 && words.count >= WHOLE_LANGUAGE) {
    const cause = `none of its ${words.count} words would have ${listOf(unused, 'or')}`;
    throw badLexicon(`This lexicon does not fit the tile set: ${cause}. ${ADVICE}`);
  }
  return words.indexed();
}
