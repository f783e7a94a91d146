import type { Warning } from '../../../base/error.js';
import type { RecordFault } from '../../../records/format.js';

/** A move as it was written. */
export interface PdnMove {
  readonly kind: 'move';
  readonly text: string;
  /** A mark such as `!` or `?!`. */
  readonly strength?: string;
  /** The move number that stood before it. */
  readonly number?: number;
  readonly line?: number;
  readonly column?: number;
}

/** A new position in the middle of a game. */
export interface PdnSetup {
  readonly kind: 'setup';
  readonly fen: string;
  readonly line?: number;
  readonly column?: number;
}

/** A part of a game's text. `stray` is text that PDN has no place for. */
export type PdnItem =
  | PdnMove
  | { readonly kind: 'comment' | 'line-comment' | 'stray'; readonly text: string }
  | { readonly kind: 'nag'; readonly number: number }
  | { readonly kind: 'variation'; readonly items: readonly PdnItem[] }
  | PdnSetup;

/** What a record says, whether or not its moves are legal. */
export interface PdnRecord {
  /** Comments that stand before the tags. */
  readonly preamble?: readonly PdnItem[];
  readonly tags: Readonly<Record<string, string>>;
  readonly body: readonly PdnItem[];
  /** What ends the moves: `1-0`, `2-0`, `*`. */
  readonly result?: string;
}

/** A record fresh from a file. */
export interface WrittenGame extends PdnRecord {
  readonly source: string;
  readonly line: number;
  readonly tagLines: ReadonlyMap<string, number>;
  readonly warnings: readonly Warning[];
  /** Set where the text itself is broken. */
  readonly fault?: RecordFault;
}
