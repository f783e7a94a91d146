/** Flags that several commands share. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { JsonObject } from '../../core/json.js';
import type { Budget } from '../../bots/bot.js';
import type { TimeControl } from '../../session/types.js';
import { parseInteger, plainCharacters } from '../../core/text/typed.js';

/** A day in milliseconds: longer than anyone waits, and short enough for a timer. */
const LONGEST_TIME = 86_400_000;
const DEFAULT_PORT = 4747;
const HIGHEST_PORT = 65_535;
const DEFAULT_PATIENCE_MS = 10_000;

export interface JsonFlag {
  readonly json?: boolean;
}

/** Options that have a flag of their own, as a short way to write `--set`. */
const SHORT_FLAGS = ['variant', 'position', 'lexicon', 'players', 'scenario'] as const;

export type GameFlags = { readonly set?: JsonObject } & {
  readonly [Name in (typeof SHORT_FLAGS)[number]]?: string | number;
};

export type RecordFlags = GameFlags & { readonly encoding?: string; readonly module?: string };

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

export const portOption = () =>
  new Option('--port <n>', 'the port, or 0 for any free one')
    .argParser(integer(0, HIGHEST_PORT))
    .default(DEFAULT_PORT);

export const seedOption = () =>
  new Option('--seed <s>', 'the source of all chance').argParser(integer());

export const timeOption = (description: string) =>
  new Option('--time <ms>', description).argParser(integer(1, LONGEST_TIME));

export const patienceOption = () =>
  new Option('--patience <ms>', 'how long a module may take to load, or a game to answer one call')
    .argParser(integer(1, LONGEST_TIME))
    .default(DEFAULT_PATIENCE_MS);

export const clockOption = () =>
  new Option('--clock <minutes+seconds>', 'time for the game, and for each move: 5+3').argParser(
    parseClock,
  );

function parseClock(text: string): TimeControl {
  const [, minutes, seconds = 0] =
    /^(\d*\.?\d+)(?:\+(\d*\.?\d+))?$/.exec(plainCharacters(text).trim()) ?? [];
  const [initialMs, incrementMs] = [
    Math.round(Number(minutes) * 60_000),
    Math.round(Number(seconds) * 1000),
  ];
  if (initialMs > 0 && Number.isFinite(initialMs + incrementMs)) return { initialMs, incrementMs };
  throw new InvalidArgumentError('Write minutes, then seconds for each move: 5+3, or 0.5.');
}

export const encodingOption = () =>
  new Option('--encoding <name>', 'utf-8, latin1, cp1251, cp866… (default: worked out)');

export function shortFlagsIn(flags: GameFlags): JsonObject {
  return Object.fromEntries(
    SHORT_FLAGS.flatMap((name) => (name in flags ? [[name, flags[name]]] : [])),
  );
}

/** The game's options that the flags give, as they were typed. */
export function settingsFrom(flags: GameFlags): JsonObject {
  return { ...shortFlagsIn(flags), ...flags.set };
}

export function addSetting(text: string, earlier: JsonObject | undefined): JsonObject {
  const [, name, value] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('Write it as name=value.');
  return { ...earlier, [name]: value };
}

function shortFlag(name: (typeof SHORT_FLAGS)[number], value: string): Option {
  return new Option(`--${name} <${value}>`, `short for --set ${name}=…`);
}

function addRuleOptions(command: Command): Command {
  return command
    .option(
      '--set <name=value>',
      'an option of the game, as "gridwright games" lists them',
      addSetting,
    )
    .addOption(shortFlag('variant', 'name'))
    .addOption(shortFlag('lexicon', 'file'));
}

export function addGameOptions(command: Command): Command {
  return addRuleOptions(command).addOption(shortFlag('position', 'text'));
}

/** For commands that take turns, which need more than the rules. */
export function addPlayOptions(command: Command): Command {
  return addGameOptions(command)
    .addOption(shortFlag('players', 'n').argParser(integer(1)))
    .addOption(shortFlag('scenario', 'folder'))
    .addOption(seedOption());
}

export function addRecordOptions(command: Command): Command {
  return addRuleOptions(command)
    .addOption(encodingOption())
    .option('--module <file>', 'your own game, for its records and saved matches');
}

export function addBudgetOptions(command: Command, defaultTimeMs?: number): Command {
  return command
    .addOption(
      timeOption(
        `thinking time a move (default: ${defaultTimeMs ?? 'a fixed amount of work'}, if nothing else bounds it)`,
      ),
    )
    .option('--depth <n>', 'plies to search', integer(1))
    .option('--iterations <n>', 'playouts to make, or positions to search', integer(1));
}

export function budgetFrom(
  { time, depth, iterations, seed, clock }: BudgetFlags & { readonly clock?: TimeControl },
  defaultTimeMs: number,
): Budget {
  const boundedOtherwise = [depth, iterations, clock].some((bound) => bound !== undefined);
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
