// oxlint-disable no-non-null-assertion -- indexes are below the lengths that they are compared with
/**
 * A compiled lexicon is 32-bit little-endian integers: a magic number, the version, a checksum of
 * the rest, the length of the alphabet's text, its character codes, and the number of words of each
 * length from 0 to 26. The words follow as `Anagrams` holds them, a byte for each letter.
 */
import { GridwrightError } from '../../../core/error.js';
import { Alphabet } from '../tiles/alphabet.js';
import { Anagrams, LONGEST_WORD } from './anagrams.js';
import { decodeVersion2 } from './binary-version-2.js';

export interface CompiledLexicon {
  readonly alphabet: Alphabet;
  /** The words of each length, from 0 up. */
  readonly words: readonly Anagrams[];
}

/** "GWL" and a control code, so that no word list starts this way. */
const MAGIC = 0x014c5747;
const VERSION = 3;
const CHECKSUM_INDEX = 2;
const INTEGER_BYTES = 4;
const LONGEST_ALPHABET_TEXT = 1000;

export function isCompiled(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return bytes.length >= INTEGER_BYTES && view.getInt32(0, true) === MAGIC;
}

export function encode({ alphabet, words }: CompiledLexicon): Uint8Array {
  const codes = String(alphabet)
    .split('')
    .map((character) => character.charCodeAt(0));
  const head = [MAGIC, VERSION, 0, codes.length, ...codes, ...words.map(({ count }) => count)];
  const letterCount = words.reduce((sum, { letters }) => sum + letters.length, 0);
  const integers = new Int32Array(head.length + Math.ceil(letterCount / INTEGER_BYTES));
  const bytes = new Uint8Array(integers.buffer);
  integers.set(head);
  let next = head.length * INTEGER_BYTES;
  for (const { letters } of words) {
    bytes.set(letters, next);
    next += letters.length;
  }
  integers[CHECKSUM_INDEX] = checksumOf(integers);
  return bytes;
}

export function decode(bytes: Uint8Array): CompiledLexicon {
  if (!isCompiled(bytes)) throw badLexicon('This is not a compiled lexicon.');
  // The copy aligns the integers, and keeps them from changing under us.
  const integers = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >>> 2);
  const [, version = VERSION, checksum] = integers;
  if (version !== VERSION && version !== 2) {
    const message = `This lexicon is in format version ${version}, and this release reads versions 2 and ${VERSION}.`;
    throw new GridwrightError('unsupported-version', message);
  }
  const body = integers.subarray(CHECKSUM_INDEX + 1);
  const isWhole = body.length > 0 && checksum === checksumOf(integers);
  const compiled = isWhole && (version === 2 ? decodeVersion2(body) : decodeBody(body));
  if (compiled) return compiled;
  throw badLexicon('This compiled lexicon is damaged or cut short. Compile it again.');
}

export function badLexicon(message: string): GridwrightError {
  return new GridwrightError('bad-lexicon', message);
}

function decodeBody(body: Int32Array): CompiledLexicon | undefined {
  const textEnd = 1 + Math.max(0, Math.min(body[0]!, LONGEST_ALPHABET_TEXT));
  const headEnd = textEnd + LONGEST_WORD + 1;
  if (headEnd > body.length) return undefined;
  const alphabet = Alphabet.parse(String.fromCharCode(...body.subarray(1, textEnd)));
  const rest = body.subarray(headEnd);
  let letters = new Uint8Array(rest.buffer, rest.byteOffset, rest.byteLength);
  const words: Anagrams[] = [];
  for (const [length, count] of body.subarray(textEnd, headEnd).entries()) {
    if (count < 0 || count * length > letters.length) return undefined;
    words.push(new Anagrams(length, letters.subarray(0, count * length)));
    letters = letters.subarray(count * length);
  }
  return { alphabet, words };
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
