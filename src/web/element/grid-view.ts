/** The squares of the board, as an ARIA grid with labels along its edges. */
import { html, nothing, type TemplateResult } from 'lit';
import { at, samePosition, type Position } from '../../board/position.js';
import type { ScenePiece } from '../../board/scene.js';
import type { Interaction, Source } from './interaction.js';
import { renderMarks, type BoardMark } from './marks.js';
import { renderPiece } from './pieces.js';
import { spokenPiece, SquareMap, type Path } from './scene-index.js';

export interface GridView {
  readonly interaction: Interaction;
  readonly label: string;
  readonly flipped: boolean;
  readonly readonly: boolean;
  readonly lastMove: Path;
  readonly faults: Path;
  readonly marks: readonly BoardMark[];
  readonly taken: readonly ScenePiece[];
  readonly dragged: Source | undefined;
  readonly onTouch: (square: Position) => void;
  readonly onPointerDown: (event: PointerEvent, square: Position) => void;
  readonly onKey: (event: KeyboardEvent) => void;
}

/** The states of a square that are spoken, by the class that draws them. */
const SPOKEN_STATES = [
  ['drafted', 'not yet played'],
  ['origin', 'can move'],
  ['target', 'legal destination'],
  ['last', 'last move'],
  ['fault', 'at fault'],
] as const;

export function renderGrid(view: GridView): TemplateResult {
  const { scene } = view.interaction.board;
  const inOrder = (length: number) =>
    Array.from({ length }, (_, index) => (view.flipped ? length - 1 - index : index));
  const [rows, cols] = [inOrder(scene.rows), inOrder(scene.cols)];
  const isLabelled = scene.rowLabels?.length !== 0 || scene.colLabels?.length !== 0;
  const renderSquare = squareRenderer(view);

  return html`<div class="frame ${isLabelled ? 'labelled' : ''}">
    ${renderLabels('cols', cols, scene.colLabels)} ${renderLabels('rows', rows, scene.rowLabels)}
    <div class="field">
      <div
        role="grid"
        aria-label=${view.label}
        aria-readonly=${view.readonly}
        @keydown=${view.onKey}
      >
        ${rows.map(
          (row) => html`<div role="row">${cols.map((col) => renderSquare(at(row, col)))}</div>`,
        )}
      </div>
      ${renderMarks(view.marks, scene, view.flipped)}
    </div>
  </div>`;
}

function renderLabels(edge: string, order: readonly number[], labels?: readonly string[]) {
  return html`<div class="labels ${edge}" aria-hidden="true">
    ${order.map((index) => html`<span>${labels ? labels[index] : index}</span>`)}
  </div>`;
}

function squareRenderer(view: GridView): (square: Position) => TemplateResult {
  const { interaction, readonly, dragged } = view;
  const { board, picker, draft, cursor } = interaction;
  const origins = new SquareMap(readonly ? [] : picker.origins);
  const targets = new SquareMap(readonly ? [] : picker.targets);
  const picked = new SquareMap(picker.picked);
  const last = new SquareMap(view.lastMove);
  const faults = new SquareMap(view.faults);
  const taken = new SquareMap(view.taken);

  return (square) => {
    const { shade = 'plain', label, description } = board.squares.get(square) ?? {};
    const piece = interaction.pieceAt(square);
    const takenPiece = taken.get(square);
    const isCursor = samePosition(square, cursor);
    const states = {
      origin: origins.has(square),
      target: targets.has(square),
      picked: picked.has(square),
      last: last.has(square),
      fault: faults.has(square),
      drafted: draft?.slotAt(square) !== undefined,
      liftable: !readonly && piece !== undefined && interaction.canLift(square),
      lifted: typeof dragged === 'object' && samePosition(dragged, square),
    };
    const name = board.nameOf(square);
    const words = [
      name,
      piece && spokenPiece(piece),
      // Speech input needs the text that is seen to be part of the name.
      label !== name && !description?.includes(label ?? '') && label,
      description,
      ...SPOKEN_STATES.map(([state, spoken]) => states[state] && spoken),
    ];
    const classes = Object.entries(states).flatMap(([state, holds]) => (holds ? state : []));
    const isCornered = shade === 'light' || shade === 'dark';
    const isTyping = isCursor && interaction.aimed && !readonly && !piece;
    return html`<div
      role="gridcell"
      class="square ${shade} ${classes.join(' ')}"
      data-square="${square.row},${square.col}"
      data-typing=${(isTyping && draft?.direction) || nothing}
      tabindex=${isCursor ? 0 : -1}
      aria-label=${words.filter(Boolean).join(', ')}
      aria-selected=${states.picked}
      @click=${() => view.onTouch(square)}
      @pointerdown=${(event: PointerEvent) => view.onPointerDown(event, square)}
    >
      ${label && (!piece || isCornered) ? html`<span class="label">${label}</span>` : nothing}
      ${takenPiece ? renderPiece(takenPiece, 'taken') : nothing}
      ${piece ? renderPiece(piece) : nothing}
    </div>`;
  };
}
