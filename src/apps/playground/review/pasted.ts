/** Makes a file of what a person has pasted or set up: a record, or a position. */
import type { JsonObject } from '../../../core/json.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import { createGame } from '../../../core/game/open.js';
import { Match } from '../../../core/game/match.js';
import { browserHost } from '../host.js';
import { codeOf } from '../shell/problem.js';
import { allDefinitions, openLibrary } from './game-text.js';

export interface ChosenGame {
  readonly definition: GameDefinition;
  readonly options: JsonObject;
}

/** A position is tried in `chosen` first, and it is that game's complaint that is thrown. */
export async function fileFromText(text: string, chosen?: ChosenGame): Promise<File> {
  const position = text.trim();
  const others = (await allDefinitions()).map((definition) => ({ definition, options: {} }));
  const takers = others.filter(({ definition }) => definition.options?.position);
  let complaint: unknown;
  for (const { definition, options } of [
    ...(chosen ? [chosen] : []),
    ...(position.includes('\n') ? [] : takers),
  ]) {
    try {
      const game = await createGame(
        definition,
        { ...options, position: position || undefined },
        browserHost,
      );
      return new File([new Match(game).save()], 'position.json');
    } catch (error) {
      complaint ??= error;
    }
  }
  try {
    const { extension } = await (await openLibrary({})).read([new TextEncoder().encode(text)], '');
    return new File([text], `pasted.${extension}`);
  } catch (error) {
    throw chosen && codeOf(error) === 'unknown-format' ? complaint : error;
  }
}
