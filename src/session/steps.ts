import { notesOf, type Match } from '../core/game/match.js';
import { actingAs, dueIn, type Game, type Player } from '../core/game/rules.js';
import { isRefusal } from '../core/game/refusal.js';
import { reveals } from './take-backs.js';
import { endsTurn } from './turns.js';

/** The steps of unfinished turns, which their players may change for as long as that reveals nothing. */
export class Steps<State, Move> {
  /** The last step of a turn, which is not played until its player confirms the turn. */
  readonly held = new Map<Player, Move>();
  readonly #game: Game<State, Move>;
  readonly #match: Match<State, Move>;

  constructor(game: Game<State, Move>, match: Match<State, Move>) {
    this.#game = game;
    this.#match = match;
  }

  /** Holds a step that is legal, ends the turn but not the game, and gives nothing away. */
  hold(player: Player, step: Move): boolean {
    const game = this.#game;
    const state = actingAs(game, this.#match.state, player);
    if (!game.steps || game.check(state, step)) return false;
    const after = game.apply(state, step);
    const ply = { before: state, move: step, after };
    const hasNextPlayer = game.players.length > 1 && !game.outcome(after);
    const passesTurn = game.chances?.(after) ?? (hasNextPlayer && endsTurn(game, ply));
    if (!passesTurn || reveals(game, ply)) return false;
    this.held.set(player, step);
    return true;
  }

  /** The index of the step that `player`, who is due, may take back without asking, or -1. */
  lastOpen(player: Player): number {
    const game = this.#game;
    const { history } = this.#match;
    // Where one may bluff, a challenge tells whether a word is good, and no state shows that.
    if (game.allowsBluffs) return -1;
    for (let index = history.length - 1; ; index--) {
      const ply = history[index];
      if (!ply || ply.rolls || !dueIn(game, ply.before).includes(player)) return -1;
      const isOwn = game.turn(ply.before) === player;
      if ((isOwn && endsTurn(game, ply)) || reveals(game, ply)) return -1;
      if (isOwn) return this.#laterStayLegal(index) ? index : -1;
      // With no secrets, another who was due has moved in answer to the step.
      if (!game.view) return -1;
    }
  }

  /** Takes the step at `index` out of the match. Others who were due may have moved since. */
  withdraw(index: number): void {
    const match = this.#match;
    const later = match.history.slice(index + 1);
    match.takeBack(index);
    for (const ply of later) {
      match.replay(ply.text, { ...notesOf(ply), player: this.#game.turn(ply.before) });
    }
  }

  #laterStayLegal(index: number): boolean {
    const game = this.#game;
    const [step, ...later] = this.#match.history.slice(index);
    if (!step) return false;
    let state = step.before;
    return later.every(({ before, text }) => {
      const acting = actingAs(game, state, game.turn(before));
      const move = game.parseMove(acting, text);
      if (isRefusal(move) || game.check(acting, move)) return false;
      state = game.apply(acting, move);
      return true;
    });
  }
}
