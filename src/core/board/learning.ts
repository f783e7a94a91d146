/** What a search and a learner ask of a game on a board: a hash, features and symmetries. */
import { drawChance } from '../game/chance.js';
import { Random } from '../game/random.js';
import type { Game, Geometry } from '../game/rules.js';
import { isRecord } from '../json.js';
import type { Equipment, Stacks } from './drawing.js';
import { at, type Position } from './position.js';
import { EMPTY, HIDDEN, type Board, type Cell } from './shape.js';

const LARGEST_EXTRA = 15;
const [OPEN, CLOSE] = [0x3ffffffe, 0x3fffffff];
const TRIAL_GAMES = 6;
const LONGEST_TRIAL = 600;
const STATES_FROM_A_TRIAL = 5;

/** The two halves of the hash under way. A search hashes every state, so nothing is made for one. */
const halves = new Int32Array(2);

/** A 53-bit hash of plain data. */
export function hashOf(value: unknown): number {
  halves[0] = 0x811c9dc5;
  halves[1] = 0x9e3779b9;
  add(value);
  return (halves[1] >>> 11) * 2 ** 32 + (halves[0] >>> 0);
}

function add(item: unknown): void {
  if (typeof item === 'number' && (item | 0) === item) mix(item);
  else if (typeof item === 'object' && item !== null) addMembers(item);
  else {
    const text = String(item);
    for (let index = 0; index < text.length; index++) mix(text.charCodeAt(index));
    mix(CLOSE);
  }
}

function addMembers(item: object): void {
  mix(OPEN);
  if (Array.isArray(item)) {
    for (let index = 0; index < item.length; index++) {
      const member: unknown = item[index];
      if (typeof member === 'number' && (member | 0) === member) mix(member);
      else add(member);
    }
  } else if (isIterable(item)) for (const member of item) add(member);
  else {
    for (const name in item) {
      // Names count too, or `{ a: 1 }` would be `{ b: 1 }`.
      add(name);
      add(Reflect.get(item, name));
    }
  }
  mix(CLOSE);
}

function mix(word: number): void {
  const low = Math.imul((halves[0] ?? 0) ^ word, 0x85ebca6b);
  const high = Math.imul((halves[1] ?? 0) + word, 0xc2b2ae35);
  halves[0] = low ^ (low >>> 15);
  halves[1] = high ^ (high >>> 13);
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}

/** Where each cell comes in `features`, which has an entry for every hole as well. */
function featureIndexes(board: Board): { readonly indexes: number[]; readonly length: number } {
  let length = 0;
  const indexes = board.plan.parts.flatMap(({ rows, cols, squares }) => {
    const first = length;
    length += rows * cols;
    return squares.map(({ row, col }) => first + row * cols + col);
  });
  return { indexes, length };
}

/**
 * Makes `features`: the contents, and then each member of the state that is a number, a boolean or
 * a list of them, going by the `first` state.
 */
export function featureReader({ board, kinds }: Equipment, first: unknown) {
  const { indexes, length } = featureIndexes(board);
  const extras = Object.entries(isRecord(first) ? first : {}).flatMap(([name, value]) => {
    const values: unknown[] = Array.isArray(value) ? value : [value];
    if (name === 'turn' || name === 'cells') return [];
    if (!values.every((one) => typeof one === 'number' || typeof one === 'boolean')) return [];
    // A list that starts with `EMPTY` in it is contents of some kind.
    const shift = values.includes(EMPTY) ? 1 : 0;
    return values.map((_, place) => ({ name, place, shift }));
  });
  const blank = Array.from({ length: length + extras.length }, () => 0);
  const codeOf = (piece: number) => (piece === HIDDEN ? kinds.length + 1 : piece + 1);

  return (contents: Stacks, state: unknown): number[] => {
    const features = blank.slice();
    for (let cell = 0; cell < indexes.length; cell++) {
      const held = contents[cell] ?? EMPTY;
      features[indexes[cell] ?? 0] =
        typeof held === 'number'
          ? codeOf(held)
          : held.length && codeOf(held.at(-1) ?? EMPTY) + kinds.length * (held.length - 1);
    }
    for (const [index, { name, place, shift }] of extras.entries()) {
      const member = isRecord(state) ? state[name] : 0;
      const value = Math.trunc(Number(Array.isArray(member) ? member[place] : member) + shift) || 0;
      features[length + index] = Math.max(0, Math.min(LARGEST_EXTRA, value));
    }
    return features;
  };
}

