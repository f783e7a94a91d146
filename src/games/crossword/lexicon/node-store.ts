// oxlint-disable no-non-null-assertion -- indexes are masked to the table, or below `#length`
import { bitCount, NOWHERE } from './graph.js';
import { doubled } from './spellings.js';

const FIRST_CAPACITY = 1024;

/** The nodes of a graph being built. Equal nodes are stored once, which makes the graph minimal. */
export class NodeStore {
  #nodes: Int32Array = new Int32Array(FIRST_CAPACITY);
  #length = NOWHERE + 1;
  /** An open-addressed hash table of the nodes, kept under half full. */
  #table = new Int32Array(FIRST_CAPACITY);
  #nodeCount = 0;

  /** A copy of the nodes stored so far. */
  snapshot(): Int32Array {
    return this.#nodes.slice(0, this.#length);
  }

  /** The index of the node that is written at the start of `draft`. */
  intern(draft: Int32Array): number {
    const slot = this.#slotFor(draft, 0);
    if (this.#table[slot] !== NOWHERE) return this.#table[slot]!;

    const node = this.#length;
    const size = sizeOf(draft, 0);
    if (node + size > this.#nodes.length) this.#nodes = doubled(this.#nodes);
    for (let offset = 0; offset < size; offset++) this.#nodes[this.#length++] = draft[offset]!;
    this.#table[slot] = node;
    if (2 * ++this.#nodeCount > this.#table.length) this.#growTable();
    return node;
  }

  /** The slot that holds the node at `start` in `source`, or the free slot where it belongs. */
  #slotFor(source: Int32Array, start: number): number {
    const size = sizeOf(source, start);
    const lastSlot = this.#table.length - 1;
    let slot = hashOf(source, start, start + size) & lastSlot;
    for (; this.#table[slot] !== NOWHERE; slot = (slot + 1) & lastSlot) {
      const node = this.#table[slot]!;
      let same = 0;
      while (same < size && this.#nodes[node + same] === source[start + same]) same++;
      if (same === size) break;
    }
    return slot;
  }

  #growTable(): void {
    this.#table = new Int32Array(2 * this.#table.length);
    for (let node = NOWHERE + 1; node < this.#length; node += sizeOf(this.#nodes, node)) {
      this.#table[this.#slotFor(this.#nodes, node)] = node;
    }
  }
}

function sizeOf(nodes: Int32Array, node: number): number {
  return 1 + bitCount(nodes[node]!);
}

/** A hash of a run of values. Changing any one of them changes it, so it is also a checksum. */
export function hashOf(values: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let index = start; index < end; index++) {
    hash = Math.imul(hash ^ values[index]!, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
