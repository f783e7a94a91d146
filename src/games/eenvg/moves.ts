import { badArgument } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';

/** One entry of a `Moves` list. */
export interface MoveNode<T> {
  readonly value: T;
  /** An unlinked node still points at its old neighbours, which is how it finds its way back. */
  readonly previous: MoveNode<T>;
  readonly next: MoveNode<T>;
  readonly linked: boolean;
}

class Link<T> implements MoveNode<T> {
  readonly value: T;
  readonly list: Moves<T>;
  previous: Link<T> = this;
  next: Link<T> = this;
  linked = false;
  wasFirst = false;

  constructor(value: T, list: Moves<T>) {
    this.value = value;
    this.list = list;
  }
}

/** A circular doubly linked list. Unlinking and linking back both take constant time. */
export class Moves<T> implements Iterable<T> {
  #first: Link<T> | undefined;
  #size = 0;

  constructor(values: Iterable<T> = []) {
    if (typeof values?.[Symbol.iterator] !== 'function') {
      throw badArgument('Moves takes a list of values', values, 'new Moves([at(0, 1), at(2, 2)])');
    }
    for (const value of values) this.append(value);
  }

  get size(): number {
    return this.#size;
  }

  /** The first node, whose `previous` is the last. */
  get first(): MoveNode<T> | undefined {
    return this.#first;
  }

  /** Adds a value at the end and returns its node. */
  append(value: T): MoveNode<T> {
    const node = new Link(value, this);
    if (this.#first) {
      node.previous = this.#first.previous;
      node.next = this.#first;
    }
    this.#link(node);
    return node;
  }

  /** Takes a node out. Throws `bad-link` unless it is in this list. */
  unlink(node: MoveNode<T>): void {
    if (!this.#owns(node) || !node.linked) throw badLink('This node is not in the list.');
    node.previous.next = node.next;
    node.next.previous = node.previous;
    node.linked = false;
    node.wasFirst = node === this.#first;
    this.#size--;
    if (node.wasFirst) this.#first = this.#size === 0 ? undefined : node.next;
  }

  /** Undoes `unlink`. Throws `bad-link` unless the node's old neighbours are side by side again. */
  relink(node: MoveNode<T>): void {
    if (!this.#owns(node) || node.linked || !this.#hasPlaceFor(node)) {
      throw badLink('Nodes are linked back in the reverse of the order they were unlinked in.');
    }
    this.#link(node);
  }

  /** Each node once, from the first. */
  *nodes(): Generator<MoveNode<T>> {
    let node = this.#first;
    for (let left = this.#size; node && left > 0; left--, node = node.next) yield node;
  }

  *[Symbol.iterator](): Generator<T> {
    for (const node of this.nodes()) yield node.value;
  }

  #owns(node: MoveNode<T>): node is Link<T> {
    return node instanceof Link && node.list === this;
  }

  #hasPlaceFor(node: Link<T>): boolean {
    if (node.next === node) return this.#size === 0;
    const gapIsThere = node.previous.linked && node.previous.next === node.next;
    return gapIsThere && (!node.wasFirst || node.next === this.#first);
  }

  #link(node: Link<T>): void {
    node.previous.next = node;
    node.next.previous = node;
    node.linked = true;
    if (node.wasFirst || !this.#first) this.#first = node;
    this.#size++;
  }
}

function badLink(message: string): GridwrightError {
  return new GridwrightError('bad-link', message);
}
