// oxlint-disable no-non-null-assertion -- indexes are features, values or codings made here
/** Chooses the patterns of a network from a survey of its game. */
import type { Random } from '../../core/game/random.js';
import { blockSize, radixOf, VALUES, type Layout, type Tuple } from './network.js';
import type { Survey, Value } from './survey.js';
import { T } from '../mcts/tune.js';

/** Three values on eight squares. A larger table takes too long to fill. */
const LARGEST_TABLE = 6561;
const MOST_WEIGHTS = 480_000;
const MOST_STAGES = 4;
/** In a pattern of several squares, rarer values count as the nearest of these many. */
const COARSE_VALUES = 9;
/** Up to this many unlike pieces are all told apart. */
const MOST_KINDS = 13;
const [COARSE, FINE] = [0, 1];
const MOST_FRUITLESS_WALKS = 50;

/** A layout with one stage, and the stages that it may be split into once it has learned enough. */
export function design(survey: Survey, random: Random): { layout: Layout; stages: number[] } {
  const { features, squares, mirror, active, values } = survey;
  const most = values[0]!.length <= MOST_KINDS ? MOST_KINDS : COARSE_VALUES;
  const codings = [codingOf(values[0]!, most), ...values.map((seen) => codingOf(seen, VALUES))];
  const tuples = new Tuples(survey, codings);
  const inPlay = active.filter((feature) => feature < squares);
  const others = active.filter((feature) => feature >= squares);

  if (radixOf(codings[FINE]!) > radixOf(codings[COARSE]!))
    for (const square of inPlay) tuples.add([square], FINE);
  for (const [index, feature] of others.entries()) {
    tuples.add([feature]);
    for (const partner of others.slice(index + 1, index + 4)) tuples.add([feature, partner]);
  }
  const length = Math.max(
    1,
    Math.floor(
      Math.log(T.table ?? LARGEST_TABLE + 0.5) / Math.log(Math.max(2, radixOf(codings[COARSE]!))),
    ),
  );
  if (T.shared ?? 1) tuples.addEverywhere(length - 1);
  if (T.lines ?? 1)
    for (const line of survey.lines) {
      if (line.length < Math.min(4, length, Math.max(...survey.lines.map((other) => other.length))))
        continue;
      // Windows overlap by half, and the last ends where the line does.
      for (let start = 0; start < line.length - length; start += length >> 1 || 1)
        tuples.add(line.slice(start, start + length));
      tuples.add(line.slice(-length));
    }

  const wanted = tuples.places + Math.max(T.walks ?? 64, inPlay.length);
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
    if (!tuples.add(tuples.walk([...new Set([...seeds, first!])], random))) fruitless++;
  }

  const layout = { features, squares, codings, tuples: tuples.list, mirror, stages: [] };
  const room = Math.floor(MOST_WEIGHTS / blockSize(layout) / (mirror ? 1 : 2));
  const { occupancy = [] } = survey;
  const count = occupancy.length > 0 ? Math.min(MOST_STAGES, room) : 1;
  const starts = Array.from(
    { length: count - 1 },
    (_, stage) => occupancy[Math.floor(((stage + 1) * occupancy.length) / count)]!,
  );
  return { layout, stages: [...new Set(starts)] };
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
  #weights = 0;

  constructor(survey: Survey, codings: Layout['codings']) {
    this.#survey = survey;
    this.#radixes = codings.map(radixOf);
    this.uses = Array.from({ length: survey.features }, () => 0);
  }

  /** Adds a group with its images under the symmetries, unless it is there already or there is no room. */
  add(group: readonly number[], coding = COARSE): boolean {
    const setOf = (place: readonly number[]) =>
      `${coding}: ${place.toSorted((one, other) => one - other).join()}`;
    const size = this.#sizeOf(group);
    const room = MOST_WEIGHTS / (this.#survey.mirror ? 1 : 2) - this.#weights;
    if (this.#taken.has(setOf(group)) || size > Math.min(room, LARGEST_TABLE)) return false;
    const images = this.#survey.symmetries.map((turn) =>
      group.map((feature) => turn[feature] ?? feature),
    );
    const places = [...new Map(images.map((place) => [place.join(), place])).values()];
    for (const place of places) this.#taken.add(setOf(place));
    for (const feature of places.flat()) this.uses[feature]!++;
    this.list.push({ codings: group.map((feature) => this.#codingOf(feature, coding)), places });
    this.places += places.length;
    this.#weights += size;
    return true;
  }

  /** One table for a square's surroundings wherever it is, so that a lesson serves the whole board. */
  addEverywhere(longest: number): void {
    const { neighbours } = this.#survey;
    const shapeOf = (square: number) =>
      neighbours[square]!.map((other) => other - square).toSorted((one, other) => one - other);
    const most = Math.max(0, ...neighbours.map((list) => list.length));
    const inner = [...neighbours.keys()].filter((square) => neighbours[square]!.length === most);
    if (most < 2 || most > longest || inner.length < 9) return;
    const shape = shapeOf(inner[0]!);
    const places = inner
      .filter((square) => shapeOf(square).join() === shape.join())
      .map((square) => [square, ...shape.map((step) => square + step)]);
    this.list.push({ codings: places[0]!.map(() => COARSE), places });
    this.places += places.length;
  }

  /** Grows a group by random neighbours until its table would be too large. */
  walk(group: number[], random: Random): number[] {
    const { neighbours, active } = this.#survey;
    for (;;) {
      const isNew = (feature: number) => !group.includes(feature);
      // A square next to several members is listed for each, which keeps the group compact.
      const near = group.flatMap((feature) => neighbours[feature] ?? []).filter(isNew);
      const choices = near.length > 0 ? near : active.filter(isNew);
      if (choices.length === 0) return group;
      const next = random.pick(choices);
      if (this.#sizeOf([...group, next]) > (T.table ?? LARGEST_TABLE)) return group;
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
