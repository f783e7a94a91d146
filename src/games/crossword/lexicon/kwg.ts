// oxlint-disable no-non-null-assertion -- every index has been checked against the nodes
/**
 * The graph in a `.kwg` or `.klv2` file. A node is 32 bits: a tile's number, whether a word ends
 * with it, whether it is the last of its siblings, which lie side by side, and the index of its
 * first child. The children of node 0 begin the words.
 */
import { badArgument } from '../../../core/arguments.js';
import type { GridwrightError } from '../../../core/error.js';
import { limits, pastLimit } from '../../../core/limits.js';
import { listOf } from '../../../core/text/wording.js';
import { MAX_LETTERS, type Alphabet } from '../tiles/alphabet.js';
import { LONGEST_WORD, WordSorter, type Anagrams } from './anagrams.js';
import { badLexicon } from './binary.js';

export const NODE_BYTES = 4;

const ENDS_WORD = 1 << 23;
const IS_LAST = 1 << 22;
/** Far longer than any word or leave. */
const DEEPEST = 200;
const UNCOUNTED = -1;
const BEING_COUNTED = -2;

export const tileOf = (node: number) => node >>> 24;
export const endsWord = (node: number) => (node & ENDS_WORD) !== 0;
export const isLast = (node: number) => (node & IS_LAST) !== 0;
export const childOf = (node: number) => node & (IS_LAST - 1);

/** A graph whose indexes are all in range, and which has no cycle. */
export class KwgGraph {
  readonly nodes: Uint32Array;
  readonly root: number;
  /** How many words go through each node or through its later siblings. */
  readonly counts: Float64Array;
  readonly highestTile: number;
  readonly #fault: (cause: string) => GridwrightError;

  /** `fault` makes the error for a cause such as "it is empty". */
  constructor(bytes: Uint8Array, fault: (cause: string) => GridwrightError) {
    if (bytes.length === 0) throw fault('it is empty');
    if (bytes.length % NODE_BYTES !== 0) throw fault('it is cut short in the middle of a node');
    const nodes = new Uint32Array(new Uint8Array(bytes).buffer);
    let highestTile = 0;
    for (let index = 0; index < nodes.length; index++) {
      const child = childOf(nodes[index]!);
      if (child >= nodes.length) {
        const size = `there are only ${nodes.length}, so it may be cut short`;
        throw fault(`node ${index} points to node ${child}, and ${size}`);
      }
      highestTile = Math.max(highestTile, tileOf(nodes[index]!));
    }
    if (!isLast(nodes.at(-1)!)) throw fault('it is cut short in the middle of a list of letters');
    this.nodes = nodes;
    this.root = childOf(nodes[0]!);
    this.highestTile = highestTile;
    this.#fault = fault;
    this.counts = new Float64Array(nodes.length).fill(UNCOUNTED);
    this.counts[0] = 0;
    this.#countFrom(this.root, 0);
  }

  get wordCount(): number {
    return this.counts[this.root]!;
  }

  #countFrom(index: number, depth: number): number {
    const known = this.counts[index]!;
    if (known === BEING_COUNTED) throw this.#fault(`node ${index} is part of a cycle`);
    if (known !== UNCOUNTED) return known;
    if (depth > DEEPEST) throw this.#fault(`a word has more than ${DEEPEST} letters`);
    let last = index;
    while (!isLast(this.nodes[last]!) && last - index <= MAX_LETTERS) last++;
    if (last - index > MAX_LETTERS) throw this.#fault(`the list at node ${index} has no end`);

    // Lists may share a tail, so each is counted from its end, as far as it is still uncounted.
    let words = 0;
    for (let sibling = last; sibling >= index; sibling--) {
      const node = this.nodes[sibling]!;
      if (this.counts[sibling] === UNCOUNTED) {
        this.counts[sibling] = BEING_COUNTED;
        const below = this.#countFrom(childOf(node), depth + 1);
        this.counts[sibling] = words + Number(endsWord(node)) + below;
      }
      words = this.#countFrom(sibling, depth);
    }
    return words;
  }
}

export function requireBytes(bytes: unknown, example: string): void {
  if (!ArrayBuffer.isView(bytes)) throw badArgument('The bytes are a Uint8Array', bytes, example);
}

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
