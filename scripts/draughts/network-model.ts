// oxlint-disable no-non-null-assertion -- the arrays cover every phase, input, neuron and mixer
import { Random } from '../../src/core/game/random.js';
import {
  Changes,
  INPUTS,
  MIXER_UNIT,
  MIXERS,
  NEURON_UNIT,
  NEURONS,
  phaseOf,
  PHASES,
} from '../../src/games/draughts/evaluation/network.js';
import type { Board } from '../../src/games/draughts/generator/board.js';
import { Descent } from './descent.js';

const [SHARED_PULL, PHASE_PULL] = [10, 100];
/** Neurons that start alike stay alike, so new weights are drawn from this far either side of 0. */
const [NEURON_SCATTER, MIXER_SCATTER] = [0.02, 0.2];
/** A mixer's weights are larger than a neuron's, so they take longer steps. */
const MIXER_PACE = 4;

/** The weights of one layer in every phase. Each moves by a part of its own and one that all phases share. */
class Layer {
  readonly weights: Float64Array;
  /** Those of each phase, and then the shared ones. */
  readonly parts: Descent;
  readonly #first: Float64Array;
  readonly #pulls: Float32Array;

  constructor(first: Float64Array, firmness: number) {
    const length = first.length + first.length / PHASES;
    this.weights = first.slice();
    this.parts = new Descent(length);
    this.#first = first;
    this.#pulls = new Float32Array(length / 2)
      .fill(PHASE_PULL * firmness)
      .fill(SHARED_PULL * firmness, first.length / 2);
  }

  step(rate: number, share: number): void {
    const { slopes, values } = this.parts;
    const { weights } = this;
    const shared = weights.length;
    const size = values.length - shared;
    for (let start = 0; start < shared; start += size) {
      for (let at = 0; at < size; at++) slopes[shared + at]! += slopes[start + at]!;
    }
    this.parts.step(rate, this.#pulls, share);
    for (let start = 0; start < shared; start += size) {
      for (let at = 0; at < size; at++) {
        weights[start + at] = this.#first[start + at]! + values[start + at]! + values[shared + at]!;
      }
    }
  }
}

/** The network in real numbers. */
export class NetworkModel {
  readonly #neurons: Layer;
  readonly #mixers: Layer;

  // The position last judged: where the weights of its inputs start, and what each layer made of them.
  readonly #pieces = new Changes(1);
  #phase = 0;
  readonly #rows = new Int32Array(INPUTS);
  readonly #sums = new Float64Array(NEURONS);
  readonly #mixes = new Float64Array(MIXERS);

  /** `numbers` are those that `Network` takes, or none for a new network. */
  constructor(firmness: number, numbers: Int16Array, worthOfMan: number) {
    const random = new Random(0);
    const layer = (start: number, size: number, unit: number, scatter: number) => {
      const fresh = Array.from({ length: size }, () => scatter * (random.below(2001) / 1000 - 1));
      const first = Float64Array.from({ length: PHASES * size }, (_, at) =>
        numbers.length > 0 ? numbers[start + at]! / unit : fresh[at % size]!,
      );
      return new Layer(first, firmness);
    };
    this.#neurons = layer(0, INPUTS * NEURONS, (100 * NEURON_UNIT) / worthOfMan, NEURON_SCATTER);
    this.#mixers = layer(PHASES * INPUTS * NEURONS, NEURONS * MIXERS, MIXER_UNIT, MIXER_SCATTER);
  }

  rounded(worthOfMan: number): number[] {
    return [
      ...this.#neurons.weights.map((weight) => (weight * 100 * NEURON_UNIT) / worthOfMan),
      ...this.#mixers.weights.map((weight) => weight * MIXER_UNIT),
    ].map(Math.round);
  }

  logOdds(board: Board): number {
    this.#phase = phaseOf(board);
    if (this.#phase === PHASES) return 0;
    this.#sumInputs(board);
    const mixes = this.#mixes.fill(0);
    const { weights } = this.#mixers;
    let total = 0;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const output = this.#sums[neuron]!;
      if (output <= 0) continue;
      total += signOf(neuron) * output;
      const at = (this.#phase * NEURONS + neuron) * MIXERS;
      for (let mixer = 0; mixer < MIXERS; mixer++) mixes[mixer]! += output * weights[at | mixer]!;
    }
    for (let mixer = 0; mixer < MIXERS; mixer++)
      total += signOf(mixer) * Math.max(0, mixes[mixer]!);
    return total;
  }

  /** `miss` is how much too well the position last judged was thought of. */
  learn(miss: number): void {
    if (this.#phase === PHASES) return;
    // From here on, these hold the slope at each mixer.
    const mixes = this.#mixes;
    for (let mixer = 0; mixer < MIXERS; mixer++) {
      mixes[mixer] = mixes[mixer]! > 0 ? signOf(mixer) * miss : 0;
    }
    const rows = this.#rows;
    const { length } = this.#pieces;
    const { weights, parts } = this.#mixers;
    const { slopes } = this.#neurons.parts;
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const output = this.#sums[neuron]!;
      if (output <= 0) continue;
      let slope = signOf(neuron) * miss;
      const at = (this.#phase * NEURONS + neuron) * MIXERS;
      for (let mixer = 0; mixer < MIXERS; mixer++) {
        slope += mixes[mixer]! * weights[at | mixer]!;
        parts.slopes[at | mixer]! += mixes[mixer]! * output;
      }
      for (let row = 0; row <= length; row++) slopes[rows[row]! | neuron]! += slope;
    }
  }

  /** `share` is the part of all samples that was learnt from since the last step. */
  step(rate: number, share: number): void {
    this.#neurons.step(rate, share);
    this.#mixers.step(rate * MIXER_PACE, share / MIXER_PACE ** 2);
  }

  #sumInputs(board: Board): void {
    this.#pieces.forget();
    this.#pieces.read(board, 0, true);
    const { list, length } = this.#pieces;
    const rows = this.#rows;
    const { weights } = this.#neurons;
    for (let piece = 0; piece <= length; piece++) {
      const input = piece < length ? list[piece]! >> 1 : INPUTS - 1;
      rows[piece] = (this.#phase * INPUTS + input) * NEURONS;
    }
    // Four sums at a time stay in registers.
    for (let neuron = 0; neuron < NEURONS; neuron += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let row = 0; row <= length; row++) {
        const at = rows[row]! | neuron;
        first += weights[at]!;
        second += weights[at | 1]!;
        third += weights[at | 2]!;
        fourth += weights[at | 3]!;
      }
      this.#sums[neuron] = first;
      this.#sums[neuron + 1] = second;
      this.#sums[neuron + 2] = third;
      this.#sums[neuron + 3] = fourth;
    }
  }
}

function signOf(neuron: number): number {
  return 1 - 2 * (neuron & 1);
}
