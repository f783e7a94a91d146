/** Other programs as contenders: Debian's grhino and gnubg. */
import { isRefusal, type Game } from 'gridwright';
import type { BackgammonState } from 'gridwright/backgammon';
import { startEngine } from 'gridwright/node';
import type { Contender } from './match.js';

const PATIENCE_MS = 600_000;

/** GRhino is told the game afresh for each move, and needs no word of a pass. */
export function grhino(game: Game<unknown, unknown>, level: number): Contender<unknown, unknown> {
  const engine = startEngine(`/usr/games/gtp-rhino --level ${level}`);
  const ask = async (command: string) => {
    engine.send(command);
    for (;;) {
      const line = await engine.nextLine(PATIENCE_MS);
      if (line.startsWith('?')) throw new Error(`GRhino refused "${command}": ${line}`);
      if (line.startsWith('=')) return line.slice(1).trim();
    }
  };
  const colorOf = (state: unknown) => (game.turn(state) === 0 ? 'black' : 'white');
  return async ({ state, history }) => {
    const [only, second] = game.legalMoves(state);
    if (second === undefined) return only;
    await ask('clear_board');
    for (const { before, text } of history)
      if (text !== 'pass') await ask(`play ${colorOf(before)} ${text}`);
    return parsed(game, state, await ask(`genmove ${colorOf(state)}`));
  };
}

/** GNU Backgammon's cubeless choice at 0 ply. */
export function gnubg(game: Game<unknown, unknown>): Contender<unknown, unknown> {
  const engine = startEngine('stdbuf -oL /usr/games/gnubg --tty --quiet --no-rc');
  const setup = [
    'set display off',
    'set player 0 human',
    'set player 1 human',
    'set cube use off',
    'set jacoby off',
    'set evaluation chequerplay evaluation plies 0',
    'set evaluation chequerplay evaluation cubeful off',
    'new game',
  ];
  for (const command of setup) engine.send(command);
  return async ({ state }) => {
    const [only, second] = game.legalMoves(state);
    if (second === undefined) return only;
    const { men, turn, roll } = positionIn(state);
    const [own = [], other = []] = [men[turn], men[1 - turn]];
    const points = own.slice(1, 25).map((count, index) => count - (other[24 - index] ?? 0));
    const board = [own[25], ...points, other[25]].join(' ');
    for (const command of [
      'set turn 1',
      `set board simple ${board}`,
      `set dice ${roll.join(' ')}`,
      'hint 1',
    ])
      engine.send(command);
    for (;;) {
      const play = /1\. Cubeless 0-ply\s+(.*?)\s+Eq\./.exec(
        await engine.nextLine(PATIENCE_MS),
      )?.[1];
      if (play === undefined) continue;
      // It writes 4/3 3/off as 4/off, which to us is one step of a turn.
      const endOf = (move: unknown) => JSON.stringify(positionIn(game.apply(state, move)).men);
      const end = endOf(parsed(game, state, play));
      return game.legalMoves(state).find((move) => endOf(move) === end);
    }
  };
}

function positionIn(state: unknown): BackgammonState {
  // oxlint-disable-next-line no-unsafe-type-assertion -- gnubg is only asked about backgammon
  return state as BackgammonState;
}

function parsed(game: Game<unknown, unknown>, state: unknown, text: string): unknown {
  const move = game.parseMove(state, text);
  if (isRefusal(move)) throw new Error(`${text}: ${move.message}`);
  return move;
}
