/** Makes hosted games, and decides which of their options a client may choose. */
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { botNamesOf, checkTrainedBot, levelsOf } from '../../../bots/roster.js';
import { GridwrightError, UnreadableFileError, type Warning } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import { definitionOf, type AnyGame, type GameDefinition } from '../../../core/game/definition.js';
import { openGame, type OpenedGame } from '../../../core/game/open.js';
import { preferredOptions, resolveOptions, type GameOption } from '../../../core/game/options.js';
import { copyOfGame, guardGame } from '../../../core/game/guard.js';
import type { Host } from '../../../core/game/host.js';
import { refuse } from '../../../core/game/refusal.js';
import { dealSecurely, freshSeed } from '../../../core/game/secure-random.js';
import { quote } from '../../../core/text/wording.js';
import { builtInGames } from '../../../games/built-in.js';
import { fileHost } from '../../../node/files.js';
import { importDefault } from '../../../node/user-module.js';
import type { HostedGame } from '../../client/types.js';
import type { GameSource } from './messages.js';
import { withTimeLimit } from './time-limit.js';

/** Games with different options that are kept ready. A table holds on to its own. */
const MOST_KEPT = 64;
/** These only read what a client sent, so that a throw in one is no way to end a lost game. */
const JUDGES = new Set(['parseMove', 'moveFromPath', 'moveFromTransfers', 'check']);
/** If this many seeds give the same start, the seed deals nothing. */
const SEEDS_TRIED = 8;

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
  /** Runs code that calls the game: under a time limit, if nothing else can stop it. */
  readonly run: <Result>(work: () => Result) => Result;
}

export interface CatalogueOptions {
  /** Games that were given as objects, by name. */
  readonly objects?: ReadonlyMap<string, GameDefinition>;
  /** Its first number is not 0 while a game reads or checks a move. */
  readonly judging: Int32Array;
  readonly warn: (warning: Warning) => void;
}

export class Catalogue {
  readonly #options: CatalogueOptions;
  readonly #modules = new Map<string, Promise<GameDefinition>>();
  readonly #kept = new Map<string, Promise<HostedRules>>();
  readonly #files = new Map<string, Uint8Array>();

  constructor(options: CatalogueOptions) {
    this.#options = options;
  }

  async definitionOf({ name, module }: Omit<GameSource, 'fixed'>): Promise<GameDefinition> {
    if (module !== undefined) {
      const loading = this.#modules.get(module) ?? importDefault(module).then(definitionOf);
      this.#modules.set(module, loading);
      return loading;
    }
    return (
      this.#options.objects?.get(name) ?? definitionOf((await builtInGames.get(name)?.())?.default)
    );
  }

  /** Checks the host's own options, which `source` has as they were typed, and says what clients are offered. */
  async inspect(source: GameSource): Promise<{ offer: HostedGame; fixed: JsonObject }> {
    const [definition, { warn }] = [await this.definitionOf(source), this.#options];
    const values = await resolveOptions(definition, source.fixed, { ...fileHost, warn });
    const fixed = Object.fromEntries(Object.keys(source.fixed).map((name) => [name, values[name]]));
    const usual = await this.optionsFor({ ...source, fixed }, {});
    const opened = await this.open(source, usual.options);
    const { game, warnings } = opened;
    for (const warning of warnings) warn(warning);
    this.#checkDeal(game);
    // Only a user's file can be wrong, so the host does not read the built-in ones at start-up.
    if (source.module ?? this.#options.objects?.has(source.name)) await checkTrainedBot(opened);
    const options = offeredOptions(definition, fixed);
    for (const [name, option] of Object.entries(options)) {
      if (definition.options?.[name]?.type !== 'file' || option.type !== 'choice') continue;
      // A file that ships with a game may need another that the host lacks, as tiles need words.
      const tries = option.choices.map((choice) =>
        this.#create(definition, { ...usual.options, [name]: choice }).then(
          () => [choice],
          () => [],
        ),
      );
      options[name] = { ...option, choices: (await Promise.all(tries)).flat() };
    }
    const { name, title, summary, howToPlay } = definition;
    const [levels, bots] = [[...levelsOf(definition).keys()], botNamesOf(definition)];
    const sides = game.players;
    return { offer: { name, title, summary, howToPlay, sides, options, levels, bots }, fixed };
  }

  /** A client's choices, checked, and all the options of a new table. Choices name no file and carry no data. */
  async optionsFor(
    source: GameSource,
    choices: JsonObject,
  ): Promise<{ chosen: JsonObject; options: JsonObject }> {
    const definition = await this.definitionOf(source);
    const offer = { name: source.name, options: offeredOptions(definition, source.fixed) };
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
    const chosen = Object.fromEntries(Object.keys(choices).map((name) => [name, values[name]]));
    const preferred = preferredOptions(definition.options, freshSeed());
    return { chosen, options: { ...preferred, ...chosen, ...source.fixed } };
  }

  open(source: GameSource, options: JsonObject): Promise<HostedRules> {
    const key = JSON.stringify([source.name, options]);
    const opened =
      this.#kept.get(key) ??
      this.definitionOf(source).then((definition) => this.#create(definition, options));
    // A map keeps the order of setting, so its first key is the one that was used longest ago.
    this.#kept.delete(key);
    this.#kept.set(key, opened);
    if (this.#kept.size > MOST_KEPT) this.#kept.delete(this.#kept.keys().next().value ?? key);
    opened.catch(() => this.#kept.delete(key));
    return opened;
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
    const warn = (warning: Warning) => void warnings.push(warning);
    const opened = await openGame(definition, options, { read, warn });
    const { objects, judging } = this.#options;
    const run: HostedRules['run'] = objects?.has(definition.name)
      ? (work) => withTimeLimit(work, judging)
      : (work) => work();
    const game = copyOfGame(guardGame(opened.game, definition.name), (method, name) => {
      const guarded = JUDGES.has(name) ? this.#asJudge(method) : method;
      return objects?.has(definition.name) ? (...args) => run(() => guarded(...args)) : guarded;
    });
    const notices = warnings
      .filter(
        ({ file, message }) =>
          !file && !files.some((path) => typeof path === 'string' && message.includes(path)),
      )
      .map(({ message }) => message);
    return { ...opened, game: withoutFolders(game, files), warnings, notices, run };
  }

  #asJudge(method: (...args: unknown[]) => unknown): typeof method {
    const { judging, warn } = this.#options;
    return (...args) => {
      Atomics.store(judging, 0, 1);
      try {
        return method(...args);
      } catch (error) {
        if (error instanceof GridwrightError) warn(error);
        return refuse('broken-game', 'The game failed to judge that move, so it was not played.');
      } finally {
        Atomics.store(judging, 0, 0);
      }
    };
  }

  #checkDeal(game: AnyGame): void {
    const { state: start, draws } = dealSecurely(game, freshSeed());
    if (!game.view || draws.length > 0) return;
    const others = Array.from({ length: SEEDS_TRIED }, () => dealSecurely(game, freshSeed()).state);
    if (others.every((other) => isDeepStrictEqual(other, start))) return;
    const message = `${game.name} has secrets, but deals without the "random" that start(seed, random) is given. A player may be able to work out the seed.`;
    this.#options.warn({ code: 'guessable-deal', message });
  }
}

function offeredOptions(
  { options = {} }: GameDefinition,
  fixed: JsonObject,
): Record<string, GameOption> {
  const offered = Object.entries(options).flatMap(([name, declared]) => {
    const option = Object.hasOwn(fixed, name) ? undefined : offerOf(declared);
    return option ? [[name, option] as const] : [];
  });
  return Object.fromEntries(offered);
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
