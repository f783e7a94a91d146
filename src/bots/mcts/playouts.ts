// oxlint-disable no-non-null-assertion -- indexes are move ids, players, or below a list's length
import { drawChance } from '../../core/game/chance.js';
import type { Game, Outcome, Player } from '../../core/game/rules.js';
import { sidesOf, standings } from '../../core/game/standings.js';
import type { Deadline } from '../deadline.js';
import type { FastRandom } from '../fast-random.js';
import { isSameData, MOST_IDS, MoveIds } from '../move-ids.js';

/** What a game's author may tell `mctsBot` about its playouts. */
export interface PlayoutOptions<State, Move> {
  /** How likely a playout is to make `move`, beside the other legal moves: any number from 0 up. */
  playoutWeight?(state: State, move: Move): number;
  /** Ends a playout after this many plies, and scores it by the game's `evaluate`. */
  readonly cutAfter?: number;
}

/** Each player's share of the points. */
export type Rewards = readonly number[];

const LONGEST_PLAYOUT = 1000;
/** Plies between looks at the time: few at first, and more once they prove quick. */
const MOST_PLIES_A_STRETCH = 256;
const QUICK_STRETCH_MS = 1;
/** Means follow about this many of the latest results. */
const MEMORY = 2000;
/** The shares of a simulation's first plies that repeat a move, between which `sameness` falls. */
const [NEAR_PLIES, FEW_REPEATS, MANY_REPEATS] = [24, 0.15, 0.3];
/** With fewer moves than this, all repeated, every playout has each, and their means say nothing. */
const FEW_IDS = 64;
/** A playout picks the best of a few moves. Among many, it stays nearer to chance. */
const [DRAWS, DRAWS_AMONG_MANY, MANY_MOVES] = [3, 2, 16];

export function rewardsOf(game: Game<unknown, unknown>, outcome: Outcome): Rewards {
  return standings(game, outcome).map(({ reward }) => reward);
}

/** Whether a move always has the same effect, which everyone sees before choosing the next. */
export function hasPerfectInformation(game: Game<unknown, unknown>): boolean {
  return !game.resample && !game.due && !game.chances;
}

/**
 * Plays games out. It learns from them which moves tend to win wherever they are made (MAST), and
 * which reply to each move last won (last good reply, with forgetting).
 */
export class Playouts<State, Move> {
  readonly ids: MoveIds;
  /** The ids of the moves of the simulation under way, from the root on, and who made them. */
  readonly trail: number[] = [];
  readonly movers: Player[] = [];
  length = 0;
  /** For each ply of the trail, the last ply before it with the same move, or -1. */
  readonly earlier: number[] = [];
  /**
   * From 0 to 1, how far a move seems to mean the same wherever it is made. A cell of Hex is played
   * once and does, and a column of Connect Four is played again and again and does not.
   */
  sameness = 1;
  #repeats = 0;
  readonly undecided: Rewards;
  readonly #game: Game<State, Move>;
  readonly #options: PlayoutOptions<State, Move>;
  readonly #means = new Float32Array(MOST_IDS).fill(1);
  readonly #counts = new Float32Array(MOST_IDS);
  readonly #lastSeen = new Int32Array(MOST_IDS).fill(-1);
  readonly #moves: Move[] = [];
  /** By the id of a move: the last good reply to it, and that reply's id. */
  readonly #replies: Move[] | undefined;
  readonly #replyIds = new Int16Array(MOST_IDS).fill(-1);
  #lessons = 0;
  #stretch = 1;
  #pliesToLook = 1;
  #lastLook = 0;
  #evaluations = 0;
  #usualEvaluation = 0;

  constructor(game: Game<State, Move>, options: PlayoutOptions<State, Move>) {
    this.#game = game;
    this.#options = options;
    this.ids = new MoveIds(game.players.length);
    this.#replies = hasPerfectInformation(game) ? Array.from({ length: MOST_IDS }) : undefined;
    this.undecided = game.players.map(() => 0.5);
  }

  note(move: Move, id: number, player: Player): void {
    this.#moves[this.length] = move;
    this.trail[this.length] = id;
    this.movers[this.length++] = player;
  }

