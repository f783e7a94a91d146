import { includes, samePath, startsWith, type Path } from '../../../core/board/path.js';
import { samePosition, type Position } from '../../../core/board/position.js';
import type { ScenePiece } from '../../../core/board/scene.js';
import { listOf } from '../../../core/text/wording.js';
import type { BoardInput, Source } from './board-input.js';
import { spokenPiece, type SceneIndex } from '../scene-index.js';

/** `shown` is how many steps of the path the player has already seen the piece make. */
export type PathListener = (path: Path, shown: number) => void;

/**
 * Turns touched squares into a path. The legal paths only guide it: a path that leaves them is
 * handed over all the same, so that the referee can say what is wrong.
 */
export class PathPicker implements BoardInput {
  readonly #board: SceneIndex;
  readonly #paths: readonly Path[];
  readonly #report: PathListener;
  /** The squares of the move so far. */
  picked: Path = [];

  constructor(board: SceneIndex, paths: readonly Path[], report: PathListener) {
    this.#board = board;
    this.#paths = paths;
    this.#report = report;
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

  /** Whether the piece has made a hop, and no legal move ends there. */
  get mustGoOn(): boolean {
    const { picked } = this;
    return picked.length > 1 && !this.#paths.some((path) => samePath(path, picked));
  }

  /** The move so far, for a screen reader. */
  speak(withHints: boolean): string {
    const here = this.picked.at(-1);
    const piece = here && this.piecesAt(here).at(-1);
    if (!here || !piece) return '';
    const names = [...new Set(this.targets.map((target) => this.#board.nameOf(target)))];
    const choices = names.length > 0 ? `can go to ${listOf(names, 'or')}` : 'has no legal move';
    return `The ${spokenPiece(piece)} on ${this.#board.nameOf(here)} ${withHints ? choices : 'is picked'}.`;
  }

  /** Between hops, the moving piece stands where it has got to. */
  piecesAt(square: Source): readonly ScenePiece[] {
    if (typeof square === 'number') return [];
    const pieces = this.#board.pieces.all(square);
    const [origin, hop] = this.picked;
    if (!origin || !hop) return pieces;
    if (this.#isAt(square)) return this.#board.pieces.all(origin).slice(-1);
    return samePosition(square, origin) ? pieces.slice(0, -1) : pieces;
  }

  canLift(square: Source): boolean {
    return this.piecesAt(square).some(({ fixed }) => !fixed) && this.origins.length > 0;
  }

  /** A drag carries on the move so far if it lifts the moving piece. */
  lift(square: Source): void {
    if (typeof square !== 'number' && !this.#isAt(square)) this.picked = [square];
  }

  drop(_source: Source, square: Source | undefined): void {
    if (typeof square !== 'object') this.cancel();
    else if (!this.#isAt(square)) this.#goTo(this.picked, square, Infinity);
  }

  touch(square: Position): void {
    const start = this.#start;
    const shown = Math.max(this.picked.length - 1, 0);
    if (this.#isAt(square)) this.#stopHere(shown);
    else if (includes(this.targets, square)) this.#goTo(start, square, shown);
    else if (this.#picksUp(square)) this.picked = [square];
    else if (start.length > 0 || this.#takesDrops) this.#goTo(start, square, shown);
  }

  cancel(): void {
    this.picked = [];
  }

  /** When only one piece can move, a player need not pick it first. */
  get #start(): Path {
    const [only] = this.origins;
    if (this.picked.length > 0 || !only) return this.picked;
    return this.#paths.every((path) => startsWith(path, [only])) ? [only] : [];
  }

  get #takesDrops(): boolean {
    return this.#paths.length === 0 || this.#paths.some((path) => path.length === 1);
  }

  #picksUp(square: Position): boolean {
    if (includes(this.origins, square)) return true;
    if (!this.canLift(square)) return false;
    const [origin] = this.picked;
    const colorOn = (position: Position) => this.#board.pieces.get(position)?.color;
    // A piece of the mover's that has no move may still try to take, and be told why it cannot.
    const isMovers = origin && this.origins.some((other) => colorOn(other) === colorOn(origin));
    return !isMovers || colorOn(origin) === colorOn(square);
  }

  #isAt(square: Position): boolean {
    return includes(this.picked.slice(-1), square);
  }

  #following(start: Path): Path[] {
    return this.#paths.filter((path) => startsWith(path, start));
  }

  /** A second touch puts the piece back, or ends a move that could have gone on. */
  #stopHere(shown: number): void {
    const { picked } = this;
    this.cancel();
    const path = this.#following(picked).find(({ length }) => length === picked.length);
    if (path) this.#report(path, shown);
  }

  #goTo(start: Path, square: Position, shown: number): void {
    const path = [...start, square];
    const following = this.#following(path);
    if (following.some((legal) => legal.length > path.length)) {
      this.picked = path;
      return;
    }
    this.cancel();
    // Touching the last square of a long move is enough, if only one move ends there.
    const [ending, another] = this.#following(start).filter((legal) =>
      includes(legal.slice(-1), square),
    );
    this.#report(following.length === 0 && ending && !another ? ending : path, shown);
  }
}
