/**
 * Most patterns are too rare to be fitted alone. So each weight is fitted as a sum of factors that
 * it shares with others: the same pattern with colours swapped, the same one elsewhere on the
 * board, and its four corners. The sums are all that the engine gets.
 */
import * as tables from '../../src/games/draughts/evaluation/features.js';
import {
  PATTERNS,
  squareInWindow,
  WINDOW_SQUARES,
  windowsAcross,
} from '../../src/games/draughts/evaluation/windows.js';

const { MEN, KINGS, TEMPOS, SKEWS, SAFE_STEPS, LEADS, LINES, OFFSETS, PARTNERS } = tables;

/** How hard a factor is pulled towards zero: the more particular, the harder. */
const FREE = 0.2;
const BROAD = 3;
const NARROW = 12;
const PARTICULAR = 40;

export class Factors {
  /** Term `n` adds `amounts[n]` times factor `factors[n]` to weight `weights[n]`. */
  readonly weights: number[] = [];
  readonly factors: number[] = [];
  readonly amounts: number[] = [];
  /** For each factor. */
  readonly pulls: number[] = [];
  readonly #byName = new Map<string, number>();

  constructor(size: number) {
    this.#addMaterial();
    this.#addMeasures();
    this.#addKings();
    this.#addPatterns(size);
  }

  #add(weight: number, name: string, pull: number, amount = 1): void {
    if (amount === 0) return;
    const factor = this.#byName.get(name) ?? this.pulls.push(pull) - 1;
    this.#byName.set(name, factor);
    this.weights.push(weight);
    this.factors.push(factor);
    this.amounts.push(amount);
  }

  /** What is good for the mover is as bad when the other side has it, which `swapped` names. */
  #addBothWays(weight: number, name: string, swapped: string, pull: number): void {
    if (name < swapped) this.#add(weight, name, pull);
    if (swapped < name) this.#add(weight, swapped, pull, -1);
  }

  #addMaterial(): void {
    for (const [index, men, kings, foeMen, foeKings] of cells(MEN, KINGS, MEN, KINGS)) {
      const weight = tables.MATERIAL + index;
      const lead = men + kings - foeMen - foeKings;
      this.#add(weight, 'move', FREE);
      this.#add(weight, 'man', FREE, men - foeMen);
      this.#add(weight, 'piece', FREE, lead);
      this.#add(weight, 'ahead', FREE, Math.sign(lead));
      this.#add(weight, 'trade', FREE, (8 * lead) / (men + kings + foeMen + foeKings + 2));
      const [ours, theirs] = [`${kings} ${foeKings}`, `${foeKings} ${kings}`];
      this.#addBothWays(weight, `kings ${ours}`, `kings ${theirs}`, FREE);
      this.#addBothWays(weight, `lead ${lead} ${ours}`, `lead ${-lead} ${theirs}`, BROAD);
      const forces = `force ${men} ${foeMen} ${ours}`;
      this.#addBothWays(weight, forces, `force ${foeMen} ${men} ${theirs}`, BROAD);
    }
  }

  #addMeasures(): void {
    for (const [index] of cells(TEMPOS)) {
      this.#add(tables.TEMPO + index, 'tempo', FREE, (index - (TEMPOS >> 1)) / 8);
      this.#add(tables.TEMPO + index, `tempo ${index}`, NARROW);
    }
    const turned = (skew: number) => SKEWS - 1 - skew;
    const lean = (skew: number) => Math.abs(skew - (SKEWS >> 1)) / 4;
    for (const [index, own, foe] of cells(SKEWS, SKEWS)) {
      const weight = tables.BALANCE + index;
      this.#add(weight, 'lean', FREE, lean(own) - lean(foe));
      this.#add(weight, `skew ${own}`, BROAD);
      this.#add(weight, `skew ${turned(foe)}`, BROAD, -1);
      this.#addBothWays(
        weight,
        `skews ${own} ${foe}`,
        `skews ${turned(foe)} ${turned(own)}`,
        NARROW,
      );
    }
    for (const [index, own, foe] of cells(SAFE_STEPS, SAFE_STEPS)) {
      this.#add(tables.FREEDOM + index, `own steps ${own}`, BROAD);
      this.#add(tables.FREEDOM + index, `foe steps ${foe}`, BROAD);
      this.#add(tables.FREEDOM + index, `steps ${index}`, NARROW);
    }
  }

  #addKings(): void {
    for (const [index, side, lead, square] of cells(2, LEADS, LINES ** 2)) {
      const [weight, sign] = [tables.KING_SQUARE + index, 1 - 2 * side];
      this.#add(weight, 'king', FREE, sign);
      this.#add(weight, `king on ${square}`, BROAD, sign);
      this.#add(weight, `king on ${square} ${lead}`, NARROW, sign);
    }
    for (const [index, side, kind, row, col] of cells(2, LEADS * PARTNERS, OFFSETS, OFFSETS)) {
      const [weight, sign] = [tables.KING_PAIR + index, 1 - 2 * side];
      const distance = Math.max(Math.abs(row - LINES + 1), Math.abs(col - LINES + 1));
      this.#add(weight, `distance ${kind} ${distance}`, NARROW, sign);
      this.#add(weight, `offset ${kind % PARTNERS} ${row} ${col}`, NARROW, sign);
      this.#add(weight, `pair ${index}`, PARTICULAR);
    }
  }

  #addPatterns(size: number): void {
    const across = windowsAcross(size);
    const places = Array.from({ length: WINDOW_SQUARES }, (_, place) => place);
    const corners = [...cells(2, 2)].map(([, top, left]) =>
      places.filter((place) => {
        const [row, col] = squareInWindow(across, 0, place);
        return row >= top && row < top + 3 && col >= left && col < left + 3;
      }),
    );
    for (const [index, window, pattern] of cells(across ** 2, PATTERNS)) {
      const weight = tables.WINDOWS + index;
      const digitAt = (place: number) => Math.floor(pattern / 3 ** place) % 3;
      this.#add(weight, `shape ${pattern}`, NARROW);
      this.#add(weight, `pattern ${index}`, PARTICULAR);
      for (const part of [places, ...corners]) {
        const turned = part.map((place) => WINDOW_SQUARES - 1 - place).toReversed();
        const swapped = part.map((place) => (3 - digitAt(place)) % 3).toReversed();
        this.#addBothWays(
          weight,
          `${window} ${part.join('')} ${part.map(digitAt).join('')}`,
          `${across ** 2 - 1 - window} ${turned.join('')} ${swapped.join('')}`,
          part === places ? NARROW : BROAD,
        );
      }
    }
  }
}

type Cell = [index: number, first: number, second: number, third: number, fourth: number];

/** Each cell of a table with up to four dimensions, the last of which changes fastest. */
function* cells(...sizes: number[]): Generator<Cell> {
  const [first = 1, second = 1, third = 1, fourth = 1] = sizes;
  for (let index = 0; index < first * second * third * fourth; index++) {
    const along = (size: number, stride: number) => Math.floor(index / stride) % size;
    yield [
      index,
      along(first, second * third * fourth),
      along(second, third * fourth),
      along(third, fourth),
      along(fourth, 1),
    ];
  }
}
