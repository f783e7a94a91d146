/** The parts of a scene in words, which the terminal prints and a screen reader speaks. */
import { capitalise } from '../text/wording.js';
import { at, type Position } from './position.js';
import type { Scene, SceneAnnotation, SceneBoard, SceneHand, SceneLink } from './scene.js';

export const SUIT_SIGNS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };

const RANK_WORDS: Readonly<Record<string, string>> = { A: 'ace', K: 'king', Q: 'queen', J: 'jack' };

/** `black king`, or `queen of spades` for a card. */
export function pieceName(piece: { color?: string; type: string; suit?: string }): string {
  const { color, type, suit } = piece;
  if (suit) return `${RANK_WORDS[type] ?? type} of ${suit}`;
  return color === undefined ? type : `${color} ${type}`;
}

/** A square's name in the game's notation, or else by the labels along the edges. */
export function squareName(board: SceneBoard, square: Position): string {
  const named = board.squares?.find(({ row, col }) => row === square.row && col === square.col);
  return named?.name ?? placeName(board, square);
}

export function placeName(board: SceneBoard, square: Position): string {
  const row = board.rowLabels?.[square.row] ?? square.row;
  const col = board.colLabels?.[square.col] ?? square.col;
  return `row ${row} column ${col}`;
}

/** The labels along the top and the side. Only squares in rows have numbers by default. */
export function edgeLabels(board: SceneBoard): Record<'rows' | 'cols', readonly string[]> {
  const isNumbered = board.layout !== 'graph' && board.layout !== 'points';
  const numbers = (length: number) =>
    isNumbered ? Array.from({ length }, (_, index) => String(index)) : [];
  return {
    rows: board.rowLabels ?? numbers(board.rows),
    cols: board.colLabels ?? numbers(board.cols),
  };
}

/**
 * Where the label of a slanting column of hexagons goes: above it, or below one that starts lower
 * down, where the label of a row is in the way.
 */
export function columnEnd(cells: readonly Position[], col: number): Position {
  const rows = cells.filter((cell) => cell.col === col).map(({ row }) => row);
  return at(rows[0] ? (rows.at(-1) ?? 0) + 1 : -1, col);
}

/** A hand is called by its title, or else after its player. */
export function handTitle({ panels }: Scene, { title, player, name }: SceneHand): string {
  return title ?? panels?.[player ?? -1]?.name ?? capitalise(name);
}

export function linkName({ name, shape = 'arrow' }: SceneLink): string {
  return name ?? shape;
}

export function annotationName({ description, text, shape }: SceneAnnotation): string {
  return description ?? text ?? shape ?? 'marked';
}

/** `4:59`, or `1:04:59`. It shows `0:00` only once the time is up. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const digits = parts.map((part) => String(Math.floor(part)).padStart(2, '0'));
  return digits.join(':').replace(/^(00:)?0?/, '');
}
