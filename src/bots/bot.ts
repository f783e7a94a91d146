import { chacha20 } from '@noble/ciphers/chacha.js';
import { badArgument, blamingArgument } from '../core/arguments.js';
import { GridwrightError } from '../core/error.js';
import { requireMethods } from '../core/game/contract.js';
import { Match } from '../core/game/match.js';
import { Random } from '../core/game/random.js';
import { viewOf, type Game, type Player } from '../core/game/rules.js';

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
  /** The mover's chances of winning after it, from 0 to 1, for a bot that knows them. */
  readonly chances?: number;
  /** How many plies ahead it looked. */
  readonly depth: number;
  /** The play it expects, starting with `move`. In a game with secrets, that move alone. */
  readonly line: readonly Move[];
  /** Playouts made or positions searched. */
  readonly iterations: number;
  /** The best few moves, best first, where `Budget.lines` asked for them. */
  readonly lines?: readonly Pick<Choice<Move>, 'move' | 'value' | 'chances' | 'line'>[];
}

/** A player of one game. Under a depth or iterations, no earlier call changes its answer. */
export interface Bot<State, Move> {
  readonly name: string;
  /** What another program calls itself, once it has warmed up: `Stockfish 15.1`. */
  readonly title?: string;
  /** The `iterations` of a usual look at one position, once it has warmed up. */
  readonly usualIterations?: number;
  /** Whether its values are the share of points that it expects, from 0 to 1, and not a lead. */
  readonly valuesAreShares?: boolean;
  /** @internal Whether its work is counted in playouts, once it has warmed up. */
  readonly isSampling?: boolean;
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
  const outcome = blamingArgument(rule, state, example, () => game.outcome(state));
  if (outcome) throw new GridwrightError('game-over', `The game is over. ${outcome.message}`);
  return viewOf(game, state, game.turn(state));
}

/**
 * The seed for a bot's move in a seeded match. It is a cipher's output under the match's seed, so
 * neither the deal nor another player's seed can be worked back from it.
 */
export function botSeed(matchSeed: number, ply: number, player: Player): number {
  const { key, nonce, output, fields } = (seedInput ??= makeSeedInput());
  fields.setFloat64(0, matchSeed);
  fields.setFloat64(nonce.byteOffset, ply);
  fields.setInt32(nonce.byteOffset + 8, player);
  chacha20(key, nonce, output.fill(0), output);
  return fields.getUint32(output.byteOffset);
}

/** Made once, since a quick bot takes less time to move than a buffer does to make. */
let seedInput: ReturnType<typeof makeSeedInput> | undefined;

function makeSeedInput() {
  const bytes = new Uint8Array(48);
  bytes.set(new TextEncoder().encode('seeds of bots'), 8);
  const [key, nonce, output] = [bytes.subarray(0, 32), bytes.subarray(32, 44), bytes.subarray(44)];
  return { key, nonce, output, fields: new DataView(bytes.buffer) };
}

/** A bot's seed for the next move of a seeded match. */
export function seedForTurn(match: { seed: number; history: readonly unknown[] }): number {
  return botSeed(match.seed, match.history.length, 0);
}

/** A line past the first move rests on a guess at the secrets, so it is left out. */
export function withoutGuesses<Move>(choice: Choice<Move>): Choice<Move> {
  const lines = choice.lines?.map((ranked) => ({ ...ranked, line: [ranked.move] }));
  return { ...choice, line: [choice.move], ...(lines && { lines }) };
}

/** Another program that plays a game, spoken to a line at a time. */
export interface EngineProcess {
  /** The command that started it, for messages. */
  readonly command: string;
  send(line: string): void;
  /**
   * Its next line. Rejects with `engine-failed` if it is missing, ends, or is silent too long. Pass
   * the time left for the whole answer: with none left it rejects, however much the program says.
   */
  nextLine(timeoutMs: number): Promise<string>;
  /** Ends the program and whatever it started. */
  close(): void;
}

/** Plays any legal move. */
export function randomBot<State, Move>(game: Game<State, Move>): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  return {
    name: 'random',
    async choose(state, { seed = 0 } = {}) {
      const move = new Random(seed).pick(game.legalMoves(viewToMove(game, state)));
      return { move, value: 0, depth: 0, line: [move], iterations: 0 };
    },
  };
}
