import { Command } from 'commander';
import { Match } from '../../game/match.js';
import type { Rules } from '../../game/rules.js';
import { askBot } from '../ask-bot.js';
import { BOT_NAMES, openBot } from '../open-bot.js';
import { GAME_NAMES, openGame, settingsFrom } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addPlayOptions,
  budgetFrom,
  jsonOption,
  type BudgetFlags,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { stdout } from '../terminal.js';

const DEFAULT_TIME_MS = 1000;

type BestFlags = GameFlags & BudgetFlags & JsonFlag & { readonly bot?: string };

export function bestCommand(): Command {
  const command = new Command('best')
    .description('find the best move')
    .argument('<game>', GAME_NAMES)
    .option('--bot <name>', `${BOT_NAMES} (default: the strongest)`)
    .addOption(jsonOption());
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS));
  addExamples(command, 'best draughts --position "W:WK27,K23:BK28,12" --time 500');
  return command.action(async (name: string, flags: BestFlags) => {
    const kit = await openGame(name, settingsFrom(flags));
    const { game } = kit;
    const bot = await openBot(kit, flags.bot);
    const match = new Match(game, { seed: flags.seed });
    const { state } = match;
    const choice = await askBot(bot, game, match, budgetFrom(flags, DEFAULT_TIME_MS));

    const move = game.formatMove(state, choice.move);
    const value = Math.round(choice.value * 1000) / 1000;
    const line = formatLine(game, state, choice.line);
    if (flags.json) {
      stdout.json({ move, value, depth: choice.depth, line });
      return;
    }
    stdout.line(move, 'bold');
    stdout.line(`value ${value}, depth ${choice.depth}, line: ${line.join('  ')}`);
  });
}

function formatLine(
  rules: Rules<unknown, unknown>,
  start: unknown,
  moves: readonly unknown[],
): string[] {
  let state = start;
  return moves.map((move) => {
    const text = rules.formatMove(state, move);
    state = rules.apply(state, move);
    return text;
  });
}
