/** Moves for tables to play. */
import Database from 'libsql';
import { isRecord } from '../../src/core/json.js';
import { preferredOptions } from '../../src/core/game/options.js';
import { builtInGames } from '../../src/games/built-in.js';
import crosswordDefinition from '../../src/games/crossword/definition.js';
import { parseOpening } from '../../src/online/server/referee/entries.js';
import { createGame, Match, Random, type Game } from '../../src/index.js';
import { fileHost } from '../../src/node/index.js';
import { parseLink } from '../../src/online/client/links.js';

export async function gameNamed(name: string): Promise<Game<unknown, unknown>> {
  const module = await builtInGames.get(name)?.();
  if (!module) throw new Error(`There is no game ${name}.`);
  return createGame(module.default, {}, fileHost);
}

/** A random game that is still on after `plies` moves. */
export function randomGame<State, Move>(
  game: Omit<Game<State, Move>, 'resample' | 'reshuffle' | 'start'> & { start(): State },
  plies: number,
): string[] {
  for (let seed = 0; ; seed++) {
    const [match, random] = [new Match(game), new Random(seed)];
    while (!game.outcome(match.state)) {
      if (match.history.length === plies) return match.history.map(({ text }) => text);
      match.play(random.pick(game.legalMoves(match.state)));
    }
  }
}

/** Top-scoring plays for a hosted crossword table, whose deal is read from the host's file. */
export async function crosswordGames(
  data: string,
  plies: number,
): Promise<(invitation: string) => string[]> {
  const game = await createGame(
    crosswordDefinition,
    preferredOptions(crosswordDefinition.options, 0),
    fileHost,
  );
  const opening = new Database(data).prepare(
    'SELECT entry FROM entries WHERE table_id = ? AND position = 0',
  );
  return (invitation) => {
    const row = opening.get(parseLink(invitation).table);
    const match = Match.load(game, parseOpening(isRecord(row) ? String(row.entry) : '').deal);
    for (let ply = 0; ply < plies; ply++) {
      const [play] = game.plays(match.state, 1);
      if (play) match.play(play);
      else match.playText('-');
    }
    return match.history.map(({ text }) => text);
  };
}
