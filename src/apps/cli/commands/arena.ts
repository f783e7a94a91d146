import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import type { TimeControl } from '../../../session/types.js';
import { OutFile } from '../arena/out-file.js';
import { Scoreboard, type Hypotheses } from '../arena/scoreboard.js';
import { badUsage } from '../failure.js';
import { BOT_NAMES } from '../open-bot.js';
import { GAME_NAMES } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addPlayOptions,
  budgetFrom,
  clockOption,
  integer,
  jsonOption,
  patienceOption,
  type BudgetFlags,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { Progress } from '../progress.js';
import { flush } from '../terminal.js';

const DEFAULT_TIME_MS = 100;
const DEFAULT_GAMES = 20;
const MOST_GAMES_OF_A_TEST = 10_000;
const MOST_JOBS = 256;
const INTERRUPTED = 130;

interface ArenaFlags extends GameFlags, BudgetFlags, JsonFlag {
  readonly games?: number;
  readonly sprt?: Hypotheses;
  readonly firstGame: number;
  readonly jobs?: number;
  readonly openingPlies?: number;
  readonly out?: string;
  readonly clock?: TimeControl;
  readonly patience: number;
}

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description(
      'play a match with a bot in each seat; the figures are those of the first and its team',
    )
    .argument('<game>', GAME_NAMES)
    .argument('<bot>', BOT_NAMES)
    .argument('[opponent...]', 'the same choices, for each other seat, or for each other team')
    .option(
      '--games <n>',
      `games to play; each deal is played from every seat (default: ${DEFAULT_GAMES}, or up to ${MOST_GAMES_OF_A_TEST} with --sprt)`,
      integer(1),
    )
    .option(
      '--sprt <low,high>',
      'stop once it is clear which of two Elo leads is nearer the truth',
      hypotheses,
    )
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
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS))
    .addOption(clockOption())
    .addOption(patienceOption());
  addExamples(
    command,
    'arena draughts alphabeta mcts --time 50',
    'arena draughts club casual --sprt 0,50',
    'arena whist mcts random',
    'arena crossword equity greedy --games 200 --out match.jsonl',
  );
  return command.action((game: string, bot: string, others: string[], flags: ArenaFlags) =>
    arena(game, [bot, ...others], flags),
  );
}

function hypotheses(text: string): Hypotheses {
  const [, low, high] = /^(-?\d{1,3}(?:\.\d+)?), ?(-?\d{1,3}(?:\.\d+)?)$/.exec(text) ?? [];
  if (Number(low) < Number(high)) return [Number(low), Number(high)];
  throw new InvalidArgumentError('Give a lower and a higher Elo difference, such as 0,20.');
}

async function arena(game: string, rivals: readonly string[], flags: ArenaFlags): Promise<void> {
  if (flags.sprt && rivals.length !== 2) throw badUsage('--sprt compares exactly two bots.');
  const { games = flags.sprt ? MOST_GAMES_OF_A_TEST : DEFAULT_GAMES } = flags;
  const { Matchup } = await import('../arena/matchup.js');
  const budget = budgetFrom(flags, DEFAULT_TIME_MS);
  const plan = {
    game,
    flags,
    bots: rivals,
    budget,
    clock: flags.clock,
    patienceMs: flags.patience,
  };
  const matchup = await Matchup.open(plan, flags);
  const scoreboard = new Scoreboard(flags.firstGame, flags.json ?? false, flags.sprt);
  const progress = new Progress(games);
  const finish = () => {
    progress.hide();
    scoreboard.showSummary(matchup.sides, matchup.drawnSeed);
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
      while (started < games && !scoreboard.isDecided) {
        const { summary, match } = await matchup.play(flags.firstGame + started++, job);
        out?.add(summary, match);
        scoreboard.add(summary);
        flush();
        progress.update(scoreboard.games, scoreboard.standing);
      }
    };
    const jobs = Math.min(flags.jobs ?? availableParallelism(), games);
    await Promise.all(Array.from({ length: jobs }, playGames));
  } finally {
    progress.hide();
    matchup.close();
  }
  finish();
}
