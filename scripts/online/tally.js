import { defineGame } from 'gridwright';

/**
 * Any word is a move, and a turn is three of them, so a move that is sent twice could be played twice.
 * A bot's move names its ply, so one that is played twice or late shows. There is no rule for leavers.
 * @returns {import('gridwright').Game<number, string>}
 */
export function tally(players = 2, length = 300) {
  return {
    name: 'tally',
    players: ['First', 'Second', 'Third'].slice(0, players),
    start: () => 0,
    turn: (plies) => Math.floor(plies / 3) % players,
    legalMoves: (plies) => (plies < length ? [`move${plies}`] : []),
    parseMove: (_plies, text) => text,
    formatMove: (_plies, move) => move,
    check: () => undefined,
    apply: (plies) => plies + 1,
    outcome: (plies) => (plies < length ? undefined : { reason: 'done', message: 'That is all.' }),
    scene: (plies) => ({ rows: 1, cols: 1, pieces: [], caption: `${plies} moves` }),
  };
}

export default defineGame({
  name: 'tally',
  title: 'Tally',
  options: {
    players: { type: 'integer', min: 2, max: 3, default: 2 },
    length: { type: 'integer', min: 1, default: 300 },
  },
  create: ({ players, length }) => tally(players, length),
  levels: { casual: { bot: 'random' } },
});
