/** The rules of examples/connect-four.js, as boardgame.io takes them. */
import type { Game } from 'boardgame.io';
import connectFour from '../examples/connect-four.js';

export type State = ReturnType<typeof connectFour.start>;

export const peerGame: Game<State> = {
  name: connectFour.name,
  setup: () => connectFour.start(),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { drop: ({ G }, col: number) => connectFour.apply(G, col) },
  endIf({ G }) {
    const outcome = connectFour.outcome(G);
    return (
      outcome &&
      (outcome.winner === undefined ? { draw: true } : { winner: String(outcome.winner) })
    );
  },
};
