import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { scoreInterval } from '../../../bots/elo.js';
import type { TrainingProgress } from '../../../bots/training/train.js';
import { optionsAmong } from '../../../core/game/open.js';
import { count } from '../../../core/text/wording.js';
import { blaming, GAME_NAMES, openGame } from '../open-game.js';
import {
  addExamples,
  addPlayOptions,
  integer,
  jsonOption,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { flush, stdout, warn } from '../terminal.js';
import { requireWritable, writing } from '../../../node/write-file.js';

const DEFAULT_MINUTES = 2;
const MOST_JOBS = 256;
const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

interface TrainFlags extends GameFlags, JsonFlag {
  readonly minutes: number;
  readonly out?: string;
  readonly jobs?: number;
  readonly seed?: number;
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('learn a game by self-play, and write a file that is a bot')
    .argument('<game>', GAME_NAMES)
    .option('--minutes <n>', 'how long to learn for', minutes, DEFAULT_MINUTES)
    .option(
      '--out <file>',
      "the bot's file; if it is there, training goes on from it (default: GAME.bot)",
    )
    .option('--jobs <n>', 'threads (default: one for each core)', integer(1, MOST_JOBS))
    .addOption(jsonOption());
  addPlayOptions(command);
  addExamples(command, 'train reversi --minutes 2 --out reversi.bot', 'train hex --set size=7');
  return command.action(runTraining);
}

function minutes(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, such as 2 or 0.5.');
}

async function runTraining(name: string, flags: TrainFlags): Promise<void> {
  const { definition, game } = await openGame(name, flags);
  const { out = `${game.name}.bot`, json, jobs, seed } = flags;
  requireWritable(out);
  writing(out, () => accessSync(dirname(out), constants.W_OK));
  const { train } = await import('../../../node/train.js');

  // A second Ctrl-C ends the program at once, and the file still holds the last round.
  const interruption = new AbortController();
  for (const [signal, exitCode] of Object.entries(SIGNALS))
    process.once(signal, () => interruption.abort(exitCode));
  let isFirst = true;
  const onProgress = (progress: TrainingProgress) => {
    if (isFirst && !game.features) {
      const message = `${game.name} has no features(), so each position is read from its scene. That is slow, and the bot will be weaker for it.`;
      warn({ code: 'no-features', message });
    }
    isFirst = false;
    const { text: _, tally, ...figures } = progress;
    if (json)
      stdout.json({ ...figures, elapsedMs: Math.round(figures.elapsedMs), ...tally, file: out });
    else stdout.line(progressLine(progress));
    flush();
  };
  const options = optionsAmong(definition, game.settings ?? {});
  const result = await blaming(name, () =>
    train(name, {
      options,
      minutes: flags.minutes,
      out,
      jobs,
      seed,
      signal: interruption.signal,
      onProgress,
    }),
  );
  if (!json) {
    stdout.line(verdictOf(result), 'bold');
    stdout.line(
      `Saved in ${out}. Give that path wherever a command takes a bot, or run this again to learn more.`,
    );
  }
  if (interruption.signal.aborted) process.exitCode = Number(interruption.signal.reason);
}

function progressLine({
  elapsedMs,
  games,
  tally: { wins, draws, losses },
}: TrainingProgress): string {
  const seconds = Math.round(elapsedMs / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const score = wins + draws + losses > 0 ? `, against mcts +${wins} =${draws} -${losses}` : '';
  return `${time.padStart(5)}  ${games.toLocaleString('en')} games learned from${score}`;
}

function verdictOf({ tally, moveMs, verdict }: TrainingProgress): string {
  const games = tally.wins + tally.draws + tally.losses;
  if (games === 0)
    return 'It has not finished a game against mcts, so how well it plays is not known.';
  const [low, score, high] = scoreInterval(tally).map((share) => `${Math.round(100 * share)}%`);
  const result = `${score} in ${count(games, 'game')} at ${moveMs} ms a move (95% interval ${low} to ${high})`;
  return {
    better: `It is better than mcts: ${result}.`,
    unclear: `It has not shown that it is better than mcts: ${result}.`,
    'no-better': `It is no better than mcts: ${result}. Train it for longer, or use mcts.`,
  }[verdict];
}
