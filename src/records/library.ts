import { GridwrightError } from '../core/error.js';
import { textSetting, type JsonObject } from '../core/json.js';
import { limits } from '../core/limits.js';
import type { GameDefinition } from '../core/game/definition.js';
import { createGame, optionsAmong } from '../core/game/open.js';
import type { Host } from '../core/game/host.js';
import { parseSavedMatch, type SavedMatch } from '../core/game/saved-match.js';
import { readLines } from '../core/text/lines.js';
import { listOf, quote } from '../core/text/wording.js';
import type { RecordedGame, RecordFormat, RecordReader } from './format.js';
import { replayMatch } from './match-record.js';

const HEAD_BYTES = 65_536;
/** A PDN file may open with a brace too, but not with a quoted name and a colon after it. */
const SAVED_MATCH = /^\s*\{\s*"\w+"\s*:[^]*"gridwright-match"/;

/** A file whose format is known. */
export interface OpenedFile {
  readonly definition: GameDefinition;
  /** The ending for what `format` writes of its games. */
  readonly extension: string;
  /** At least one, read as they are taken. */
  readonly games: Iterable<RecordedGame>;
}

/** Reads the records and saved matches of several games, which it tells apart by content. */
export class RecordLibrary {
  readonly #definitions: readonly GameDefinition[];
  readonly #settings: JsonObject;
  readonly #host: Host;
  readonly #readers = new Map<RecordFormat, RecordReader>();

  /** Of two definitions with one name, the first counts. */
  constructor(definitions: readonly GameDefinition[], settings: JsonObject, host: Host) {
    this.#definitions = definitions;
    this.#settings = settings;
    this.#host = host;
  }

  /** The usual endings of records, without their dots. */
  get extensions(): string[] {
    return [...new Set(this.#definitions.flatMap(({ records }) => records?.extension ?? []))];
  }

  /** `name` settles a tie between formats, and says where to look for files that a record names. */
  async read(chunks: Iterable<Uint8Array>, name: string): Promise<OpenedFile> {
    const source = chunks[Symbol.iterator]();
    try {
      const head: Uint8Array[] = [];
      const lines = this.#firstLines(source, head);
      const input = resumed(head, source);
      if (SAVED_MATCH.test(lines.join('\n'))) return await this.#readMatch(parseSavedMatch(input));
      const { definition, format } = this.#formatFor(lines, name);
      const reader = this.#readers.get(format) ?? (await format.open(this.#settings, this.#host));
      this.#readers.set(format, reader);
      return {
        definition,
        extension: format.extension,
        games: atLeastOne(reader.read(input, name), source),
      };
    } catch (error) {
      source.return?.();
      throw error;
    }
  }

  /** Where its game has a format of its own, a match is read as a record in that. */
  async #readMatch(saved: SavedMatch): Promise<OpenedFile> {
    const definition = this.#definitions.find(({ name }) => name === saved.game);
    if (!definition) {
      const advice = 'Name its module with --module, or after "gridwright serve".';
      const message = `This is a saved match of ${quote(saved.game)}, which is not built in. ${advice}`;
      throw new GridwrightError('unknown-game', message);
    }
    const given = Object.entries(optionsAmong(definition, this.#settings)).filter(
      ([, value]) => value !== undefined,
    );
    const options = { ...optionsAmong(definition, saved.settings), ...Object.fromEntries(given) };
    const game = await createGame(definition, options, this.#host);
    const settings = given.length > 0 ? (game.settings ?? {}) : saved.settings;
    const { record, match, facts, hasNotes } = replayMatch(game, { ...saved, settings });
    const { records } = definition;
    if (!records || record.fault || hasNotes)
      return { definition, extension: 'json', games: [record] };

    const reader = await records.open(options, this.#host);
    // Their warnings would point into a text that nobody has seen.
    const games = Array.from(reader.read(records.write(game, match, facts)), (converted) => ({
      ...converted,
      warnings: [],
    }));
    const isFaithful = games.length === 1 && !games[0]?.fault;
    return {
      definition,
      ...(isFaithful
        ? { extension: records.extension, games }
        : { extension: 'json', games: [record] }),
    };
  }

  /** Reads the start of a file, keeping in `head` the chunks that it takes. */
  #firstLines(source: Iterator<Uint8Array>, head: Uint8Array[]): string[] {
    function* start() {
      for (let room = HEAD_BYTES; room > 0;) {
        const next = source.next();
        if (next.done) return;
        head.push(next.value);
        yield next.value.subarray(0, room);
        room -= next.value.length;
      }
    }
    const encoding = textSetting(this.#settings, 'encoding');
    const lines = readLines(start(), { encoding, maxLineLength: limits.longLineLength });
    return Array.from(lines, ({ text }) => text);
  }

  #formatFor(lines: readonly string[], name: string) {
    const [best] = this.#definitions
      .flatMap((definition) => {
        const format = definition.records;
        if (!format) return [];
        const isNamed = name.toLowerCase().endsWith(`.${format.extension}`);
        return { definition, format, weight: format.evidence(lines) + (isNamed ? 0.5 : 0) };
      })
      .toSorted((first, second) => second.weight - first.weight);
    if (best && best.weight > 0) return best;
    if (lines.some((line) => line.includes('"gridwright-match"'))) {
      const message =
        'This holds a saved match among other text. Remove all before its first "{" and after its last "}".';
      throw new GridwrightError('bad-save', message);
    }
    const names = listOf(
      this.extensions.map((extension) => extension.toUpperCase()),
      'or',
    );
    throw new GridwrightError(
      'unknown-format',
      `This is not a ${names} record, nor a saved match.`,
    );
  }
}

function* atLeastOne(games: Iterable<RecordedGame>, source: Iterator<Uint8Array>) {
  try {
    let isEmpty = true;
    for (const game of games) {
      isEmpty = false;
      yield game;
    }
    if (isEmpty) throw new GridwrightError('no-games', 'There is no game in this file.');
  } finally {
    source.return?.();
  }
}

function* resumed(head: readonly Uint8Array[], rest: Iterator<Uint8Array>): Generator<Uint8Array> {
  yield* head;
  for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
}
