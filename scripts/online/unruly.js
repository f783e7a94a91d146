/** @param {number} ms */
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end;);
}

/**
 * A game in which some moves misbehave, for testing that a host survives them.
 * @type {import('gridwright').Game<readonly string[], string>}
 */
export default {
  name: 'unruly',
  players: ['First', 'Second'],
  start: () => [],
  turn: (moves) => moves.length % 2,
  legalMoves: () => ['one'],
  parseMove: (_moves, text) => text,
  formatMove: (_moves, move) => move,
  outcome: () => undefined,
  check(_moves, move) {
    if (move === 'loop-in-check') spin(Infinity);
    return undefined;
  },
  apply(moves, move) {
    if (move === 'loop') spin(Infinity);
    if (move === 'slow') spin(300);
    if (move === 'exit') globalThis.process.exit(1);
    return [...moves, move];
  },
  scene(moves) {
    if (moves.at(-1) === 'loop-in-scene') spin(Infinity);
    return { rows: 1, cols: 1, pieces: [], caption: moves.join(' ') };
  },
};
