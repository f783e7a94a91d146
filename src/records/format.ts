/** Game records as `check`, `format`, `analyze` and the playground see them, in any format. */
import type { Warning } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import type { Position } from '../board/position.js';
import type { Scene } from '../board/scene.js';
import type { Budget } from '../bots/bot.js';
import type { Player } from '../game/rules.js';
import type { TextInput } from '../text/lines.js';
import type { Host } from '../game/host.js';

export interface RecordFormat {
  /** The usual ending of its files, without the dot. */
  readonly extension: string;
  /** How many of a file's first lines only make sense in this format. The highest count wins. */
  evidence(firstLines: readonly string[]): number;
  /** `settings` may hold `variant`, `lexicon` and `encoding`. Others' settings are ignored. */
  open(settings: JsonObject, host: Host): Promise<RecordReader>;
}

export interface RecordReader {
  /** Each game in turn. `input` is walked once, and only as far as the games taken need. */
  read(input: TextInput): Iterable<RecordedGame>;
}

export interface RecordedGame {
  /** Who played, or what the record calls itself. */
  readonly title: string;
  /** Why the game is refused. */
  readonly fault?: RecordFault;
  readonly warnings: readonly Warning[];
  /** The format's own fields in `check --json`: `variant`, `plies`, `tags`, `totals`. */
  readonly details: JsonObject;
  /** The game in standard form, or as it was written if it has a fault. Ends with a newline. */
  format(): string;
  /** The main line as far as it replays, or `undefined` if it has no board to start from. */
  review(): Review | undefined;
}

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

export interface Review {
  readonly players: readonly string[];
  readonly start: Scene;
  /** What the record says before its first move. */
  readonly comment?: string;
  readonly steps: readonly ReviewStep[];
  /** What `loss` and `advantage` count: "points", "hundredths of a man". */
  readonly unit: string;
  /** The least loss that counts as a big mistake. */
  readonly bigLoss: number;
  /** Compares a step with the best move, or gives `undefined` where there was no choice to judge. */
  assess(stepIndex: number, budget: Budget): Promise<Assessment | undefined>;
}

export interface ReviewStep {
  readonly player: Player;
  readonly move: string;
  readonly line: number;
  /** The squares that the move touched, and the board after it. */
  readonly squares: readonly Position[];
  readonly scene: Scene;
  readonly comment?: string;
}

export interface Assessment {
  /** Left out for a step that is nobody's choice, such as a penalty. */
  readonly best?: string;
  readonly bestSquares: readonly Position[];
  /** How much worse the move played is than the best. Never negative. */
  readonly loss: number;
  /** How far player 0 is ahead after the move played. */
  readonly advantage: number;
}
