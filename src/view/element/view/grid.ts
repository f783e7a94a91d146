/** One board: its artwork, and over that its cells as an ARIA grid. */
import { html, nothing, type TemplateResult } from 'lit';
import { at, samePosition, type Position } from '../../../core/board/position.js';
import {
  countOf,
  kindOf,
  placed,
  SquareMap,
  squaresUnder,
  unstacked,
  type NamedBoard,
} from '../../../core/board/scene-parts.js';
import { annotationName, linkName } from '../../../core/board/scene-words.js';
import type { ScenePiece } from '../../../core/board/scene.js';
import { Geometry, type Box, type Cell } from '../../art/geometry.js';
import { drawLinks, drawMarks } from '../../art/marks.js';
import { paintOf } from '../../art/pieces.js';
import { layersOf } from '../../art/stacks.js';
import { drawSurface, lookOf } from '../../art/surface.js';
import { squareKey } from '../input/gestures.js';
import { spokenPiece } from '../scene-index.js';
import { classesOf, renderDie, renderPiece, statesIn, type BoardView } from './parts.js';

/** `taken` are the pieces that the last change removed, which fade out. */
export function renderGrid(view: BoardView, shown: NamedBoard, taken: readonly ScenePiece[]) {
  const { board, gestures, move } = view;
  const geometry = new Geometry(shown, board.flipped);
  const { box, field, cells } = geometry;
  const renderCell = cellRenderer(view, geometry, new SquareMap(taken));
  const rows = [...new Set(cells.map(({ row }) => row))];
  const hints = new Set(
    [...move.picker.targets].filter(({ area }) => area === shown.name).map(squareKey),
  );
  const classes = classesOf({
    drawing: board.drawing,
    // A dot on nearly every empty square would say nothing.
    open: shown.crossings || hints.size > Math.max(cells.length - shown.pieces.length, 5) * 0.8,
  });
  const marks = [...board.marks, { squares: gestures.sketch.squares }];
  const layer = (name: string, content: unknown) =>
    html`<svg
      class=${name}
      viewBox="${box.x} ${box.y} ${box.width} ${box.height}"
      aria-hidden="true"
    >
      ${content}
    </svg>`;
  const dice = shown.layout === 'points' ? move.index.scene.dice : undefined;

  return html`<div
    class="area ${shown.name === move.activeArea ? 'active' : ''}"
    style="--aspect:${box.width / box.height}"
  >
    ${shown.title ? html`<b class="title" aria-hidden="true">${shown.title}</b>` : nothing}
    <div class="frame ${lookOf(shown)} ${classes}" style="--cell:${100 / box.width}cqw">
      ${layer('under', [drawSurface(geometry), drawLinks(geometry)])}
      <div
        role="grid"
        style=${placeIn(box, field)}
        aria-label=${shown.title ?? board.label}
        aria-readonly=${board.readonly}
        @contextmenu=${(event: Event) => board.drawable && event.preventDefault()}
      >
        ${rows.map(
          (row) =>
            html`<div role="row">${cells.filter((cell) => cell.row === row).map(renderCell)}</div>`,
        )}
      </div>
      ${layer('over', drawMarks(geometry, marks))}
      ${dice ? html`<div class="thrown">${dice.map(renderDie)}</div>` : nothing}
    </div>
  </div>`;
}

function placeIn(outer: Box, { x, y, width, height }: Box): string {
  const [across, down] = [100 / outer.width, 100 / outer.height];
  return `left:${(x - outer.x) * across}%;top:${(y - outer.y) * down}%;width:${width * across}%;height:${height * down}%`;
}

