import { isRecord } from '../json.js';
import type { Position } from '../board/position.js';

/** Why a move is illegal. It is plain data, so it can be stored or sent as it is. */
export interface Refusal<Code extends string = string> {
  readonly ok: false;
  /** Stable across releases, unlike the message. */
  readonly code: Code;
  /** A sentence for the player: what is wrong, and what would be right. */
  readonly message: string;
  /** The squares at fault. May be empty. */
  readonly squares: readonly Position[];
  /** The moves that an `ambiguous-move` could mean, for a view to offer. */
  readonly choices?: readonly MoveChoice[];
}

/** A move to pick from a list or by a button. */
export interface MoveChoice {
  /** Its notation. */
  readonly text: string;
  readonly label: string;
}

/** Makes a refusal. */
export function refuse<Code extends string>(
  code: Code,
  message: string,
  squares: readonly Position[] = [],
): Refusal<Code> {
  return { ok: false, code, message, squares };
}

/** The refusal that every move gets once a game has ended with `outcome`. */
export function refuseAsOver(outcome: { readonly message: string }): Refusal<'game-over'> {
  return refuse('game-over', `The game is over. ${outcome.message}`);
}

/** Tells a refusal from a move. */
export function isRefusal(value: unknown): value is Refusal {
  return isRecord(value) && value.ok === false && typeof value.code === 'string';
}
