import { GridwrightError, messageOf, UnreadableFileError } from '../../base/error.js';
import { fetchBytes } from '../../base/fetch-bytes.js';
import type { JsonObject } from '../../base/json.js';
import { builtInGames } from '../../games/built-in.js';
import type { PlayableKit } from '../../kit/bots.js';
import type { GameKit } from '../../kit/game-kit.js';
import type { Host } from '../../game/host.js';
import { quote } from '../../text/wording.js';

/** A host that fetches the files that ship with the playground, and can read no others. */
export const browserHost: Host = {
  read,
  // Games warn only of the positions and word lists that a user names, and here none can be.
  warn: () => {},
};

export async function openKit(name: string, settings: JsonObject = {}): Promise<GameKit> {
  const load = builtInGames.get(name);
  if (!load) throw new GridwrightError('unknown-game', `There is no game called ${quote(name)}.`);
  const { default: definition } = await load().catch((error: unknown) => {
    throw new UnreadableFileError(name, messageOf(error));
  });
  return definition.open(settings, browserHost);
}

export async function openPlayableKit(name: string, settings: JsonObject): Promise<PlayableKit> {
  const { game, ...kit } = await openKit(name, settings);
  if (!game) throw new GridwrightError('not-playable', `${quote(name)} has no turns to take.`);
  return { ...kit, game };
}

async function read(location: string | URL): Promise<Uint8Array> {
  if (typeof location === 'string') {
    throw new UnreadableFileError(location, 'a page cannot open a file by its name');
  }
  return fetchBytes(location, location.pathname);
}
