import type { JsonObject } from '../json.js';
import type { Position } from '../board/position.js';
import type { Scene, ScenePiece } from '../board/scene.js';
import type { Random } from './random.js';
import type { MoveChoice, Refusal } from './refusal.js';

/** A player, as an index into a game's `players`. Player 0 moves first from the usual start. */
export type Player = number;

/** Enough to referee a game and to draw it. States are never changed once made. */
export interface Rules<State, Move> {
  /** Names the game in a saved match. */
  readonly name: string;
  /** What sets these rules apart from others of the same name, such as the variant. */
  readonly settings?: JsonObject;

  /**
   * The first state. A deal comes from `random` where it is given, as it is for a hosted game whose
   * deal must not be guessed, and otherwise from `seed`: `start(seed = 0, random = new Random(seed))`.
   */
  start(seed?: number, random?: Random): State;
  /** Reads a move. It need not be legal: `check` decides that. */
  parseMove(state: State, text: string): Move | Refusal;
  /** Writes a move so that `parseMove` reads it back. */
  formatMove(state: State, move: Move): string;
  /** Why the move is illegal, or `undefined` if it is legal. */
  check(state: State, move: Move): Refusal | undefined;
  /** The state after a move. It trusts the move and leaves `state` alone. */
  apply(state: State, move: Move): State;
  /** What `viewer` sees. With no viewer it holds only what everyone may see. */
  scene(state: State, viewer?: Player): Scene;

  /**
   * What may happen next, in a state that waits for a die and not for a player; otherwise
   * `undefined`. Each result is a move that only `formatMove`, `publicText`, `describeMove`, `pathOf`
   * and `apply` are given. A match rolls at once, so that no player or view meets such a state.
   */
  chances?(state: State): readonly Chance<Move>[] | undefined;

  /** The squares that a player touches to make a move, in order. One square is a drop. */
  pathOf?(state: State, move: Move): readonly Position[];
  /** Every way to trace a move, where there is more than `pathOf`. `moveFromPath` reads them all. */
  pathsOf?(state: State, move: Move): readonly (readonly Position[])[];
  /** The move meant by touching these squares, or by a `move` command. */
  moveFromPath?(state: State, path: readonly Position[]): Move | Refusal;
  /** The move meant by a `put` command. */
  moveFromPut?(state: State, put: Put): Move | Refusal;
  /** The move meant by carrying several pieces at once, such as from a hand to the board. */
  moveFromTransfers?(state: State, transfers: readonly Transfer[]): Move | Refusal;
  /**
   * What a legal move does, beyond its notation, in words that every player may read. The message
   * may be empty where the roll that follows tells it all.
   */
  describeMove?(state: State, move: Move): MoveDescription;
  /** A move on a button or in a chooser: `Pass`, `Queen`. The default is its notation. */
  labelOf?(state: State, move: Move): string;
}

/** One result of a die or a spinner. */
export interface Chance<Move> {
  readonly move: Move;
  /** How likely it is beside the others: any number above 0. */
  readonly weight: number;
}

/**
 * Enough to play a game and to search it. `legalMoves` and `check` agree on every move, and there
 * are no legal moves exactly when there is an outcome.
 */
export interface Game<State, Move> extends Rules<State, Move> {
  /** The players' names: `['Black', 'White']`. */
  readonly players: readonly string[];
  /** Players who win or lose together. Where an outcome names a winner, that player's team has won. */
  readonly teams?: readonly (readonly Player[])[];
  /** In place of the definition's, where the rules depend on the options. */
  readonly howToPlay?: readonly string[];
  /** `check` also accepts bluffs, such as a made-up word, which are too many for `legalMoves`. */
  readonly allowsBluffs?: boolean;

  turn(state: State): Player;
  legalMoves(state: State): readonly Move[];
  /** How the game ended, or `undefined` while it goes on. */
  outcome(state: State): Outcome | undefined;

  /** Everyone who may move now, in a game where players move at once. `turn` is one of them. */
  due?(state: State): readonly Player[];
  /** The same state with `player`, who is due, as its `turn`. A game with `due` has this too. */
  actingAs?(state: State, player: Player): State;
  /**
   * Where `legalMoves` lists whole turns, the single steps that begin one. `check` accepts them too.
   * A person is offered these by touch, and confirms the turn after the last.
   */
  steps?(state: State): readonly Move[];
  /** Whether a move ends its turn though the same player moves next, as when a trick is taken. */
  endsTurn?(state: State, move: Move): boolean;
  /** The state in which the others go on without `player`. By default a bot takes the seat. */
  leave?(state: State, player: Player): State;

