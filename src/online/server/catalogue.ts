/** The games of a host, and which of their options a client may choose. */
import { basename } from 'node:path';
import { GridwrightError, UnreadableFileError, type Warning } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import type { AnyGame, GameDefinition } from '../../core/game/definition.js';
import { createGame, type OpenedGame } from '../../core/game/open.js';
import { preferredOptions, resolveOptions, type GameOption } from '../../core/game/options.js';
import { guardGame } from '../../core/game/guard.js';
import type { Host } from '../../core/game/host.js';
import { refuse } from '../../core/game/refusal.js';
import { freshSeed, SecureRandom } from '../../core/game/secure-random.js';
import { fileHost } from '../../node/file-host.js';
import type { HostedGame } from '../client/types.js';
import { listOf, quote } from '../../core/text/wording.js';

/** Games with different options that are kept ready. A table holds on to its own. */
const MOST_KEPT = 64;
/** These only read what a client sent, so that a throw in one is no way to end a lost game. */
const JUDGES = ['parseMove', 'moveFromPath', 'moveFromTiles', 'moveFromExchange', 'check'] as const;

const noFiles: Host = {
  read: (location) =>
    Promise.reject(new UnreadableFileError(String(location), 'a table cannot name a file')),
  warn: () => {},
};

export interface HostedRules extends OpenedGame {
  /** What the game warned of while it was made. */
  readonly warnings: readonly Warning[];
  /** The words of those that players may read. One about a file is for the host alone. */
  readonly notices: readonly string[];
}

interface Listing {
  readonly definition: GameDefinition;
  /** The options that the host has set for every table. */
  readonly fixed: JsonObject;
  readonly offer: HostedGame;
}

export class Catalogue {
  readonly #listings = new Map<string, Listing>();
  readonly #kept = new Map<string, Promise<HostedRules>>();
  readonly #files = new Map<string, Uint8Array>();
  readonly #warn: (warning: Warning) => void;

  constructor(warn: (warning: Warning) => void) {
    this.#warn = warn;
  }

