// oxlint-disable no-non-null-assertion -- indexes are below the lengths that they are compared with
/**
 * A compiled lexicon is 32-bit little-endian integers: a magic number, the version, a checksum of
 * the rest, the length of the alphabet's text, its character codes, and the number of words of each
 * length from 0 to 26. The words follow as `Anagrams` holds them, a byte for each letter. Version 4
 * has two more such tables of counts and words, each starting on a whole integer: see below.
 */
import { GridwrightError } from '../../../core/error.js';
import { Alphabet } from '../tiles/alphabet.js';
import { limits } from '../../../core/limits.js';
import { Anagrams, LONGEST_WORD, WordSorter } from './anagrams.js';

export interface CompiledLexicon {
  readonly alphabet: Alphabet;
  /** The words of each length, from 0 up. */
  readonly words: readonly Anagrams[];
  /** More words, which people may play and the bots do not. */
  readonly avoided?: readonly Anagrams[];
  /** The words that were added or removed since matches were saved in format version 1. */
  readonly changed?: readonly Anagrams[];
}

/** "GWL" and a control code, so that no word list starts this way. */
const MAGIC = 0x014c5747;
const VERSIONS = [2, 3, 4];
const CHECKSUM_INDEX = 2;
const INTEGER_BYTES = 4;
const LONGEST_ALPHABET_TEXT = 1000;

export function isCompiled(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return bytes.length >= INTEGER_BYTES && view.getInt32(0, true) === MAGIC;
}

export function encode({ alphabet, words, avoided, changed }: CompiledLexicon): Uint8Array {
  const codes = String(alphabet)
    .split('')
    .map((character) => character.charCodeAt(0));
  const tables = (avoided && changed ? [words, avoided, changed] : [words]).map(encodeTable);
  const head = [MAGIC, tables.length === 1 ? 3 : 4, 0, codes.length, ...codes];
  const integers = new Int32Array(tables.reduce((sum, { length }) => sum + length, head.length));
  let next = 0;
  for (const part of [head, ...tables]) {
    integers.set(part, next);
    next += part.length;
  }
  integers[CHECKSUM_INDEX] = checksumOf(integers);
  return new Uint8Array(integers.buffer);
}

function encodeTable(words: readonly Anagrams[]): Int32Array {
  const letterCount = words.reduce((sum, { letters }) => sum + letters.length, 0);
  const integers = new Int32Array(words.length + Math.ceil(letterCount / INTEGER_BYTES));
  integers.set(words.map(({ count }) => count));
  let next = words.length * INTEGER_BYTES;
  for (const { letters } of words) {
    new Uint8Array(integers.buffer).set(letters, next);
    next += letters.length;
  }
  return integers;
}

export function decode(bytes: Uint8Array): CompiledLexicon {
  if (!isCompiled(bytes)) throw badLexicon('This is not a compiled lexicon.');
  // The copy aligns the integers, and keeps them from changing under us.
  const integers = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >>> 2);
  const [, version = 3, checksum] = integers;
  if (!VERSIONS.includes(version)) {
    const message = `This lexicon is in format version ${version}, and this release reads versions 2 to 4.`;
    throw new GridwrightError('unsupported-version', message);
  }
  const body = integers.subarray(CHECKSUM_INDEX + 1);
  const isWhole = body.length > 0 && checksum === checksumOf(integers);
  const compiled = isWhole && (version === 2 ? decodeVersion2(body) : decodeBody(body, version));
  if (compiled) return compiled;
  throw badLexicon('This compiled lexicon is damaged or cut short. Compile it again.');
}

export function badLexicon(message: string): GridwrightError {
  return new GridwrightError('bad-lexicon', message);
}

function decodeBody(body: Int32Array, version: number): CompiledLexicon | undefined {
  const textEnd = 1 + Math.max(0, Math.min(body[0]!, LONGEST_ALPHABET_TEXT));
  const tables: Anagrams[][] = [];
  for (let rest = body.subarray(textEnd); tables.length < (version === 3 ? 1 : 3);) {
    if (rest.length <= LONGEST_WORD) return undefined;
    const counts = rest.subarray(0, LONGEST_WORD + 1);
    const start = rest.byteOffset + counts.byteLength;
    const letters = new Uint8Array(rest.buffer, start, rest.byteLength - counts.byteLength);
    const table: Anagrams[] = [];
    let used = 0;
    for (const [length, count] of counts.entries()) {
      if (count < 0 || used + count * length > letters.length) return undefined;
      table.push(new Anagrams(length, letters.subarray(used, (used += count * length))));
    }
    tables.push(table);
    rest = rest.subarray(counts.length + Math.ceil(used / INTEGER_BYTES));
  }
  const [words = [], avoided, changed] = tables;
  const alphabet = Alphabet.parse(String.fromCharCode(...body.subarray(1, textEnd)));
  return { alphabet, words, avoided, changed };
}

/** Changing any one integer changes it. */
function checksumOf(integers: Int32Array): number {
  let hash = 0;
  for (let index = CHECKSUM_INDEX + 1; index < integers.length; index++) {
    hash = Math.imul(hash ^ integers[index]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

const HEADER_LENGTH = 4;
const MOST_LETTERS = 31;

/** `undefined` if the graph does not hold as many words as it says. */
function decodeVersion2(body: Int32Array): { alphabet: Alphabet; words: Anagrams[] } | undefined {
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