  /** The result of playing on from `start`, or `undefined` if time ran out first. */
  play(start: State, random: FastRandom, deadline: Deadline): Rewards | undefined {
    const game = this.#game;
    const hasDice = game.chances !== undefined;
    const { cutAfter = Infinity } = this.#options;
    let state = start;
    for (let plies = 0; ; plies++) {
      if (--this.#pliesToLook <= 0 && this.#isLate(deadline)) return undefined;
      const chances = hasDice && game.chances?.(state);
      if (chances && plies < 2 * LONGEST_PLAYOUT) {
        state = game.apply(state, drawChance(chances, random).move);
        continue;
      }
      const moves = chances ? [] : game.legalMoves(state);
      if (moves.length === 0 || plies >= LONGEST_PLAYOUT) {
        const outcome = game.outcome(state);
        return outcome ? rewardsOf(game, outcome) : this.undecided;
      }
      if (plies >= cutAfter) return this.#estimate(state);
      const player = game.turn(state);
      const move = this.#pick(state, moves, player, random);
      this.note(move, this.ids.idOf(move, player), player);
      state = game.apply(state, move);
    }
  }

  /** Credits every move of the trail with its maker's reward. */
  learn(rewards: Rewards): void {
    const [means, counts, trail, movers] = [this.#means, this.#counts, this.trail, this.movers];
    const [earlier, lastSeen] = [this.earlier, this.#lastSeen];
    let repeats = 0;
    for (let at = 0; at < this.length; at++) {
      const id = trail[at]!;
      const reward = rewards[movers[at]!]!;
      if (counts[id]! < MEMORY) counts[id]!++;
      means[id]! += (reward - means[id]!) / (counts[id]! + 1);
      earlier[at] = lastSeen[id]!;
      lastSeen[id] = at;
      if (earlier[at]! >= 0 && at < NEAR_PLIES) repeats++;
      if (at > 0) this.#learnReply(at, reward);
    }
    for (let at = 0; at < this.length; at++) lastSeen[trail[at]!] = -1;
    const share = repeats / Math.max(1, Math.min(this.length, NEAR_PLIES));
    this.#repeats += (share - this.#repeats) / Math.min(++this.#lessons, MEMORY);
    this.sameness = Math.max(
      0,
      Math.min(1, (MANY_REPEATS - this.#repeats) / (MANY_REPEATS - FEW_REPEATS)),
    );
  }

  #learnReply(at: number, reward: number): void {
    if (!this.#replies) return;
    const [before, id] = [this.trail[at - 1]!, this.trail[at]!];
    if (reward > 0.5) {
      this.#replies[before] = this.#moves[at]!;
      this.#replyIds[before] = id;
    } else if (reward < 0.5 && this.#replyIds[before] === id) this.#replyIds[before] = -1;
  }

  /** The last good reply to the move before, if it is among `moves`. */
  #replyAmong(moves: readonly Move[]): Move | undefined {
    const before = this.trail[this.length - 1];
    if (before === undefined || this.#replyIds[before]! < 0) return undefined;
    const reply = this.#replies![before]!;
    if (typeof reply !== 'object') return moves.includes(reply) ? reply : undefined;
    return moves.find((move) => isSameData(move, reply));
  }

  #pick(state: State, moves: readonly Move[], player: Player, random: FastRandom): Move {
    if (moves.length === 1) return moves[0]!;
    if (this.#options.playoutWeight) return this.#pickByWeight(state, moves, random);
    if (this.sameness < 0.5 && this.ids.count < FEW_IDS) return moves[random.below(moves.length)]!;
    const reply = this.#replyAmong(moves);
    if (reply !== undefined) return reply;
    const draws = moves.length > MANY_MOVES ? DRAWS_AMONG_MANY : DRAWS;
    // The best of a few drawn at random, which needs no scale and no look at the other moves.
    let best = moves[random.below(moves.length)]!;
    let bestMean = this.#means[this.ids.idOf(best, player)]!;
    for (let drawn = 1; drawn < draws; drawn++) {
      const move = moves[random.below(moves.length)]!;
      const mean = this.#means[this.ids.idOf(move, player)]!;
      if (mean <= bestMean) continue;
      best = move;
      bestMean = mean;
    }
    return best;
  }

  #pickByWeight(state: State, moves: readonly Move[], random: FastRandom): Move {
    let chosen = random.pick(moves);
    let total = 0;
    for (const move of moves) {
      const weight = this.#options.playoutWeight?.(state, move) ?? 1;
      if (weight > 0 && random.fraction() * (total += weight) < weight) chosen = move;
    }
    return chosen;
  }

  /** `evaluate` has any scale, so a lead counts by how it compares with the usual one. */
  #estimate(state: State): Rewards {
    const game = this.#game;
    const lead = game.evaluate?.(state) ?? 0;
    this.#usualEvaluation += (Math.abs(lead) - this.#usualEvaluation) / ++this.#evaluations;
    const share = 1 / (1 + Math.exp(-lead / (this.#usualEvaluation || 1)));
    const side = sidesOf(game).find((members) => members.includes(game.turn(state)));
    return game.players.map((_, player) => (side?.includes(player) ? share : 1 - share));
  }

  #isLate(deadline: Deadline): boolean {
    const now = performance.now();
    const wasQuick = now - this.#lastLook < QUICK_STRETCH_MS;
    const stretch = wasQuick ? 2 * this.#stretch : Math.ceil(this.#stretch / 2);
    this.#pliesToLook = this.#stretch = Math.min(stretch, MOST_PLIES_A_STRETCH);
    this.#lastLook = now;
    return deadline.expired;
  }
}
