import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import type { TimeControl } from '../../session/types.js';
import { OutFile } from '../arena/out-file.js';
import { Scoreboard } from '../arena/scoreboard.js';
import { BOT_NAMES } from '../open-bot.js';
import { GAME_NAMES } from '../open-game.js';
import { addBudgetOptions, addExamples, addPlayOptions, budgetFrom, clockOption, integer, jsonOption, patienceOption, type BudgetFlags, type GameFlags, type JsonFlag } from '../options.js';
import { Progress } from '../progress.js';
import { flush } from '../terminal.js';

const DEFAULT_TIME_MS = 100;
const MOST_JOBS = 256;
const INTERRUPTED = 130;

interface ArenaFlags extends GameFlags, BudgetFlags, JsonFlag {
  readonly games: number;
  readonly firstGame: number;
  readonly jobs?: number;
  readonly openingPlies?: number;
  readonly out?: string;
  readonly clock?: TimeControl;
  readonly patience: number;
}

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('play a match with a bot in each seat; the figures are those of the first')
    .argument('<game>', GAME_NAMES)
    .argument('<bot>', BOT_NAMES)
    .argument('[opponent...]', 'the same choices, for each other seat')
    .option('--games <n>', 'games to play; each deal is played from every seat', integer(1), 20)
    .option('--jobs <n>', 'worker threads (default: one for each core)', integer(1, MOST_JOBS))
    .option(
      '--first-game <k>',
      'start at this game of the match, to split it into jobs',
      integer(1),
      1,
    )
    .option(
      '--opening-plies <n>',
      'random plies to open with (default: 4, or 0 with a deal or dice)',
      integer(0),
    )
    .option('--out <file>', 'add a line of JSON to this file as each game ends')
    .addOption(jsonOption());
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS)).addOption(clockOption()).addOption(patienceOption());
  addExamples(
    command,
    'arena draughts alphabeta mcts --time 50',
    'arena crossword equity greedy --games 200 --out match.jsonl',
  );
  return command.action((game: string, bot: string, others: string[], flags: ArenaFlags) =>
    arena(game, [bot, ...others], flags),
  );
}

async function arena(game: string, rivals: readonly string[], flags: ArenaFlags): Promise<void> {
  const { Matchup } = await import('../arena/matchup.js');
  const budget = budgetFrom(flags, DEFAULT_TIME_MS);
  const plan = { game, flags, bots: rivals, budget, clock: flags.clock, patienceMs: flags.patience };
  const matchup = await Matchup.open(plan, flags);
  const scoreboard = new Scoreboard(flags.firstGame, flags.json ?? false);
  const progress = new Progress(flags.games);
  const finish = () => {
    progress.hide();
    scoreboard.showSummary(rivals);
    flush();
  };
  process.once('SIGINT', () => {
    finish();
    process.exit(INTERRUPTED);
  });

  try {
    const out = flags.out === undefined ? undefined : new OutFile(flags.out);
    let started = 0;
    const playGames = async (_: unknown, job: number) => {
      while (started < flags.games) {
        const { summary, match } = await matchup.play(flags.firstGame + started++, job);
        out?.add(summary, match);
        scoreboard.add(summary);
        flush();
        progress.update(scoreboard.games, scoreboard.standing);
      }
    };
    const jobs = Math.min(flags.jobs ?? availableParallelism(), flags.games);
    await Promise.all(Array.from({ length: jobs }, playGames));
  } finally {
    progress.hide();
    matchup.close();
  }
  finish();
}
