import { GridwrightError, messageOf } from '../core/error.js';
import { viewToMove, type Budget, type Choice } from '../bots/bot.js';
import { isBrokenGame } from '../core/game/guard.js';
import type { Game } from '../core/game/rules.js';

/** A user's bot may answer with a move alone, or with nothing. */
type Answer<Move> = Partial<Choice<Move>> | undefined;

/** A bot failed at its turn. Any other error from `askBot` is the game's. */
export class BotError extends GridwrightError<
  'bot-error' | 'illegal-move' | 'out-of-time' | 'engine-failed'
> {}

/** A bot's choice for the player to move. The bot sees only that player's view, and is checked. */
export async function askBot<State, Move>(
  game: Game<State, Move>,
  state: State,
  bot: { choose(view: State, budget?: Budget): Promise<Answer<Move>> },
  budget: Budget,
): Promise<Choice<Move>> {
  const view = viewToMove(game, state);
  let answer: Answer<Move>;
  try {
    answer = await bot.choose(view, budget);
  } catch (cause) {
    if (cause instanceof BotError || isBrokenGame(cause)) throw cause;
    if (cause instanceof GridwrightError && cause.code === 'engine-failed') {
      throw new BotError('engine-failed', cause.message);
    }
    throw Object.assign(new BotError('bot-error', `The bot threw: ${messageOf(cause)}`), { cause });
  }
  const move = answer?.move;
  if (move === undefined) {
    throw new BotError('illegal-move', 'The bot gave no move. It should return { move }.');
  }
  const refusal = checkAnswer(game, state, move);
  if (refusal)
    throw new BotError('illegal-move', `The bot played an illegal move. ${refusal.message}`);
  const { value = 0, depth = 0, line = [move], iterations = 0, lines } = answer ?? {};
  return { move, value, depth, line, iterations, ...(lines && { lines }) };
}

/** Where `check` throws, the game is at fault if it does so for one of its own moves too. */
function checkAnswer<State, Move>(game: Game<State, Move>, state: State, move: Move) {
  try {
    return game.check(state, move);
  } catch (error) {
    for (const legal of game.legalMoves(state)) game.check(state, legal);
    throw new BotError(
      'illegal-move',
      `The bot answered with no move of this game: ${messageOf(error)}`,
    );
  }
}
