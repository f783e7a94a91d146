/** rapid-draughts, the library that we measure against. */
import { EnglishDraughtsEngineFactory, type EnglishDraughtsEngine } from 'rapid-draughts/english';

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
