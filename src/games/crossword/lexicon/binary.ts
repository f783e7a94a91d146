/**
 * A compiled lexicon is 32-bit little-endian integers: the header below, the alphabet's character
 * codes, and the graph's nodes. Loading is one copy and one checksum.
 */
import { GridwrightError } from '../../../base/error.js';
import { Alphabet } from './alphabet.js';
import { MAX_LETTERS, type WordGraph } from './graph.js';
import { hashOf } from './node-store.js';

export interface CompiledLexicon {
  readonly alphabet: Alphabet;
  readonly graph: WordGraph;
  readonly wordCount: number;
}

/** "GWL" and a control code, so that no word list starts this way. */
const MAGIC = 0x014c5747;
/** Must go up with any change to the shape of the graph, such as `LONGEST_BACKWARD_PART`. */
const VERSION = 2;
/** The checksum covers all that follows the magic number, the version and itself. */
const CHECKSUM_INDEX = 2;
const HEADER_LENGTH = 7;
const INTEGER_BYTES = 4;

export function isCompiled(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return bytes.length >= INTEGER_BYTES && view.getInt32(0, true) === MAGIC;
}

export function encode({ alphabet, graph, wordCount }: CompiledLexicon): Uint8Array {
  const codes = Array.from(alphabet.letters, (letter) => letter.charCodeAt(0));
  const { forwardRoot, backwardRoot, nodes } = graph;
  const head = [MAGIC, VERSION, 0, wordCount, forwardRoot, backwardRoot, codes.length, ...codes];
  const integers = new Int32Array(head.length + nodes.length);
  integers.set(head);
  integers.set(nodes, head.length);
  integers[CHECKSUM_INDEX] = checksumOf(integers);
  return new Uint8Array(integers.buffer);
}

export function decode(bytes: Uint8Array): CompiledLexicon {
  if (!isCompiled(bytes))
    throw new GridwrightError('bad-lexicon', 'This is not a compiled lexicon.');
  // The copy aligns the integers, and keeps them from changing under us.
  const integers = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >>> 2);
  const [, version = VERSION, checksum, ...counts] = integers.subarray(0, HEADER_LENGTH);
  const [wordCount = 0, forwardRoot = 0, backwardRoot = 0, letterCount = 0] = counts;
  if (version !== VERSION) {
    const message = `This lexicon is in format version ${version}, and this release reads version ${VERSION}.`;
    throw new GridwrightError('unsupported-version', message);
  }
  if (letterCount < 1 || letterCount > MAX_LETTERS || checksum !== checksumOf(integers)) {
    const message = 'This compiled lexicon is damaged or cut short. Compile it again.';
    throw new GridwrightError('bad-lexicon', message);
  }
  const firstNode = HEADER_LENGTH + letterCount;
  return {
    alphabet: new Alphabet(String.fromCharCode(...integers.subarray(HEADER_LENGTH, firstNode))),
    graph: { nodes: integers.subarray(firstNode), forwardRoot, backwardRoot },
    wordCount,
  };
}

function checksumOf(integers: Int32Array): number {
  return hashOf(integers, CHECKSUM_INDEX + 1, integers.length);
}