  /** For a learner: a small whole number for each square in row order, 0 if empty, then any others. */
  features?(state: State): ArrayLike<number>;
  /** How the squares of `features` lie. */
  geometry?(): Geometry;
  /** How good an unfinished state is for the player to move, within ±100,000. */
  evaluate?(state: State): number;
  /** A key that is equal for states that play the same from here on. */
  hash?(state: State): number | string;
  /**
   * The state without what `viewer` may not know. It still serves for `turn`, `outcome`, `scene`,
   * and for listing and checking the viewer's moves. A game with secrets has this and `resample`.
   */
  view?(state: State, viewer: Player): State;
  /** A full state that `viewer` cannot tell from `view`, with the secrets drawn afresh. */
  resample?(view: State, viewer: Player, random: Random): State;
  /**
   * The state with what nobody has seen, such as the order of a deck, drawn afresh. Without it, a
   * move that uncovered a secret cannot be taken back.
   */
  reshuffle?(state: State, random: Random): State;
  /**
   * A move or a roll as others see it, where its notation tells a secret: `3 tiles`. `now` is the
   * match's present state, for a secret that the rules reveal later.
   */
  publicText?(state: State, move: Move, now?: State): string;
  /** The moves to offer as buttons. The default is every legal move that has no squares. */
  buttonMoves?(state: State): readonly Move[];
  /** Whether `player` could still win. If not, the opponent's running out of time is a draw. */
  canWin?(state: State, player: Player): boolean;
  /** For a game that can start from any position. */
  readonly editor?: PositionEditor;
  /** A quicker way to the answer of `perft`. */
  countLeaves?(state: State, depth: number, options?: PerftOptions): number;
}

/** Who plays, and with whom. */
export type Lineup = Pick<Game<unknown, unknown>, 'players' | 'teams'>;

/** The shape of a board, for a learner. Squares are indexes into `features`. */
export interface Geometry {
  readonly neighbours: readonly (readonly number[])[];
  /** The permutations of the squares under which the game plays the same, the identity first. */
  readonly symmetries: readonly (readonly number[])[];
}

/** Lets a person set up a position by putting pieces on the board. */
export interface PositionEditor {
  /** One of each piece that may be put down, as a scene shows it. */
  readonly pieces: readonly Omit<ScenePiece, keyof Position>[];
  /** The text for the game's `position` option. Opening the game with it says what is wrong. */
  position(pieces: readonly ScenePiece[], turn: Player): string;
}

/** How a game ended. `standings` says what that means for each player. */
export interface Outcome {
  /** Left out for a draw, and where a lone player or a lone team has not won. */
  readonly winner?: Player;
  /** In place of `winner`, where several win. An empty list means that everyone has lost. */
  readonly winners?: readonly Player[];
  /** Each player's place, 1 for first. By default the winner is first, and the rest go by `scores`. */
  readonly ranks?: readonly number[];
  /** A stable code, such as `no-moves` or `repetition`. */
  readonly reason: string;
  /** A sentence for the players. */
  readonly message: string;
  /** The final scores, in a game that keeps them. */
  readonly scores?: readonly number[];
  /** How the final scores came about. Each player's figures add up to their score. */
  readonly tally?: readonly TallyRow[];
  /** The player who ended the match by resigning, by running out of time or by a forfeit. */
  readonly loser?: Player;
  /** Those who left while others played on, in the order that they left. A session fills it in. */
  readonly leavers?: readonly Player[];
}

/** One line of a final reckoning, such as komi or the tiles left over. */
export interface TallyRow {
  readonly label: string;
  /** A figure for each player. */
  readonly points: readonly number[];
  /** A remark for each player, such as the letters on a rack. */
  readonly notes?: readonly string[];
}

/** The arguments of a `put` command. */
export interface Put {
  readonly direction: 'horizontal' | 'vertical';
  readonly start: Position;
  /** The tiles as they were typed, run together. Never empty. */
  readonly tiles: string;
}

/** A piece carried from one place to another. Either may be in one of the scene's areas. */
export interface Transfer {
  readonly from: Position;
  readonly to: Position;
  /** What a wild piece is to stand for. */
  readonly as?: string;
}

/** A move in words and in figures. */
export interface MoveDescription {
  /** A sentence: "Black takes the man on 18." */
  readonly message: string;
  /** Fields for `--json` output, such as a score. */
  readonly details?: JsonObject;
  /** Its number on a move sheet, where the game counts its own, as from a position at move 20. */
  readonly number?: number;
  /** It is no numbered move, but part of the reckoning, such as marking dead stones. */
  readonly aside?: boolean;
}

/** Options for `perft`. */
export interface PerftOptions {
  /** Count each route of a capture, not each distinct capture. */
  readonly paths?: boolean;
}

/** Everyone who may move in an unfinished state. */
export function dueIn<State, Move>(game: Game<State, Move>, state: State): readonly Player[] {
  return game.due?.(state) ?? [game.turn(state)];
}

/** `state` as `player` moves in it. It is unchanged unless `player` is one of several who are due. */
export function actingAs<State, Move>(
  game: Game<State, Move>,
  state: State,
  player: Player,
): State {
  if (!game.actingAs || game.turn(state) === player) return state;
  return dueIn(game, state).includes(player) ? game.actingAs(state, player) : state;
}

/** What `viewer` may know of `state`. */
export function viewOf<State, Move>(game: Game<State, Move>, state: State, viewer: Player): State {
  return game.view ? game.view(state, viewer) : state;
}

/** A move as a button or a chooser offers it. */
export function choiceOf<State, Move>(
  game: Game<State, Move>,
  state: State,
  move: Move,
): MoveChoice {
  const text = game.formatMove(state, move);
  return { text, label: game.labelOf?.(state, move) ?? text };
}
