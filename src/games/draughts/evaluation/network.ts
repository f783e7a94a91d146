// oxlint-disable no-non-null-assertion -- there are weights for every phase, piece and square
import type { Board } from '../generator/board.js';
import { allIfNone, countBits, lowestBit, ODD, squaresOf } from '../generator/layout.js';

/** The sizes of the two layers. In both, even neurons count for the mover and odd ones against. */
export const NEURONS = 32;
export const MIXERS = 8;
/** A neuron's weight that stands for a hundredth of a man. */
export const NEURON_UNIT = 4;
/** A mixer's weight that stands for 1. */
export const MIXER_UNIT = 128;

/** Only the large board has a network. */
export const NETWORK_SIZE = 10;
const SQUARES = (NETWORK_SIZE * NETWORK_SIZE) / 2;
/** The mover's men, the other side's, then the kings likewise, on each square. The last is always on. */
export const INPUTS = 4 * SQUARES + 1;

/** With no kings, a new phase begins at each of these numbers of men. */
const THRESHOLDS = [10, 14, 18, 22, 26, 32];
const KING_PHASES = 3;
/** The opening has the next number and no network, which there adds nothing to the windows. */
export const PHASES = KING_PHASES + THRESHOLDS.length;

const PHASE_BY_MEN = Uint8Array.from(
  { length: SQUARES + 1 },
  (_, men) => KING_PHASES + THRESHOLDS.filter((least) => men >= least).length,
);

/** The first phases are those in which the other side has a king, the mover has, and both have. */
export function phaseOf({ ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd }: Board): number {
  if ((kingsEven | kingsOdd) === 0)
    return PHASE_BY_MEN[countBits(ownEven | foeEven, ownOdd | foeOdd)]!;
  if (((ownEven & kingsEven) | (ownOdd & kingsOdd)) === 0) return 0;
  return ((foeEven & kingsEven) | (foeOdd & kingsOdd)) === 0 ? 1 : 2;
}

/** The number of each square as Black sees it, and then as White does. */
const NUMBERS = new Uint8Array(4 * ODD);
squaresOf(NETWORK_SIZE).forEach((square, number) => {
  NUMBERS[square] = SQUARES - 1 - number;
  NUMBERS[2 * ODD + square] = number;
});

/** An even and an odd word for each kind of piece. */
const BITBOARDS = 8;

/** Tells how a position differs from the last one that was seen in the same slot. */
export class Changes {
  /** Twice the number of an input, plus one if it has come on. */
  readonly list = new Int32Array(INPUTS);
  length = 0;
  readonly #seen: Int32Array;

  /** Each slot starts as an empty board, and is for one side to move. */
  constructor(slots: number) {
    this.#seen = new Int32Array(slots * BITBOARDS);
  }

  forget(): void {
    this.#seen.fill(0);
  }

  read(board: Board, slot: number, mayHaveKings: boolean): void {
    const { whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    this.length = 0;
    this.#compare(slot, 0, whiteToMove, ownEven & ~kingsEven, ownOdd & ~kingsOdd);
    this.#compare(slot, 1, whiteToMove, foeEven & ~kingsEven, foeOdd & ~kingsOdd);
    if (!mayHaveKings) return;
    this.#compare(slot, 2, whiteToMove, ownEven & kingsEven, ownOdd & kingsOdd);
    this.#compare(slot, 3, whiteToMove, foeEven & kingsEven, foeOdd & kingsOdd);
  }

  #compare(slot: number, kind: number, whiteToMove: number, even: number, odd: number): void {
    const seen = this.#seen;
    const at = slot * BITBOARDS + 2 * kind;
    let restEven = seen[at]! ^ even;
    let restOdd = seen[at + 1]! ^ odd;
    seen[at] = even;
    seen[at + 1] = odd;
    let { length } = this;
    // One loop for both words, since the end of each loop costs a misprediction.
    while ((restEven | restOdd) !== 0) {
      const onOdd = allIfNone(restEven);
      const bit = lowestBit(restEven | (restOdd & onOdd));
      restEven &= restEven - 1;
      restOdd &= restOdd + onOdd;
      const input = kind * SQUARES + NUMBERS[2 * ODD * whiteToMove + (onOdd & ODD) + bit]!;
      this.list[length++] = 2 * input + ((((even & ~onOdd) | (odd & onOdd)) >> bit) & 1);
    }
    this.length = length;
  }
}

/** Two neurons share an integer, so that one addition serves both. */
const WORDS = NEURONS / 2;
/** Each half of a sum is raised by this bit, which is therefore set unless the half is negative. */
const RAISED = 14;
const LOWEST_BITS = 0x1_0001;

/**
 * Two layers of rectified neurons for each phase of the game. It sees what the windows cannot, such
 * as a man that nothing can stop, or a weakness on one wing that matters only with the other locked.
 * Its sums are kept from call to call, and in a search only a few pieces have moved since.
 */
