import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { deriveSeed } from '../../game/random.js';
import { savedMatch } from '../../game/saved-match.js';
import { count } from '../../text/wording.js';
import { Scoreboard, type ArenaGame } from '../arena/scoreboard.js';
import type { GameResult } from '../arena/task.js';
import { badUsage } from '../failure.js';
import { BOT_NAMES, openBot } from '../open-bot.js';
import { GAME_NAMES, openGame, settingsFrom } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addPlayOptions,
  budgetFrom,
  integer,
  jsonOption,
  type BudgetFlags,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { Progress } from '../progress.js';
import { flush } from '../terminal.js';
import { writing } from '../write-file.js';

const DEFAULT_TIME_MS = 100;
const DEFAULT_OPENING_PLIES = 4;
const MOST_JOBS = 256;
const INTERRUPTED = 130;

interface ArenaFlags extends GameFlags, BudgetFlags, JsonFlag {
  readonly games: number;
  readonly firstGame: number;
  readonly jobs?: number;
  readonly openingPlies?: number;
  readonly out?: string;
}

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('play a match between two bots; the figures are those of the first')
    .argument('<game>', GAME_NAMES)
    .argument('<bot>', BOT_NAMES)
    .argument('<opponent>', 'the same choices')
    .option('--games <n>', 'games to play, in pairs with sides swapped', integer(1), 20)
    .option('--jobs <n>', 'worker threads (default: one for each core)', integer(1, MOST_JOBS))
    .option(
      '--first-game <k>',
      'start at this game of the match, to split it into jobs',
      integer(1),
      1,
    )
    .option(
      '--opening-plies <n>',
      'random plies to open with (default: 4, or 0 where there is a deal)',
      integer(0),
    )
    .option('--out <file>', 'add a line of JSON to this file as each game ends')
    .addOption(jsonOption());
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS));
  addExamples(
    command,
    'arena draughts alphabeta mcts --time 50',
    'arena crossword equity greedy --games 200 --out match.jsonl',
  );
  return command.action((game: string, bot: string, opponent: string, flags: ArenaFlags) =>
    arena(game, [bot, opponent], flags),
  );
}

async function arena(name: string, rivals: readonly string[], flags: ArenaFlags): Promise<void> {
  const settings = settingsFrom(flags);
  const kit = await openGame(name, settings);
  const { game } = kit;
  if (game.players.length !== 2) {
    throw badUsage(
      `The arena needs a game for two, and this one has ${count(game.players.length, 'player')}.`,
    );
  }
  // Opened here too, so that a wrong name or an unwritable file stops the match before it starts.
  for (const rival of rivals) await openBot(kit, rival);
  const record = (text: string) => {
    const { out } = flags;
    if (out !== undefined) writing(out, () => appendFileSync(out, text));
  };
  record('');

  const { GamePool } = await import('../arena/pool.js');
  const jobs = Math.min(flags.jobs ?? availableParallelism(), flags.games);
  const budget = budgetFrom(flags, DEFAULT_TIME_MS);
  const openingPlies = flags.openingPlies ?? (game.view ? 0 : DEFAULT_OPENING_PLIES);
  const pool = new GamePool({ game: name, settings, budget, openingPlies }, game.players, jobs);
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

  let started = 0;
  const playGames = async () => {
    while (started < flags.games) {
      const number = flags.firstGame + started++;
      // Games 1 and 2 share a seed and swap sides, as do 3 and 4.
      const seed = deriveSeed(flags.seed ?? 0, Math.ceil(number / 2));
      const seat = (number - 1) % 2;
      const bots = seat === 0 ? rivals : rivals.toReversed();
      const result = await pool.play(seed, bots);
      const line = { game: number, seed, bots, ...summarise(result, seat) };
      const match = savedMatch(game, seed, result.moves);
      record(`${JSON.stringify({ format: 'gridwright-arena', version: 1, ...line, match })}\n`);
      scoreboard.add(line);
      flush();
      progress.update(scoreboard.games, scoreboard.standing);
    }
  };
  try {
    // Twice the workers, so that each has its next game waiting.
    await Promise.all(Array.from({ length: 2 * jobs }, playGames));
  } finally {
    progress.hide();
    await pool.close();
  }
  finish();
}

function summarise(
  { outcome, forfeit, moves }: GameResult,
  seat: number,
): Omit<ArenaGame, 'game' | 'seed' | 'bots'> {
  const { winner, reason, message, scores } = outcome;
  const result = winner === undefined ? 'draw' : winner === seat ? 'win' : 'loss';
  return { result, reason, message, forfeit: forfeit !== undefined, scores, plies: moves.length };
}
