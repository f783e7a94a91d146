import { GridwrightError } from '../base/error.js';
import { seedForTurn, viewToMove, type Bot, type Budget, type Choice } from '../bots/bot.js';
import type { Match } from '../game/match.js';
import type { Game } from '../game/rules.js';

/** A bot from a module may answer with a move alone, which is all that the arena needs. */
type Answer = Partial<Choice<unknown>> | undefined;

/** A bot's choice for the player to move in `match`. Throws `illegal-move` unless it is legal. */
export async function askBot(
  bot: Bot<unknown, unknown>,
  game: Game<unknown, unknown>,
  match: Match<unknown, unknown>,
  budget: Budget,
): Promise<Choice<unknown>> {
  const { state } = match;
  const asked: Promise<Answer> = bot.choose(viewToMove(game, state), {
    ...budget,
    seed: seedForTurn(match),
  });
  const { move, value = 0, depth = 0, line = [move], iterations = 0 } = (await asked) ?? {};
  if (move === undefined) {
    throw new GridwrightError('illegal-move', 'The bot gave no move. It should return { move }.');
  }
  const refusal = game.check(state, move);
  if (!refusal) return { move, value, depth, line, iterations };
  throw new GridwrightError('illegal-move', `The bot chose an illegal move. ${refusal.message}`);
}
