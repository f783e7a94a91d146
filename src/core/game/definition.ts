import type { Bot, Budget, EngineProcess } from '../../bots/bot.js';
import { describeValue } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { isRecord, type JsonObject } from '../json.js';
import { assertGame, assertRules } from './contract.js';
import type { Host } from './host.js';
import type { Game, Rules } from './rules.js';
import type { RecordFormat } from '../../records/format.js';
import type { Judge } from '../../records/judge.js';
import { capitalise, quote } from '../text/wording.js';
import { faultInOption, type GameOptions, type OptionValues } from './options.js';

/** A game whose states and moves are its own affair. */
export type AnyGame = Game<unknown, unknown>;

type StateOf<Made extends AnyGame> = ReturnType<Made['start']>;
type MoveOf<Made extends AnyGame> = ReturnType<Made['legalMoves']>[number];
/** A function typed as a method, so that any game's definition passes for a `GameDefinition`. */
type Method<Args extends unknown[], Result> = { call(...args: Args): Result }['call'];

/** All there is to know about a game. The command line, the playground and the host follow it. */
export interface GameDefinition<
  Options extends GameOptions = GameOptions,
  Made extends AnyGame = AnyGame,
> {
  /** The `name` of the game that `create` makes. */
  readonly name: string;
  readonly title: string;
  /** One line, for a list of games. */
  readonly summary?: string;
  /** The rules in a few sentences, for someone who has never played. */
  readonly howToPlay?: readonly string[];
  readonly options?: Options;

  /** Makes the game. Left out only where there are no turns, just command files. */
  create?(options: OptionValues<Options>, host: Host): Made | Promise<Made>;
  /** The rules that command files follow, where they are not the game's own. */
  commandRules?(
    options: OptionValues<Options>,
    host: Host,
  ): Rules<unknown, unknown> | Promise<Rules<unknown, unknown>>;

  /** Bots of its own, beside `random`, `alphabeta` and `mcts` or in their place. */
  readonly bots?: Readonly<Record<string, Method<[game: Made], Bot<StateOf<Made>, MoveOf<Made>>>>>;
  /**
   * A file that `train` wrote, as `new URL('./my.bot', import.meta.url)`. It is the bot `trained`,
   * and is read only when that bot thinks. A function picks the file for a game's options.
   */
  readonly trained?: URL | Method<[game: Made], URL | undefined>;
  /** The bot for hints and analysis. The default is `trained`, or `alphabeta` given `evaluate`, or `mcts`. */
  readonly strongestBot?: string;
  /** Opponents from the weakest up. The default is eight, from `beginner` to `master`. */
  readonly levels?: Readonly<Record<string, Level>>;
  /** Protocols of other programs. With `uci` here, `uci:COMMAND` is a bot. */
  readonly engines?: Readonly<
    Record<
      string,
      Method<[game: Made, start: () => EngineProcess], Bot<StateOf<Made>, MoveOf<Made>>>
    >
  >;

  /** How to type a move. */
  readonly notationHelp?: string | Method<[game: Made], string>;
  /** A command file to start from. A game that has one, or `commandRules`, is offered in Script. */
  readonly commandExample?: string;
  readonly records?: RecordFormat;
  /** Weighs moves for analysis. The default asks the strongest bot. */
  judge?(game: Made): Judge<StateOf<Made>, MoveOf<Made>>;
  /** The lines of the `moves` command, where they say more than the notation. */
  listMoves?(game: Made, state: StateOf<Made>, top?: number): readonly ListedMove[];
  /** How many routes make the same move, for `perft --divide --paths`. */
  countRoutes?(game: Made, state: StateOf<Made>, move: MoveOf<Made>): number;
}

/** A bot, and how much it may think. With no `bot` it is the game's strongest. */
export interface Level {
  readonly bot?: string;
  readonly budget?: Pick<Budget, 'timeMs' | 'depth' | 'iterations'>;
  /** The share of its moves, from 0 to 1, that it makes with hardly any thought. */
  readonly haste?: number;
}

/** A line of the `moves` command. */
export interface ListedMove {
  readonly move: string;
  /** Shown after the move in text output. */
  readonly note?: string;
  /** Added to the move in `--json` output. */
  readonly details?: JsonObject;
}

/** Checks a definition, and gives `create` the types of its options. */
export function defineGame<const Options extends GameOptions, Made extends AnyGame>(
  definition: GameDefinition<Options, Made>,
): GameDefinition<Options, Made> {
  assertDefinition(definition);
  return definition;
}

/** The definition that a module's default export stands for: itself, or that of a plain game. */
export function definitionOf(exported: unknown): GameDefinition {
  if (
    isRecord(exported) &&
    !('start' in exported) &&
    ('create' in exported || 'title' in exported)
  ) {
    assertDefinition(exported);
    return exported;
  }
  // Rules with no turns are enough for command files, but half a game is told all that it lacks.
  if (isRecord(exported) && 'players' in exported && !('scene' in exported)) assertGame(exported);
  assertRules(exported);
  return {
    name: exported.name,
    title: capitalise(exported.name.replaceAll('-', ' ')),
    commandRules: () => exported,
    create() {
      assertGame(exported);
      return exported;
    },
  };
}

function assertDefinition(value: unknown): asserts value is GameDefinition {
  const fault = isRecord(value) ? faultIn(value) : `is an object, not ${describeValue(value)}`;
  if (fault === undefined) return;
  const example = 'defineGame({ name, title, create: () => game })';
  throw new GridwrightError('not-a-game', `A definition ${fault}. Write: ${example}`);
}

function faultIn({ name, title, create, commandRules, options = {} }: Partial<GameDefinition>) {
  if (typeof name !== 'string' || typeof title !== 'string') return 'needs a name and a title';
  if (typeof (create ?? commandRules) !== 'function') return 'needs create()';
  for (const [optionName, option] of Object.entries(options)) {
    const fault = faultInOption(option);
    if (fault !== undefined) return `has an option, ${quote(optionName)}, that ${fault}`;
  }
  return undefined;
}
