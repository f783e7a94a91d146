/**
 * What sets one notation of PGN's family apart. They share tags, move numbers, comments, glyphs and
 * variations. The patterns take either letter case, and their repetitions must be bounded.
 */
export interface PortableSyntax {
  /** For messages: `PGN`. */
  readonly name: string;
  readonly move: RegExp;
  /** A word that was meant as a move. It is passed on as one, for the game to refuse. */
  readonly garbledMove: RegExp;
  /** A result that ends the moves, other than `*`. */
  readonly score: RegExp;
  /** Text that means nothing, besides spaces, dots and commas. */
  readonly ignored: RegExp;
  /** Signs that stand for glyphs, such as `+-` for 18. A `*` does so only where it touches a move. */
  readonly symbols: Readonly<Record<string, number>>;
  /** Whether any word in the main line is taken as a move, and never as a comment. */
  readonly isStrict?: boolean;
}
