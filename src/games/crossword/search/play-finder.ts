// oxlint-disable no-non-null-assertion -- the walls of the lanes keep every index inside the arrays
import {
  canEnd,
  END,
  follow,
  LONGEST_BACKWARD_PART,
  lowestBit,
  NOWHERE,
  tryFollow,
  withoutLowestBit,
  type WordGraph,
} from '../lexicon/graph.js';
import type { Alphabet } from '../lexicon/alphabet.js';
import { compiledOf, type Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import type { Board, ScoredPlay } from '../types.js';
import {
  AllPlays,
  BestPlays,
  type Collector,
  type KeepValues,
  type RankedPlay,
} from './collector.js';
import { Ceilings } from './ceilings.js';
import { Lanes } from './lanes.js';
import { RackSlots } from './rack-slots.js';
import { WordScorer } from './word-scorer.js';

/**
 * The move generator. From each anchor it grows a word backwards over open squares and then
 * forwards. The letters to try on a square are the meet of three masks: what the graph can take
 * next, what the crossing word allows, and what is still in hand.
 */
export class PlayFinder {
  readonly #graph: WordGraph;
  readonly #alphabet: Alphabet;
  readonly #lanes: Lanes;
  readonly #rack = new RackSlots();
  readonly #scorer: WordScorer;
  readonly #ceilings: Ceilings;
  #collector: Collector = new AllPlays(0);
  /** The first square of the word being grown, and the one after the part spelled backwards. */
  #start = 0;
  #turningPoint = 0;

  constructor(equipment: Equipment, lexicon: Lexicon) {
    const compiled = compiledOf(lexicon);
    this.#graph = compiled.graph;
    this.#alphabet = compiled.alphabet;
    this.#lanes = new Lanes(equipment, compiled);
    this.#scorer = new WordScorer(this.#lanes, this.#rack, compiled.alphabet);
    this.#ceilings = new Ceilings(this.#lanes, this.#rack);
  }

  /** Every play, highest score first. */
  all(board: Board, rack: string): ScoredPlay[] {
    // Its threshold never rises, so the ceilings stop nothing and need not be measured.
    const collector = new AllPlays(rack.length);
    this.#prepare(board, rack, collector);
    for (const anchor of this.#lanes.anchors) this.#searchFrom(anchor);
    return collector.ranked();
  }

  /** The `count` plays whose score plus the value of the tiles kept is highest, best first. */
  best(board: Board, rack: string, count: number, keepValues?: KeepValues): RankedPlay[] {
    const collector = new BestPlays(count, rack.length, keepValues);
    this.#prepare(board, rack, collector);
    const prospects = this.#lanes.anchors
      .map((anchor) => ({
        anchor,
        ceiling: this.#ceilings.measure(anchor, collector.bestKeepValues),
      }))
      .filter(({ ceiling }) => ceiling > -Infinity)
      .toSorted((first, second) => second.ceiling - first.ceiling);
    for (const { anchor, ceiling } of prospects) {
      collector.beginAnchor(anchor);
      if (ceiling < collector.threshold) break;
      this.#searchFrom(anchor);
    }
    return collector.ranked();
  }

  #prepare(board: Board, rack: string, collector: Collector): void {
    this.#collector = collector;
    this.#lanes.load(board);
    this.#rack.load(rack, this.#alphabet, this.#lanes);
  }

  #searchFrom(anchor: number): void {
    const { nodes, forwardRoot, backwardRoot } = this.#graph;
    const lanes = this.#lanes;
    if (lanes.letter[anchor - 1] !== 0) {
      this.#start = lanes.runStart(anchor);
      this.#growForwards(lanes.followRun(forwardRoot, this.#start), anchor, this.#rack.all);
      return;
    }
    // Beginning with the tiles after the anchor, as many as can be, rules out most words at once.
    const mostLaid = 1 + lanes.roomBefore(anchor, this.#rack.size - 1);
    let last = anchor;
    while (lanes.letter[last + 1] !== 0 && mostLaid + last - anchor < LONGEST_BACKWARD_PART) last++;
    let node = backwardRoot;
    for (let square = last; square > anchor; square--) {
      node = tryFollow(nodes, node, lanes.letter[square]!);
    }
    this.#turningPoint = last + 1;
    this.#growBackwards(node, anchor, this.#rack.all);
  }

  #growBackwards(node: number, square: number, inHand: number): void {
    const { nodes } = this.#graph;
    const { allowed, isOpen } = this.#lanes;
    const { threshold } = this.#collector;
    const mayStartHere = this.#ceilings.from[square]! >= threshold;
    const mayStartEarlier =
      isOpen[square - 1] !== 0 && this.#ceilings.fromOrBefore[square - 1]! >= threshold;
    const { playable } = this.#rack;
    const choices = nodes[node]! & allowed[square]! & playable[inHand]!;
    for (let rest = choices; rest !== 0; rest = withoutLowestBit(rest)) {
      const letter = lowestBit(rest);
      const next = follow(nodes, node, letter);
      const left = this.#rack.after(inHand, letter);
      this.#scorer.laid[square] = letter;
      if (mayStartHere && canEnd(nodes, next)) {
        this.#start = square;
        this.#arriveAt(follow(nodes, next, END), this.#turningPoint, left);
      }
      // Most branches end here, and looking is cheaper than calling.
      if (mayStartEarlier && (nodes[next]! & playable[left]!) !== 0)
        this.#growBackwards(next, square - 1, left);
    }
  }

  #growForwards(node: number, square: number, inHand: number): void {
    const { nodes } = this.#graph;
    const choices = nodes[node]! & this.#lanes.allowed[square]! & this.#rack.playable[inHand]!;
    for (let rest = choices; rest !== 0; rest = withoutLowestBit(rest)) {
      const letter = lowestBit(rest);
      this.#scorer.laid[square] = letter;
      this.#arriveAt(follow(nodes, node, letter), square + 1, this.#rack.after(inHand, letter));
    }
  }

  /** Plays through any tiles from `square` on. The word may end there, or grow further. */
  #arriveAt(node: number, square: number, inHand: number): void {
    const { nodes } = this.#graph;
    const { letter } = this.#lanes;
    let reached = node;
    let end = square;
    for (; letter[end] !== 0; end++) {
      reached = tryFollow(nodes, reached, letter[end]!);
      if (reached === NOWHERE) return;
    }
    if (canEnd(nodes, reached)) this.#scorer.offer(this.#collector, this.#start, end, inHand);
    if ((nodes[reached]! & this.#rack.playable[inHand]!) !== 0)
      this.#growForwards(reached, end, inHand);
  }
}
