/** Moves on a board: how they are written, read and clicked, and the usual reasons to refuse one. */
import { patternOf } from '../game/make-game.js';
import { refuse, type Refusal } from '../game/refusal.js';
import type { Player } from '../game/rules.js';
import { isRecord } from '../json.js';
import { plainCharacters } from '../text/typed.js';
import { listOf, quote } from '../text/wording.js';
import { handName, type Equipment, type Hand, type Stacks } from './drawing.js';
import { at, type Position } from './position.js';
import { pieceName, SUIT_SIGNS } from './scene-words.js';
import { EMPTY, type Board, type Cell } from './shape.js';

/**
 * The moves that a board understands: a cell (`d3`), a step from one cell to another (`a7-d7`), a
 * straight run of cells, written by its ends (`A1-A5`), a piece from a hand (`QS`, or `Q@d3` with a
 * cell), and a word, which is a button (`pass`).
 */
export type BoardMove =
  | Cell
  | { readonly from: Cell; readonly to: Cell }
  | readonly Cell[]
  | { readonly piece: number; readonly to?: Cell }
  | string;

/** Any `BoardMove` but a word, taken apart. */
interface Parts {
  readonly piece?: number;
  readonly from?: Cell;
  readonly to?: Cell;
  /** The two ends of a run, in the board's order. */
  readonly ends?: readonly Cell[];
}

/** What the player to move can see. */
export interface Situation {
  readonly contents: Stacks;
  readonly hands: readonly Hand[];
  readonly turn: Player;
  readonly legal: readonly unknown[];
}

const JOINER = /^\s*[-x:>@,/]?\s*/i;
const MOST_LISTED = 6;
const OFF_BOARD = /* @__PURE__ */ refuse('off-board', 'That is not on the board.');

export function partsOf(move: unknown): Parts {
  if (typeof move === 'number') return { to: move };
  if (Array.isArray(move)) {
    const ends: unknown[] = [move[0], move.at(-1)];
    return { ends: ends.filter((end) => typeof end === 'number').toSorted((a, b) => a - b) };
  }
  if (!isRecord(move)) return {};
  const [piece, from, to] = [move.piece, move.from, move.to].map((part) =>
    typeof part === 'number' ? part : undefined,
  );
  return { piece, from, to };
}

/** Moves of one form have the same parts. The form of a word is empty. */
export function formOf(move: unknown): string {
  const { piece, from, to, ends } = partsOf(move);
  return [piece, from, to, ends].map((part, index) => (part === undefined ? '' : index)).join('');
}

export function cellsOf(move: unknown): Cell[] {
  const { from, to, ends = [] } = partsOf(move);
  return [from, to, ...ends].filter((cell) => cell !== undefined);
}

/** Refuses a move whose cells are not on the board, or whose run is not straight. */
export function refuseShape(board: Board, move: unknown): Refusal | undefined {
  const cells = cellsOf(move);
  if (!cells.every((cell) => cell in board.cells)) return OFF_BOARD;
  const [one, other] = partsOf(move).ends ?? [];
  if (one === undefined || other === undefined || !Array.isArray(move)) return undefined;
  const span = board.span(one, other);
  if (span.length === move.length && span.every((cell) => move.includes(cell))) return undefined;
  const message = `No straight line joins ${board.name(one)} to ${board.name(other)}.`;
  return refuse('not-straight', message, [board.position(one), board.position(other)]);
}

/** Two cells are a step, or else the ends of a run. */
function movesBetween(board: Board, from: Cell, to: Cell): BoardMove[] {
  const run = board.span(Math.min(from, to), Math.max(from, to));
  return [{ from, to }, run.length > 0 ? run : [from, to]];
}

export function haveSameParts(one: unknown, other: unknown): boolean {
  return JSON.stringify(partsOf(one)) === JSON.stringify(partsOf(other));
}

/** The words and numbers in a move beside its parts: the `queen` of `{ from, to, as: 'queen' }`. */
export function choiceIn(move: unknown): string {
  if (!isRecord(move) || Array.isArray(move)) return '';
  const { piece: _piece, from: _from, to: _to, ...rest } = move;
  return Object.values(rest)
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .join();
}

