import { badArgument, requireOptions } from '../core/arguments.js';
import { GridwrightError } from '../core/error.js';
import type { Bot, Budget } from '../bots/bot.js';
import { requireBudget } from '../bots/deadline.js';
import { requireMethods } from '../core/game/contract.js';
import type { Match } from '../core/game/match.js';
import { deriveSeed, Random } from '../core/game/random.js';
import type { Game, Outcome, Player } from '../core/game/rules.js';
import { freshSeed } from '../core/game/secure-random.js';
import { count } from '../core/text/wording.js';
import { BotError } from './ask-bot.js';
import { LONGEST_TIMER_MS } from './clocks.js';
import { forfeit, TOO_LONG } from './endings.js';
import { Session } from './session.js';
import type { Seat, TimeControl } from './types.js';

/** Options for `playGame`. */
export interface PlayGameOptions {
  /**
   * Fixes the deal, the opening and the bots' chance. Reuse it with sides swapped for a fair pair.
   * Without it, none of them can be guessed.
   */
  readonly seed?: number;
  /** What each bot has for each move. */
  readonly budget?: Omit<Budget, 'seed'>;
  /** Random plies to play before the bots take over. */
  readonly openingPlies?: number;
  /** Called before each bot's turn, with the moves so far. */
  readonly onTurn?: (player: Player, history: readonly { readonly text: string }[]) => void;
  /** A clock for each bot, which loses if it runs out. */
  readonly clock?: TimeControl;
}

/** A game between bots. A forfeit has the reason `bot-error`, `out-of-time` or `illegal-move`. */
export interface PlayedGame<State, Move> {
  readonly match: Match<State, Move>;
  readonly outcome: Outcome;
  /** The player who forfeited, if one did. */
  readonly forfeit?: Player;
}

const OPENING_STREAM = -1;
const EXAMPLE = 'playGame(game, [mctsBot(game), randomBot(game)], { seed: 1 })';

/** Plays one game, with a bot for each player. Each is shown only its own view. If the game itself throws, so does this. */
export async function playGame<State, Move>(
  game: Game<State, Move>,
  bots: readonly Bot<State, Move>[],
  options: PlayGameOptions = {},
): Promise<PlayedGame<State, Move>> {
  requireMethods(game, 'start');
  requireOptions(options, EXAMPLE);
  if (typeof bots?.at !== 'function') throw badArgument('The bots are a list', bots, EXAMPLE);
  const { seed, budget = {}, openingPlies = 0, onTurn, clock } = options;
  requireBudget(budget);
  const seats = game.players.map((_, player): Seat<State, Move> => {
    const bot = bots[player];
    if (!bot) {
      const needs = `${game.name} needs ${count(game.players.length, 'bot')}`;
      throw new GridwrightError('bad-option', `${needs}, not ${bots.length}.`);
    }
    // The session's own signal is left out: nothing here aborts, and a bot may clone its budget.
    const choose = (view: State, turn: Budget = {}) =>
      inTime(bot.ownTimeMs ?? budget.timeMs, () =>
        bot.choose(view, { ...budget, seed: turn.seed, ...(turn.clock && { clock: turn.clock }) }),
      );
    return { kind: 'bot', bot: { choose } };
  });

  const session = new Session(game, { seats, seed, clock });
  const { match } = session;
  playOpening(
    game,
    match,
    openingPlies,
    new Random(deriveSeed(seed ?? freshSeed(), OPENING_STREAM)),
  );
  await new Promise<void>((resolve, reject) => {
    session.subscribe(() => {
      // Of several bots that are due, the first thinks first.
      const [turn] = session.due;
      if (turn === undefined || session.fault) return resolve();
      try {
        return onTurn?.(turn, match.history);
      } catch (error) {
        session.stop();
        return reject(error);
      }
    });
    session.start();
  });
  session.stop();

  const { fault } = session;
  // An engine that has failed is gone, so a score against it would mean nothing.
  if (fault?.code === 'broken-game' || fault?.code === 'engine-failed') throw fault.cause;
  const outcome = fault ? forfeit(game, fault) : (session.outcome ?? TOO_LONG);
  const loser = outcome.leavers?.[0] ?? outcome.loser;
  return loser === undefined ? { match, outcome } : { match, outcome, forfeit: loser };
}

/** A move may take three times its budget and a second more, which a busy machine can cause. */
export function timeAllowed(timeMs: number): number {
  return 3 * timeMs + 1000;
}

export function overran(timeMs: number): BotError {
  return new BotError(
    'out-of-time',
    `The bot took over ${timeAllowed(timeMs)} ms of its ${timeMs} ms.`,
  );
}

function playOpening<State, Move>(
  game: Game<State, Move>,
  match: Match<State, Move>,
  plies: number,
  random: Random,
): void {
  while (match.history.length < plies) {
    const { state } = match;
    const moves = random.shuffled(game.legalMoves(state));
    const move = moves.find((candidate) => !game.outcome(game.apply(state, candidate)));
    if (move === undefined || !match.play(move).ok) return;
  }
}

async function inTime<Result>(timeMs = Infinity, work: () => Promise<Result>): Promise<Result> {
  const allowed = timeAllowed(timeMs);
  if (allowed > LONGEST_TIMER_MS) return work();
  const end = performance.now() + allowed;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(overran(timeMs)), allowed);
  });
  try {
    const result = await Promise.race([work(), timeout]);
    // Work that never yields keeps the timer from firing.
    if (performance.now() > end) throw overran(timeMs);
    return result;
  } finally {
    clearTimeout(timer);
  }
}
