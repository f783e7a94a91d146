// oxlint-disable no-non-null-assertion -- the arrays have one length, and a pull for each pair
/** Numbers that Adam moves downhill. They are changes from a starting point, and so start at 0. */
export class Descent {
  readonly values: Float32Array;
  readonly slopes: Float32Array;
  readonly #means: Float32Array;
  readonly #squares: Float32Array;
  #steps = 0;

  constructor(length: number) {
    this.values = new Float32Array(length);
    this.slopes = new Float32Array(length);
    this.#means = new Float32Array(length);
    this.#squares = new Float32Array(length);
  }

  /** Each pair of values has a pull towards zero, of which `share` falls on this batch. */
  step(rate: number, pulls: Float32Array, share: number): void {
    const { values, slopes } = this;
    const [means, squares] = [this.#means, this.#squares];
    this.#steps++;
    const stride = (rate * Math.sqrt(1 - 0.99 ** this.#steps)) / (1 - 0.9 ** this.#steps);
    for (let index = 0; index < values.length; index++) {
      const slope = slopes[index]! + share * pulls[index >> 1]! * values[index]!;
      const mean = (means[index] = 0.9 * means[index]! + 0.1 * slope);
      const square = (squares[index] = 0.99 * squares[index]! + 0.01 * slope * slope);
      values[index]! -= (stride * mean) / (Math.sqrt(square) + 0.05);
    }
    slopes.fill(0);
  }
}
