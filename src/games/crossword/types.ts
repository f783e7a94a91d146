import type { Position } from '../../core/board/position.js';
import type { Game, Player } from '../../core/game/rules.js';
import type { Leaves } from './lexicon/leaves.js';
import type { Lexicon } from './lexicon/lexicon.js';
import type { TileSet } from './tiles/tiles.js';

export type { TileSet };

export const RACK_SIZE = 7;
export const BINGO_BONUS = 50;
/** An exchange needs at least this many tiles in the bag, unless the tile set says otherwise. */
export const EXCHANGE_MINIMUM = 7;
export const SCORELESS_LIMIT = 6;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;

/** The premium squares of a board of up to 26 × 26. */
export interface Layout {
  /** `d`, `t` and `q` double, triple and quadruple a letter, `D`, `T` and `Q` a word; `.` is plain. */
  readonly rows: readonly string[];
  /** The square that the first word must cover. */
  readonly centre: Position;
}

/** What a game is played with. The defaults are the standard board and the 100 English tiles. */
export interface EquipmentOptions {
  readonly layout?: Layout;
  readonly tileSet?: TileSet;
}

/** `standard` moves the leftover racks to who went out. `tournament` gives twice, and takes none. */
export type Ending = 'standard' | 'tournament';

/** What a challenge of a good play costs. Under `void` a word outside the lexicon is refused. */
export type ChallengeRule = 'void' | 'single' | 'double' | '5-point' | '10-point';

/** Options for `crossword`. */
export interface CrosswordOptions extends EquipmentOptions {
  readonly lexicon: Lexicon;
  /** From 2 to 4. The default is 2, or as many as `position` has. */
  readonly players?: number;
  /** A CGP line to start from. Tiles that it does not give are dealt from the seed. */
  readonly position?: string;
  /** The default is `standard`, which is also how any game of more than two players ends. */
  readonly ending?: Ending;
  /** What the bots take kept tiles to be worth, in place of their own estimate. */
  readonly leaves?: Leaves;
}

/** Options for a game in which any word may be played, and the next player may challenge it. */
export interface ChallengeOptions extends CrosswordOptions {
  readonly challenge: ChallengeRule;
}

/**
 * A string for each row: `.` is an empty square, and lower case is a blank. Here, on racks and in
 * words, a tile of several letters is in brackets: `[CH]`.
 */
export type Board = readonly string[];

/** What a CGP line holds. */
export interface CrosswordPosition {
  readonly board: Board;
  /** Each player's tiles. `?` is a blank, and in a view `_` is a tile that the viewer cannot see. */
  readonly racks: readonly string[];
  readonly scores: readonly number[];
  readonly turn: Player;
  /** How many turns in a row have scored nothing. */
  readonly scorelessTurns: number;
}

/** A game in progress, as plain data. */
export interface CrosswordState extends CrosswordPosition {
  /** In the order that they will be drawn. */
  readonly bag: string;
  /** Shuffles the bag after the next exchange. */
  readonly seed: number;
  /** Does so in its place where `start` was given a `Random`, and is as hard to guess as that. */
  readonly key?: readonly number[];
  /** The play that the player to move may challenge, in a game with challenges. */
  readonly lastPlay?: LastPlay;
  /** Players who have left. Their turns are skipped, and their tiles stay out of play. */
  readonly left?: readonly Player[];
  /** @internal The next move is from an old save, and is judged by the word list of its time. */
  readonly formerWords?: true;
}

/** A play, with what it takes to withdraw it. */
export interface LastPlay {
  readonly player: Player;
  /** With a `.` for each tile that it went through. */
  readonly play: ScoredPlay;
  /** The tiles drawn after it, which are hidden in another player's view. */
  readonly drawn: string;
  /** The count before it. */
  readonly scorelessTurns: number;
}

/** A word laid from the square `row`, `col`. */
export interface Play extends Position {
  readonly kind: 'play';
  readonly direction: 'across' | 'down';
  /** Lower case is a blank. A tile already on the board is spelled out, or is a `.`. */
  readonly word: string;
}

/** A play with what it scores. */
export interface ScoredPlay extends Play {
  readonly score: number;
}

/** A turn: a play, an exchange or a pass. */
export type CrosswordMove =
  Play | { readonly kind: 'exchange'; readonly tiles: string } | { readonly kind: 'pass' };

/** A move in a game with challenges. */
export type ChallengeMove = CrosswordMove | { readonly kind: 'challenge' };

/** The crossword game with challenges. */
export interface ChallengeGame extends CrosswordGame<ChallengeMove> {
  readonly challenge: ChallengeRule;
}

/** The crossword game, with what it is played with. */
export interface CrosswordGame<Move = CrosswordMove> extends Game<CrosswordState, Move> {
  readonly lexicon: Lexicon;
  readonly layout: Layout;
  readonly tileSet: TileSet;
  readonly leaves?: Leaves;
  readonly ending?: Ending;

  /** The tile plays that make only words, highest score first. The `top` few are quicker. */
  plays(state: CrosswordState, top?: number): readonly ScoredPlay[];
}
