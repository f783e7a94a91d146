import type { Random } from '../../src/core/game/random.js';
import type { Knowledge } from '../../src/games/draughts/engine/knowledge.js';
import { SURE_WIN, WIN } from '../../src/games/draughts/engine/line-of-play.js';
import { Search } from '../../src/games/draughts/engine/search.js';
import type { Evaluation } from '../../src/games/draughts/evaluation/learned.js';
import { emptyBoard, type Board } from '../../src/games/draughts/generator/board.js';
import { startBoard } from '../../src/games/draughts/rules/routes.js';
import { outcomeOf, stateFrom, stateReaching } from '../../src/games/draughts/rules/state.js';
import type { Variant } from '../../src/games/draughts/rules/variants.js';
import { logistic } from './model.js';
import type { Samples } from './samples.js';

/** How much of what the rest of the game showed is carried back over each ply. */
const HINDSIGHT = 0.9;
const OPENING_PLIES = 8;
/** A game that is this sure for so many plies is stopped, but for one in `PLAYED_OUT`. */
const SURE_SCORE = 0.92;
const SURE_PLIES = 4;
const PLAYED_OUT = 6;
const DEEPEST = 20;
/** One search in this many lends a position that it evaluated to a side game, of at most so many plies. */
const SIDE_GAME_ODDS = 3;
const SIDE_GAME_PLIES = 7;

type Kind = 'main' | 'played-out' | 'side';

interface Turn {
  readonly board: Board;
  readonly isQuiet: boolean;
  /** The scores that the search expected of its best move, and of the one played. */
  readonly best: number;
  readonly played: number;
}

/**
 * Quick games of the engine against itself, with enough stray moves that no two are alike. In a
 * game, a side that is men behind has nearly always given them up for a shot, but in a search it has
 * nearly always lost them. So short side games start from positions that the searches met.
 */
export class SelfPlay {
  readonly #variant: Variant;
  readonly #search: Search;
  readonly #worthOfMan: number;
  readonly #nodes: number;
  readonly #random: Random;
  #sideStarts: Board[] = [];
  /** Evaluations still to come before the one whose position starts a side game. */
  #wait = -1;

  /** Each search goes on to another depth until it has seen `nodes` positions. */
  constructor(knowledge: Knowledge, judge: [Evaluation, number], nodes: number, random: Random) {
    this.#variant = knowledge.variant;
    const [evaluation, worthOfMan] = judge;
    const evaluate = (board: Board) => {
      if (this.#wait-- === 0) this.#sideStarts.push(Object.assign(emptyBoard(), board));
      return evaluation.evaluate(board);
    };
    const { network } = evaluation;
    this.#search = new Search({ ...knowledge, evaluation: { evaluate, network } }, 14);
    this.#worthOfMan = worthOfMan;
    this.#nodes = nodes;
    this.#random = random;
  }

  /** Plays a game and its side games. */
  playInto(samples: Samples): void {
    this.#sideStarts = [];
    const kind = this.#random.below(PLAYED_OUT) === 0 ? 'played-out' : 'main';
    this.#label(startBoard(this.#variant), kind, samples);
    for (const board of this.#sideStarts) this.#label(board, 'side', samples);
  }

  /** Labels each quiet position of a game by its search and by how the game went on. */
  #label(start: Board, kind: Kind, samples: Samples): void {
    const turns: Turn[] = [];
    let score = this.#play(start, kind, turns);
    for (const { board, isQuiet, best, played } of turns.toReversed()) {
      score = Math.max(0, Math.min(1, best + HINDSIGHT * (1 - score - played)));
      if (isQuiet) samples.add(board, score);
    }
  }

  /** Gives the score of the side that is to move at the end. */
  #play(start: Board, kind: Kind, turns: Turn[]): number {
    const variant = this.#variant;
    const { generator } = this.#search;
    const isSide = kind === 'side';
    // Kings that have shuffled for this long are not going to win.
    const patience = variant.kingsFly ? 20 : 36;
    let state = stateFrom(variant, start);
    let surePlies = 0;
    for (;;) {
      const outcome = outcomeOf(variant, state);
      if (outcome) return outcome.winner === undefined ? 0.5 : 0;
      if (state.earlier.length >= patience) return 0.5;
      this.#search.begin(state);
      this.#wait = isSide ? -1 : this.#random.below((SIDE_GAME_ODDS * this.#nodes) >> 1);
      const { move, best, played } = this.#choose(isSide ? 0 : this.#tolerance(turns.length));
      const score = this.#scoreOf(best);
      if (this.#search.isSolved) return score;
      surePlies = Math.max(score, 1 - score) > SURE_SCORE ? surePlies + 1 : 0;
      const isOver = isSide
        ? surePlies >= 2 || turns.length === SIDE_GAME_PLIES
        : surePlies >= SURE_PLIES && (kind === 'main' || Math.abs(best) >= SURE_WIN);
      if (isOver) return score;
      const isQuiet = !generator.moves.isCapture(0);
      turns.push({ board: state.board, isQuiet, best: score, played: this.#scoreOf(played) });
      const after = emptyBoard();
      generator.play(state.board, move, after);
      state = stateReaching(variant, state, after);
    }
  }

  #choose(tolerance: number): { move: number; best: number; played: number } {
    const search = this.#search;
    const moves = this.#random.shuffled(search.rootMoves());
    const enough = moves.length === 1 ? this.#nodes / 4 : this.#nodes;
    let [move = 0] = moves;
    let best = -WIN;
    let depth = 0;
    while (search.nodes < enough && depth < (search.isSolved ? 1 : DEEPEST)) {
      depth++;
      const favourite = move;
      best = search.valueOfRootMove(favourite, depth, -WIN, depth > 2 ? best : undefined);
      for (const other of moves) {
        const value = other === favourite ? best : search.valueOfRootMove(other, depth, best);
        if (value > best) [move, best] = [other, value];
      }
    }
    const floor = Math.max(-WIN, best - tolerance);
    for (const stray of floor < best ? moves.slice(0, 3) : []) {
      const played = search.valueOfRootMove(stray, depth, floor);
      if (played > floor) return { move: stray, best: Math.max(best, played), played };
    }
    return { move, best, played: best };
  }

  /** How much worse than the best a move may be this turn. */
  #tolerance(ply: number): number {
    const roll = this.#random.below(200);
    if (roll === 0) return 150;
    return ply < OPENING_PLIES || roll < 16 ? 30 : 0;
  }

  #scoreOf(value: number): number {
    return logistic((value / 100) * this.#worthOfMan);
  }
}
