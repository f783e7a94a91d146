import { boardGame, defineGame, EMPTY, graphBoard, refuse } from '../../index.js';
import type { BoardState, Cell, Contents } from '../../index.js';

/** A position in Nine Men's Morris. */
export interface MorrisState extends BoardState {
  /** The men that each player has yet to place. */
  readonly waiting: readonly number[];
  /** The player has closed a mill, and now takes a man. */
  readonly isTaking: boolean;
  /** A key for each position since a man was last placed or taken, ending with this one. */
  readonly seen: readonly number[];
}

/** A point to place a man on or to take one from, or a step. */
export type MorrisMove = Cell | { readonly from: Cell; readonly to: Cell };

const players = ['White', 'Black'];
// prettier-ignore
const board = graphBoard([
  'a7 d7 g7', 'b6 d6 f6', 'c5 d5 e5', 'a4 b4 c4', 'e4 f4 g4', 'c3 d3 e3', 'b2 d2 f2', 'a1 d1 g1',
  'a1 a4 a7', 'b2 b4 b6', 'c3 c4 c5', 'd1 d2 d3', 'd5 d6 d7', 'e3 e4 e5', 'f2 f4 f6', 'g1 g4 g7',
]);
const keyOf = (cells: Contents, turn: number) =>
  cells.reduce((key, man) => 3 * key + man + 1, turn);

function legalMoves({ cells, turn, waiting, isTaking }: MorrisState): MorrisMove[] {
  if (isTaking) {
    const theirs = board.find(cells, 1 - turn);
    const loose = theirs.filter((cell) => !board.inLine(cells, cell, 3));
    return loose.length > 0 ? loose : theirs;
  }
  if (waiting[turn]) return board.find(cells, EMPTY);
  const men = board.find(cells, turn);
  const moves: MorrisMove[] = [];
  for (const from of men) {
    const reach = men.length === 3 ? board.cells : board.neighbours(from);
    for (const to of reach) if (cells[to] === EMPTY) moves.push({ from, to });
  }
  return moves;
}

function apply(state: MorrisState, move: MorrisMove): MorrisState {
  const { turn, isTaking: takes } = state;
  const { from, to } = typeof move === 'number' ? { from: undefined, to: move } : move;
  const cells = state.cells.with(to, takes ? EMPTY : turn);
  if (from !== undefined) cells[from] = EMPTY;
  const places = from === undefined && !takes;
  const waiting = places ? state.waiting.with(turn, (state.waiting[turn] ?? 0) - 1) : state.waiting;
  const isTaking = board.inLine(cells, to, 3);
  const next = isTaking ? turn : 1 - turn;
  const seen = from === undefined || isTaking ? [] : state.seen;
  return { cells, turn: next, waiting, isTaking, seen: [...seen, keyOf(cells, next)] };
}

function outcome(state: MorrisState) {
  const { cells, turn, waiting, seen } = state;
  const men = board.find(cells, turn);
  const isFree = (cell: Cell) => board.neighbours(cell).some((to) => cells[to] === EMPTY);
  const [winner, name] = [1 - turn, players[turn]];
  if (men.length + (waiting[turn] ?? 0) < 3) {
    return { winner, reason: 'two-men', because: `${name} has only two men left` };
  }
  if (waiting[turn] || state.isTaking) return undefined;
  const isStuck = men.length > 3 && !men.some(isFree);
  if (isStuck) return { winner, reason: 'no-moves', because: `${name} cannot move` };
  if (seen.length > 100) return { reason: 'no-mills', because: '50 moves each with no mill' };
  if (seen.filter((key) => key === seen.at(-1)).length < 3) return undefined;
  return { reason: 'repetition', because: 'the same position has come three times' };
}

function whyNot({ cells, turn, isTaking }: MorrisState, move: MorrisMove) {
  if (!isTaking || typeof move !== 'number') return undefined;
  return cells[move] === 1 - turn
    ? refuse('in-mill', `The man on ${board.name(move)} is in a mill. Take one that is not.`)
    : refuse('must-take', `You have closed a mill, so take one of ${players[1 - turn]}'s men.`);
}

/** Nine Men's Morris, with flying. Closing two mills at once takes one man. */
export function morris() {
  return boardGame<MorrisState, MorrisMove>({
    name: 'morris',
    players,
    board,
    pieces: { type: 'man', shape: 'stone' },
    start: () => ({ cells: board.contents(), turn: 0, waiting: [9, 9], isTaking: false, seen: [] }),
    legalMoves,
    whyNot,
    apply,
    outcome,
    formatMove({ isTaking }, move) {
      if (typeof move === 'number') return (isTaking ? 'x' : '') + board.name(move);
      return `${board.name(move.from)}-${board.name(move.to)}`;
    },
    hash: ({ cells, turn, waiting: [white = 0, black = 0], isTaking }) =>
      keyOf(cells, turn) * 200 + white * 20 + black * 2 + Number(isTaking),
    reserves: ({ waiting }) => waiting,
    scene: ({ turn, isTaking }) => ({
      caption: isTaking ? `A mill: take one of ${players[1 - turn]}'s men.` : undefined,
    }),
  });
}

export default defineGame({
  name: 'morris',
  title: "Nine Men's Morris",
  summary: 'Make rows of three to take men',
  howToPlay: [
    'Take turns to place your nine men. Then move one at a time, along a line to the next point.',
    "Three in a line are a mill. Each time you close one, take one of the other player's men, from outside a mill if you can.",
    'With three men left you may fly to any free point. With two left, or no move, you lose.',
  ],
  create: morris,
  trained: new URL('../weights/morris.bot', import.meta.url),
  notationHelp: 'Type a7 to place a man, a7-d7 to move one, and xa7 to take one.',
});
