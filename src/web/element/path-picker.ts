import { samePosition, type Position } from '../../board/position.js';
import type { ScenePiece } from '../../board/scene.js';
import { listOf } from '../../text/wording.js';
import { includes, spokenPiece, startsWith, type Path, type SceneIndex } from './scene-index.js';

/**
 * Turns touched squares into a path. The legal paths only guide it: a path that leaves them is
 * handed over all the same, so that the referee can say what is wrong.
 */
export class PathPicker {
  readonly #board: SceneIndex;
  readonly #paths: readonly Path[];
  #picked: Path = [];

  constructor(board: SceneIndex, paths: readonly Path[]) {
    this.#board = board;
    this.#paths = paths;
  }

  /** The squares of the move so far. */
  get picked(): Path {
    return this.#picked;
  }

  /** Where the pieces that can move stand. */
  get origins(): Path {
    return this.#paths.flatMap((path) => (path.length > 1 ? path.slice(0, 1) : []));
  }

  /** The squares that can be touched next to make or continue a legal move. */
  get targets(): Path {
    const start = this.#start;
    if (start.length === 0) return this.#paths.filter((path) => path.length === 1).flat();
    return this.#following(start).flatMap((path) => path.slice(start.length, start.length + 1));
  }

  /** The move so far, for a screen reader. */
  get spoken(): string {
    const here = this.#picked.at(-1);
    const piece = here && this.pieceAt(here);
    if (!here || !piece) return '';
    const names = [...new Set(this.targets.map((target) => this.#board.nameOf(target)))];
    const choices = names.length > 0 ? `can go to ${listOf(names, 'or')}` : 'has no legal move';
    return `The ${spokenPiece(piece)} on ${this.#board.nameOf(here)} ${choices}.`;
  }

  /** The piece to draw on a square. Between hops, the moving piece stands where it has got to. */
  pieceAt(square: Position): ScenePiece | undefined {
    const [origin, here] = [this.#picked[0], this.#picked.at(-1)];
    if (origin && here && samePosition(square, here)) return this.#board.pieces.get(origin);
    if (origin && samePosition(square, origin)) return undefined;
    return this.#board.pieces.get(square);
  }

  canLift(square: Position): boolean {
    return this.origins.length > 0 && this.pieceAt(square) !== undefined;
  }

  /** Starts a drag, which carries on the move so far if it lifts the moving piece. */
  lift(square: Position): void {
    if (!this.#isAt(square)) this.#picked = [square];
  }

  /** Ends a drag, and returns the path if that completes one. */
  drop(square: Position): Path | undefined {
    return this.#isAt(square) ? undefined : this.#goTo(this.#picked, square);
  }

  /** Takes a click or a key press, and returns the path if that completes one. */
  touch(square: Position): Path | undefined {
    const start = this.#start;
    if (this.#isAt(square)) return this.#stopHere();
    if (includes(this.targets, square)) return this.#goTo(start, square);
    if (this.#picksUp(square)) this.#picked = [square];
    else if (start.length > 0 || this.#takesDrops) return this.#goTo(start, square);
    return undefined;
  }

  cancel(): void {
    this.#picked = [];
  }

  /** When only one piece can move, a player need not pick it first. */
  get #start(): Path {
    const [only] = this.origins;
    if (this.#picked.length > 0 || !only) return this.#picked;
    return this.#paths.every((path) => startsWith(path, [only])) ? [only] : [];
  }

  get #takesDrops(): boolean {
    return this.#paths.length === 0 || this.#paths.some((path) => path.length === 1);
  }

  #picksUp(square: Position): boolean {
    if (includes(this.origins, square)) return true;
    if (!this.canLift(square)) return false;
    const [origin] = this.#picked;
    const colorOn = (position: Position) => this.#board.pieces.get(position)?.color;
    return !origin || !includes(this.origins, origin) || colorOn(origin) === colorOn(square);
  }

  #isAt(square: Position): boolean {
    return includes(this.#picked.slice(-1), square);
  }

  #following(start: Path): Path[] {
    return this.#paths.filter((path) => startsWith(path, start));
  }

  /** A second touch puts the piece back, or ends a move that could have gone on. */
  #stopHere(): Path | undefined {
    const picked = this.#picked;
    this.cancel();
    return this.#following(picked).find((path) => path.length === picked.length);
  }

  #goTo(start: Path, square: Position): Path | undefined {
    const path = [...start, square];
    const following = this.#following(path);
    if (following.some((legal) => legal.length > path.length)) {
      this.#picked = path;
      return undefined;
    }
    this.cancel();
    // Touching the last square of a long move is enough, if only one move ends there.
    const [ending, another] = this.#following(start).filter((legal) =>
      includes(legal.slice(-1), square),
    );
    return following.length === 0 && ending && !another ? ending : path;
  }
}
