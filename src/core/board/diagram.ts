/** A scene as text, for a terminal. */
import { badArgument } from '../arguments.js';
import { aligned, capitalise, listOf, printable } from '../text/wording.js';
import {
  drawBoard,
  isDrawn,
  put,
  symbolOf,
  widthOf,
  type Canvas,
  type DiagramOptions,
} from './diagram-board.js';
import { at, type Position } from './position.js';
import { boardsOf, countOf, handsOf, SquareMap, type NamedBoard } from './scene-parts.js';
import { annotationName, formatClock, handTitle, linkName, squareName } from './scene-words.js';
import type { Scene, SceneHand, ScenePanel } from './scene.js';

export type { DiagramOptions };

/** Boards stand side by side as long as they fit a terminal of this width. */
const COLUMNS = 80;
const GAP = 3;

/**
 * Draws the boards of a scene as lines of text, with their row and column labels. A dead piece is
 * in round brackets, territory has its owner's initial in lower case, and a star point is `+`.
 */
export function drawScene(scene: Scene, options: DiagramOptions = {}): string {
  if (typeof scene?.pieces?.filter !== 'function')
    throw badArgument('drawScene() takes a scene', scene, 'drawScene(game.scene(match.state))');
  const canvases = boardsOf(scene).map((board) => titled(board, drawBoard(board, options)));
  const width = canvases.reduce((sum, canvas) => sum + widthOf(canvas) + GAP, -GAP);
  const lines =
    canvases.length > 1 && width <= COLUMNS
      ? sideBySide(canvases)
      : canvases.flatMap((canvas, index) => (index > 0 ? [[], ...canvas] : canvas));
  return lines.map((line) => `${line.join('').trimEnd()}\n`).join('');
}

/** The whole of a scene as text: the boards, then its links, dice, players, caption and hands. */
export function sceneText(scene: Scene, options: DiagramOptions = {}): string {
  const { dice = [], panels = [], caption } = scene;
  const rolled = dice.map(({ value, used }) => (used ? `(${value})` : `[${value}]`));
  const notes = [
    ...boardsOf(scene).flatMap((board) => [edgeLine(board), ...linkLines(board), signLine(board)]),
    dice.length > 0 && `Rolled: ${rolled.join(' ')}`,
    ...panelLines(panels),
    caption,
  ];
  const lines = [
    ...notes.map((note) => note && printable(note)),
    ...handsOf(scene).map((hand) => handLine(scene, hand, options)),
  ];
  return drawScene(scene, options) + lines.map((line) => (line ? `${line}\n` : '')).join('');
}

function titled({ title }: NamedBoard, canvas: Canvas): Canvas {
  const heading: Canvas = [];
  if (title) put(heading, at(0, 0), printable(title));
  return [...heading, ...canvas];
}

function sideBySide(canvases: readonly Canvas[]): Canvas {
  return Array.from({ length: widthOf(canvases) }, (_, row) =>
    canvases.flatMap((canvas) => {
      const line = canvas[row] ?? [];
      return [...line, ' '.repeat(widthOf(canvas) + GAP - line.length)];
    }),
  );
}

/** `Edges: red top and bottom, blue left and right`. */
function edgeLine({ edges = [], rows, cols }: NamedBoard): string | false {
  const sideOf = (squares: readonly Position[]) => {
    const lean = (key: 'row' | 'col', length: number) =>
      squares.reduce((sum, square) => sum + square[key] - (length - 1) / 2, 0) / length;
    const [down, across] = [lean('row', rows), lean('col', cols)];
    const words = [
      Math.abs(down) >= Math.abs(across) * 0.75 && (down < 0 ? 'top' : 'bottom'),
      Math.abs(across) >= Math.abs(down) * 0.75 && (across < 0 ? 'left' : 'right'),
    ];
    return words.filter(Boolean).join(' ');
  };
  const sides = [...new Set(edges.map(({ color }) => color))].map((color) => {
    const own = edges.filter((edge) => edge.color === color);
    const names = own.map(({ squares }) => sideOf(squares));
    return `${color} ${listOf(names, 'and')}`;
  });
  return sides.length > 0 && `Edges: ${sides.join(', ')}`;
}

/** A line for each kind of link that the diagram cannot show in full: `Ladders: 1→38, 4→14`. */
function linkLines(board: NamedBoard): string[] {
  const links = board.links?.filter((link) => !isDrawn(board, link)) ?? [];
  return [...new Set(links.map(linkName))].map((name) => {
    const ways = links
      .filter((link) => linkName(link) === name)
      .map(({ squares }) => squares.map((square) => squareName(board, square)).join('→'));
    return `${capitalise(name)}${ways.length > 1 ? 's' : ''}: ${ways.join(', ')}`;
  });
}

/** What the annotations mean, where they say: `e8: checkmated`. */
function signLine(board: NamedBoard): string {
  return (board.annotations ?? [])
    .filter(({ description }) => description)
    .map((sign) => `${squareName(board, sign)}: ${annotationName(sign)}`)
    .join(', ');
}

/** `South: Q♠ 4♥`, `West: 13 face down`, `Discards: 7♦ (12 in all)`, `Black: B×9`. */
function handLine(scene: Scene, hand: SceneHand, { marks, paint }: DiagramOptions): string {
  const { kind, name, pieces } = hand;
  const marked = new SquareMap(marks);
  const texts = pieces.flatMap((piece, index) => {
    const { count = 1, faceDown } = piece;
    if (faceDown || count === 0 || (kind === 'pile' && index < pieces.length - 1)) return [];
    const symbol = printable(symbolOf(piece)) + (count > 1 && kind !== 'pile' ? `×${count}` : '');
    const painted = paint?.(symbol, piece) ?? symbol;
    // A hand closes up behind a piece that leaves, so the last move marks nothing there.
    return kind === 'pile' && marked.has(at(0, 0, name)) ? `[${painted}]` : painted;
  });
  const [total, hidden] = [countOf(pieces), countOf(pieces.filter(({ faceDown }) => faceDown))];
  if (kind === 'pile' && texts.length > 0 && total > 1) texts.push(`(${total} in all)`);
  else if (hidden > 0) texts.push(`${texts.length > 0 ? 'and ' : ''}${hidden} face down`);
  return `${printable(handTitle(scene, hand))}: ${texts.join(' ') || 'none'}`;
}

/** A table with a row for each player, which points at those who are to move. */
function panelLines(panels: readonly ScenePanel[]): string[] {
  const rows = panels.map(({ name, color, score, clock, note, pieces = [] }) => [
    color === undefined || name.toLowerCase().includes(color) ? name : `${name} (${color})`,
    score?.toString() ?? '',
    clock ? formatClock(clock.ms) : '',
    note ?? '',
    pieces.map((piece) => symbolOf(piece).repeat(piece.count ?? 1)).join(''),
  ]);
  if (rows.every((row) => row.slice(1).every((cell) => cell === ''))) return [];
  return aligned(rows).map((cells, player) =>
    `${panels[player]?.active ? '>' : ' '} ${cells.filter(Boolean).join('  ')}`.trimEnd(),
  );
}
