/** The squares of the board, as an ARIA grid with labels along its edges. */
import { html, nothing, type TemplateResult } from 'lit';
import { at, samePosition, type Position } from '../../../core/board/position.js';
import { linkName } from '../../../core/board/scene-words.js';
import type { ScenePiece } from '../../../core/board/scene.js';
import type { GridBoard } from '../grid-board.js';
import type { Gestures } from '../input/gestures.js';
import type { HalfMove } from '../input/half-move.js';
import { spokenPiece, SquareMap } from '../scene-index.js';
import { renderOverlays } from './marks.js';
import { paintOf, renderPiece } from './pieces.js';

/** What every part of the element is drawn from. */
export interface BoardView {
  readonly board: GridBoard;
  readonly gestures: Gestures;
  readonly move: HalfMove;
}

/** The states of a square that are spoken, by the class that draws them. */
const SPOKEN_STATES = [
  ['drafted', 'not yet played'],
  ['origin', 'can move'],
  ['target', 'legal destination'],
  ['last', 'last move'],
  ['fault', 'at fault'],
] as const;

/** `taken` are the pieces that the last change removed, which fade out. */
export function renderGrid(view: BoardView, taken: readonly ScenePiece[]): TemplateResult {
  const { board, gestures, move } = view;
  const { scene } = move.board;
  const inOrder = (length: number) =>
    Array.from({ length }, (_, index) => (board.flipped ? length - 1 - index : index));
  const [rows, cols] = [inOrder(scene.rows), inOrder(scene.cols)];
  const renderSquare = squareRenderer(view, new SquareMap(taken));
  const dragged = gestures.drag.source;
  const carried = dragged === undefined ? undefined : move.input.piecesAt(dragged).at(-1);
  const classes = classesOf({
    labelled: scene.rowLabels?.length !== 0 || scene.colLabels?.length !== 0,
    crossings: scene.crossings,
    drawing: board.drawing,
    // A dot on nearly every empty square would say nothing.
    open:
      scene.crossings ||
      move.picker.targets.length > (rows.length * cols.length - scene.pieces.length) * 0.8,
  });
  const marks = [...board.marks, { squares: gestures.sketch.squares }];

  return html`<div part="board">
    <div class="frame ${classes}">
      ${renderLabels('cols', cols, scene.colLabels)} ${renderLabels('rows', rows, scene.rowLabels)}
      <div class="field">
        <div
          role="grid"
          aria-label=${board.label}
          aria-readonly=${!gestures.takesMoves}
          @keydown=${(event: KeyboardEvent) => gestures.keyDown(event)}
          @contextmenu=${(event: Event) => board.drawable && event.preventDefault()}
        >
          ${rows.map(
            (row) => html`<div role="row">${cols.map((col) => renderSquare(at(row, col)))}</div>`,
          )}
        </div>
        ${renderOverlays(scene, marks, board.flipped)}
      </div>
    </div>
    <div class="carried">${carried && renderPiece(carried, scene)}</div>
  </div>`;
}

function classesOf(states: Readonly<Record<string, unknown>>): string {
  return Object.keys(states)
    .filter((state) => states[state])
    .join(' ');
}

function renderLabels(edge: string, order: readonly number[], labels?: readonly string[]) {
  return html`<div class="labels ${edge}" aria-hidden="true">
    ${order.map((index) => html`<span>${labels ? labels[index] : index}</span>`)}
  </div>`;
}

function squareRenderer({ board, gestures, move }: BoardView, taken: SquareMap<ScenePiece>) {
  const { takesMoves, drag } = gestures;
  const { picker, input, cursor } = move;
  const { scene } = move.board;
  const draft = move.tiles?.draft;
  const showsHints = takesMoves && !board.hideHints;
  const origins = new SquareMap(picker.origins);
  const targets = new SquareMap(showsHints ? picker.targets : []);
  const picked = new SquareMap(picker.picked);
  const last = new SquareMap(board.lastMove);
  const faults = new SquareMap(board.refusal?.squares);
  const ghosts = new SquareMap(board.marks.flatMap((mark) => mark.ghosts ?? []));
  const remarks = new SquareMap(remarksOf(board, move));

  return (square: Position): TemplateResult => {
    const {
      shade = 'plain',
      label,
      description,
      owner,
      faint,
    } = move.board.squares.get(square) ?? {};
    const pieces = input.piecesAt(square);
    const [ghost, takenPiece] = [ghosts.all(square)[0], taken.get(square)];
    const isCursor = samePosition(square, cursor);
    const isEmpty = pieces.length === 0;
    const drafted = draft?.slotAt(square) !== undefined;
    const states = {
      origin: showsHints && origins.has(square),
      target: targets.has(square),
      picked: picked.has(square),
      last: last.has(square),
      fault: faults.has(square),
      drafted,
      faint,
      grips: takesMoves && (drafted || origins.has(square) || picked.has(square)),
      lifted: typeof drag.source === 'object' && samePosition(drag.source, square),
      crowded: pieces.length > 1,
    };
    const name = move.board.nameOf(square);
    const words = [
      name,
      ...pieces.flatMap((piece) => [spokenPiece(piece), piece.description]),
      // Speech input needs the text that is seen to be part of the name.
      label !== name && !description?.includes(label ?? '') && label,
      description,
      owner && `${owner} territory`,
      ghost && `suggested ${spokenPiece(ghost)}`,
      ...remarks.all(square).map(({ text }) => text),
      ...SPOKEN_STATES.map(([state, spoken]) => states[state] && spoken),
    ];
    const isCornered = shade === 'light' || shade === 'dark';
    const isTyping = isCursor && takesMoves && isEmpty && draft?.held === undefined;
    return html`<div
      role="gridcell"
      class="square ${shade} ${classesOf(states)}"
      style=${states.crowded ? `--abreast:${Math.ceil(Math.sqrt(pieces.length))}` : nothing}
      data-square="${square.row},${square.col}"
      data-typing=${(isTyping && draft?.direction) || nothing}
      tabindex=${isCursor ? 0 : -1}
      aria-label=${words.filter(Boolean).join(', ')}
      aria-selected=${states.picked}
      @click=${() => gestures.click(square)}
      @pointerdown=${(event: PointerEvent) => gestures.pointerDown(event, square)}
    >
      ${[
        label && ((isEmpty && !ghost) || isCornered)
          ? html`<span class="label">${label}</span>`
          : nothing,
        takenPiece && renderPiece(takenPiece, scene, 'taken'),
        ghost && renderPiece(ghost, scene, 'ghost'),
        pieces.map((piece) => renderPiece(piece, scene, 'standing')),
        owner && html`<span class="owned" style=${paintOf(owner)}></span>`,
      ]}
    </div>`;
  };
}

/** Links and marks in words, for the square that each starts on. */
function remarksOf({ marks }: GridBoard, { board }: HalfMove) {
  const links = board.scene.links?.map((link) => ({ ...link, label: linkName(link) })) ?? [];
  return [...links, ...marks].flatMap(({ squares: [start, ...rest], label }) => {
    const text = [label, ...rest.map((square) => board.nameOf(square))].join(' to ');
    return start && label ? [{ ...start, text }] : [];
  });
}