export function geometryOf<State, Move>(board: Board, game: Game<State, Move>): Geometry {
  const { indexes, length } = featureIndexes(board);
  const squares = Array.from({ length }, (_, index) => index);
  const cells = new Map(indexes.map((index, cell) => [index, cell]));
  const indexOf = (cell: Cell) => indexes[cell] ?? cell;
  const states = trialStates(game);
  const symmetries = turnsOf(board).filter(
    (turn, index) => index === 0 || states.every((state) => playsAlike(game, state, turn)),
  );
  return {
    neighbours: squares.map((index) => board.neighbours(cells.get(index) ?? -1).map(indexOf)),
    symmetries: symmetries.map((turn) =>
      squares.map((index) => {
        const to = turn[cells.get(index) ?? -1];
        return to === undefined ? index : indexOf(to);
      }),
    ),
  };
}

/** The turns and flips that lay the board on itself, each as where it sends every cell. */
function turnsOf(board: Board): (readonly Cell[])[] {
  const [part, second] = board.plan.parts;
  if (!part || second) return [board.cells];
  const isHex = part.layout === 'hexagons';
  const rotate = ({ row, col }: Position) => (isHex ? at(row + col, -row) : at(col, -row));
  const found = new Map<string, Cell[]>();
  let images: readonly Position[] = part.squares;
  for (let turns = 0; turns < (isHex ? 6 : 4); turns++, images = images.map(rotate)) {
    for (const image of [images, images.map(({ row, col }) => at(col, row))]) {
      const least = (list: readonly Position[], axis: 'row' | 'col') =>
        list.reduce((min, position) => Math.min(min, position[axis]), Infinity);
      const down = least(part.squares, 'row') - least(image, 'row');
      const across = least(part.squares, 'col') - least(image, 'col');
      const turn = image.flatMap(
        ({ row, col }) => board.cellAt(at(row + down, col + across)) ?? [],
      );
      if (turn.length === image.length) found.set(turn.join(), turn);
    }
  }
  return [...found.values()];
}

/** States from random games, with each game's last, where the ways to win show. */
function trialStates<State, Move>(game: Game<State, Move>): State[] {
  const random = new Random(0);
  return Array.from({ length: TRIAL_GAMES }, (_, seed) => {
    const states: State[] = [];
    for (let state = game.start(seed); states.length < LONGEST_TRIAL;) {
      const chances = game.chances?.(state);
      if (!chances && game.outcome(state)) break;
      if (!chances) states.push(state);
      const move = chances ? drawChance(chances, random).move : random.pick(game.legalMoves(state));
      state = game.apply(state, move);
    }
    return [...random.shuffled(states).slice(0, STATES_FROM_A_TRIAL), ...states.slice(-1)];
  }).flat();
}

/** Whether turning the board and then moving leads to the same places as moving and then turning. */
function playsAlike<State, Move>(game: Game<State, Move>, state: State, turn: readonly Cell[]) {
  const cellsIn = (of: State): unknown[] =>
    isRecord(of) && Array.isArray(of.cells) ? of.cells : [];
  const turned = (of: State): State => {
    const cells = cellsIn(of).slice();
    for (const [from, held] of cellsIn(of).entries()) cells[turn[from] ?? from] = held;
    return { ...of, cells };
  };
  const nextStates = (of: State) => game.legalMoves(of).map((move) => game.apply(of, move));
  const summary = (states: readonly State[]) =>
    states
      .map((next) => hashOf([cellsIn(next), game.turn(next), game.outcome(next)?.winner]))
      .toSorted((one, other) => one - other)
      .join();
  if (cellsIn(state).length !== turn.length) return false;
  const winners = (states: readonly State[]) =>
    states.filter((next) => game.outcome(next)?.winner !== undefined).length;
  try {
    const [moved, twins] = [nextStates(state), nextStates(turned(state))];
    return summary(moved.map(turned)) === summary(twins) && winners(moved) === winners(twins);
  } catch {
    // A turned board may be one that the rules could never reach, and cannot deal with.
    return false;
  }
}
