/** Flags that several commands share. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Budget } from '../bots/bot.js';
import { parseInteger, plainCharacters } from '../text/typed.js';

/** A day in milliseconds: longer than anyone waits, and short enough for a timer. */
const LONGEST_TIME = 86_400_000;

export interface JsonFlag {
  readonly json?: boolean;
}

export interface GameFlags {
  readonly variant?: string;
  readonly position?: string;
  readonly lexicon?: string;
  readonly players?: number;
  readonly scenario?: string;
}

export interface RecordFlags {
  readonly variant?: string;
  readonly lexicon?: string;
  readonly encoding?: string;
}

export interface BudgetFlags {
  readonly time?: number;
  readonly depth?: number;
  readonly iterations?: number;
  readonly seed?: number;
}

/** A parser for an argument that must be an integer in a range. */
export function integer(least = -Infinity, most = Infinity): (text: string) => number {
  return (text) => {
    const value = parseInteger(plainCharacters(text).trim());
    if (value !== undefined && value >= least && value <= most) return value;
    const range = most < Infinity ? ` from ${least} to ${most}` : ` of ${least} or more`;
    throw new InvalidArgumentError(`It should be an integer${least > -Infinity ? range : ''}.`);
  };
}

export const jsonOption = () => new Option('--json', 'write one JSON object a line');

export const seedOption = () =>
  new Option('--seed <s>', 'the source of all chance').argParser(integer());

export const timeOption = (description: string) =>
  new Option('--time <ms>', description).argParser(integer(1, LONGEST_TIME));

export const encodingOption = () =>
  new Option('--encoding <name>', 'utf-8, latin1, cp1251, cp866… (default: worked out)');

const VARIANTS = 'english, international, russian, brazilian, pool, italian, spanish or czech';

function addRuleOptions(command: Command): Command {
  return command
    .option('--variant <name>', `draughts: ${VARIANTS}`)
    .option('--lexicon <file>', 'crossword: your own word list');
}

export function addGameOptions(command: Command): Command {
  return addRuleOptions(command).option(
    '--position <text>',
    'start from a FEN (draughts) or a CGP line (crossword)',
  );
}

/** For commands that take turns, which need more than the rules. */
export function addPlayOptions(command: Command): Command {
  return addGameOptions(command)
    .option('--players <n>', 'crossword: 2 to 4 players', integer(1))
    .option('--scenario <folder>', 'eenvg: the six files (default: a built-in 6 × 6 scenario)')
    .addOption(seedOption());
}

export function addRecordOptions(command: Command): Command {
  return addRuleOptions(command).addOption(encodingOption());
}

export function addBudgetOptions(command: Command, defaultTimeMs: number): Command {
  return command
    .addOption(
      timeOption(`thinking time a move (default: ${defaultTimeMs}, if nothing else bounds it)`),
    )
    .option('--depth <n>', 'plies to search', integer(1))
    .option('--iterations <n>', 'playouts to make, or positions to search', integer(1));
}

export function budgetFrom(
  { time, depth, iterations, seed }: BudgetFlags,
  defaultTimeMs: number,
): Budget {
  const boundedOtherwise = depth !== undefined || iterations !== undefined;
  return {
    timeMs: time ?? (boundedOtherwise ? undefined : defaultTimeMs),
    depth,
    iterations,
    seed,
  };
}

export function addExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  gridwright ${example}`);
  return command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
