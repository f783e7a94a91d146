import { badArgument } from '../core/arguments.js';
import { requireMethods } from '../core/game/contract.js';
import type { Game } from '../core/game/rules.js';
import { deepeningBot } from './alpha-beta.js';
import { SURE_WIN } from './alpha-beta/search.js';
import type { Bot } from './bot.js';
import { treeSearchBot } from './mcts.js';
import { featuresOf } from './training/features.js';
import { readTraining, requireFit, type Training } from './training/file.js';
import { Evaluator } from './training/self-play.js';

/**
 * The bot in a file that `train` wrote, given as its text or its bytes. Its value is the share of
 * points that it expects. Throws if the file was made for another game, other options or other rules.
 */
export function trainedBot<State, Move>(
  game: Game<State, Move>,
  file: string | Uint8Array,
): Bot<State, Move> {
  requireMethods(game, 'legalMoves');
  if (typeof file !== 'string' && !ArrayBuffer.isView(file))
    throw badArgument(
      'A trained bot is given as the text or the bytes of its file',
      file,
      "trainedBot(game, readFileSync('my.bot'))",
    );
  const training = readTraining(file);
  requireFit(game, training);
  return botOf(game, training);
}

export function botOf<State, Move>(
  game: Game<State, Move>,
  training: Pick<Training, 'layout' | 'weights' | 'contents' | 'search'>,
): Bot<State, Move> {
  const evaluator = new Evaluator(game, featuresOf(game, training.contents), training);
  const shareOf = (state: State) => evaluator.shareOf(state);
  if (training.search === 'mcts')
    return { ...treeSearchBot(game, { shareOf }), name: 'trained', usualIterations: 2000 };
  const search = deepeningBot(game, { shareOf });
  return {
    name: 'trained',
    valuesAreShares: true,
    usualIterations: 10_000,
    async choose(state, budget) {
      const { lines, ...choice } = await search.choose(state, budget);
      return { ...asShare(choice), ...(lines && { lines: lines.map(asShare) }) };
    },
  };
}

function asShare<Line extends { readonly value: number }>(line: Line): Line {
  return { ...line, value: Math.max(0, Math.min(1, (1 + line.value / SURE_WIN) / 2)) };
}
