// oxlint-disable no-non-null-assertion -- the layout is checked, and values are masked to a byte
/** An n-tuple network: the worth of a position is a sum of weights, one for each small pattern in it. */
import type { Player } from '../../core/game/rules.js';

/** Features are read as bytes. */
export const VALUES = 256;

/** A table of weights, and the groups of features whose contents are looked up in it. */
export interface Tuple {
  /** For each member of a group, which of the layout's `codings` turns its value into a digit. */
  readonly codings: readonly number[];
  readonly places: readonly (readonly number[])[];
}

/** How the second player sees a position as the first would: which feature to read, and as what. */
export interface Mirror {
  readonly features: readonly number[];
  /** For the features that are squares. */
  readonly values: readonly number[];
}

/** All of a network but its weights. */
export interface Layout {
  readonly features: number;
  /** How many of the features are squares. */
  readonly squares: number;
  /** Each gives a digit for every value. */
  readonly codings: readonly (readonly number[])[];
  readonly tuples: readonly Tuple[];
  /** Without one, each player has weights of their own. */
  readonly mirror?: Mirror;
  /** Each has weights of their own all the same, for where it matters who is due to move last. */
  readonly bySeat?: boolean;
  /** The numbers of occupied squares at which another set of weights takes over, rising. */
  readonly stages: readonly number[];
}

export interface Network {
  readonly layout: Layout;
  readonly weights: Float32Array;
}

export function radixOf(coding: readonly number[]): number {
  return Math.max(...coding) + 1;
}

/** The weights of one player in one stage. */
export function blockSize({ codings, tuples }: Pick<Layout, 'codings' | 'tuples'>): number {
  const radixes = codings.map(radixOf);
  return tuples.reduce((sum, tuple) => sum + tableSize(tuple, radixes), 0);
}

export function weightCount(layout: Layout): number {
  return blockSize(layout) * seatsOf(layout) * (layout.stages.length + 1);
}

/** A network learns fastest with its weights shared, and best once stages and seats have their own. */
export function splitOf(layout: Layout, stages: readonly number[]): Layout {
  return { ...layout, stages, bySeat: true };
}

/** How many blocks of weights a stage has. */
function seatsOf({ mirror, bySeat }: Layout): number {
  return mirror && !bySeat ? 1 : 2;
}

function tableSize({ codings }: Tuple, radixes: readonly number[]): number {
  return codings.reduce((size, coding) => size * radixes[coding]!, 1);
}

export function logistic(sum: number): number {
  return 1 / (1 + Math.exp(-sum));
}

/**
 * Reads positions in which one player is to move. A search asks about one position after another
 * much like it, so only the patterns over the features that changed are worked out again.
 */
export class Reader {
  /** For each place of each tuple, where its weight is within a stage. */
  readonly indexes: Int32Array;
  /** Where the weights of the position's stage begin. */
  offset = 0;
  readonly #squares: number;
  readonly #values: Uint8Array;
  /** For each feature, pairs of a place that it is in and the start of its row of `#terms`. */
  readonly #uses: Int32Array[];
  /** Rows of what each value adds to an index. */
  readonly #terms: Int32Array;
  readonly #offsets: Int32Array;
  #occupied = 0;

  constructor(layout: Layout, player: Player) {
    const { features, squares, codings, tuples, stages } = layout;
    const mirror = player === 0 ? undefined : layout.mirror;
    const [radixes, block] = [codings.map(radixOf), blockSize(layout)];
    const uses = Array.from({ length: features }, (): number[] => []);
    const rows = new Map<string, number>();
    const [terms, indexes]: [number[], number[]] = [[], []];
    const rowOf = (coding: number, unit: number, swap?: readonly number[]) => {
      const key = `${coding} ${unit} ${Boolean(swap)}`;
      if (!rows.has(key)) {
        rows.set(key, terms.length);
        for (let value = 0; value < VALUES; value++)
          terms.push(unit * codings[coding]![swap?.[value] ?? value]!);
      }
      return rows.get(key)!;
    };

    let table = (player % seatsOf(layout)) * block;
    for (const tuple of tuples) {
      for (const place of tuple.places) {
        let [index, unit] = [table, 1];
        for (const [member, coding] of tuple.codings.entries()) {
          const feature = mirror?.features[place[member]!] ?? place[member]!;
          const row = rowOf(coding, unit, feature < squares ? mirror?.values : undefined);
          uses[feature]!.push(indexes.length, row);
          index += terms[row]!;
          unit *= radixes[coding]!;
        }
        indexes.push(index);
      }
      table += tableSize(tuple, radixes);
    }

    const stageSize = seatsOf(layout) * block;
    this.indexes = Int32Array.from(indexes);
    this.#squares = squares;
    this.#values = new Uint8Array(features);
    this.#uses = uses.map((list) => Int32Array.from(list));
    this.#terms = Int32Array.from(terms);
    this.#offsets = Int32Array.from(
      { length: squares + 1 },
      (_, occupied) => stageSize * stages.filter((start) => occupied >= start).length,
    );
  }

  /** The log of the odds that the player to move wins. */
  sum(features: ArrayLike<number>, weights: Float32Array): number {
    const values = this.#values;
    for (let feature = 0; feature < values.length; feature++) {
      const value = features[feature]! & (VALUES - 1);
      if (value !== values[feature]) this.#change(feature, value);
    }
    const { indexes } = this;
    const offset = (this.offset = this.#offsets[this.#occupied]!);
    let sum = 0;
    for (let place = 0; place < indexes.length; place++) sum += weights[offset + indexes[place]!]!;
    return sum;
  }

  #change(feature: number, value: number): void {
    const { indexes } = this;
    const terms = this.#terms;
    const uses = this.#uses[feature]!;
    const before = this.#values[feature]!;
    for (let at = 0; at < uses.length; at += 2) {
      const row = uses[at + 1]!;
      indexes[uses[at]!]! += terms[row + value]! - terms[row + before]!;
    }
    if (feature < this.#squares) this.#occupied += Math.sign(value) - Math.sign(before);
    this.#values[feature] = value;
  }
}
