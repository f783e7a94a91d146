import type { JsonObject } from '../../../core/json.js';
import { playedLine } from '../../../records/analysis.js';
import type { MoveNode } from '../../../records/tree.js';
import { bytesOf } from '../shell/files.js';
import { Latest } from '../shell/latest.js';
import type { View } from '../shell/view.js';
import { SavedWork } from '../storage/saved-work.js';
import { addressOf, nodeAt, type Address } from './address.js';
import type { GameText } from './game-text.js';
import {
  fieldsOf,
  isAddress,
  isGameText,
  newSource,
  readStored,
  storeBytes,
  storedForm,
} from './kept.js';
import { badLink, packLink, unpackLink } from './link.js';
import { OpenGame, type GameHost } from './open-game.js';
import { RecordFile, type Source } from './record-file.js';

/** A game of a file. It has no `game` if it has no board to start from. */
export interface Reading {
  readonly file: RecordFile;
  readonly index: number;
  readonly game?: OpenGame;
  readonly node?: MoveNode;
}

/** The file that is open and the game in hand: how they are opened, changed for others and kept. */
export class Desk implements GameHost {
  readonly work: SavedWork<Reading>;
  reading: Reading | undefined;
  /** How far it has come with a long file. */
  progress: string | undefined;
  readonly #view: View;
  readonly #latest = new Latest();

  constructor(view: View, onShow: () => void) {
    this.#view = view;
    this.work = new SavedWork(view, 'review', {
      read: async (data) => {
        const { file, index, address } = await readStored(
          data,
          (source) => this.#read(source),
          this.reading?.file,
        );
        return this.#readingOf(file, index, ({ study }) => nodeAt(study, address));
      },
      show: (reading) => {
        this.#show(reading);
        onShow();
      },
    });
  }

  requestUpdate(): void {
    this.#view.requestUpdate();
  }

  report(error: unknown, retry: () => unknown): void {
    this.#view.report(error, retry);
  }

  keep(): void {
    if (!this.reading) return;
    const { file, index, game } = this.reading;
    const address = game ? addressOf(game.study, game.node) : [];
    const { name } = file.source;
    this.work.save(
      storedForm({ file, index, address }),
      file.edits.size > 0 ? `${name}, with your notes` : name,
    );
    this.requestUpdate();
  }

  async openFile(file: File): Promise<void> {
    await this.#open(newSource(file.name, await bytesOf(file)));
  }

  async openLink(args: readonly string[]): Promise<void> {
    const { game = null, address } = fieldsOf(await unpackLink(args));
    if (!isGameText(game) || !isAddress(address)) throw badLink();
    const settings = { ...game.settings, encoding: 'utf-8' };
    await this.#open(newSource(game.name, new TextEncoder().encode(game.text), settings), address);
  }

  linkArguments({ text, study, node }: OpenGame): Promise<string[]> {
    return packLink({ game: text, address: addressOf(study, node) });
  }

  /** Goes to a game of the open file: `steps` into its main line, or else to its fault if it has one. */
  async pick(index: number, steps?: number): Promise<void> {
    const file = this.reading?.file;
    const place = (game: OpenGame) =>
      steps === undefined ? game.faultNode : playedLine(game.study)[steps - 1];
    const reading = file && (await this.#latest.of(this.#readingOf(file, index, place)));
    if (reading && reading.file === this.reading?.file) this.#show(reading);
  }

  /** Reads the open file again in another way. Games with notes keep them. */
  async reread(settings: JsonObject): Promise<void> {
    if (!this.reading) return;
    const { file: old, index, game } = this.reading;
    const file = await this.#read({ ...old.source, settings });
    const changed = { ...unset(old.source.settings), ...settings };
    for (const [at, edit] of old.edits)
      await file.change(at, { ...edit, settings: { ...edit.settings, ...changed } });
    const address = game ? addressOf(game.study, game.node) : [];
    this.#show(await this.#readingOf(file, index, ({ study }) => nodeAt(study, address)));
  }

  /** Deletes the move in hand with all that follows it, and offers to undo that. */
  deleteMove(game: OpenGame): void {
    const { file, index, study, node } = game;
    if (!node.parent) return;
    const [text, address] = [game.text, addressOf(study, node)];
    game.remove();
    if (game.isBroken) return;
    const run = () => this.#restoreGame(file, index, text, address);
    this.#view.notify({
      message: 'The move is deleted, with all that followed it.',
      isCalm: true,
      action: { label: 'Undo', run },
    });
  }

  async #restoreGame(file: RecordFile, index: number, text: GameText, address: Address) {
    if (file !== this.reading?.file) return;
    await file.change(index, text);
    this.#show(await this.#readingOf(file, index, ({ study }) => nodeAt(study, address)));
  }

  async #open(source: Source, address: Address = []): Promise<void> {
    const prepare = async () => {
      const file = await this.#read(source);
      const named = [
        JSON.stringify(this.reading?.file.source.key ?? ''),
        ...this.work.recent.map(({ json }) => json),
      ];
      // The file can be studied all the same.
      await storeBytes(source, named).catch((error: unknown) => this.report(error, () => {}));
      return this.#readingOf(file, 0, ({ study }) => nodeAt(study, address));
    };
    await this.work.replace(prepare());
  }

  async #read(source: Source): Promise<RecordFile> {
    try {
      return await RecordFile.read(source, (games) => {
        this.progress = `Checking ${source.name}: ${games} games so far…`;
        this.requestUpdate();
      });
    } finally {
      this.progress = undefined;
    }
  }

  async #readingOf(
    file: RecordFile,
    wanted: number,
    place: (game: OpenGame) => MoveNode | undefined,
  ): Promise<Reading> {
    const index = file.games[wanted] ? wanted : 0;
    const record = file.games[index];
    const study = await record?.study();
    if (!record || !study) return { file, index };
    const game = new OpenGame(this, file, index, record, study);
    await game.checkIfBroken();
    return { file, index, game, node: place(game) };
  }

  #show(reading: Reading): void {
    const { game, node } = reading;
    this.reading?.game?.stop();
    this.reading = reading;
    if (game) game.start(node ?? game.study.root);
    else this.keep();
  }
}

/** The same names with no values, so that a setting that was dropped is dropped everywhere. */
function unset(settings: JsonObject): JsonObject {
  return Object.fromEntries(Object.keys(settings).map((name) => [name, undefined]));
}