function cellRenderer(view: BoardView, geometry: Geometry, taken: SquareMap<ScenePiece>) {
  const { board, gestures, move } = view;
  const { index, input, draft, typing } = move;
  const { field, cellHeight: height, board: shown } = geometry;
  const statesOf = statesIn(view);
  const ghosts = new SquareMap([
    ...board.marks.flatMap((mark) => mark.ghosts ?? []),
    ...aimedPiece(view),
  ]);
  const remarks = new SquareMap(remarksOf(view, shown));
  const middle = at(shown.rows >> 1, shown.cols >> 1, shown.name);
  const tabStop = move.cursor.area === shown.name ? move.cursor : move.nearest(middle);

  return (cell: Cell): TemplateResult => {
    const { shade = 'plain', label, description, owner, faint } = cell;
    const square = at(cell.row, cell.col, cell.area);
    const [pieces, states] = [input.piecesAt(square), statesOf(square)];
    const ghost = ghosts.all(square).slice(0, 1);
    const isCursor = samePosition(square, tabStop);
    const isEmpty = pieces.length === 0;
    const name = index.nameOf(square);
    const words = [
      name,
      ...spokenStack(pieces),
      // Speech input needs the text that is seen to be part of the name.
      label !== name && !description?.includes(label ?? '') && label,
      description,
      owner && `${owner} territory`,
      !states.aimed && ghost[0] && `suggested ${spokenPiece(ghost[0])}`,
      ...remarks.all(square).map(({ text }) => text),
      ...states.words,
    ];
    const isCornered = shade === 'light' || shade === 'dark';
    const showsLabel = label && shown.layout !== 'points' && ((isEmpty && !ghost[0]) || isCornered);
    const isTyping = isCursor && !board.readonly && isEmpty && draft?.held === undefined;
    const renderLayers = (stack: readonly ScenePiece[], role: string, from = 0) =>
      layersOf(geometry, cell, stack)
        .slice(from)
        .map(({ piece, x, y, scale }) =>
          renderPiece(
            piece,
            index.scene,
            role,
            `transform:translate(${x * 100}%,${y * 100}%) scale(${scale})`,
          ),
        );
    const gone = taken.all(square).slice(0, shown.layout === 'points' ? 0 : 1);
    return html`<div
      role="gridcell"
      class="square ${shade} ${states.classes} ${faint ? 'faint' : ''}"
      style=${placeIn(field, { x: cell.x - 0.5, y: cell.y - height / 2, width: 1, height })}
      data-square=${squareKey(square)}
      data-inwards=${shown.layout === 'points' ? geometry.inwards(cell) : nothing}
      data-typing=${(isTyping && typing?.direction) || nothing}
      tabindex=${isCursor ? 0 : -1}
      aria-label=${words.filter(Boolean).join(', ')}
      aria-selected=${!!states.picked}
      @click=${(event: MouseEvent) => gestures.click(event, square)}
      @pointerdown=${(event: PointerEvent) => gestures.pointerDown(event, square)}
      @keydown=${(event: KeyboardEvent) => gestures.keyDown(event, square)}
    >
      ${[
        showsLabel ? html`<span class="label">${label}</span>` : nothing,
        renderLayers(gone, 'taken'),
        renderLayers(pieces, 'standing'),
        renderLayers(ghost, 'ghost'),
        owner && html`<span class="owned" style=${paintOf(owner)}></span>`,
        states.aimed ? html`<span class="sights"></span>` : nothing,
      ]}
    </div>`;
  };
}

/** Pieces alike that lie on each other are counted, and not each named. */
function spokenStack(pieces: readonly ScenePiece[]) {
  const [first] = pieces;
  const isAlike = first && pieces.every((piece) => kindOf(piece) === kindOf(first));
  const stack = isAlike ? [{ ...first, count: countOf(pieces) }] : pieces;
  return stack.flatMap((piece) => [spokenPiece(piece), piece.description]);
}

/** The piece that the move on show would put down: the one that moves, or one of the mover's. */
function aimedPiece({ move: { picker, index } }: BoardView): ScenePiece[] {
  const [from, to] = [picker.aimed?.[0], picker.aimed?.at(-1)];
  const board = to && index.boardAt(to);
  if (!from || !to || !board || index.pieces.has(to)) return [];
  const color = index.scene.panels?.find(({ active }) => active)?.color;
  const isStones = board.crossings || board.layout === 'hexagons';
  const like = board.pieces.find((piece) => piece.color === color && piece.shape !== 'peg');
  const stone = isStones && color ? ({ type: 'stone', shape: 'stone', color } as const) : undefined;
  const piece = unstacked(index.pieces.all(from)).at(-1) ?? stone ?? (color && like);
  return piece ? [{ ...piece, ...to, area: to.area }] : [];
}

/** What is drawn across cells, in words, for each cell that it bears on. */
function remarksOf({ board: { marks }, move: { index } }: BoardView, shown: NamedBoard) {
  const { links = [], lines = [], edges = [], annotations = [], pieces } = shown;
  const say = (squares: readonly Position[], text: string) =>
    squares.map(({ row, col, area = shown.name }) => ({ row, col, area, text }));
  const nameOf = (square: Position) => index.nameOf({ area: shown.name, ...square });
  const ways = [
    ...links.map((link) => ({ ...link, label: linkName(link) })),
    ...marks.filter(({ squares }) => squares[0]?.area === shown.name),
  ];
  return [
    ...pieces.flatMap((piece) => say(squaresUnder(piece).slice(1), spokenPiece(piece))),
    ...placed(shown, annotations).flatMap((sign) => say([sign], annotationName(sign))),
    ...edges.flatMap(({ color, squares }) => say(squares, `${color} edge`)),
    ...lines.flatMap((line) =>
      line.flatMap((square, place) => {
        const beside = [line[place - 1], line[place + 1]].flatMap((next) => next ?? []);
        return say([square], `next to ${beside.map(nameOf).join(' and ')}`);
      }),
    ),
    ...ways.flatMap(({ squares, label }) =>
      label ? say(squares.slice(0, 1), [label, ...squares.slice(1).map(nameOf)].join(' to ')) : [],
    ),
  ];
}
