/**
 * Any word is a move, and a turn is three of them, so a move that is sent twice could be played twice.
 * @type {import('gridwright').Game<number, string>}
 */
export default {
  name: 'tally',
  players: ['First', 'Second'],
  start: () => 0,
  turn: (plies) => Math.floor(plies / 3) % 2,
  legalMoves: (plies) => (plies < 300 ? ['one'] : []),
  parseMove: (_plies, text) => text,
  formatMove: (_plies, move) => move,
  check: () => undefined,
  apply: (plies) => plies + 1,
  outcome: (plies) => (plies < 300 ? undefined : { reason: 'done', message: 'That is all.' }),
  scene: (plies) => ({ rows: 1, cols: 1, pieces: [], caption: `${plies} moves` }),
};