export class Network {
  /** For each phase and input, what it adds to the sums by going off, and then by coming on. */
  readonly #rows = new Int32Array(PHASES * INPUTS * 2 * WORDS);
  /** For each phase and side to move. */
  readonly #sums = new Int32Array(2 * PHASES * WORDS);
  readonly #changes = new Changes(2 * PHASES);
  readonly #mixing: Int16Array;
  /** The output of each neuron that fires, above the byte of its number. */
  readonly #firing = new Int32Array(NEURONS + 1);

  /**
   * `weights` are by phase, input and neuron, and then by phase, neuron and mixer. No neuron's sum
   * may reach `2 ** 14` either way.
   */
  constructor(weights: Int16Array) {
    this.#mixing = weights.slice(PHASES * INPUTS * NEURONS);
    for (let input = 0; input < PHASES * INPUTS; input++) {
      for (let word = 0; word < WORDS; word++) {
        const first = input * NEURONS + 2 * word;
        const pair = weights[first]! + (weights[first + 1]! << 16);
        this.#rows[2 * input * WORDS + word] = -pair;
        this.#rows[(2 * input + 1) * WORDS + word] = pair;
      }
    }
    for (let slot = 0; slot < 2 * PHASES; slot++) {
      const end = ((slot >> 1) + 1) * INPUTS * 2 * WORDS;
      const raised = this.#rows.slice(end - WORDS, end).map((sum) => sum + (LOWEST_BITS << RAISED));
      this.#sums.set(raised, slot * WORDS);
    }
  }

  /** In hundredths of a man, for the side to move. */
  correction(board: Board): number {
    const phase = phaseOf(board);
    if (phase === PHASES) return 0;
    const slot = 2 * phase + board.whiteToMove;
    this.#changes.read(board, slot, phase < KING_PHASES);
    this.#update(phase, slot);

    const firing = this.#firing;
    let count = 0;
    let total = 0;
    for (let word = 0; word < WORDS; word++) {
      const pair = rectify(this.#sums[slot * WORDS + word]!);
      const even = pair & 0xffff;
      const odd = pair >> 16;
      total = (total + even - odd) | 0;
      // A silent neuron is written over by the next. A branch here would often be mispredicted.
      firing[count] = (even << 8) | (2 * word);
      count += (0 - even) >>> 31;
      firing[count] = (odd << 8) | (2 * word + 1);
      count += (0 - odd) >>> 31;
    }
    total = Math.imul(total, MIXER_UNIT) + this.#mix(phase, 0, count) + this.#mix(phase, 4, count);
    return (total / (NEURON_UNIT * MIXER_UNIT)) | 0;
  }

  /** Brings the sums of a slot up to date. Four words at a time stay in registers. */
  #update(phase: number, slot: number): void {
    const { list, length } = this.#changes;
    const rows = this.#rows;
    const sums = this.#sums;
    for (let word = 0; word < WORDS; word += 4) {
      const at = (slot * WORDS + word) | 0;
      const start = (phase * INPUTS * 2 * WORDS + word) | 0;
      let first = sums[at]!;
      let second = sums[at + 1]!;
      let third = sums[at + 2]!;
      let fourth = sums[at + 3]!;
      for (let change = 0; change < length; change++) {
        const row = (start + Math.imul(list[change]!, WORDS)) | 0;
        first = (first + rows[row]!) | 0;
        second = (second + rows[row | 1]!) | 0;
        third = (third + rows[row | 2]!) | 0;
        fourth = (fourth + rows[row | 3]!) | 0;
      }
      sums[at] = first;
      sums[at + 1] = second;
      sums[at + 2] = third;
      sums[at + 3] = fourth;
    }
  }

  /** What four mixers, from `mixer` on, make of the neurons that fire. */
  #mix(phase: number, mixer: number, count: number): number {
    const mixing = this.#mixing;
    const firing = this.#firing;
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let index = 0; index < count; index++) {
      const output = firing[index]! >> 8;
      const at = Math.imul(phase * NEURONS + (firing[index]! & 0xff), MIXERS) | mixer;
      first = (first + Math.imul(output, mixing[at]!)) | 0;
      second = (second + Math.imul(output, mixing[at | 1]!)) | 0;
      third = (third + Math.imul(output, mixing[at | 2]!)) | 0;
      fourth = (fourth + Math.imul(output, mixing[at | 3]!)) | 0;
    }
    return (positive(first) - positive(second) + positive(third) - positive(fourth)) | 0;
  }
}

function positive(sum: number): number {
  return sum & ~(sum >> 31);
}

/** Each half of a sum as it was before it was raised, or 0 if that is negative. */
function rectify(pair: number): number {
  const signs = pair & (LOWEST_BITS << RAISED);
  return pair & (signs - (signs >> RAISED));
}
