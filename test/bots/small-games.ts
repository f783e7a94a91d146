import { refuse } from '../../src/index.js';

/** A game over numbered moves, from the few rules that differ. */
export function smallGame(rules) {
  const game = {
    name: 'small',
    players: ['First', 'Second'],
    turn: (state) => state.turn,
    parseMove: (_state, text) =>
      /^\d+$/.test(text) ? Number(text) : refuse('bad-notation', 'A number.'),
    formatMove: (_state, move) => String(move),
    check: (state, move) =>
      game.legalMoves(state).includes(move) ? undefined : refuse('illegal', 'No.'),
    scene: () => ({ rows: 1, cols: 1, pieces: [] }),
    ...rules,
  };
  return game;
}

/** Take one to three; whoever takes the last wins. Leaving a multiple of four wins. */
export const takeAway = (stones, extra = {}) =>
  smallGame({
    start: () => ({ stones, turn: 0 }),
    legalMoves: (state) => [1, 2, 3].filter((take) => take <= state.stones),
    apply: (state, take) => ({ stones: state.stones - take, turn: 1 - state.turn }),
    outcome: (state) =>
      state.stones > 0 ? undefined : { winner: 1 - state.turn, reason: 'last', message: 'Over.' },
    ...extra,
  });

/** One guess at a hidden die that shows 0 three times as often as 1. */
export const guessing = (extra = {}) =>
  smallGame({
    start: (seed) => ({ secret: seed % 2, turn: 0 }),
    legalMoves: (state) => (state.guess === undefined ? [0, 1] : []),
    apply: (state, guess) => ({ ...state, guess, winner: guess === state.secret ? 0 : 1 }),
    outcome: ({ winner }) =>
      winner === undefined ? undefined : { winner, reason: 'guess', message: 'Over.' },
    view: (state) => ({ ...state, secret: undefined }),
    resample: (view, _viewer, random) => ({ ...view, secret: random.pick([0, 0, 0, 1]) }),
    ...extra,
  });
