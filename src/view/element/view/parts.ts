/** What the parts of the element are drawn from, and the pieces in all of them. */
import { html, type TemplateResult } from 'lit';
import type { Position } from '../../../core/board/position.js';
import { SquareMap } from '../../../core/board/scene-parts.js';
import type { Scene, SceneDie } from '../../../core/board/scene.js';
import { drawDie, drawPiece, dressOf, type DrawnPiece } from '../../art/pieces.js';
import type { BoardProperties } from '../properties.js';
import type { Gestures } from '../input/gestures.js';
import type { HalfMove } from '../input/half-move.js';

export interface BoardView {
  readonly board: BoardProperties;
  readonly gestures: Gestures;
  readonly move: HalfMove;
}

/** The states of a place that are spoken, by the class that draws them. */
const SPOKEN_STATES = [
  ['drafted', 'not yet played'],
  ['aimed', 'not yet played'],
  ['origin', 'can move'],
  ['target', 'legal destination'],
  ['last', 'last move'],
  ['fault', 'at fault'],
] as const;

/** Finds what part each place has in the move, as classes and in words. */
export function statesIn({ board, gestures, move }: BoardView) {
  const { picker, draft } = move;
  const showsHints = !board.readonly && !board.hideHints;
  const [origins, targets, picked, aimed, last, faults, lifted] = [
    picker.origins,
    showsHints ? picker.targets : [],
    picker.picked,
    picker.aimed?.slice(-1),
    // A hand closes up behind a piece that leaves, so the last move marks nothing there.
    board.lastMove.filter((square) => move.index.boardAt(square)),
    board.refusal?.squares,
    gestures.drag.source && [gestures.drag.source],
  ].map((squares) => new SquareMap(squares));

  return (place: Position) => {
    const named = picker.resolve(place);
    const drafted = !!move.index.boardAt(place) && draft?.canLift(place);
    const hasPiece = move.input.piecesAt(place).length > 0;
    const states = {
      origin: showsHints && origins?.has(named),
      target: targets?.has(named),
      picked: picked?.has(named),
      aimed: aimed?.has(named),
      last: last?.has(place),
      fault: faults?.has(place),
      drafted,
      grips: !board.readonly && hasPiece && (drafted || origins?.has(named) || picked?.has(named)),
      lifted: lifted?.has(place),
    };
    const words = SPOKEN_STATES.flatMap(([state, spoken]) =>
      states[state] ? (state === 'origin' && !hasPiece ? 'a move can start here' : spoken) : [],
    );
    return { ...states, classes: classesOf(states), words };
  };
}

export function classesOf(states: Readonly<Record<string, unknown>>): string {
  return Object.keys(states)
    .filter((state) => states[state])
    .join(' ');
}

/** `role` says how the piece is there, such as `ghost`. Its parts let a page style it. */
export function renderPiece(
  piece: DrawnPiece,
  scene: Scene,
  role = '',
  place = '',
): TemplateResult {
  const { classes, style } = dressOf(piece);
  return html`<svg
    class="${classes} ${role}"
    part="piece ${piece.color} ${piece.type}"
    style="${style};${place}"
    viewBox="0 0 100 100"
    aria-hidden="true"
  >
    ${drawPiece(piece, scene)}
  </svg>`;
}

export function renderDie(die: SceneDie): TemplateResult {
  const label = `Rolled ${die.value}${die.used ? ', played' : ''}`;
  return html`<svg part="die" role="img" aria-label=${label} viewBox="0 0 100 100">
    ${drawDie(die)}
  </svg>`;
}
