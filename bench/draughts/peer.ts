/** rapid-draughts, the library that we measure against. */
import type { Position } from 'gridwright';
import type { Bot } from 'gridwright/bots';
import type { Draughts, DraughtsMove, DraughtsState } from 'gridwright/draughts';
import {
  EnglishDraughts,
  EnglishDraughtsComputerFactory,
  EnglishDraughtsEngineFactory,
  type EnglishDraughtsEngine,
} from 'rapid-draughts/english';

/** Perft on its bitboard layer, which is its fastest, counting the moves of the last ply. */
export function peerPerft(depth: number): number {
  return leavesBelow(EnglishDraughtsEngineFactory.setup(), depth);
}

function leavesBelow(engine: EnglishDraughtsEngine, depth: number): number {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    leaves += leavesBelow(next, depth - 1);
  }
  return leaves;
}

/** Its alpha-beta player at a fixed depth, with its own evaluation and quiescence. */
export function peerBot(game: Draughts, depth: number): Bot<DraughtsState, DraughtsMove> {
  const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth });
  const bits = bitsByIndex();
  return {
    name: 'rapid-draughts',
    async choose(state) {
      const board = { light: 0, dark: 0, king: 0 };
      for (const piece of game.scene(state).pieces) {
        const bit = bits.get(indexOf(piece)) ?? 0;
        board[piece.color === 'white' ? 'light' : 'dark'] += bit;
        if (piece.type === 'king') board.king += bit;
      }
      const player = game.turn(state) === 0 ? 'dark' : 'light';
      const { origin, destination, captures } = await computer(
        EnglishDraughts.setup({ board, player }),
      );
      // It stops a circular capture one jump short. We finish that for it, sparing it a forfeit.
      const move = game.legalMoves(state).find((legal) => {
        const [path, taken] = [legal.path.map(indexOf), legal.captures.map(indexOf)];
        const landing = path[Math.max(captures.length, 1)];
        const takesTheSame = captures.every((square) => taken.includes(square));
        return (
          path[0] === origin && takesTheSame && (landing === destination || path.at(-1) === origin)
        );
      });
      if (!move)
        throw new Error(`It played ${origin + 1} to ${destination + 1}, which is illegal.`);
      return { move, value: 0, depth, line: [move], iterations: 0 };
    },
  };
}

/** It counts the dark squares from 0, row by row. */
function indexOf({ row, col }: Position): number {
  return row * 4 + (col >> 1);
}

/** It does not export which bit is which square, so we put a man on each and look. */
function bitsByIndex(): Map<number, number> {
  const bits = new Map<number, number>();
  for (let bit = 1; bit < 2 ** 32; bit *= 2) {
    const { board } = EnglishDraughts.setup({ board: { light: bit, dark: 0, king: 0 } });
    bits.set(board.find(({ piece }) => piece)?.position ?? NaN, bit);
  }
  return bits;
}
