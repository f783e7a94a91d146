import { seedForTurn, type Bot, type Budget, type Choice } from '../../bots/bot.js';
import type { AnyGame } from '../../core/game/definition.js';
import { Match } from '../../core/game/match.js';
import { askBot } from '../../session/ask-bot.js';

interface RankedLine {
  readonly move: string;
  readonly value: number;
  readonly line: readonly string[];
}

export interface BestMove extends RankedLine {
  readonly depth: number;
  /** The best few, where the budget asked for them. */
  readonly lines?: readonly RankedLine[];
}

/** A bot's choice of the first move, in notation. */
export async function bestMove(
  game: AnyGame,
  bot: Bot<unknown, unknown>,
  seed: number,
  budget: Budget,
): Promise<BestMove> {
  const match = new Match(game, { seed });
  const choice = await askBot(game, match.state, bot, { ...budget, seed: seedForTurn(match) });
  const inNotation = ({ move, value, line }: Pick<Choice<unknown>, 'move' | 'value' | 'line'>) => ({
    move: game.formatMove(match.state, move),
    value: Math.round(value * 1000) / 1000,
    line: formatLine(game, match.state, line),
  });
  const { move, value, line } = inNotation(choice);
  const lines = budget.lines === undefined ? undefined : (choice.lines ?? [choice]).map(inNotation);
  return { move, value, depth: choice.depth, line, lines };
}

function formatLine(game: AnyGame, start: unknown, moves: readonly unknown[]): string[] {
  let state = start;
  return moves.map((move) => {
    const text = game.formatMove(state, move);
    state = game.apply(state, move);
    return text;
  });
}
