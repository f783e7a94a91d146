/**
 * Version 2 of the compiled lexicon holds a graph. After the checksum come the number of words, the
 * graph's root, a second root that is not needed here, the number of letters, their character codes
 * and the nodes. A node is a mask of its letters, in which bit 0 ends a word, and then the index of
 * a node for each bit that is set.
 */
import { limits } from '../../../core/limits.js';
import { Alphabet } from '../tiles/alphabet.js';
import { LONGEST_WORD, type Anagrams } from './anagrams.js';
import { WordSorter } from './word-sorter.js';

const HEADER_LENGTH = 4;
const MOST_LETTERS = 31;

/** `undefined` if the graph does not hold as many words as it says. */
export function decodeVersion2(
  body: Int32Array,
): { alphabet: Alphabet; words: Anagrams[] } | undefined {
  const [wordCount = 0, root = 0, , letterCount = 0] = body;
  if (letterCount < 1 || letterCount > MOST_LETTERS || wordCount > limits.words) return undefined;
  const codes = body.subarray(HEADER_LENGTH, HEADER_LENGTH + letterCount);
  const nodes = body.subarray(HEADER_LENGTH + letterCount);
  const words = new WordSorter();
  const spelling = new Uint8Array(LONGEST_WORD);

  const isSound = (node: number, length: number): boolean => {
    const mask = nodes[node] ?? 0;
    if (mask & 1) words.add(spelling, length);
    if (mask === 0 || words.count > wordCount) return false;
    for (let letter = 1, arc = node + 1 + (mask & 1); letter <= letterCount; letter++) {
      if ((mask & (1 << letter)) === 0) continue;
      spelling[length] = letter;
      if (length === LONGEST_WORD || !isSound(nodes[arc++] ?? 0, length + 1)) return false;
    }
    return mask >>> letterCount <= 1;
  };
  if (!isSound(root, 0) || words.count !== wordCount) return undefined;
  return { alphabet: Alphabet.parse(String.fromCharCode(...codes)), words: words.indexed() };
}
