/** Makes a file of what a person has pasted or set up: a position, a record, or bare moves. */
import type { JsonObject } from '../../../core/json.js';
import type { AnyGame, GameDefinition } from '../../../core/game/definition.js';
import { createGame } from '../../../core/game/open.js';
import { Match } from '../../../core/game/match.js';
import { formatSavedMatch, parseSavedMatch } from '../../../core/game/saved-match.js';
import { browserHost } from '../games.js';
import { codeOf } from '../shell/problem.js';
import { allDefinitions, openLibrary } from './game-text.js';

/** Move numbers and a result, which people copy along with the moves. */
const NOT_MOVES = /(?<!\S)(?:\d+(?:\.+|…)|(?:1-0|0-1|1\/2-1\/2|\*)\s*$)/g;

export interface ChosenGame {
  readonly definition: GameDefinition;
  readonly options: JsonObject;
}

/** `chosen` is tried first. If the text is nothing at all, it is that game's complaint that is thrown. */
export async function fileFromText(text: string, chosen?: ChosenGame): Promise<File> {
  const position = text.trim();
  const others = (await allDefinitions()).map((definition) => ({ definition, options: {} }));
  const takers = others.filter(({ definition }) => definition.options?.position);
  const first = chosen ? [chosen] : [];
  let complaint: unknown;
  for (const candidate of [...first, ...(position.includes('\n') ? [] : takers)]) {
    try {
      const game = await gameAt(candidate, position);
      return new File([new Match(game).save()], 'position.json');
    } catch (error) {
      complaint ??= error;
    }
  }
  try {
    const { extension } = await (await openLibrary({})).read([new TextEncoder().encode(text)], '');
    return new File([text], `pasted.${extension}`);
  } catch (error) {
    if (codeOf(error) !== 'unknown-format') throw error;
    const file = await fileFromMoves(text, [...first, ...others]);
    if (file) return file;
    throw chosen ? complaint : error;
  }
}

export function gameAt({ definition, options }: ChosenGame, position = ''): Promise<AnyGame> {
  const given = position === '' ? { ...options, position: undefined } : { ...options, position };
  return createGame(definition, given, browserHost);
}

/** A match of the game in which most of the moves are legal, and then most are spelled as it would. */
async function fileFromMoves(
  text: string,
  games: readonly ChosenGame[],
): Promise<File | undefined> {
  const moves = text.replace(NOT_MOVES, ' ').match(/[^\s,;]+/g) ?? [];
  let best: { match: Match<unknown, unknown>; fit: number } | undefined;
  for (const candidate of games) {
    const game = await gameAt(candidate).catch(() => undefined);
    // Moves alone do not say what was dealt or rolled.
    if (!game || game.chances || game.view) continue;
    const match = new Match(game);
    let fit = 0;
    for (const move of moves) {
      if (!match.playText(move).ok) break;
      fit += moves.length + Number(match.history.at(-1)?.text === move);
    }
    if (fit > (best?.fit ?? 0)) best = { match, fit };
  }
  if (!best) return undefined;
  // The moves from an illegal one on are kept, so that Review can show why it is refused.
  const saved = parseSavedMatch(best.match.save());
  const all = [...saved.moves, ...moves.slice(saved.moves.length)];
  return new File([formatSavedMatch({ ...saved, moves: all })], 'pasted.json');
}
