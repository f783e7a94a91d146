/** The games of a host, and the thread that referees each. */
import { fileURLToPath } from 'node:url';
import { badArgument } from '../../core/arguments.js';
import { GridwrightError, inFile, messageOf, type Warning } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import { definitionOf, type AnyGame, type GameDefinition } from '../../core/game/definition.js';
import { listOf, quote } from '../../core/text/wording.js';
import { builtInDefinitions } from '../../games/built-in.js';
import type { HostedGame } from '../client/types.js';
import { ClientError, GameHang, ThreadUnavailable } from './errors.js';
import type { HostLimits } from './limits.js';
import { Referee } from './referee/referee.js';
import type { GameSource } from './referee/messages.js';
import { localLink, TableThreads, type RefereeLink } from './threads.js';

const ATTEMPTS = 5;

/** A game, its definition, or the path or URL of a module that exports either. */
export type GameToHost = GameDefinition | AnyGame | string | URL;

/**
 * Built-in games run on the host's own thread, and modules on worker threads. A game that is given
 * as an object cannot leave this thread, so it runs here under a time limit.
 */
export class HostedGames {
  readonly offers: HostedGame[] = [];
  readonly local: RefereeLink;
  readonly #objects = new Map<string, GameDefinition>();
  readonly #sources = new Map<string, GameSource>();
  readonly #threads: TableThreads;
  readonly #warn: (warning: Warning) => void;

  constructor(limits: HostLimits, warn: (warning: Warning) => void) {
    this.local = localLink(
      new Referee({ limits, warn, objects: this.#objects, judging: new Int32Array(1) }),
    );
    this.#threads = new TableThreads(limits, warn);
    this.#warn = warn;
  }

  /** It makes and deals each game once, so that a fault shows now and not at its first table. */
  async add(
    games: readonly GameToHost[] | undefined,
    options: Readonly<Record<string, JsonObject>>,
  ): Promise<void> {
    if (games !== undefined && !Array.isArray(games))
      throw badArgument('"games" is a list', games, "games: ['./my-game.ts']");
    const builtIn = await builtInDefinitions();
    const all: readonly GameToHost[] = games ?? builtIn.filter((game) => 'create' in game);
    for (const game of all) {
      const { name, module } = await this.#identify(game, builtIn);
      const given = { name, module, fixed: options[name] ?? {} };
      const { offer, fixed } = await this.refereeOf(given).call('inspect', given);
      this.#sources.set(name, { name, module, fixed });
      this.offers.push(offer);
    }
    const stranger = Object.keys(options).find((game) => !this.#sources.has(game));
    if (stranger !== undefined) {
      const message = `There are options for ${quote(stranger)}, which is not hosted.`;
      throw new GridwrightError('unknown-game', message);
    }
    this.#threads.games.push(...[...this.#sources.values()].filter(({ module }) => module));
    if (this.#threads.games.length > 0) this.#threads.pick();
  }

  sourceOf(name: string): GameSource {
    const source = this.#sources.get(name);
    if (source) return source;
    const known = listOf([...this.#sources.keys()]);
    throw new ClientError('unknown-game', `This host has no game ${quote(name)}. It has ${known}.`);
  }

  refereeOf({ module }: GameSource): RefereeLink {
    return module === undefined ? this.local : this.#threads.pick();
  }

  isObject({ name }: GameSource): boolean {
    return this.#objects.has(name);
  }

  /** Runs a game's own code on a client's choices. Only a complaint about those is passed on. */
  async setUp<Result>(
    name: string,
    work: (referee: RefereeLink, source: GameSource) => Promise<Result>,
  ): Promise<Result> {
    const source = this.sourceOf(name);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        return await work(this.refereeOf(source), source);
      } catch (error) {
        if (error instanceof ThreadUnavailable) continue;
        if (error instanceof GridwrightError && !error.file && error.code !== 'broken-game')
          throw new ClientError(String(error.code), error.message);
        const message = `A table could not be opened: ${messageOf(error)}`;
        this.#warn({ code: 'broken-game', message });
        throw new ClientError('broken-game', 'The game could not be set up in that way.');
      }
    }
    throw new ClientError('busy-table', 'The host is too busy. Try again.');
  }

  close(): void {
    this.#threads.close();
  }

  async #identify(
    game: GameToHost,
    builtIn: readonly GameDefinition[],
  ): Promise<Omit<GameSource, 'fixed'>> {
    if (typeof game !== 'string' && !(game instanceof URL)) {
      const definition = definitionOf(game);
      if (!builtIn.includes(definition)) this.#objects.set(definition.name, definition);
      return { name: definition.name };
    }
    const module = String(game).startsWith('file:') ? fileURLToPath(game) : String(game);
    try {
      return { name: await this.#threads.pick().call('nameOf', module), module };
    } catch (error) {
      const isHang = error instanceof GameHang;
      throw inFile(module, isHang ? new GridwrightError('bad-module', error.message) : error);
    }
  }
}
