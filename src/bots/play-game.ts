import { GridwrightError, messageOf } from '../base/error.js';
import { limits } from '../base/limits.js';
import { Match } from '../game/match.js';
import { deriveSeed, Random } from '../game/random.js';
import { viewOf, type Game, type Outcome, type Player } from '../game/rules.js';
import { count } from '../text/wording.js';
import { seedForTurn, type Bot, type Budget } from './bot.js';

/** Options for `playGame`. */
export interface PlayGameOptions {
  /** Fixes the deal, the opening and the bots' chance. Reuse it with sides swapped for a fair pair. */
  readonly seed?: number;
  /** What each bot has for each move. */
  readonly budget?: Omit<Budget, 'seed'>;
  /** Random plies to play before the bots take over. */
  readonly openingPlies?: number;
  /** Called before each bot's turn, with the moves so far. */
  readonly onTurn?: (player: Player, history: readonly { readonly text: string }[]) => void;
}

/** A game between bots. A forfeit has the reason `bot-error`, `out-of-time` or `illegal-move`. */
export interface PlayedGame<State, Move> {
  readonly match: Match<State, Move>;
  readonly outcome: Outcome;
  /** The player who forfeited, if one did. */
  readonly forfeit?: Player;
}

export interface Offence {
  readonly code: 'bot-error' | 'out-of-time' | 'illegal-move';
  /** To follow the bot's name: "threw: …". */
  readonly deed: string;
}

const OPENING_STREAM = -1;
/** A timer set for longer than this fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Plays one game, with a bot for each player. Each bot is shown only its own view. */
export async function playGame<State, Move>(
  game: Game<State, Move>,
  bots: readonly Bot<State, Move>[],
  { seed = 0, budget = {}, openingPlies = 0, onTurn }: PlayGameOptions = {},
): Promise<PlayedGame<State, Move>> {
  const match = new Match(game, { seed });
  playOpening(game, match, openingPlies, new Random(deriveSeed(seed, OPENING_STREAM)));
  while (match.history.length < limits.gameLength) {
    const outcome = game.outcome(match.state);
    if (outcome) return { match, outcome };
    const player = game.turn(match.state);
    const bot = bots[player];
    if (!bot) {
      const needs = `${game.name} needs ${count(game.players.length, 'bot')}`;
      throw new GridwrightError('bad-option', `${needs}, not ${bots.length}.`);
    }
    onTurn?.(player, match.history);
    const turnBudget = { ...budget, seed: seedForTurn(match) };
    const offence = await takeTurn(match, bot, viewOf(game, match.state, player), turnBudget);
    if (offence) return { match, outcome: forfeitOutcome(game, player, offence), forfeit: player };
  }
  return { match, outcome: { reason: 'too-long', message: 'Drawn: the game would not end.' } };
}

/** A move may take three times its budget and a second more, which a busy machine can cause. */
export function timeAllowed(timeMs: number): number {
  return 3 * timeMs + 1000;
}

export function overran(timeMs: number): Offence {
  return { code: 'out-of-time', deed: `took over ${timeAllowed(timeMs)} ms of its ${timeMs} ms.` };
}

export function forfeitOutcome(
  { players }: Pick<Game<unknown, unknown>, 'players'>,
  player: Player,
  { code, deed }: Offence,
): Outcome {
  const winner = players.length === 2 ? 1 - player : undefined;
  return { winner, reason: code, message: `${players[player]} forfeits: the bot ${deed}` };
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

async function takeTurn<State, Move>(
  match: Match<State, Move>,
  bot: Bot<State, Move>,
  view: State,
  budget: Budget,
): Promise<Offence | undefined> {
  const { timeMs = Infinity } = budget;
  let choice;
  try {
    choice = await within(timeAllowed(timeMs), () => bot.choose(view, budget));
  } catch (error) {
    return { code: 'bot-error', deed: `threw: ${messageOf(error)}` };
  }
  if (choice === 'late') return overran(timeMs);
  try {
    const result = match.play(choice.move);
    if (result.ok) return undefined;
    return { code: 'illegal-move', deed: `played an illegal move. ${result.message}` };
  } catch (error) {
    return {
      code: 'illegal-move',
      deed: `answered with no move of this game: ${messageOf(error)}`,
    };
  }
}

async function within<Result>(ms: number, work: () => Promise<Result>): Promise<Result | 'late'> {
  if (ms > LONGEST_TIMER_MS) return work();
  const deadline = performance.now() + ms;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<'late'>((resolve) => {
    timer = setTimeout(resolve, ms, 'late');
  });
  try {
    const result = await Promise.race([work(), timeout]);
    // Work that never yields keeps the timer from firing.
    return performance.now() > deadline ? 'late' : result;
  } finally {
    clearTimeout(timer);
  }
}
