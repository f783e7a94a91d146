import { GridwrightError, inFile } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import { assertGame, assertRules } from '../game/contract.js';
import type { Rules } from '../game/rules.js';
import { builtInGames } from '../games/built-in.js';
import { scenarioJson } from '../games/eenvg/scenario.js';
import type { PlayableKit } from '../kit/bots.js';
import type { GameKit } from '../kit/game-kit.js';
import type { Host } from '../game/host.js';
import { loadScenario } from '../node/scenario.js';
import { listOf, quote } from '../text/wording.js';
import { badUsage } from './failure.js';
import { nodeHost } from './host.js';
import type { GameFlags } from './options.js';
import { importDefault, isModulePath } from './user-module.js';

export const GAME_NAMES = `${[...builtInGames.keys()].join(', ')}, or the path of a module`;

/** The settings that the flags ask for. A scenario is read now, so that a save can hold it. */
export function settingsFrom({
  variant,
  position,
  lexicon,
  players,
  scenario,
}: GameFlags): JsonObject {
  const loaded = scenario === undefined ? undefined : loadScenario(scenario);
  for (const warning of loaded?.warnings ?? []) nodeHost.warn(warning);
  return { variant, position, lexicon, players, scenario: loaded && scenarioJson(loaded.scenario) };
}

/** The rules that a command file for `name` follows. */
export async function openRules(
  name: string,
  settings: JsonObject,
): Promise<Rules<unknown, unknown>> {
  if (isModulePath(name)) return importChecked(name, settings, assertRules);
  const { scriptRules } = await openBuiltIn(name, settings, nodeHost);
  if (!scriptRules) throw badUsage(`${name} takes no command files.`);
  return scriptRules;
}

/** A game with turns, and what goes with it. */
export async function openGame(
  name: string,
  settings: JsonObject,
  host = nodeHost,
): Promise<PlayableKit> {
  if (isModulePath(name)) return { game: await importChecked(name, settings, assertGame) };
  const kit = await openBuiltIn(name, settings, host);
  if (!kit.game) throw badUsage(`${name} has no turns to take: it only runs command files.`);
  return { ...kit, game: kit.game };
}

async function openBuiltIn(name: string, settings: JsonObject, host: Host): Promise<GameKit> {
  const load = builtInGames.get(name.toLowerCase());
  if (!load) {
    throw new GridwrightError(
      'unknown-game',
      `There is no game ${quote(name)}. Choose ${GAME_NAMES}.`,
    );
  }
  const { default: definition } = await load();
  refuseOtherSettings(name, settings, definition.settings);
  return definition.open(settings, host);
}

async function importChecked<Checked>(
  file: string,
  settings: JsonObject,
  check: (value: unknown) => asserts value is Checked,
): Promise<Checked> {
  refuseOtherSettings(file, settings, []);
  const value = await importDefault(file);
  try {
    check(value);
    return value;
  } catch (error) {
    throw inFile(file, error);
  }
}

export function refuseOtherSettings(game: string, given: object, known: readonly string[]): void {
  const others = Object.entries(given)
    .filter(([name, value]) => value !== undefined && !known.includes(name))
    .map(([name]) => `--${name}`);
  if (others.length > 0) throw badUsage(`${game} does not take ${listOf(others, 'or')}.`);
}
