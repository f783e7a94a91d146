import { includes, samePath, startsWith, type Path } from '../../../core/board/path.js';
import { samePosition, type Position } from '../../../core/board/position.js';
import { kindOf, unstacked } from '../../../core/board/scene-parts.js';
import type { ScenePiece } from '../../../core/board/scene.js';
import { listOf } from '../../../core/text/wording.js';
import { spokenPiece, type SceneIndex } from '../scene-index.js';

/** `shown` is how many steps of the path the player has already seen the piece make. */
export type PathListener = (path: Path, shown: number) => void;

/**
 * Turns touched squares into a path. The legal paths only guide it: a path that leaves them is
 * handed over all the same, so that the referee can say what is wrong.
 */
export class PathPicker {
  readonly #index: SceneIndex;
  readonly #paths: readonly Path[];
  readonly #report: PathListener;
  /** The squares of the move so far. */
  picked: Path = [];
  /** A whole move that is shown, and waits to be confirmed. */
  aimed: Path | undefined;
  #isAiming = false;

  constructor(index: SceneIndex, paths: readonly Path[], report: PathListener) {
    this.#index = index;
    this.#paths = paths;
    this.#report = report;
  }

  /** Carries on from where the picker of the same position had got to. */
  resume({ picked, aimed }: PathPicker): void {
    [this.picked, this.aimed] = [picked, aimed];
  }

  /** Whether any legal move touches an area. */
  uses(area: string | undefined): boolean {
    return this.#paths.some((path) => path.some((square) => square.area === area));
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
    if (!here) return '';
    const [piece] = unstacked(this.piecesAt(here)).slice(-1);
    const names = [...new Set(this.targets.map((target) => this.#index.nameOf(target)))];
    const choices = names.length > 0 ? `can go to ${listOf(names, 'or')}` : 'has no legal move';
    const subject = piece ? `The ${spokenPiece(piece)} on` : 'The move from';
    return `${subject} ${this.#index.nameOf(here)} ${withHints ? choices : 'is picked'}.`;
  }

  /** Between hops, the moving piece stands where it has got to. */
  piecesAt(square: Position): readonly ScenePiece[] {
    const pieces = this.#index.pieces.all(square);
    const [origin, hop] = this.picked;
    if (!origin || !hop) return pieces;
    if (this.#isAt(square)) return unstacked(this.#index.pieces.all(origin)).slice(-1);
    return samePosition(square, origin) ? unstacked(pieces).slice(0, -1) : pieces;
  }

  canLift(square: Position): boolean {
    const hasPiece = this.piecesAt(square).some(({ fixed }) => !fixed);
    if (this.#index.handAt(square)) return hasPiece && this.uses(square.area);
    return (hasPiece && this.origins.length > 0) || includes(this.origins, square);
  }

  /** A drag carries on the move so far if it lifts the moving piece. */
  lift(square: Position): void {
    if (this.#isAt(square)) return;
    this.cancel();
    this.picked = [this.resolve(square)];
  }

  /** A card that a touch would play is also played by dragging it out of its hand. */
  drop(source: Position, target: Position | undefined): void {
    const square = target && this.resolve(target);
    const isOnlyTouched =
      this.#index.handAt(source) && !this.origins.some((one) => one.area === source.area);
    if (!square || (isOnlyTouched && square.area === source.area)) this.cancel();
    else if (isOnlyTouched) this.#finish(this.picked, Infinity);
    else if (!this.#isAt(square)) this.#goTo(this.picked, square, Infinity);
  }

  touch(place: Position): void {
    const square = this.resolve(place);
    const start = this.#start;
    const shown = Math.max(this.picked.length - 1, 0);
    this.aimed = undefined;
    if (this.#isAt(square)) this.#stopHere(shown);
    else if (includes(this.targets, square)) this.#goTo(start, square, shown);
    else if (this.#picksUp(square)) this.picked = [square];
    else if (start.length > 0 || this.#takesDrops) this.#goTo(start, square, shown);
  }

  /** Like `touch`, but a move that this would make is only shown, until `confirm`. */
  aim(place: Position): void {
    this.#isAiming = true;
    this.touch(place);
    this.#isAiming = false;
  }

  confirm(): void {
    if (this.aimed) this.#finish(this.aimed, Math.max(this.picked.length - 1, 0));
  }

  cancel(): void {
    this.picked = [];
    this.aimed = undefined;
  }

  /** In a hand, a touch means the place that the moves name: any piece like it, or the hand as a whole. */
  resolve(place: Position): Position {
    const hand = this.#index.handAt(place);
    if (!hand) return place;
    const named = [...this.targets, ...this.origins].filter(({ area }) => area === place.area);
    const kindAt = (on: Position) => this.#index.pieces.all(on).map(kindOf).join();
    const [origin] = this.picked;
    const isWhole =
      hand.kind === 'pile' ||
      (origin && origin.area !== place.area && !includes(this.origins, named[0] ?? place));
    if (includes(named, place)) return place;
    return named.find((other) => isWhole || kindAt(other) === kindAt(place)) ?? place;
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
    if (!this.canLift(square) || this.origins.length === 0) return false;
    const [origin] = this.picked;
    const colorOn = (position: Position) => this.#index.pieces.get(position)?.color;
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
    const path = this.#following(picked).find(({ length }) => length === picked.length);
    if (path) this.#finish(path, shown);
    else this.cancel();
  }

  #goTo(start: Path, square: Position, shown: number): void {
    const path = [...start, square];
    const following = this.#following(path);
    if (following.some((legal) => legal.length > path.length)) {
      this.picked = path;
      return;
    }
    // Touching the last square of a long move is enough, if only one move ends there.
    const [ending, another] = this.#following(start).filter((legal) =>
      includes(legal.slice(-1), square),
    );
    this.#finish(following.length === 0 && ending && !another ? ending : path, shown);
  }

  #finish(path: Path, shown: number): void {
    if (this.#isAiming) {
      this.aimed = path;
      return;
    }
    this.cancel();
    this.#report(path, shown);
  }
}
