import type { JsonObject } from '../../../core/json.js';
import { playedLine } from '../../../records/analysis.js';
import { addressOf, nodeAt, type Address } from '../../../records/study.js';
import type { MoveNode } from '../../../records/tree.js';
import { bytesOf } from '../shell/files.js';
import { Latest } from '../shell/latest.js';
import type { Notice, View } from '../shell/view.js';
import { SavedWork } from '../storage/saved-work.js';
import { GameList, listingOf, type ListedGame, type Source } from './game-list.js';
import { unpackLink, type LinkedGame } from './link.js';
import { OpenGame, type GameHost } from './open-game.js';
import { RecordFile } from './record-file.js';
import { newSource, readStored, storeBytes, storedForm } from './storage.js';

/** A game of a file. It has no `game` if it has no board to start from. */
export interface Reading {
  readonly file: RecordFile;
  readonly index: number;
  /** As the file has it. */
  readonly listed: ListedGame;
  readonly game?: OpenGame;
  readonly node?: MoveNode;
  /** Whether the file has just been opened, so that nobody has chosen a game of it yet. */
  readonly isNew?: boolean;
}

/** The file that is open and the game in hand: how they are opened, changed for others and kept. */
export class Workspace implements GameHost {
  readonly work: SavedWork<Reading>;
  reading: Reading | undefined;
  /** How far it has come with listing a long file. */
  progress: string | undefined;
  readonly #view: View;
  readonly #latest = new Latest();
  /** The games of the open file that have edits to undo or redo, by index. */
  readonly #edited = new Map<number, OpenGame>();

  constructor(view: View, onShow: (reading: Reading) => void) {
    this.#view = view;
    this.work = new SavedWork(view, 'review', {
      read: async (data) => {
        const { file, index, address } = await readStored(data, (source) => this.#read(source));
        return this.#readingAt(file, index, address);
      },
      show: (reading) => {
        this.#show(reading);
        onShow(reading);
      },
    });
  }

  requestUpdate(): void {
    this.#view.requestUpdate();
  }

  report(error: unknown, retry: () => unknown): void {
    this.#view.report(error, retry);
  }

  notify(notice: Notice): void {
    this.#view.notify(notice);
  }

  keep(): void {
    if (!this.reading) return;
    const { file, index, game } = this.reading;
    const address = game ? addressOf(game.study, game.node) : [];
    const { name } = file.source;
    const title = file.notes.size > 0 ? `${name}, with your notes` : name;
    this.work.save(storedForm({ file, index, address }), title);
    this.requestUpdate();
  }

  async openFile(file: File): Promise<void> {
    await this.#open(newSource(file.name, await bytesOf(file)));
  }

  async openLink(args: readonly string[]): Promise<void> {
    const { game, ...place } = await unpackLink(args);
    const settings = { ...game.settings, encoding: 'utf-8' };
    await this.#open(newSource(game.name, new TextEncoder().encode(game.text), settings), place);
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
    await file.takeNotesOf(old);
    this.#show(await this.#readingAt(file, index, game ? addressOf(game.study, game.node) : []));
  }

  async #open(source: Source, { address = [], tree }: Partial<LinkedGame> = {}): Promise<void> {
    const prepare = async () => {
      const file = await this.#read(source);
      if (tree) await file.setNotes(0, tree);
      const named = [
        JSON.stringify(this.reading?.file.source.key ?? ''),
        ...this.work.recent.map(({ json }) => json),
      ];
      // The file can be studied all the same.
      await storeBytes(source, named).catch((error: unknown) => this.report(error, () => {}));
      return { ...(await this.#readingAt(file, 0, address)), isNew: true };
    };
    await this.work.replace(prepare());
  }

  /** The file on show need not be listed again where only its notes differ, as in another tab. */
  async #read(source: Source): Promise<RecordFile> {
    const open = this.reading?.file.list;
    const idOf = ({ key, settings }: Source) => JSON.stringify([key, settings]);
    if (open && idOf(open.source) === idOf(source)) return new RecordFile(open);
    try {
      const list = await GameList.read(source, (games) => {
        this.progress = `Reading ${source.name}: ${games} games so far…`;
        this.requestUpdate();
      });
      return new RecordFile(list);
    } finally {
      this.progress = undefined;
    }
  }

  #readingAt(file: RecordFile, index: number, address: Address): Promise<Reading> {
    return this.#readingOf(file, index, ({ study }) => nodeAt(study, address));
  }

  async #readingOf(
    file: RecordFile,
    wanted: number,
    place: (game: OpenGame) => MoveNode | undefined,
  ): Promise<Reading> {
    const index = file.games[wanted] ? wanted : 0;
    const edited = this.#edited.get(index);
    const draft = edited?.file === file ? edited.draft : await file.draftAt(index);
    const record = draft?.record ?? (await file.list.recordAt(index));
    const listed = record ? listingOf(record, true) : { players: [] };
    if (!draft) return { file, index, listed };
    const game = edited?.draft === draft ? edited : new OpenGame(this, file, draft);
    return { file, index, listed, game, node: place(game) };
  }

  #show(reading: Reading): void {
    const { file, game, node } = reading;
    const { file: oldFile, game: old } = this.reading ?? {};
    old?.stop();
    if (file !== oldFile) this.#edited.clear();
    else if (old?.history.canUndo || old?.history.canRedo) this.#edited.set(old.draft.index, old);
    this.reading = reading;
    if (game) game.start(node ?? game.study.root);
    else this.keep();
    if (file.list === oldFile?.list) return;
    const check = () =>
      file.list.checkRest(
        () => this.reading?.file.list === file.list,
        () => this.requestUpdate(),
      );
    check().catch((error: unknown) => this.report(error, check));
  }
}
