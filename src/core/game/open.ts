/** From a definition and some options to a game that can be played. */
import { badArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { sameJson, type JsonObject } from '../json.js';
import { assertGame, assertRules } from './contract.js';
import { copyOfGame } from './guard.js';
import { fetchingHost, type Host } from './host.js';
import type { Rules } from './rules.js';
import { quote } from '../text/wording.js';
import type { AnyGame, GameDefinition, ListedMove } from './definition.js';
import { resolveOptions, type GameOptions, type OptionValues } from './options.js';

/** A game with the definition that it came from. */
export interface OpenedGame {
  readonly definition: GameDefinition;
  readonly game: AnyGame;
  /** Reads the file of a trained bot. Without one, the file is fetched. */
  readonly host?: Host;
}

/**
 * The game of a definition, with `options` checked and defaults filled in. Its `settings` hold them,
 * so a save does too. `host` reads any files; in Node that is `fileHost` of `gridwright/node`.
 */
export async function createGame<Options extends GameOptions, Made extends AnyGame>(
  definition: GameDefinition<Options, Made>,
  options: JsonObject = {},
  host: Host = fetchingHost,
): Promise<Made> {
  if (typeof definition?.title !== 'string') {
    const example = 'createGame(defineGame({ name, title, create: () => game }))';
    throw badArgument('createGame() takes a definition', definition, example);
  }
  if (!definition.create) {
    throw new GridwrightError('not-playable', `${definition.name} has no turns to take.`);
  }
  const values = await valuesFor(definition, options, host);
  const game = await definition.create(values, host);
  assertGame(game);
  if (game.name !== definition.name) {
    const message = `The definition is named ${quote(definition.name)}, but its game ${quote(game.name)}.`;
    throw new GridwrightError('not-a-game', message);
  }
  // A default is left out, so that saves from before there was such an option still match.
  const unrecorded = Object.entries<JsonObject[string]>(values).filter(
    ([name, value]) =>
      game.settings?.[name] === undefined && !sameJson(value, definition.options?.[name]?.default),
  );
  if (unrecorded.length === 0) return game;
  return { ...copyOfGame(game), settings: { ...game.settings, ...Object.fromEntries(unrecorded) } };
}

export async function openGame(
  definition: GameDefinition,
  options: JsonObject,
  host: Host,
): Promise<OpenedGame> {
  return { definition, host, game: await createGame(definition, options, host) };
}

/** The rules that a command file follows. */
export async function createCommandRules(
  definition: GameDefinition,
  options: JsonObject,
  host: Host,
): Promise<Rules<unknown, unknown>> {
  if (!definition.commandRules) return createGame(definition, options, host);
  const rules = await definition.commandRules(await valuesFor(definition, options, host), host);
  assertRules(rules);
  return rules;
}

/** Those of some settings, such as a save's, that are options of this game. */
export function optionsAmong({ options = {} }: GameDefinition, settings: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(settings).filter(([name]) => Object.hasOwn(options, name)),
  );
}

export function notationHelpOf({
  definition: { notationHelp },
  game,
}: OpenedGame): string | undefined {
  return typeof notationHelp === 'function' ? notationHelp(game) : notationHelp;
}

export function listMoves(
  { definition, game }: OpenedGame,
  state: unknown,
  top?: number,
): readonly ListedMove[] {
  if (definition.listMoves) return definition.listMoves(game, state, top);
  const moves = game.legalMoves(state).slice(0, top);
  return moves.map((move) => ({ move: game.formatMove(state, move) }));
}

async function valuesFor<Options extends GameOptions>(
  definition: { readonly name: string; readonly options?: Options },
  given: JsonObject,
  host: Host,
): Promise<OptionValues<Options> & JsonObject> {
  // oxlint-disable-next-line no-unsafe-type-assertion -- each value was checked against its option
  return (await resolveOptions(definition, given, host)) as OptionValues<Options> & JsonObject;
}
