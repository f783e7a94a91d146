import { messageOf } from '../../base/error.js';
import type { Budget } from '../../bots/bot.js';
import { Match, type Ply } from '../../game/match.js';
import { narrate } from '../../game/narrate.js';
import { isRefusal, refuse, type Refusal } from '../../game/refusal.js';
import type { Game, LaidTile, Player } from '../../game/rules.js';
import type { GridBoard } from './grid-board.js';
import { routesOf } from './routes.js';
import { samePath, type Path } from './scene-index.js';

/** An instant reply would hide the move that it answers. */
const LEAST_THOUGHT_MS = 350;

/** Options for `playOn`. */
export interface PlayOnOptions<State, Move> {
  /** A bot, which plays every side but `side`. Without one, people take turns at the board. */
  readonly opponent?: { choose(state: State, budget?: Budget): Promise<{ readonly move: Move }> };
  /** The player that the person is, against an opponent. The default is 0. */
  readonly side?: Player;
  /** How much the opponent may think about each move. */
  readonly budget?: Omit<Budget, 'signal'>;
  /** A match to carry on. The default is a new one with a fresh seed. */
  readonly match?: Match<State, Move>;
  /** Called after each move and each undo. */
  readonly onChange?: () => void;
}

/** A game in progress on a board. */
export interface BoardPlay<State, Move> {
  /** For reading and saving. The board does not notice moves that are played on it directly. */
  readonly match: Match<State, Move>;
  /** Plays the person's move from its notation: the way to a move with no squares, such as a pass. */
  playText(text: string): Ply<State, Move> | Refusal;
  /** Takes back the person's last move, and the replies to it. */
  undo(): void;
  /** Lets go of the board and stops the opponent. */
  stop(): void;
}

/** Makes a board play a game: it shows each state, referees each attempt and runs the opponent. */
export function playOn<State, Move>(
  board: GridBoard,
  game: Game<State, Move>,
  options: PlayOnOptions<State, Move> = {},
): BoardPlay<State, Move> {
  return new Table(board, game, options);
}

class Table<State, Move> implements BoardPlay<State, Move> {
  readonly match: Match<State, Move>;
  readonly #board: GridBoard;
  readonly #game: Game<State, Move>;
  readonly #options: PlayOnOptions<State, Move>;
  readonly #listening = new AbortController();
  #thinking: AbortController | undefined;

  constructor(board: GridBoard, game: Game<State, Move>, options: PlayOnOptions<State, Move>) {
    this.match = options.match ?? new Match(game, { seed: Date.now() });
    this.#board = board;
    this.#game = game;
    this.#options = options;

    const { signal } = this.#listening;
    board.addEventListener('grid-move', (event) => this.#playPath(event.detail.path), { signal });
    board.addEventListener('grid-tiles', (event) => this.#playTiles(event.detail.tiles), {
      signal,
    });
    board.addEventListener('grid-draft', (event) => this.#preview(event.detail.tiles), { signal });
    this.#show();
  }

  playText(text: string): Ply<State, Move> | Refusal {
    const { state } = this.match;
    if (this.#isPersons(state)) return this.#play(this.#game.parseMove(state, text));
    return this.#play(refuse('not-your-turn', `It is ${this.#nameToMove(state)}'s turn.`));
  }

  undo(): void {
    const { match } = this;
    const kept = match.history.findLastIndex((ply) => this.#isPersons(ply.before));
    if (kept < 0) return;
    while (match.history.length > kept) match.undo();
    this.#show();
    this.#options.onChange?.();
  }

  stop(): void {
    this.#listening.abort();
    this.#thinking?.abort();
    this.#board.readonly = true;
  }

  #playPath(path: Path): void {
    const { state } = this.match;
    this.#play(
      this.#game.legalMoves(state).find((move) => samePath(this.#pathOf(state, move), path)) ??
        this.#game.moveFromPath?.(state, path) ??
        refuse('illegal-move', 'That is not a legal move.', path),
    );
  }

  #playTiles(tiles: readonly LaidTile[]): void {
    const move = this.#game.moveFromTiles?.(this.match.state, tiles);
    if (move !== undefined) this.#play(move);
  }

