/** Quick games with just enough sense to show which groups live. */
import { Random, type Player } from '../../index.js';
import { EDGE, EMPTY, MANY_LIBERTIES, NO_LIBERTY, type Goban } from './goban.js';
import { isFalseEye } from './seki.js';
import type { GoState } from './state.js';

export const PASS = 0;
/** A group this small may be given up to kill an eye. A larger one stays in its seki. */
const LARGEST_SACRIFICE = 4;

/** A board that is played on in place, under simple ko. */
export class Playout {
  readonly board: Goban;
  turn: Player;
  last: number;
  /** Who played first on each point, or `EMPTY`. */
  readonly firstPlayer: Uint8Array;
  readonly #empty: number[];
  #ko = PASS;

  constructor({ board, turn, last }: GoState) {
    this.board = board.clone();
    this.turn = turn;
    this.last = last.point ?? PASS;
    this.firstPlayer = new Uint8Array(board.cells.length).fill(EMPTY);
    this.#empty = board.points.filter((point) => board.get(point) === EMPTY);
  }

  play(point: number): void {
    const { board, turn } = this;
    this.#ko = PASS;
    if (point !== PASS) {
      const removed = board.place(point, turn);
      if (removed.length === 1 && board.group(point).length === 1)
        this.#ko = board.soleLiberty(point);
      const empty = this.#empty;
      empty[empty.indexOf(point)] = empty.at(-1) ?? PASS;
      empty.pop();
      for (const stone of removed) empty.push(stone);
      if (this.firstPlayer[point] === EMPTY) this.firstPlayer[point] = turn;
    }
    this.last = point;
    this.turn = 1 - turn;
  }

  /** Plays until both pass, and gives the owner of each point, or `EMPTY` where there is none. */
  finish(random: Random): Uint8Array {
    const { cells, points, steps } = this.board;
    for (let passes = 0, left = 3 * points.length; passes < 2 && left > 0; left--) {
      const dice = random.below(2 ** 30);
      this.play(this.#urgentMove(dice) ?? this.#anyMove(dice >> 10));
      passes = this.last === PASS ? passes + 1 : 0;
    }
    const owners = cells.slice();
    for (const point of this.#empty) {
      const touches = (player: Player) => steps.some((step) => cells[point + step] === player);
      if (touches(0) !== touches(1)) owners[point] = Number(touches(1));
    }
    return owners;
  }

  /** What a stone on `point` would be. To fill an eye is never right, so that is `barred` too. */
  judge(point: number): 'barred' | 'in-atari' | 'safe' {
    const { board, turn } = this;
    if (board.get(point) !== EMPTY || point === this.#ko || this.#isEye(point)) return 'barred';
    board.cells[point] = turn;
    const liberty = board.soleLiberty(point);
    board.cells[point] = EMPTY;
    if (liberty === MANY_LIBERTIES) return 'safe';
    for (const step of board.steps) {
      if (board.get(point + step) === 1 - turn && board.soleLiberty(point + step) === point)
        return 'safe';
    }
    return liberty === NO_LIBERTY ? 'barred' : 'in-atari';
  }

  /** If the group on `stone` is in atari, the move that takes it or, if it is ours, saves it. */
  answerToAtari(stone: number): number | undefined {
    const { board, turn } = this;
    const liberty = board.get(stone) < EMPTY ? board.soleLiberty(stone) : MANY_LIBERTIES;
    if (liberty === MANY_LIBERTIES) return undefined;
    for (const member of board.get(stone) === turn ? board.group(stone) : []) {
      for (const step of board.steps) {
        const capture = board.get(member + step) === 1 - turn && this.answerToAtari(member + step);
        if (capture) return capture;
      }
    }
    return this.judge(liberty) === 'safe' ? liberty : undefined;
  }

  /** Whether a stone on `point` would cut, block or reach round an opposing stone. */
  isContact(point: number): boolean {
    const { board, turn } = this;
    const { width } = board;
    for (const step of board.steps) {
      if (board.get(point + step) !== 1 - turn) continue;
      const aside = Math.abs(step) === 1 ? width : 1;
      if (board.get(point + step + aside) === turn || board.get(point + step - aside) === turn)
        return true;
    }
    return false;
  }

  #urgentMove(dice: number): number | undefined {
    const { board, last } = this;
    if (last === PASS) return undefined;
    let answer: number | undefined;
    for (const step of board.steps) answer ??= this.answerToAtari(last + step);
    answer ??= this.answerToAtari(last);
    if (answer && dice % 8 > 0) return answer;
    const { width } = board;
    for (let tries = 0, index = (dice >> 3) % 9; tries < 4; tries++, index = (index + 4) % 9) {
      const point = last + (Math.floor(index / 3) - 1) * width + (index % 3) - 1;
      const isReply = board.get(point) === EMPTY && this.isContact(point);
      if (isReply && this.judge(point) === 'safe') return point;
    }
    return undefined;
  }

  #anyMove(start: number): number {
    const { board, turn } = this;
    for (let tries = 0; tries < this.#empty.length; tries++) {
      const point = this.#empty[(start + tries) % this.#empty.length] ?? PASS;
      const verdict = this.judge(point);
      if (verdict === 'barred') continue;
      if (verdict === 'safe') return point;
      if (board.group(point, (next) => board.get(next) === turn).length <= LARGEST_SACRIFICE)
        return point;
    }
    return PASS;
  }

  /** Own stones on every side, and too few of the opponent's at the corners to make it false. */
  #isEye(point: number): boolean {
    const { board, turn } = this;
    for (const step of board.steps) {
      if (board.get(point + step) !== EDGE && board.get(point + step) !== turn) return false;
    }
    return !isFalseEye(board, point, turn);
  }
}

/** Who tends to end up with each point. */
export class Ownership {
  readonly #black: Float64Array;
  #games = 0;

  constructor(board: Goban) {
    this.#black = new Float64Array(board.cells.length);
  }

  /** Counts a finished playout, and returns how many more points Black owns than White. */
  add(owners: Uint8Array): number {
    let lead = 0;
    owners.forEach((owner, point) => {
      const gain = owner < EMPTY ? 1 - 2 * owner : 0;
      this.#black[point] = (this.#black[point] ?? 0) + gain;
      lead += gain;
    });
    this.#games++;
    return lead;
  }

  /** From 1 if `player` always gets the point to -1 if the opponent always does. */
  of(point: number, player: Player): number {
    return ((1 - 2 * player) * (this.#black[point] ?? 0)) / this.#games;
  }

  deadStones(board: Goban): number[] {
    const isDead = (stone: number) =>
      board.group(stone).reduce((sum, member) => sum + this.of(member, board.get(stone)) + 0.3, 0) <
      0;
    return board.points.filter((point) => board.get(point) !== EMPTY && isDead(point));
  }
}

const SURVEYED_POINTS = 20_000;
const surveys = new WeakMap<Goban, number[]>();

/**
 * The stones that playouts mostly lose. A count opens with these marked, and a save holds only the
 * changes to them, so a change to what this gives needs a new version of saves.
 */
export function likelyDead(state: GoState): number[] {
  const { board } = state;
  const known = surveys.get(board);
  if (known) return known;
  const ownership = new Ownership(board);
  const random = new Random(0);
  for (let game = 0; game * board.points.length < SURVEYED_POINTS && game < 200; game++) {
    ownership.add(new Playout({ ...state, turn: game % 2 }).finish(random));
  }
  const dead = ownership.deadStones(board);
  surveys.set(board, dead);
  return dead;
}
