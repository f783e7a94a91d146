import { at, boardGame, checkOptions, defineGame, EMPTY, hexBoard, refuse } from '../../index.js';
import type { BoardState, Cell } from '../../index.js';

/** A position in Hex. */
export interface HexState extends BoardState {
  readonly canSwap: boolean;
  /** The stone that completed a chain. */
  readonly winning?: Cell;
}

const options = {
  size: { type: 'integer', default: 11, min: 2, max: 19, help: 'cells along each side' },
} as const;
const goals = ['top to bottom', 'left to right'];
const edges = { top: 'red', bottom: 'red', left: 'blue', right: 'blue' };

/** Hex with the swap rule, by default on 11 × 11. */
export function hex(given?: { size?: number }) {
  const { size } = checkOptions('hex', options, given);
  const board = hexBoard(size, { edges });
  return boardGame<HexState, Cell | 'swap'>({
    name: 'hex',
    settings: { size },
    players: ['Red', 'Blue'],
    board,
    start: () => ({ cells: board.contents(), turn: 0, canSwap: false }),
    legalMoves: ({ cells, canSwap }) =>
      canSwap ? [...board.find(cells, EMPTY), 'swap'] : board.find(cells, EMPTY),
    allMoves: ['swap'],
    whyNot: (_, move) =>
      move === 'swap' && refuse('no-swap', 'Only the second move may be a swap.'),
    apply({ cells: before, turn }, move) {
      if (move === 'swap') {
        const { row, col } = board.position(before.indexOf(0));
        const cells = board.contents().with(board.cellAt(at(col, row)) ?? 0, 1);
        return { cells, turn: 0, canSwap: false };
      }
      const cells = before.with(move, turn);
      const hasWon = board.connects(cells, move, turn ? ['left', 'right'] : ['top', 'bottom']);
      const canSwap = turn === 0 && !cells.includes(1);
      return { cells, turn: 1 - turn, canSwap, winning: hasWon ? move : undefined };
    },
    outcome({ turn, winning }) {
      if (winning === undefined) return undefined;
      return { winner: 1 - turn, reason: 'connected', because: `a chain joins ${goals[1 - turn]}` };
    },
    scene: ({ cells, winning }) => ({
      highlight: winning === undefined ? [] : board.group(cells, winning),
      notes: goals,
    }),
  });
}

export default defineGame({
  name: 'hex',
  title: 'Hex',
  summary: 'Join your two sides with a chain of stones',
  howToPlay: [
    'Take turns to place a stone on any free cell. The first to join the two sides of their colour wins.',
    'To keep the start fair, Blue may answer the first stone with a swap: it turns blue, and is mirrored across the long diagonal.',
  ],
  options,
  create: hex,
  trained: ({ settings }) =>
    settings?.size === 11 ? new URL('../weights/hex.bot', import.meta.url) : undefined,
  notationHelp: 'Type a cell, such as f6, or swap as the second move.',
});