  #play(move: Move | Refusal): Ply<State, Move> | Refusal {
    const result = isRefusal(move) ? move : this.match.play(move);
    if (result.ok) {
      this.#show();
      this.#options.onChange?.();
    } else if (!this.#listening.signal.aborted) this.#board.refusal = result;
    return result;
  }

  /** Says what the laid tiles would do, once they make a legal move. */
  #preview(tiles: readonly LaidTile[]): void {
    const [game, { state }] = [this.#game, this.match];
    const move = tiles.length > 0 ? game.moveFromTiles?.(state, tiles) : undefined;
    this.#board.refusal = undefined;
    const effect = this.#isLegal(state, move)
      ? game.describeMove?.(state, move).message
      : undefined;
    this.#board.message = effect === undefined ? this.#status() : `Ready to play. ${effect}`;
  }

  #show(): void {
    if (this.#listening.signal.aborted) return;
    const [board, game, { state, history }] = [this.#board, this.#game, this.match];
    const { opponent, side = 0 } = this.#options;
    const isOver = game.outcome(state) !== undefined;
    const takesMoves = !isOver && this.#isPersons(state);
    const scene = game.scene(state, isOver ? undefined : opponent ? side : game.turn(state));
    const last = history.at(-1);
    // A rack makes thousands of plays, and none of them is picked by its path.
    const moves = takesMoves && !scene.rack ? game.legalMoves(state) : [];

    board.scene = scene;
    board.paths = moves.flatMap((move) => this.#routesOf(state, move, scene.pieces));
    board.lastMove = last ? this.#pathOf(last.before, last.move) : [];
    board.marks = [];
    board.refusal = undefined;
    board.message = this.#status();
    board.readonly = !takesMoves;
    board.concealed = !opponent && game.players.length > 1;

    this.#thinking?.abort();
    if (!isOver && !takesMoves) void this.#reply();
  }

  async #reply(): Promise<void> {
    const { opponent, budget } = this.#options;
    const { signal } = (this.#thinking = new AbortController());
    let answer: Move | Refusal | undefined;
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT_MS));
      answer = (await opponent?.choose(this.match.state, { ...budget, signal }))?.move;
      await pause;
    } catch (error) {
      answer = refuse('bot-failed', `The opponent could not move. ${messageOf(error)}`);
    }
    if (answer !== undefined && !signal.aborted) this.#play(answer);
  }

  #status(): string {
    const { state, history } = this.match;
    const last = history.at(-1);
    const verb = this.#isPersons(state) ? 'to move.' : 'is thinking…';
    const next = this.#game.outcome(state)?.message ?? `${this.#nameToMove(state)} ${verb}`;
    return last ? `${narrate(this.#game, last.before, last.move)} ${next}` : next;
  }

  #pathOf(state: State, move: Move): Path {
    return this.#game.pathOf?.(state, move) ?? [];
  }

  #routesOf(state: State, move: Move, pieces: Path): Path[] {
    const path = this.#pathOf(state, move);
    const isLegal = (route: Path) => this.#isLegal(state, this.#game.moveFromPath?.(state, route));
    return path.length > 0 ? routesOf(path, pieces, isLegal) : [];
  }

  #isLegal(state: State, move: Move | Refusal | undefined): move is Move {
    return move !== undefined && !isRefusal(move) && !this.#game.check(state, move);
  }

  #isPersons(state: State): boolean {
    const { opponent, side = 0 } = this.#options;
    return !opponent || this.#game.turn(state) === side;
  }

  #nameToMove(state: State): string {
    const player = this.#game.turn(state);
    return this.#game.players[player] ?? `Player ${player + 1}`;
  }
}
