// oxlint-disable no-non-null-assertion -- indexes are players, or numbers below SMALL_NUMBERS
/** How many ids there are at most. Further moves share them, which only blurs their statistics. */
export const MOST_IDS = 4096;
const SMALL_NUMBERS = 1024;
const DEEPEST_FIELD = 3;

/**
 * Gives each player's moves small numbers, so that statistics can follow a move from one position
 * to another. Moves are told apart by their contents, since notation is slow to write.
 */
export class MoveIds {
  /** Ids so far are below this. */
  count = 0;
  readonly #players: number;
  readonly #ofSmallNumbers: Int16Array;
  readonly #ofOthers: Map<unknown, number>[];

  constructor(players: number) {
    this.#players = players;
    this.#ofSmallNumbers = new Int16Array(players * SMALL_NUMBERS).fill(-1);
    this.#ofOthers = Array.from({ length: players }, () => new Map<unknown, number>());
  }

  idOf(move: unknown, player: number): number {
    if (typeof move === 'number' && (move & (SMALL_NUMBERS - 1)) === move) {
      const slot = move * this.#players + player;
      const id = this.#ofSmallNumbers[slot]!;
      return id >= 0 ? id : (this.#ofSmallNumbers[slot] = this.#next(slot));
    }
    const key = typeof move === 'object' ? hashOfValue(move, 0) >> 1 : move;
    const known = this.#ofOthers[player]!;
    let id = known.get(key);
    if (id === undefined) {
      const isFull = this.count === MOST_IDS;
      id = this.#next(hashOfValue(key, 0) + player);
      if (!isFull) known.set(key, id);
    }
    return id;
  }

  #next(hash: number): number {
    return this.count < MOST_IDS ? this.count++ : (hash >>> 0) % MOST_IDS;
  }
}

function hashOfValue(value: unknown, depth: number): number {
  if (typeof value === 'number') return value | 0;
  let hash = value ? 1 : 0;
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = mix(hash, value.charCodeAt(at));
  } else if (typeof value === 'object' && value !== null && depth < DEEPEST_FIELD) {
    if (Array.isArray(value))
      for (const part of value) hash = mix(hash, hashOfValue(part, depth + 1));
    else for (const key in value) hash = mix(hash, hashOfValue(Reflect.get(value, key), depth + 1));
  }
  return hash;
}

/** One step of a 32-bit hash. */
export function mix(hash: number, part: number): number {
  const product = Math.imul(hash ^ part, 0x9e3779b1);
  return ((product ^ (product >>> 15)) + 0x7f4a7c15) | 0;
}

/** Quick to find a difference. Instances of classes count as different, since they may hold what cannot be seen. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isData(one) || !isData(other)) return false;
  for (const key in one)
    if (!isSameData(Reflect.get(one, key), Reflect.get(other, key))) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

function isData(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return (
    Array.isArray(value) ||
    ArrayBuffer.isView(value) ||
    Reflect.getPrototypeOf(value) === Object.prototype
  );
}
