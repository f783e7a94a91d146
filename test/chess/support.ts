import { spawnSync } from 'node:child_process';
import { Match, Random } from '../../src/index.js';
import { chess } from '../../src/games/chess/index.js';

/** The path of a program, where it is installed. Debian keeps games off the usual PATH. */
export function installed(name) {
  const env = { PATH: `${process.env.PATH}:/usr/games` };
  return spawnSync('sh', ['-c', `command -v ${name}`], { env, encoding: 'utf8' }).stdout?.trim();
}

/** A match after some legal moves, from a FEN or the usual start. */
export function played(moves = '', options = {}) {
  const match = new Match(chess(options));
  for (const text of moves.match(/\S+/g) ?? []) {
    const result = match.playText(text);
    if (!result.ok) throw new Error(`${text}: ${result.message}`);
  }
  return match;
}

export function randomMatch(seed, plies, position?) {
  const [game, random] = [chess({ position }), new Random(seed)];
  const match = new Match(game);
  while (match.history.length < plies && !game.outcome(match.state)) {
    match.play(random.pick(game.legalMoves(match.state)));
  }
  return match;
}

export const namesOf = (squares) =>
  squares.map(({ row, col }) => `${'abcdefgh'[col]}${8 - row}`).join(' ');
