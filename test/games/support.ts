import { expect } from 'vitest';
import { Match } from '../../src/index.js';

/** A match after some moves, from `start` if one is given. */
export function played(game, moves = '', start?) {
  const match = new Match<ReturnType<typeof game.start>, unknown>(
    start ? { ...game, start: () => start } : game,
    { seed: 1 },
  );
  for (const move of moves.split(/\s+/).filter(Boolean)) {
    expect([move, match.playText(move)]).toMatchObject([move, { ok: true }]);
  }
  return match;
}

export const notations = (game, state) =>
  game.legalMoves(state).map((move) => game.formatMove(state, move));
