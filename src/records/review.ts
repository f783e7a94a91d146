import type { Position } from '../board/position.js';
import type { Scene } from '../board/scene.js';
import type { Budget } from '../bots/bot.js';
import type { Player } from '../game/rules.js';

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
