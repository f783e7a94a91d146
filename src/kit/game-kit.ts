/**
 * What the command line and the playground need from a built-in game. They handle every game
 * alike, so states and moves are opaque here. None of this is exported from the package.
 */
import { GridwrightError } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import type { Bot } from '../bots/bot.js';
import type { Match } from '../game/match.js';
import type { Game, Rules } from '../game/rules.js';
import type { Host } from '../game/host.js';
import type { RecordFormat } from '../records/format.js';
import type { Judge } from '../records/judge.js';

/** The default export of `kit.ts` in a game's folder. */
export interface GameDefinition {
  /** The settings that `open` understands, named as the flags are: `variant`, `position`. */
  readonly settings: readonly string[];
  /** Opening with a game's own `settings` gives the same game, which is how a save resumes. */
  open(settings: JsonObject, host: Host): Promise<GameKit>;
  readonly records?: RecordFormat;
}

export interface GameKit<State = unknown, Move = unknown> {
  /** The rules that command files follow. Left out where the game takes none. */
  readonly scriptRules?: Rules<unknown, unknown>;
  /** Left out where there are no turns to take. */
  readonly game?: Game<State, Move>;
  /** Bots of its own, which replace general bots of the same name. */
  readonly bots?: Readonly<Record<string, () => Bot<State, Move>>>;
  /** The bot for hints and for `best`. */
  readonly strongestBot?: string;
  /** Weighs moves for analysis. The default is made from the strongest bot. */
  judge?(): Judge<State, Move> | Promise<Judge<State, Move>>;
  /** How to type a move, for someone playing in the terminal. */
  readonly notationHelp?: string;
  /** The lines of the `moves` command, where they say more than the notation. */
  listMoves?(state: State, top?: number): readonly ListedMove[];
  /** How many routes lead to the same capture, for `perft --divide --paths`. */
  countRoutes?(state: State, move: Move): number;
  /** A match as a record in the game's `RecordFormat`. */
  writeRecord?(match: Match<State, Move>, playerNames: readonly string[]): string;
}

export interface ListedMove {
  readonly move: string;
  /** Shown after the move in text output. */
  readonly note?: string;
  /** Added to the move in `--json` output. */
  readonly details?: JsonObject;
}

/** A setting that must be text if it is given. */
export function textSetting(settings: JsonObject, name: string): string | undefined {
  const value = settings[name];
  if (value === undefined || typeof value === 'string') return value;
  throw new GridwrightError('bad-option', `The setting "${name}" should be text.`);
}
