// oxlint-disable no-non-null-assertion -- every index has been checked against the nodes
/**
 * The graph in a `.kwg` or `.klv2` file. A node is 32 bits: a tile's number, whether a word ends
 * with it, whether it is the last of its siblings, which lie side by side, and the index of its
 * first child. The children of node 0 begin the words.
 */
import { badArgument } from '../../../core/arguments.js';
import type { GridwrightError } from '../../../core/error.js';
import { MAX_LETTERS } from '../tiles/alphabet.js';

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
