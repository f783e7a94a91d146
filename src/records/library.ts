import { GridwrightError } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import { limits } from '../base/limits.js';
import { LineReader } from '../text/lines.js';
import { listOf } from '../text/wording.js';
import { textSetting } from '../base/json.js';
import type { Host } from '../game/host.js';
import type { RecordedGame, RecordFormat, RecordReader } from './format.js';

const HEAD_BYTES = 65_536;

/** Reads record files in any of several formats, which it tells apart by content. */
export class RecordLibrary {
  readonly #readers: ReadonlyMap<RecordFormat, RecordReader>;
  readonly #encoding: string | undefined;

  private constructor(readers: ReadonlyMap<RecordFormat, RecordReader>, encoding?: string) {
    this.#readers = readers;
    this.#encoding = encoding;
  }

  static async open(formats: readonly RecordFormat[], settings: JsonObject, host: Host) {
    const readers = new Map<RecordFormat, RecordReader>();
    for (const format of formats) readers.set(format, await format.open(settings, host));
    return new RecordLibrary(readers, textSetting(settings, 'encoding'));
  }

  /** Whether a file's name ends as a record's does. */
  isRecordName(name: string): boolean {
    return [...this.#readers.keys()].some((format) => hasExtension(name, format));
  }

  /** Each game of a file, which must hold at least one. `name` only settles a tie. */
  *read(chunks: Iterable<Uint8Array>, name: string): Generator<RecordedGame> {
    const source = chunks[Symbol.iterator]();
    try {
      const head: Uint8Array[] = [];
      const reader = this.#readerFor(this.#firstLines(source, head), name);
      let games = 0;
      for (const game of reader.read(resumed(head, source))) {
        games++;
        yield game;
      }
      if (games === 0) throw new GridwrightError('no-games', 'There is no game in this file.');
    } finally {
      source.return?.();
    }
  }

  /** Reads the start of a file, keeping in `head` the chunks that it takes. */
  #firstLines(source: Iterator<Uint8Array>, head: Uint8Array[]): string[] {
    const reader = new LineReader({
      encoding: this.#encoding,
      maxLineLength: limits.longLineLength,
    });
    const lines: string[] = [];
    for (let room = HEAD_BYTES; room > 0;) {
      const next = source.next();
      if (next.done) break;
      head.push(next.value);
      for (const { text } of reader.push(next.value.subarray(0, room))) lines.push(text);
      room -= next.value.length;
    }
    return [...lines, ...Array.from(reader.end(), ({ text }) => text)];
  }

  #readerFor(lines: readonly string[], name: string): RecordReader {
    const [best] = Array.from(this.#readers, ([format, reader]) => {
      return { reader, weight: format.evidence(lines) + (hasExtension(name, format) ? 0.5 : 0) };
    }).toSorted((first, second) => second.weight - first.weight);
    if (best && best.weight > 0) return best.reader;
    const names = [...this.#readers.keys()].map(({ extension }) => extension.toUpperCase());
    throw new GridwrightError('unknown-format', `This is not a ${listOf(names, 'or')} record.`);
  }
}

function hasExtension(name: string, { extension }: RecordFormat): boolean {
  return name.toLowerCase().endsWith(`.${extension}`);
}

function* resumed(head: readonly Uint8Array[], rest: Iterator<Uint8Array>): Generator<Uint8Array> {
  yield* head;
  for (let next = rest.next(); !next.done; next = rest.next()) yield next.value;
}
