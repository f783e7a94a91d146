import { Command } from 'commander';
import { GridwrightError } from '../../../core/error.js';
import type { Budget } from '../../../bots/bot.js';
import { bestMove, type BestMove } from '../best-move.js';
import { BOT_NAMES, namesModule, openBot } from '../open-bot.js';
import { GAME_NAMES, openGame } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addPlayOptions,
  budgetFrom,
  integer,
  jsonOption,
  patienceOption,
  type BudgetFlags,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { stdout, warn } from '../terminal.js';
import { isModulePath } from '../../../node/user-module.js';

const DEFAULT_TIME_MS = 1000;
const MOST_LINES = 100;

interface BestFlags extends GameFlags, BudgetFlags, JsonFlag {
  readonly bot?: string;
  readonly lines?: number;
  readonly patience: number;
}

export function bestCommand(): Command {
  const command = new Command('best')
    .description('find the best move')
    .argument('<game>', GAME_NAMES)
    .option('--bot <name>', `${BOT_NAMES} (default: the strongest)`)
    .option(
      '--lines <n>',
      'give this many of the best moves, if the bot can',
      integer(1, MOST_LINES),
    )
    .addOption(jsonOption());
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS)).addOption(patienceOption());
  addExamples(command, 'best draughts --position "W:WK27,K23:BK28,12" --time 500');
  return command.action(async (name: string, flags: BestFlags) => {
    const budget = { ...budgetFrom(flags, DEFAULT_TIME_MS), lines: flags.lines };
    const runsModule = isModulePath(name) || namesModule(flags.bot ?? '');
    const best = await (runsModule ? askOnThread : askHere)(name, flags, budget);
    if (flags.json) stdout.json(best);
    else show(best);
  });
}

async function askHere(name: string, flags: BestFlags, budget: Budget): Promise<BestMove> {
  const opened = await openGame(name, flags);
  const bot = await openBot(opened, flags.bot);
  try {
    return await bestMove(opened.game, bot, flags.seed ?? 0, budget);
  } finally {
    bot.close?.();
  }
}

/** Only another thread can call time on code that never yields. */
async function askOnThread(game: string, flags: BestFlags, budget: Budget): Promise<BestMove> {
  const { BotLost, BotThread } = await import('../thread/bot-thread.js');
  const thread = new BotThread({
    game,
    flags,
    bots: [flags.bot],
    budget,
    patienceMs: flags.patience,
  });
  try {
    for (const warning of (await thread.ask((jobs) => jobs.open())).warnings) warn(warning);
    return await thread.ask((jobs) => jobs.best(flags.seed ?? 0));
  } catch (error) {
    if (!(error instanceof BotLost)) throw error;
    const [{ fault, isStalled }, place] = [error, { file: flags.bot ?? game }];
    if (fault.code === 'out-of-time')
      throw new GridwrightError('out-of-time', fault.message, place);
    throw new GridwrightError(isStalled ? 'bad-module' : 'unexpected-error', fault.message, place);
  } finally {
    thread.close();
  }
}

function show({ lines = [], ...best }: BestMove): void {
  stdout.line(best.move, 'bold');
  stdout.line(`value ${best.value}, depth ${best.depth}, line: ${best.line.join('  ')}`);
  for (const [index, { value, line }] of lines.entries()) {
    if (index > 0) stdout.line(`${index + 1}. value ${value}, line: ${line.join('  ')}`);
  }
}