export function writeMove({ board, kinds }: Equipment, move: unknown): string {
  if (typeof move === 'string') return move;
  if (isRecord(move) && Array.isArray(move.roll)) return move.roll.join('-');
  const { piece } = partsOf(move);
  const cells = cellsOf(move).map((cell) => board.name(cell));
  const text =
    piece === undefined
      ? cells.join('-')
      : [kinds[piece]?.name ?? kinds[piece]?.type, ...cells].join('@');
  return [text, choiceIn(move)].filter(Boolean).join('=');
}

/** Every move that a text could mean. There are several where boards side by side share a name. */
export function readMoves({ board, kinds }: Equipment, typed: string): BoardMove[] {
  const text = plainCharacters(typed).trim().toLowerCase();
  const piecesNamed = (name: string) =>
    [...kinds.keys()].filter((piece) => {
      const { name: own, type = '', suit } = kinds[piece] ?? {};
      const others = suit ? [type + suit.charAt(0), type + SUIT_SIGNS[suit]] : [type];
      return [own, ...others].some((other) => other?.toLowerCase() === name);
    });
  const moves: BoardMove[] = piecesNamed(text).map((piece) => ({ piece }));
  const longest = board.cells.reduce((most, cell) => Math.max(most, board.name(cell).length), 20);
  for (let split = 0; split < Math.min(text.length, longest + 1); split++) {
    const [first, rest] = [text.slice(0, split), text.slice(split)];
    for (const to of new Set(
      [rest, rest.replace(JOINER, '')].flatMap((name) => board.cellsNamed(name)),
    )) {
      if (split === 0) moves.push(to);
      const starts = board.cellsNamed(first).filter((from) => board.part(from) === board.part(to));
      moves.push(...starts.flatMap((from) => movesBetween(board, from, to)));
      moves.push(...piecesNamed(first).map((piece) => ({ piece, to })));
    }
  }
  return moves;
}

export function pathOfMove(
  { board }: Equipment,
  { hands, turn }: Pick<Situation, 'hands' | 'turn'>,
  move: unknown,
): Position[] {
  const { piece } = partsOf(move);
  const cells = cellsOf(move).map((cell) => board.position(cell));
  const clicked = hands.findIndex((hand) => hand.move === move && hand.pieces.length > 0);
  if (clicked >= 0) return [at(0, (hands[clicked]?.pieces.length ?? 1) - 1, handName(clicked))];
  if (piece === undefined) return cells;
  const own = hands.findIndex((hand) => hand.player === turn && hand.pieces.includes(piece));
  const index =
    own >= 0 ? own : hands.findIndex((hand) => isOpenTo(turn, hand) && hand.pieces.includes(piece));
  const { kind, pieces = [] } = hands[index] ?? {};
  const slot = kind === 'pile' ? pieces.lastIndexOf(piece) : pieces.indexOf(piece);
  return slot < 0 ? cells : [at(0, slot, handName(index)), ...cells];
}

/** Every move that a path could mean: a piece may be dragged where a click would have done. */
export function movesAlong(
  { board, players }: Equipment,
  { hands, turn }: Situation,
  path: readonly Position[],
): BoardMove[] | Refusal {
  const [first] = path;
  const hand = hands.find((_, index) => handName(index) === first?.area);
  if (hand && !isOpenTo(turn, hand)) {
    return refuse('not-your-piece', `That is ${players[hand.player ?? turn]}'s.`, path.slice(0, 1));
  }
  if (hand?.move !== undefined) return [hand.move];
  const cells = path.slice(hand ? 1 : 0).map((position) => board.cellAt(position));
  if (cells.includes(undefined)) return OFF_BOARD;
  const [one, other] = cells;
  if (hand) {
    const piece = hand.pieces[first?.col ?? 0];
    if (piece === undefined || piece < 0 || other !== undefined) return [];
    return one === undefined ? [{ piece }] : [{ piece, to: one }, { piece }, one];
  }
  if (one === undefined || cells.length > 2) return [];
  return other === undefined ? [one] : movesBetween(board, one, other);
}

