// oxlint-disable no-non-null-assertion -- the graph has checked its indexes, and ranks count its words
/**
 * A `.klv2` file is a count of nodes, a graph whose words are leaves with their tiles in order, a
 * count of values, and a 32-bit float for each leave in dictionary order.
 */
import { GridwrightError } from '../../../core/error.js';
import { count } from '../../../core/text/wording.js';
import type { Alphabet } from '../tiles/alphabet.js';
import { alphabetOf } from '../tiles/tile-file.js';
import { englishTiles } from '../tiles/tile-sets.js';
import type { TileSet } from '../tiles/tiles.js';
import { childOf, endsWord, isLast, KwgGraph, NODE_BYTES, requireBytes, tileOf } from './kwg.js';

/** No leave is worth anything like this many points. */
const LARGEST_VALUE = 10_000;

/** How the bots reach the values, which are no part of the public API. */
export let tableOf: (leaves: Leaves) => LeaveTable;

/** What the tiles kept on a rack are worth, from a `.klv2` file. Give it to `crossword` for the bots. */
export class Leaves {
  readonly #table: LeaveTable;

  static {
    tableOf = (leaves) => leaves.#table;
  }

  private constructor(table: LeaveTable) {
    this.#table = table;
  }

  /** The file does not say which tiles it is for, so `tileSet` does. Throws `bad-leaves`. */
  static fromKlv(bytes: Uint8Array, options?: { readonly tileSet?: TileSet }): Leaves {
    requireBytes(bytes, "Leaves.fromKlv(readFileSync('FRA20.klv2'), { tileSet: tileSets.french })");
    return new Leaves(new LeaveTable(bytes, options?.tileSet ?? englishTiles));
  }
}

export class LeaveTable {
  readonly alphabet: Alphabet;
  readonly #graph: KwgGraph;
  readonly #values: Float32Array;

  constructor(bytes: Uint8Array, tileSet: TileSet) {
    const nodes = sectionOf(bytes, 'nodes');
    const rest = bytes.subarray(NODE_BYTES + nodes.length);
    const values = sectionOf(rest, 'values');
    if (rest.length > NODE_BYTES + values.length) throw damaged('it goes on after its values');
    this.alphabet = alphabetOf(tileSet);
    this.#graph = new KwgGraph(nodes, damaged);
    this.#values = new Float32Array(new Uint8Array(values).buffer);

    const { wordCount } = this.#graph;
    if (wordCount !== this.#values.length) {
      throw damaged(
        `it has ${count(wordCount, 'leave')} but ${count(this.#values.length, 'value')}`,
      );
    }
    const odd = this.#values.findIndex((value) => !(Math.abs(value) <= LARGEST_VALUE));
    if (odd >= 0) throw damaged(`value ${odd + 1} is ${this.#values[odd]}`);
    this.#requireFit(tileSet);
  }

  /** The value of some tiles, by their numbers in rising order. One that is not listed is worth 0. */
  worthOf(tiles: ArrayLike<number>, length: number): number {
    const { nodes, counts } = this.#graph;
    let list = this.#graph.root;
    let rank = 0;
    for (let at = 0; at < length; at++) {
      const index = this.#find(list, tiles[at]!);
      if (index === 0) break;
      const node = nodes[index]!;
      rank += counts[list]! - counts[index]!;
      if (endsWord(node) && at === length - 1) return this.#values[rank]!;
      if (endsWord(node)) rank++;
      list = childOf(node);
    }
    return 0;
  }

  /** The node for `tile` among the siblings from `list` on, or 0. */
  #find(list: number, tile: number): number {
    const { nodes } = this.#graph;
    for (let index = list; index !== 0; index++) {
      if (tileOf(nodes[index]!) === tile) return index;
      if (isLast(nodes[index]!)) break;
    }
    return 0;
  }

  /** The values of another language betray themselves by a leave that this bag cannot give. */
  #requireFit({ letters, blanks }: TileSet): void {
    const { nodes, root, highestTile } = this.#graph;
    const tiles = [['blank', { count: blanks }] as const, ...Object.entries(letters)];
    if (highestTile >= tiles.length) {
      throw misfit(`they use letter number ${highestTile}, and it has ${tiles.length - 1} letters`);
    }
    for (const [tile, [label, { count: inSet }]] of tiles.entries()) {
      let most = 0;
      for (let index = this.#find(root, tile); index !== 0; most++) {
        index = this.#find(childOf(nodes[index]!), tile);
      }
      if (most > inSet) throw misfit(`a leave has ${most} of ${label}, and the set has ${inSet}`);
    }
  }
}

/** The items that follow the count at the start of `bytes`. */
function sectionOf(bytes: Uint8Array, items: string): Uint8Array {
  if (bytes.length < NODE_BYTES) throw damaged(`it is cut short before its ${items}`);
  const promised = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const section = bytes.subarray(NODE_BYTES, NODE_BYTES * (1 + promised));
  const found = Math.floor(section.length / NODE_BYTES);
  if (found < promised) throw damaged(`it is cut short after ${found} of its ${promised} ${items}`);
  return section;
}

function damaged(cause: string): GridwrightError {
  return new GridwrightError('bad-leaves', `This is not a sound .klv2 file: ${cause}.`);
}

function misfit(cause: string): GridwrightError {
  return new GridwrightError('bad-leaves', `These leave values do not fit the tile set: ${cause}.`);
}
