/** Game records as `check`, `format`, `analyze` and the playground see them, in any format. */
import type { Warning } from '../core/error.js';
import type { JsonObject } from '../core/json.js';
import type { Position } from '../core/board/position.js';
import type { Scene } from '../core/board/scene.js';
import type { Host } from '../core/game/host.js';
import type { Match } from '../core/game/match.js';
import type { Game, Outcome, Player } from '../core/game/rules.js';
import type { TextInput } from '../core/text/lines.js';
import type { Study } from './study.js';

/** A kind of file that holds games. */
export interface RecordFormat<State = unknown, Move = unknown> {
  /** The usual ending of its files, without the dot. */
  readonly extension: string;
  /** How many of a file's first lines only make sense in this format. The highest count wins. */
  evidence(firstLines: readonly string[]): number;
  /** `settings` may hold `encoding` and any game's options. Those of other games are ignored. */
  open(settings: JsonObject, host: Host): RecordReader | Promise<RecordReader>;
  /** @internal After a blank line and outside braces, a line like this starts a game that needs no other. */
  readonly firstTag?: RegExp;
  /** A match, finished or not, as a new record. */
  write(game: Game<State, Move>, match: Match<State, Move>, facts: MatchFacts): string;
}

/** What a new record says besides its moves. */
export interface MatchFacts {
  /** In the order of the game's `players`. */
  readonly players: readonly string[];
  readonly event?: string;
  /** As `2026-03-31`. */
  readonly date?: string;
  /** How it ended, where the board does not say: by resignation, or on time. */
  readonly outcome?: Outcome;
  /** Who it is for. While the game goes on, it holds no secret of another player. */
  readonly viewer?: Player;
}

/** Reads the files of one format. */
export interface RecordReader {
  /** Each game in turn. `input` is walked once, and only as far as the games taken need. */
  read(input: TextInput, file?: string): Iterable<RecordedGame>;
}

/** What a record says of its game. Whatever it leaves open, as with `?`, is left out. */
export interface RecordFacts {
  /** In the order of the game's `players`. A side's own name, such as `White`, if it has no other. */
  readonly players: readonly string[];
  readonly event?: string;
  readonly date?: string;
  /** As the record has it: `1-0`, `B+3.5`, `412–380`. */
  readonly result?: string;
  /** What the result means. */
  readonly winner?: Player | 'draw';
  /** Everyone who won, where `winner` cannot say it: partners, several, or nobody. */
  readonly winners?: readonly Player[];
  /** Each player's place, 1 for first, where there are more than two sides. */
  readonly ranks?: readonly number[];
}

/** One game of a file, with the verdict on it. It is replayed when the verdict is first read. */
export interface RecordedGame extends RecordFacts {
  /** The game's own text, and the line of the file that it starts on. */
  readonly source: string;
  readonly line: number;
  /** Why the game is refused. */
  readonly fault?: RecordFault;
  readonly warnings: readonly Warning[];
  /** The format's own fields in `check --json`: `variant`, `plies`, `tags`, `totals`. */
  readonly details: JsonObject;
  /** @internal The keys of the main line's positions. Read this first, and one replay serves all. */
  readonly positions?: Float64Array;
  /** The game in standard form, or as it was written if it has a fault. Ends with a newline. */
  format(): string;
  /** A fresh tree to read and to change, or `undefined` if there is no board to start from. */
  study(): Promise<Study | undefined>;
}

/** Why a recorded game is refused. */
export interface RecordFault {
  readonly code: string;
  readonly message: string;
  readonly line: number;
  readonly column?: number;
  /** Counted from 1. */
  readonly ply?: number;
  /** The board before the move, and the squares at fault on it. */
  readonly scene?: Scene;
  readonly squares?: readonly Position[];
}

/** Who played, or else what the record calls itself. */
export function titleOf({ players, event }: RecordFacts): string {
  return players.join(' – ') || (event ?? 'Untitled game');
}

/** A comment of PGN or PDN, or one of SGF, with its closing mark if it has one. */
const COMMENT = /\{[^}]*(\})?|\bG?C\[(?:\\.|[^\]\\])*(\])?/gs;

/** For `evidence`: a comment may quote any other format, so each line of one is left empty. */
export function withoutComments(lines: readonly string[]): string[] {
  return lines
    .join('\n')
    .replace(COMMENT, (comment, brace?: string, bracket?: string) => {
      const breaks = comment.replace(/[^\n]+/g, '');
      return brace ? `{${breaks}}` : bracket ? `C[${breaks}]` : comment;
    })
    .split('\n');
}
