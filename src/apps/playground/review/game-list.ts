/** The games of a file: listed at once, checked behind the reader, and remembered for a reload. */
import { createStore, delMany, get, getMany, keys, set, type UseStore } from 'idb-keyval';
import { inFile, type Warning } from '../../../core/error.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { Json, JsonObject } from '../../../core/json.js';
import { pastLimit, playgroundLimits } from '../../../core/limits.js';
import { prepareToRead } from '../../../core/text/encoding.js';
import type { RecordedGame, RecordFacts, RecordFault } from '../../../records/format.js';
import type { OpenedFile } from '../../../records/library.js';
import { loadDefinition } from '../games.js';
import { loadSite } from '../site.js';
import { optionFiles } from '../storage/file-store.js';
import { openLibrary, readGameText } from './game-text.js';
import { Slices } from './slices.js';

/** Checks are remembered this many games at a time. A shorter file is simply read again. */
const BATCH = 250;

/** A file as it was opened. */
export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What the browser keeps the bytes under. */
  readonly key: string;
  /** How it is to be read: an encoding, or options of its game. */
  readonly settings: JsonObject;
}

/** What replaying a game has shown. */
export interface Check {
  /** The game's own text, from which it is opened without reading the file again. */
  readonly source: string;
  readonly fault?: RecordFault;
  readonly warnings: readonly Warning[];
  readonly positions?: Float64Array;
  /** The rules that it was read under, which a file may have left to be inferred from its others. */
  readonly variant?: Json;
}

/** A game as plain data. */
export interface ListedGame extends RecordFacts {
  /** Left out until its turn has come. */
  readonly check?: Check;
}

interface RememberedList {
  /** All that the list depends on besides the file's bytes. */
  readonly stamp: string;
  readonly game: string;
  readonly extension: string;
  readonly games: readonly ListedGame[];
}

let store: UseStore | undefined;

export class GameList {
  readonly source: Source;
  readonly definition: GameDefinition;
  readonly extension: string;
  /** It is replaced, and never changed. */
  games: readonly ListedGame[];
  /** How many of the first games are checked. */
  checked: number;
  /** As the file gave them. A remembered list has none until they are needed. */
  #records: Promise<readonly RecordedGame[]> | undefined;
  #isRemembered = false;

  private constructor(source: Source, file: Omit<OpenedFile, 'games'>, games: ListedGame[]) {
    this.source = source;
    this.definition = file.definition;
    this.extension = file.extension;
    this.games = games;
    const waiting = games.findIndex(({ check }) => !check);
    this.checked = waiting < 0 ? games.length : waiting;
  }

  static async read(source: Source, onProgress: (games: number) => void): Promise<GameList> {
    const known = await recall(source).catch(() => undefined);
    if (known) {
      const list = new GameList(source, known, known.games);
      list.#isRemembered = true;
      return list;
    }
    const file = await readRecords(source, onProgress);
    const slices = new Slices(() => {});
    const listed = file.games.map((record) => listingOf(record, !slices.isSpent));
    const list = new GameList(source, file, listed);
    list.#records = Promise.resolve(file.games);
    return list;
  }

