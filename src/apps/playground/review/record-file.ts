import { inFile } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import { pastLimit, playgroundLimits } from '../../../core/limits.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { RecordedGame } from '../../../records/format.js';
import type { OpenedFile } from '../../../records/library.js';
import type { Study } from '../../../records/study.js';
import { readGameText, openLibrary, type GameText } from './game-text.js';
import { PositionIndex } from './position-index.js';
import { Slices } from './slices.js';

/** A file as it was opened. */
export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** What the browser keeps the bytes under. */
  readonly key: string;
  /** How it is to be read: an encoding, or options of its game. */
  readonly settings: JsonObject;
}

/** The games of a file, with the changes that were made to them. */
export class RecordFile {
  readonly source: Source;
  readonly definition: GameDefinition;
  readonly positions: PositionIndex;
  /** By the index of the game. */
  readonly edits = new Map<number, GameText>();
  #games: readonly RecordedGame[];
  readonly #extension: string;

  private constructor(
    source: Source,
    { definition, extension }: OpenedFile,
    games: RecordedGame[],
  ) {
    this.source = source;
    this.definition = definition;
    this.positions = new PositionIndex(() => this.#games);
    this.#extension = extension;
    this.#games = games;
  }

  static async read(source: Source, onProgress: (games: number) => void): Promise<RecordFile> {
    const { name, bytes, settings } = source;
    const games: RecordedGame[] = [];
    const slices = new Slices(() => onProgress(games.length));
    try {
      const opened = await (await openLibrary(settings)).read([bytes], name);
      for (const game of opened.games) {
        if (games.push(game) > playgroundLimits.recordGames) {
          throw pastLimit(playgroundLimits.recordGames, 'games in a file in the playground');
        }
        if (slices.isSpent) await slices.rest();
      }
      return new RecordFile(source, opened, games);
    } catch (error) {
      throw inFile(name, error);
    }
  }

  get games(): readonly RecordedGame[] {
    return this.#games;
  }

  /** The file's name with the ending of the format that it is written in. */
  downloadName(suffix = ''): string {
    return `${this.source.name.replace(/\.[^.]*$/, '')}${suffix}.${this.#extension}`;
  }

  /** One game as it now stands, with all that it takes to read it again by itself. */
  textOf(study: Study): GameText {
    const settings = { ...this.source.settings, ...study.rules.game.settings };
    return { name: this.downloadName(), text: study.format(), settings };
  }

  /** Puts `edit` in the place of a game. It counts for a download at once. */
  async change(index: number, edit: GameText): Promise<void> {
    this.edits.set(index, edit);
    const { record } = await readGameText(edit);
    if (this.edits.get(index) === edit) this.#games = this.#games.with(index, record);
  }

  /** The whole file. One that was not changed comes back byte for byte. */
  contents(): Blob {
    const { name, bytes } = this.source;
    const isAsOpened = this.edits.size === 0 && name.toLowerCase().endsWith(`.${this.#extension}`);
    if (isAsOpened) return new Blob([bytes.slice()]);
    const texts = this.#games.map((game, index) => this.edits.get(index)?.text ?? game.format());
    return new Blob([texts.join('\n')]);
  }
}