export function refuseUnheld(
  equipment: Equipment,
  { hands, turn }: Situation,
  move: unknown,
): Refusal | undefined {
  const { piece } = partsOf(move);
  if (piece === undefined || hands.length === 0) return undefined;
  if (hands.some((hand) => isOpenTo(turn, hand) && hand.pieces.includes(piece))) return undefined;
  const name = writeMove(equipment, { piece });
  return refuse('not-in-hand', `${equipment.players[turn]} holds no ${name}.`);
}

/** Why a move that is not legal is not, as far as the board alone can tell. */
export function usualRefusal(
  equipment: Equipment,
  { contents, turn, legal }: Situation,
  move: unknown,
  write: (move: unknown) => string,
): Refusal {
  const { board, kinds, players } = equipment;
  const { from, to } = partsOf(move);
  const topOf = (cell: Cell) => [contents[cell] ?? EMPTY].flat().at(-1) ?? EMPTY;
  const others = legal.map(partsOf);
  const refuseAt = (cell: Cell, code: string, message: string) =>
    refuse(code, message, [board.position(cell)]);

  if (from !== undefined) {
    if (topOf(from) === EMPTY) {
      return refuseAt(from, 'empty-square', `There is no piece on ${board.name(from)}.`);
    }
    const { type = 'piece', player = turn } = kinds[topOf(from)] ?? {};
    const it = `The ${type} on ${board.name(from)}`;
    const ends = others.flatMap((other) => (other.from === from ? cellsOf(other).slice(1) : []));
    if (ends.length === 0 && player !== turn) {
      return refuseAt(from, 'not-your-piece', `${it} is ${players[player]}'s.`);
    }
    if (ends.length === 0) return refuseAt(from, 'cannot-move', `${it} cannot move now.`);
    const names = [...new Set(ends)].map((cell) => board.name(cell));
    const way = to === undefined ? '' : ` cannot go to ${board.name(to)}. It`;
    return refuse('illegal-move', `${it}${way} can go to ${someOf(names)}.`);
  }
  const occupant = to === undefined ? undefined : kinds[topOf(to)];
  const landsOnPieces = others.some((other) => other.to !== undefined && topOf(other.to) !== EMPTY);
  if (to !== undefined && occupant && !landsOnPieces) {
    const name = pieceName(occupant);
    const article = /^[aeiou]/i.test(name) ? 'an' : 'a';
    return refuseAt(to, 'occupied', `There is already ${article} ${name} on ${board.name(to)}.`);
  }
  const choices = someOf(legal.map(write));
  return refuse(
    'illegal-move',
    `${players[turn]} cannot play ${write(move)}, but can play ${choices}.`,
  );
}

/** For a move of a form that the game has no use for now, such as a step while men are being placed. */
export function refuseForm(legal: readonly unknown[], write: (move: unknown) => string): Refusal {
  const move = legal.find((other) => formOf(other) !== '');
  if (move === undefined)
    return refuse('illegal-move', `You can only play ${someOf(legal.map(write))}.`);
  const { piece } = partsOf(move);
  const form =
    piece !== undefined
      ? 'plays from the hand'
      : `names ${cellsOf(move).length > 1 ? 'two places' : 'one place'}`;
  return refuse('illegal-move', `A move here ${form}, such as ${write(move)}.`);
}

/** For text with a name that looks like a cell's, but is none. */
export function refuseName(board: Board, text: string): Refusal | undefined {
  const patterns = new Set(board.cells.map((cell) => patternOf(board.name(cell))));
  const names = text.trim().split(/[\s@-]+/);
  const stray = names.find((name) => board.cellsNamed(name).length === 0);
  if (stray === undefined || !names.every((name) => patterns.has(patternOf(name))))
    return undefined;
  return refuse('off-board', `There is no ${quote(stray)} on this board.`);
}

function isOpenTo(player: Player, hand: Hand): boolean {
  return (hand.player ?? player) === player;
}

function someOf(texts: readonly string[]): string {
  if (texts.length <= MOST_LISTED) return listOf(texts, 'or');
  return listOf(
    [...texts.slice(0, MOST_LISTED - 1), `${texts.length - MOST_LISTED + 1} others`],
    'or',
  );
}
