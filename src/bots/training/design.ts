// oxlint-disable no-non-null-assertion -- indexes are features, values or codings made here
/** Chooses the patterns of a network from a survey of its game. */
import type { Random } from '../../core/game/random.js';
import { blockSize, radixOf, VALUES, type Layout, type Tuple } from './network.js';
import type { Value } from './features.js';
import type { Survey } from './survey.js';

/** Three values on eight squares. A larger table takes too long to fill. */
const LARGEST_TABLE = 6561;
/** Weights of one stage. On a large board, patterns are made shorter until they fit. */
const LARGEST_BLOCK = 100_000;
const MOST_WEIGHTS = 600_000;
const MOST_STAGES = 4;
/** In a pattern of several squares, rarer values count as the nearest of these many. */
const COARSE_VALUES = 9;
/** Up to this many unlike pieces are all told apart. */
const MOST_KINDS = 13;
const [COARSE, FINE] = [0, 1];
const [LEAST_WALKS, MOST_FRUITLESS_WALKS] = [64, 50];
/** Where patterns must be this short, every two squares also make one, on a board this small. */
const [SHORT, MOST_PAIRED_SQUARES] = [4, 36];
/** For every so many squares, one more shape is looked up all over the board. */
const [SQUARES_A_SHAPE, MOST_SHAPES] = [24, 4];

/** A layout with one stage, and the stages that it may be split into once it has learned enough. */
export function design(survey: Survey, random: Random): { layout: Layout; stages: number[] } {
  const { features, squares, mirror, values } = survey;
  const most = values[0]!.length <= MOST_KINDS ? MOST_KINDS : COARSE_VALUES;
  const codings = [codingOf(values[0]!, most), ...values.map((seen) => codingOf(seen, VALUES))];
  const radix = Math.max(2, radixOf(codings[COARSE]!));
  let tuples: Tuple[];
  let largest = LARGEST_TABLE * radix;
  do tuples = tuplesFor(survey, codings, (largest /= radix), random);
  while (blockSize({ codings, tuples }) > LARGEST_BLOCK && largest >= radix ** 3);

  const layout = { features, squares, codings, tuples, mirror, stages: [] };
  const room = Math.floor(MOST_WEIGHTS / blockSize(layout) / 2);
  const { occupancy = [] } = survey;
  const count = occupancy.length > 0 ? Math.max(1, Math.min(MOST_STAGES, room)) : 1;
  const starts = Array.from(
    { length: count - 1 },
    (_, stage) => occupancy[Math.floor(((stage + 1) * occupancy.length) / count)]!,
  );
  return { layout, stages: [...new Set(starts)] };
}

/** The lines of the board, and random walks on it, with tables of up to `largest` weights. */
function tuplesFor(
  survey: Survey,
  codings: Layout['codings'],
  largest: number,
  random: Random,
): Tuple[] {
  const { squares, active, lines } = survey;
  const tuples = new Tuples(survey, codings);
  const inPlay = active.filter((feature) => feature < squares);
  const others = active.filter((feature) => feature >= squares);
  const radix = Math.max(2, radixOf(codings[COARSE]!));
  const length = Math.max(1, Math.floor(Math.log(largest + 0.5) / Math.log(radix)));

  if (radixOf(codings[FINE]!) > radix) for (const square of inPlay) tuples.add([square], FINE);
  for (const [index, feature] of others.entries()) {
    tuples.add([feature]);
    for (const partner of others.slice(index + 1, index + 4)) tuples.add([feature, partner]);
  }
  const shortest = Math.min(4, length, Math.max(...lines.map((line) => line.length)));
  for (const line of lines.filter((each) => each.length >= shortest)) {
    // Windows overlap by half, and the last ends where the line does.
    for (let start = 0; start < line.length - length; start += length >> 1 || 1)
      tuples.add(line.slice(start, start + length));
    tuples.add(line.slice(-length));
  }

  const wanted = tuples.places + Math.max(LEAST_WALKS, inPlay.length);
  for (
    let walks = 0, fruitless = 0;
    tuples.places < wanted && fruitless < MOST_FRUITLESS_WALKS;
    walks++
  ) {
    const [first] = random
      .shuffled(inPlay.length > 0 ? inPlay : active)
      .toSorted((one, other) => tuples.uses[one]! - tuples.uses[other]!);
    // Every other walk takes in a feature that is no square, such as the men in hand.
    const seeds = others.length > 0 && walks % 2 ? [others[(walks >> 1) % others.length]!] : [];
    if (!tuples.add(tuples.walk([...new Set([...seeds, first!])], largest, random))) fruitless++;
  }

  if (length <= SHORT && inPlay.length <= MOST_PAIRED_SQUARES)
    for (const [index, square] of inPlay.entries())
      for (const partner of inPlay.slice(index + 1)) tuples.add([square, partner]);
  // Where symmetries already share each lesson many ways, this would add little but work.
  if (survey.symmetries.length <= 2) {
    const shapes = Math.min(MOST_SHAPES, Math.floor(inPlay.length / SQUARES_A_SHAPE));
    for (let shape = 0; shape < shapes; shape++) tuples.addEverywhere(inPlay, shape === 0, random);
  }
  return tuples.list;
}

