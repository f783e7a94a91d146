// oxlint-disable no-non-null-assertion -- a sample has all of its fields
import { emptyBoard, type Board } from '../../src/games/draughts/generator/board.js';

const FIELDS = 8;
const CERTAIN = 1 << 20;

/** Positions, each with the score from 0 to 1 that its mover can expect, packed to fit millions. */
export class Samples {
  count = 0;
  #fields = new Int32Array(FIELDS << 16);
  readonly #board = emptyBoard();

  /** What `bytes` gave, perhaps several times over. */
  load(bytes: Uint8Array): void {
    this.#fields = new Int32Array(new Uint8Array(bytes).buffer);
    this.count = this.#fields.length / FIELDS;
  }

  bytes(first: number): Uint8Array {
    const { buffer, byteOffset, byteLength } = this.#fields.subarray(
      first * FIELDS,
      this.count * FIELDS,
    );
    return new Uint8Array(buffer, byteOffset, byteLength);
  }

  add(board: Board, score: number): void {
    if (this.count * FIELDS === this.#fields.length) {
      const larger = new Int32Array(2 * this.#fields.length + FIELDS);
      larger.set(this.#fields);
      this.#fields = larger;
    }
    const { whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
    this.#fields.set(
      [whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd, score * CERTAIN],
      this.count++ * FIELDS,
    );
  }

  /** The next call writes over it. */
  boardAt(sample: number): Board {
    const fields = this.#fields;
    const board = this.#board;
    const start = sample * FIELDS;
    board.whiteToMove = fields[start]!;
    board.ownEven = fields[start + 1]!;
    board.ownOdd = fields[start + 2]!;
    board.foeEven = fields[start + 3]!;
    board.foeOdd = fields[start + 4]!;
    board.kingsEven = fields[start + 5]!;
    board.kingsOdd = fields[start + 6]!;
    return board;
  }

  scoreAt(sample: number): number {
    return this.#fields[sample * FIELDS + 7]! / CERTAIN;
  }
}