  /** Every game, as the file has it. */
  records(): Promise<readonly RecordedGame[]> {
    return (this.#records ??= readRecords(this.source, () => {}).then(({ games }) => games));
  }

  async recordAt(index: number): Promise<RecordedGame | undefined> {
    const listed = this.games[index];
    if (this.#records || !listed?.check) return (await this.records())[index];
    const { source: text, fault, warnings, variant } = listed.check;
    const option = this.definition.options?.variant;
    const isOption = option?.type === 'choice' && option.choices.some((name) => name === variant);
    const settings = { ...this.source.settings, ...(isOption && { variant }) };
    const { record } = await readGameText({ name: this.source.name, text, settings });
    // Read by itself, a game does not know the lines that it has in the file.
    return fault?.code === record.fault?.code ? { ...record, fault, warnings } : record;
  }

  /** Checks the games that are still waiting, for as long as `goOn` says so. */
  async checkRest(goOn: () => boolean, onProgress: () => void): Promise<void> {
    if (this.checked === this.games.length && this.games.length < BATCH) return;
    // It only saves time, so a browser that has no room for it does without.
    const quietly = (work: Promise<unknown>) => work.catch(() => {});
    let kept = this.#isRemembered ? this.checked : 0;
    if (kept === this.games.length) return;
    const [records, games] = [await this.records(), [...this.games]];
    const publish = () => {
      this.games = [...games];
      onProgress();
    };
    const slices = new Slices(publish);
    await slices.rest();
    const keeps = games.length >= BATCH && !(await isUsersGame(this.definition));
    if (keeps && !this.#isRemembered) await quietly(remember(this));
    for (const [index, record] of records.entries()) {
      if (index < kept) continue;
      if (!games[index]?.check) games[index] = listingOf(record, true);
      this.checked = Math.max(this.checked, index + 1);
      if (keeps && (index + 1 === kept + BATCH || index + 1 === games.length)) {
        const checks = games.slice(kept, index + 1).map(({ check }) => check);
        await quietly(set([this.source.key, kept], checks, lists()));
        kept = index + 1;
      }
      if (!slices.isSpent) continue;
      await slices.rest();
      if (!goOn()) break;
    }
    publish();
  }
}

export function listingOf(record: RecordedGame, isChecked: boolean): ListedGame {
  const { players, event, date, result, winner, winners, ranks } = record;
  const facts = { players, event, date, result, winner, winners, ranks };
  if (!isChecked) return facts;
  // Asked for first, the positions come from the same replay as the rest.
  const { positions, fault, warnings, details, source } = record;
  const { variant } = details;
  return {
    ...facts,
    check: { source, positions, warnings, variant, fault: fault && { ...fault, scene: undefined } },
  };
}

async function readRecords({ name, bytes, settings }: Source, onProgress: (games: number) => void) {
  const games: RecordedGame[] = [];
  const slices = new Slices(() => onProgress(games.length));
  try {
    await prepareToRead(bytes);
    const opened = await (await openLibrary(settings)).read([bytes], name);
    for (const game of opened.games) {
      if (games.push(game) > playgroundLimits.recordGames)
        throw pastLimit(playgroundLimits.recordGames, 'games in a file in the playground');
      if (slices.isSpent) await slices.rest();
    }
    return { ...opened, games };
  } catch (error) {
    throw inFile(name, error);
  }
}

/** Holds each list under `[key]`, and the checks from its nth game on under `[key, n]`. */
function lists(): UseStore {
  return (store ??= createStore('gridwright.record-lists.1', 'lists'));
}

/** Its rules may have been edited by the next visit. */
async function isUsersGame({ name }: GameDefinition): Promise<boolean> {
  return (await loadSite()).modules.some((module) => module.name === name);
}

/** The address of this code changes with each build of it. */
async function stampOf({ settings }: Source): Promise<string> {
  const modules = (await loadSite()).modules.map(({ name }) => name);
  return JSON.stringify([import.meta.url, settings, modules, await optionFiles.names()]);
}

async function remember({ source, definition, extension, games }: GameList): Promise<void> {
  await forgetLists((key) => key === source.key);
  const list: RememberedList = {
    stamp: await stampOf(source),
    game: definition.name,
    extension,
    games: games.map((game) => (game.check ? { ...game, check: undefined } : game)),
  };
  await set([source.key], list, lists());
}

async function recall(source: Source) {
  const list = await get<RememberedList>([source.key], lists());
  if (!list || list.stamp !== (await stampOf(source))) return undefined;
  const starts = list.games.flatMap((_, index) =>
    index % BATCH === 0 ? [[source.key, index]] : [],
  );
  const batches = await getMany<Check[] | undefined>(starts, lists());
  const missing = batches.indexOf(undefined);
  const checks = (missing < 0 ? batches : batches.slice(0, missing)).flat();
  return {
    definition: await loadDefinition(list.game),
    extension: list.extension,
    games: list.games.map((game, index) => ({ ...game, check: checks[index] })),
  };
}

export async function forgetLists(isUnwanted: (key: string) => boolean): Promise<void> {
  const all = await keys<[string, number]>(lists());
  await delMany(
    all.filter(([key]) => isUnwanted(key)),
    lists(),
  );
}
