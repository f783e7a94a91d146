import { GridwrightError } from '../base/error.js';
import { alphaBetaBot } from '../bots/alpha-beta.js';
import type { Bot } from '../bots/bot.js';
import { mctsBot } from '../bots/mcts.js';
import { randomBot } from '../bots/random.js';
import type { Game } from '../game/rules.js';
import { listOf, quote } from '../text/wording.js';
import type { GameKit } from './game-kit.js';

/** The kit of a game that has turns to take. */
export type PlayableKit<State = unknown, Move = unknown> = GameKit<State, Move> & {
  readonly game: Game<State, Move>;
};

/** Every bot that can play a game, by name. */
function botsOf<State, Move>({ game, bots }: PlayableKit<State, Move>) {
  return new Map<string, () => Bot<State, Move>>([
    ['random', () => randomBot(game)],
    ['alphabeta', () => alphaBetaBot(game)],
    ['mcts', () => mctsBot(game)],
    ...Object.entries(bots ?? {}),
  ]);
}

/** The bot called `name`, or else the strongest for this game. */
export function createBot<State, Move>(
  kit: PlayableKit<State, Move>,
  name = kit.strongestBot ?? (kit.game.evaluate ? 'alphabeta' : 'mcts'),
): Bot<State, Move> {
  const bots = botsOf(kit);
  const create = bots.get(name);
  if (create) return create();
  const choices = listOf([...bots.keys()], 'or');
  const message = `There is no bot ${quote(name)} for ${kit.game.name}. Choose ${choices}.`;
  throw new GridwrightError('unknown-bot', message);
}