  get games(): HostedGame[] {
    return Array.from(this.#listings.values(), ({ offer }) => offer);
  }

  /** It makes and deals the game once, so that a fault shows now and not at its first table. */
  async add(definition: GameDefinition, given: JsonObject): Promise<void> {
    const values = await resolveOptions(definition, given, { ...fileHost, warn: this.#warn });
    const fixed = Object.fromEntries(Object.keys(given).map((name) => [name, values[name]]));
    const { name, title, summary, howToPlay } = definition;
    const options = Object.entries(definition.options ?? {}).flatMap(([option, declared]) => {
      const offered = Object.hasOwn(fixed, option) ? undefined : offerOf(declared);
      return offered ? [[option, offered] as const] : [];
    });
    const usual = { ...preferredOptions(definition.options, freshSeed()), ...fixed };
    const { game, warnings } = await this.#create(definition, usual);
    for (const warning of warnings) this.#warn(warning);
    this.#checkDeal(game);
    const offer = {
      name,
      title,
      summary,
      howToPlay,
      sides: game.players,
      options: Object.fromEntries(options),
    };
    this.#listings.set(name, { definition, fixed, offer });
  }

  /** A client's choices, checked. They can name no file and carry no data. */
  async check(game: string, choices: JsonObject): Promise<JsonObject> {
    const { definition, offer } = this.#listing(game);
    const closed = Object.keys(choices).find(
      (name) =>
        !Object.hasOwn(offer.options, name) && Object.hasOwn(definition.options ?? {}, name),
    );
    if (closed)
      throw new GridwrightError(
        'bad-option',
        `The option ${quote(closed)} is for the host to set.`,
      );
    const values = await resolveOptions(offer, choices, noFiles);
    return Object.fromEntries(Object.keys(choices).map((name) => [name, values[name]]));
  }

  /** All the options of a new table. */
  optionsFor(game: string, chosen: JsonObject): JsonObject {
    const { definition, fixed } = this.#listing(game);
    return { ...preferredOptions(definition.options, freshSeed()), ...chosen, ...fixed };
  }

  open(name: string, options: JsonObject): Promise<HostedRules> {
    const key = JSON.stringify([name, options]);
    const opened = this.#kept.get(key) ?? this.#create(this.#listing(name).definition, options);
    // A map keeps the order of setting, so its first key is the one that was used longest ago.
    this.#kept.delete(key);
    this.#kept.set(key, opened);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value ?? key);
    opened.catch(() => this.#kept.delete(key));
    return opened;
  }

  #listing(name: string): Listing {
    const listing = this.#listings.get(name);
    if (listing) return listing;
    const known = listOf([...this.#listings.keys()]);
    throw new GridwrightError(
      'unknown-game',
      `This host has no game ${quote(name)}. It has ${known}.`,
    );
  }

  async #create(definition: GameDefinition, options: JsonObject): Promise<HostedRules> {
    const files = Object.entries(definition.options ?? {}).flatMap(([name, option]) =>
      option.type === 'file' ? [options[name] ?? option.default] : [],
    );
    const read: Host['read'] = async (location) => {
      if (typeof location === 'string' && !files.includes(location)) return noFiles.read(location);
      const bytes = this.#files.get(String(location)) ?? (await fileHost.read(location));
      this.#files.set(String(location), bytes);
      return bytes;
    };
    const warnings: Warning[] = [];
    const game = guardGame(
      await createGame(definition, options, {
        read,
        warn: (warning) => void warnings.push(warning),
      }),
      definition.name,
    );
    for (const name of JUDGES) this.#refuseOnThrow(game, name);
    const notices = warnings
      .filter(
        ({ file, message }) =>
          !file && !files.some((path) => typeof path === 'string' && message.includes(path)),
      )
      .map(({ message }) => message);
    return { definition, game: withoutFolders(game, files), warnings, notices };
  }

  #refuseOnThrow(game: AnyGame, name: (typeof JUDGES)[number]): void {
    const judge: unknown = Reflect.get(game, name);
    if (typeof judge !== 'function') return;
    Reflect.set(game, name, (...args: unknown[]): unknown => {
      try {
        return Reflect.apply(judge, game, args);
      } catch (error) {
        if (error instanceof GridwrightError) this.#warn(error);
        return refuse('broken-game', 'The game failed to judge that move, so it was not played.');
      }
    });
  }

  #checkDeal(game: AnyGame): void {
    const random = new SecureRandom();
    game.start(freshSeed(), random);
    if (!game.view || random.draws.length > 0) return;
    const message = `${game.name} has secrets, but deals without the "random" that start(seed, random) is given. A player may be able to work out the seed.`;
    this.#warn({ code: 'guessable-deal', message });
  }
}

/** Settings go into the record that players download, which should not tell where the host's files are. */
function withoutFolders(game: AnyGame, files: readonly unknown[]): AnyGame {
  if (!game.settings) return game;
  const settings = Object.entries(game.settings).map(([name, value]) => {
    const isPath = typeof value === 'string' && files.includes(value);
    return [name, isPath ? basename(value) : value] as const;
  });
  return { ...game, settings: Object.fromEntries(settings) };
}

/** An option as a client may set it, if it may. */
function offerOf(option: GameOption): GameOption | undefined {
  if (option.type === 'data') return undefined;
  const { preferred, ...declared } = option;
  // oxlint-disable-next-line no-unsafe-type-assertion -- `preferred` has the type of `default`
  const offered = (
    typeof preferred === 'function' || preferred === undefined
      ? declared
      : { ...declared, default: preferred }
  ) as GameOption;
  if (offered.type !== 'file') return offered;
  const { help, choices = [], default: usual } = offered;
  if (choices.length === 0) return undefined;
  return { type: 'choice', help, choices, default: choices.find((choice) => choice === usual) };
}
