/**
 * Opens saves of format version 1, which were played under rules that have since been mended. This
 * is the only place where the core knows a game by its name.
 */
import { isJsonObject, isRecord, sameJson, type JsonObject } from '../json.js';

/** The member of a state that asks each game to judge one move as it did under version 1. */
const FORMER_RULES = new Map([
  // The default word list lacked words such as PAWN, which could be challenged off.
  ['crossword', 'formerWords'],
  // Some drawn endings were played on.
  ['chess', 'formerDraws'],
  ['draughts', 'formerDraws'],
  // Eyes in a seki were territory, and a disputed count was settled otherwise.
  ['go', 'formerCount'],
]);

/** A save of version 1 as version 2. Its fields have yet to be checked. */
export function fromVersion1(saved: JsonObject): JsonObject {
  const { game, settings = {}, moves, undone, session } = saved;
  const lengthOf = (list: unknown) => (Array.isArray(list) ? list.length : 0);
  const hasUnnamedTiles =
    game === 'crossword' && isJsonObject(settings) && !settings.tiles && !settings.tileSet;
  return {
    ...saved,
    version: 2,
    settings: hasUnnamedTiles ? { ...settings, tiles: 'english' } : settings,
    formerPlies: lengthOf(moves) + lengthOf(undone),
    session: isJsonObject(session) ? withProposalList(session) : session,
  };
}

/** The state from which to replay a move that was made under version 1. */
export function underVersion1<State>(game: string, state: State): State {
  const flag = FORMER_RULES.get(game);
  // A user's game may have the same name, and a state that a spread would break.
  const isPlain = isRecord(state) && Reflect.getPrototypeOf(state) === Object.prototype;
  return flag && isPlain ? { ...state, [flag]: true } : state;
}

/** Early crossword saves spell out a board or a tile set that now goes by a name. */
export function settingsOfVersion1(
  rules: { readonly name: string } & Partial<Record<'settings' | 'tileSet' | 'layout', JsonObject>>,
  saved: JsonObject,
): JsonObject {
  if (rules.name !== 'crossword') return saved;
  const { tiles, tileSet, board, layout } = rules.settings ?? {};
  const isInUse = (name: 'tileSet' | 'layout') =>
    saved[name] !== undefined && sameJson(saved[name], rules[name]);
  return {
    ...saved,
    ...(isInUse('tileSet') && { tiles, tileSet }),
    ...(isInUse('layout') && { board, layout }),
  };
}

function withProposalList({ proposal, ...session }: JsonObject): JsonObject {
  return proposal === undefined ? session : { ...session, proposals: [proposal] };
}
