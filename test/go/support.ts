import { spawnSync } from 'node:child_process';
import { go } from '../../src/games/go/index.js';
import { Match } from '../../src/index.js';

export const hasGnuGo = spawnSync('gnugo', ['--version']).status === 0;

/** A game on `rows`, drawn with X for Black and O for White, after `moves`. */
export function matchOn(rows: string, moves = '', options = {}) {
  const lines = rows.trim().split(/\s+/);
  const pointsOf = (stone) =>
    lines.flatMap((line, row) =>
      line
        .split('')
        .flatMap((cell, col) => (cell === stone ? `${'ABCDEFGHJ'[col]}${lines.length - row}` : [])),
    );
  const position = `black ${pointsOf('X').join(' ')}; white ${pointsOf('O').join(' ')}`;
  const game = go({ size: lines.length, position, ...options });
  const match = new Match(game);
  const play = (texts) => {
    for (const text of texts.split(', ').filter(Boolean)) {
      const result = match.playText(text);
      if (!result.ok) throw new Error(`${text}: ${result.message}`);
    }
  };
  play(moves);
  return {
    game,
    match,
    play,
    outcome: () => game.outcome(match.state),
    scene: () => game.scene(match.state),
  };
}

/** Two living groups, with a dead stone behind each. */
export const FINISHED = `
  ...XO..
  .O.XO..
  ...XO..
  XXXXOOO
  ..XOO..
  ..XO.X.
  ..XO...`;
