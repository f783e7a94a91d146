import { boardGame, defineGame, EMPTY, refuse, squareBoard } from '../../index.js';
import type { BoardState, Cell, Contents } from '../../index.js';

const players = ['Black', 'White'];
const board = squareBoard(8, 8, { firstRow: 'top', surface: 'felt' });

/** How many of the other player's discs lie along a ray before one of `player`'s own. */
function outflanked(cells: Contents, ray: readonly Cell[], player: number): number {
  const end = ray.findIndex((cell) => cells[cell] !== 1 - player);
  return end > 0 && cells[ray[end] ?? 0] === player ? end : 0;
}

const canPlay = (cells: Contents, cell: Cell, player: number) =>
  cells[cell] === EMPTY && board.rays(cell).some((ray) => outflanked(cells, ray, player) > 0);

const scoresOf = (cells: Contents) => players.map((_, player) => board.find(cells, player).length);

/** Reversi on 8 × 8, from the usual crossed start. */
export function reversi() {
  return boardGame<BoardState, Cell | 'pass'>({
    name: 'reversi',
    players,
    board,
    pieces: { type: 'disc', shape: 'stone' },
    start: () => ({ cells: board.contents({ d5: 0, e4: 0, d4: 1, e5: 1 }), turn: 0 }),
    legalMoves({ cells, turn }) {
      const moves = board.cells.filter((cell) => canPlay(cells, cell, turn));
      return moves.length > 0 ? moves : ['pass'];
    },
    allMoves: ['pass'],
    whyNot({ cells, turn }, move) {
      if (move === 'pass') return refuse('must-play', 'You may pass only when you have no move.');
      const message = `A disc on ${board.name(move)} would outflank none of ${players[1 - turn]}'s.`;
      return cells[move] === EMPTY && refuse('no-flips', message);
    },
    apply({ cells: before, turn }, move) {
      if (move === 'pass') return { cells: before, turn: 1 - turn };
      const cells = before.with(move, turn);
      for (const ray of board.rays(move)) {
        for (const cell of ray.slice(0, outflanked(before, ray, turn))) cells[cell] = turn;
      }
      return { cells, turn: 1 - turn };
    },
    outcome({ cells }) {
      const goesOn = board.cells.some((cell) => canPlay(cells, cell, 0) || canPlay(cells, cell, 1));
      return goesOn ? undefined : { scores: scoresOf(cells) };
    },
    scene: ({ cells }) => ({ scores: scoresOf(cells) }),
  });
}

export default defineGame({
  name: 'reversi',
  title: 'Reversi',
  summary: 'Outflank discs to turn them over',
  howToPlay: [
    'Place a disc so that a straight line of the other colour lies between it and a disc of yours. Every such line turns over.',
    'If you have no such move, you pass. When neither player has one, the most discs win.',
  ],
  create: reversi,
  trained: new URL('../weights/reversi.bot', import.meta.url),
  notationHelp: 'Type a square, such as d3, or pass.',
});