/** Gives the `most` commonest values a digit each, and any other that of the nearest of its colour. */
function codingOf(seen: readonly Value[], most: number): number[] {
  const common = seen.toSorted((one, other) => other.count - one.count).slice(0, most);
  // Beyond the sample, colours are taken to go on alternating if they did at its end.
  const [last, beforeLast] = [seen.at(-1)!, seen.at(-2)];
  return Array.from({ length: VALUES }, (_, value) => {
    const guess = beforeLast && (value - last.value) % 2 ? beforeLast : last;
    const { color } = seen.find((other) => other.value === value) ?? guess;
    const distances = common.map(
      (other) =>
        Math.abs(other.value - value) +
        (other.color === color || other.value === value ? 0 : VALUES),
    );
    return distances.indexOf(Math.min(...distances));
  });
}

class Tuples {
  readonly list: Tuple[] = [];
  places = 0;
  /** How many places each feature is in. */
  readonly uses: number[];
  readonly #survey: Survey;
  readonly #radixes: readonly number[];
  readonly #taken = new Set<string>();

  constructor(survey: Survey, codings: Layout['codings']) {
    this.#survey = survey;
    this.#radixes = codings.map(radixOf);
    this.uses = Array.from({ length: survey.features }, () => 0);
  }

  /** Adds a group with its images under the symmetries, unless it is there already. */
  add(group: readonly number[], coding = COARSE): boolean {
    const setOf = (place: readonly number[]) =>
      `${coding}: ${place.toSorted((one, other) => one - other).join()}`;
    if (this.#taken.has(setOf(group)) || this.#sizeOf(group) > LARGEST_TABLE) return false;
    const images = this.#survey.symmetries.map((turn) =>
      group.map((feature) => turn[feature] ?? feature),
    );
    const places = [...new Map(images.map((place) => [place.join(), place])).values()];
    for (const place of places) this.#taken.add(setOf(place));
    for (const feature of places.flat()) this.uses[feature]!++;
    this.list.push({ codings: group.map((feature) => this.#codingOf(feature, coding)), places });
    this.places += places.length;
    return true;
  }

  /** One table for a shape wherever it fits, so that a lesson serves the whole board. */
  addEverywhere(inPlay: readonly number[], isRound: boolean, random: Random): void {
    const { neighbours, scene } = this.#survey;
    const centre = inPlay[inPlay.length >> 1]!;
    const round = [centre, ...neighbours[centre]!];
    const shape =
      isRound && this.#sizeOf(round) <= LARGEST_TABLE
        ? round
        : this.walk([centre], LARGEST_TABLE / 3, random);
    const colOf = (square: number) => square % scene.cols;
    const isOnBoard = new Set(inPlay);
    const places = inPlay
      .map((to) => shape.map((square) => square + to - centre))
      .filter((place) =>
        place.every(
          (square, at) =>
            isOnBoard.has(square) &&
            colOf(square) - colOf(place[0]!) === colOf(shape[at]!) - colOf(centre),
        ),
      );
    if (places.length < 2) return;
    this.list.push({ codings: shape.map(() => COARSE), places });
  }

  /** Grows a group by random neighbours until its table would be too large. */
  walk(group: number[], largest: number, random: Random): number[] {
    const { neighbours, active } = this.#survey;
    for (;;) {
      const isNew = (feature: number) => !group.includes(feature);
      // A square next to several members is listed for each, which keeps the group compact.
      const near = group.flatMap((feature) => neighbours[feature] ?? []).filter(isNew);
      const choices = near.length > 0 ? near : active.filter(isNew);
      if (choices.length === 0) return group;
      const next = random.pick(choices);
      if (this.#sizeOf([...group, next]) > largest) return group;
      group.push(next);
    }
  }

  #sizeOf(group: readonly number[]): number {
    return group.reduce(
      (size, feature) => size * this.#radixes[this.#codingOf(feature, COARSE)]!,
      1,
    );
  }

  #codingOf(feature: number, ofSquares: number): number {
    const { squares } = this.#survey;
    return feature < squares ? ofSquares : FINE + 1 + feature - squares;
  }
}
