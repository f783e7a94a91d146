import { badArgument, explainingSlips } from '../core/arguments.js';
import { GridwrightError } from '../core/error.js';
import { Match } from '../core/game/match.js';
import { deriveSeed } from '../core/game/random.js';
import { viewOf, type Game } from '../core/game/rules.js';

const BOT_STREAM = -2;

/** How much a bot may think. It stops at the first bound it meets; with none, after a second. */
export interface Budget {
  readonly timeMs?: number;
  /** Plies, for a bot that searches to a depth. */
  readonly depth?: number;
  /** Playouts for a bot that samples, and positions for one that searches. */
  readonly iterations?: number;
  /** The source of the bot's chance. Without `timeMs`, the same seed gives the same move. */
  readonly seed?: number;
  /** Aborting makes the bot answer with the best move so far. */
  readonly signal?: AbortSignal;
  /** The mover's clock in a timed match. A bot spends a share of it, and never more than `timeMs`. */
  readonly clock?: { readonly remainingMs: number; readonly incrementMs: number };
  /** How many of the best moves to give in `Choice.lines`, for a bot that can rank them. */
  readonly lines?: number;
}

/** A bot's answer. */
export interface Choice<Move> {
  readonly move: Move;
  /** How good the move is for the player making it, on the bot's own scale. */
  readonly value: number;
  /** How many plies ahead it looked. */
  readonly depth: number;
  /** The play it expects, starting with `move`. In a game with secrets, that move alone. */
  readonly line: readonly Move[];
  /** Playouts made or positions searched. */
  readonly iterations: number;
  /** The best few moves, best first, where `Budget.lines` asked for them. */
  readonly lines?: readonly Pick<Choice<Move>, 'move' | 'value' | 'line'>[];
}

/** A player of one game. Under a depth or iterations, no earlier call changes its answer. */
export interface Bot<State, Move> {
  readonly name: string;
  /** Whether its values are the share of points that it expects, from 0 to 1, and not a lead. */
  readonly valuesAreShares?: boolean;
  /** How long it may think whatever its budget says. With `Infinity`, it calls time itself. */
  readonly ownTimeMs?: number;
  /** Picks a move for the player to move. Rejects with `game-over` if there is none. */
  choose(state: State, budget?: Budget): Promise<Choice<Move>>;
  /** Loads what it needs, so that its first move does not have to. `choose` works without it. */
  warmUp?(): Promise<void>;
  /** Lets go of a worker or a process, for a bot that has one. */
  close?(): void;
}

/** What the player to move may know. Every bot starts from this, so none can see a secret. */
export function viewToMove<State, Move>(game: Game<State, Move>, state: State): State {
  const [rule, example] = ['A bot chooses in a state', 'bot.choose(match.state, { timeMs: 500 })'];
  if (state instanceof Match) throw badArgument(rule, state, example);
  const outcome = explainingSlips(rule, state, example, () => game.outcome(state));
  if (outcome) throw new GridwrightError('game-over', `The game is over. ${outcome.message}`);
  return viewOf(game, state, game.turn(state));
}

/** Where the bots of a seeded match take their chance from: another stream than the one that dealt. */
export function botSeedOf(matchSeed: number): number {
  return deriveSeed(matchSeed, BOT_STREAM);
}

/** A bot's seed for the next move of a seeded match. */
export function seedForTurn(match: { seed: number; history: readonly unknown[] }): number {
  return deriveSeed(botSeedOf(match.seed), match.history.length);
}

/** A line past the first move rests on a guess at the secrets, so it is left out. */
export function withoutGuesses<Move>(choice: Choice<Move>): Choice<Move> {
  const lines = choice.lines?.map((ranked) => ({ ...ranked, line: [ranked.move] }));
  return { ...choice, line: [choice.move], ...(lines && { lines }) };
}
