import { badArgument } from '../arguments.js';
import { capitalise, printable } from '../text/wording.js';
import { isInside, type Position } from './position.js';
import { formatClock, linkName, squareName } from './scene-words.js';
import type { Scene, ScenePanel, ScenePiece, SceneSquare } from './scene.js';

/** Options for `drawScene`. */
export interface DiagramOptions {
  /** Squares to put in brackets, such as those at fault. */
  readonly marks?: readonly Position[];
  /** Colours the text of one square. `piece` is `undefined` where it is empty. */
  readonly paint?: (text: string, piece: ScenePiece | undefined) => string;
}

/**
 * Draws the board of a scene as lines of text, with its row and column labels. A dead piece is in
 * round brackets, territory has its owner's initial in lower case, and a star point is `+`.
 */
export function drawScene(scene: Scene, { marks = [], paint }: DiagramOptions = {}): string {
  if (typeof scene?.pieces?.filter !== 'function')
    throw badArgument('drawScene() takes a scene', scene, 'drawScene(game.scene(match.state))');
  const byIndex = <Item extends Position>(items: readonly Item[]) =>
    new Map(
      items
        .filter((item) => isInside(scene, item))
        .map((item) => [item.row * scene.cols + item.col, item]),
    );
  const pieces = byIndex(scene.pieces);
  const squares = byIndex(scene.squares ?? []);
  const marked = byIndex(marks);

  const symbols = Array.from({ length: scene.rows * scene.cols }, () => '');
  for (const piece of scene.pieces) {
    if (isInside(scene, piece)) symbols[piece.row * scene.cols + piece.col] += symbolOf(piece);
  }
  // Where pieces stand on light squares too, those need a dot like the others.
  const usesLight = scene.squares?.some(({ shade, name }) => shade === 'light' && name) ?? false;
  const texts = symbols.map((text, index) =>
    printable(text || emptyText(squares.get(index), usesLight)),
  );
  const rowLabels = (scene.rowLabels ?? numbersBelow(scene.rows)).map(printable);
  const colLabels = (scene.colLabels ?? numbersBelow(scene.cols)).map(printable);
  const width = Math.max(widthOf(texts), widthOf(colLabels));
  const margin = widthOf(rowLabels);

  const drawSquare = (text: string, index: number) => {
    const padding = ' '.repeat(width - text.length);
    const shown = paint?.(text, pieces.get(index)) ?? text;
    if (marked.has(index)) return `${padding}[${shown}]`;
    return pieces.get(index)?.dead ? `${padding}(${shown})` : `${padding} ${shown} `;
  };
  const drawn = texts.map(drawSquare);
  const lines = Array.from({ length: scene.rows }, (_, row) => {
    const cells = drawn.slice(row * scene.cols, (row + 1) * scene.cols);
    return `${(rowLabels[row] ?? '').padStart(margin)} ${cells.join('')}`;
  });
  if (colLabels.length > 0) {
    const heading = colLabels.map((label) => ` ${label.padStart(width)} `).join('');
    lines.unshift(`${' '.repeat(margin)} ${heading}`);
  }
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

/** The whole of a scene as text: the board, then its links, dice, players, caption and rack. */
export function sceneText(scene: Scene, options?: DiagramOptions): string {
  const { dice = [], panels = [], caption, rack } = scene;
  const lines = [
    ...linkLines(scene),
    dice.length > 0 && `Rolled: ${dice.map(({ value }) => `[${value}]`).join(' ')}`,
    ...panelLines(panels),
    caption,
    rack && `Rack: ${rack.map(({ letter }) => letter).join(' ')}`,
  ];
  const below = lines.map((line) => (line ? `${printable(line)}\n` : ''));
  return drawScene(scene, options) + below.join('');
}

/** A line for each kind of link: `Ladders: 1→38, 4→14`. */
function linkLines(scene: Scene): string[] {
  const { links = [] } = scene;
  return [...new Set(links.map(linkName))].map((name) => {
    const ways = links
      .filter((link) => linkName(link) === name)
      .map(({ squares }) => squares.map((square) => squareName(scene, square)).join('→'));
    return `${capitalise(name)}${ways.length > 1 ? 's' : ''}: ${ways.join(', ')}`;
  });
}

/** A table with a row for each player, which points at the one to move. */
function panelLines(panels: readonly ScenePanel[]): string[] {
  const rows = panels.map(({ name, color, score, clock, note, pieces = [] }) => [
    color === undefined || name.toLowerCase().includes(color) ? name : `${name} (${color})`,
    score?.toString() ?? '',
    clock ? formatClock(clock.ms) : '',
    note ?? '',
    pieces.map(symbolOf).join(''),
  ]);
  if (rows.every((row) => row.slice(1).every((cell) => cell === ''))) return [];
  const widthAt = (column: number) => widthOf(rows.map((row) => row[column] ?? ''));
  return rows.map((row, player) => {
    const cells = row.map((cell, column) => cell.padEnd(widthAt(column))).filter(Boolean);
    return `${panels[player]?.active ? '>' : ' '} ${cells.join('  ')}`.trimEnd();
  });
}

function symbolOf({ symbol, glyph, color, type }: Omit<ScenePiece, keyof Position>): string {
  return symbol ?? glyph ?? (color ?? type).charAt(0).toUpperCase();
}

function emptyText(square: SceneSquare | undefined, usesLight: boolean): string {
  const { owner, label, star, shade } = square ?? {};
  if (owner) return owner.charAt(0).toLowerCase();
  return label ?? (star ? '+' : shade === 'light' && !usesLight ? ' ' : '.');
}

function numbersBelow(length: number): string[] {
  return Array.from({ length }, (_, index) => String(index));
}

function widthOf(texts: readonly string[]): number {
  return texts.reduce((widest, text) => Math.max(widest, text.length), 0);
}
