// oxlint-disable no-non-null-assertion -- indexes are places of items, or digits
const KEYS = 3;
const RADIX = 256;
/** So few items are quicker to sort by comparing them. */
const FEW = 32;

/**
 * Sorts items by three numbers each. It deals them into piles by the first number in which they
 * differ, and then sorts each pile. For thousands of plays that is far quicker than comparing.
 */
export class RadixSorter {
  #count = 0;
  #keys = new Float64Array(0);
  #items = new Int32Array(0);
  #dealt = new Int32Array(0);
  #piles = new Uint8Array(0);
  readonly #ends = new Int32Array(RADIX);

  add(first: number, second: number, third: number): void {
    if (this.#count === this.#items.length) this.#grow();
    const at = KEYS * this.#count++;
    this.#keys[at] = first;
    this.#keys[at + 1] = second;
    this.#keys[at + 2] = third;
  }

  /** Forgets the items. The result begins with their numbers, lowest keys first. */
  take(): Int32Array {
    for (let item = 0; item < this.#count; item++) this.#items[item] = item;
    this.#sort(0, this.#count, 0);
    this.#count = 0;
    return this.#items;
  }

  /** Sorts the items from `start` up to `end`, which agree in the keys before `key`. */
  #sort(start: number, end: number, key: number): void {
    if (key === KEYS) return;
    if (end - start <= FEW) this.#insertEach(start, end, key);
    else if (!this.#deal(start, end, key)) this.#sort(start, end, key + 1);
    else {
      const items = this.#items;
      const piles = this.#piles;
      for (let first = start, next = start + 1; first < end; first = next++) {
        const pile = piles[items[first]!];
        while (next < end && piles[items[next]!] === pile) next++;
        if (next - first > 1) this.#sort(first, next, key);
      }
    }
  }

  /** Puts the items in order of their piles. Returns false if they all have the same `key`. */
  #deal(start: number, end: number, key: number): boolean {
    const keys = this.#keys;
    const items = this.#items;
    const piles = this.#piles;
    const dealt = this.#dealt;
    let least = Infinity;
    let most = -Infinity;
    for (let at = start; at < end; at++) {
      const value = keys[KEYS * items[at]! + key]!;
      if (value < least) least = value;
      if (value > most) most = value;
    }
    if (least === most) return false;

    const pileCount = Math.min(RADIX, end - start);
    const scale = (pileCount - 1) / (most - least);
    const ends = this.#ends.fill(0, 0, pileCount);
    for (let at = start; at < end; at++) {
      const item = (dealt[at] = items[at]!);
      const pile = ((keys[KEYS * item + key]! - least) * scale) | 0;
      piles[item] = pile;
      ends[pile]!++;
    }
    for (let pile = 0, total = start; pile < pileCount; pile++) ends[pile] = total += ends[pile]!;
    for (let at = end - 1; at >= start; at--) items[--ends[piles[dealt[at]!]!]!] = dealt[at]!;
    return true;
  }

  #insertEach(start: number, end: number, key: number): void {
    const items = this.#items;
    for (let next = start + 1; next < end; next++) {
      const item = items[next]!;
      let place = next;
      for (; place > start && this.#isBefore(item, items[place - 1]!, key); place--) {
        items[place] = items[place - 1]!;
      }
      items[place] = item;
    }
  }

  #isBefore(item: number, other: number, firstKey: number): boolean {
    const keys = this.#keys;
    let key = firstKey;
    while (key < KEYS - 1 && keys[KEYS * item + key] === keys[KEYS * other + key]) key++;
    return keys[KEYS * item + key]! < keys[KEYS * other + key]!;
  }

  #grow(): void {
    const room = Math.max(RADIX, 2 * this.#count);
    const keys = new Float64Array(KEYS * room);
    keys.set(this.#keys);
    this.#keys = keys;
    this.#items = new Int32Array(room);
    this.#dealt = new Int32Array(room);
    this.#piles = new Uint8Array(room);
  }
}
