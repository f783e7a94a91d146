import { isJsonArray, isJsonObject, type Json } from '../../../core/json.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import type { RecordedGame } from '../../../records/format.js';
import { packTree, unpackTree } from '../../../records/packed-tree.js';
import { addressOf, type Address, type Study } from '../../../records/study.js';
import { listingOf, type GameList, type ListedGame, type Source } from './game-list.js';
import { readGameText, type GameText } from './game-text.js';
import { PositionIndex } from './position-index.js';

/** One game of a file, with the reader's notes laid over it. */
export interface Draft {
  readonly index: number;
  /** As the file has it. */
  readonly record: RecordedGame;
  readonly study: Study;
  /** The tree and the text that it has without the notes, and the place where its moves end. */
  readonly original: { readonly tree: string; readonly text: GameText; readonly end: Address };
  /** Whether its text is broken, so that writing it from its tree would lose the rest. */
  readonly isBroken: boolean;
}

/** The games of a file, with the changes that were made to them. */
export class RecordFile {
  readonly list: GameList;
  readonly positions = new PositionIndex(this);
  /**
   * The tree of each changed game, by its index. A tree holds moves as they were written and no
   * rules, so the file can be read in another way under it.
   */
  readonly notes = new Map<number, Json>();
  readonly #changed = new Map<number, { text: string; study: Study; listed?: ListedGame }>();
  #merged: { readonly from: readonly ListedGame[]; readonly games: ListedGame[] } | undefined;

  constructor(list: GameList) {
    this.list = list;
  }

  get source(): Source {
    return this.list.source;
  }

  get definition(): GameDefinition {
    return this.list.definition;
  }

  /** The same array until something changes. */
  get games(): readonly ListedGame[] {
    const from = this.list.games;
    if (this.#merged?.from !== from) {
      const games = from.map((game, index) => this.#changed.get(index)?.listed ?? game);
      this.#merged = { from, games };
    }
    return this.#merged.games;
  }

  /** The file's name with the ending of the format that it is written in. */
  downloadName(suffix = ''): string {
    return `${this.source.name.replace(/\.[^.]*$/, '')}${suffix}.${this.list.extension}`;
  }

  /** One game as it now stands, with all that it takes to read it again by itself. */
  textOf(study: Study): GameText {
    const settings = { ...this.source.settings, ...study.rules.game.settings };
    return { name: this.downloadName(), text: study.format(), settings };
  }

  async studyAt(index: number): Promise<Study | undefined> {
    return this.#changed.get(index)?.study ?? (await this.list.recordAt(index))?.study();
  }

  /** `undefined` for a game that has no board to start from. */
  async draftAt(index: number): Promise<Draft | undefined> {
    const record = await this.list.recordAt(index);
    const plain = await record?.study();
    if (!record || !plain) return undefined;
    const end = addressOf(plain, plain.end);
    const original = { end, text: this.textOf(plain), tree: JSON.stringify(packTree(plain.root)) };
    // A fault that is gone once the game is written was in text that the tree does not hold.
    const again = record.fault && (await readGameText(original.text).catch(() => undefined));
    const isBroken = again?.record.fault?.code !== record.fault?.code;
    const tree = this.notes.get(index);
    const study = tree === undefined ? plain : plain.withTree(unpackTree(tree));
    return { index, record, study, original, isBroken };
  }

  /** Takes a game's tree as it now stands. It counts for storage and for a download at once. */
  async keep({ index, record, study, original, isBroken }: Draft): Promise<void> {
    const tree = packTree(study.root);
    this.#merged = undefined;
    if (JSON.stringify(tree) === original.tree) {
      this.notes.delete(index);
      this.#changed.delete(index);
      return;
    }
    this.notes.set(index, tree);
    const written = this.textOf(study);
    const text = isBroken ? `${written.text}\n${record.format()}` : written.text;
    const change = { text, study, listed: this.#changed.get(index)?.listed };
    this.#changed.set(index, change);
    if (isBroken) return;
    change.listed = listingOf((await readGameText(written)).record, true);
    this.#merged = undefined;
  }

  /** Puts `tree` in the place of a game's own. */
  async setNotes(index: number, tree: Json): Promise<void> {
    this.notes.set(index, tree);
    const draft = await this.draftAt(index);
    if (draft) await this.keep(draft);
  }

  /** Takes over the notes of the same file read in another way, such as in another encoding. */
  async takeNotesOf(old: RecordFile): Promise<void> {
    for (const [index, tree] of old.notes) {
      const [was, is] = await Promise.all([old, this].map((file) => file.#plainNodes(index)));
      await this.setNotes(index, reworded(tree, was ?? [], is ?? []));
    }
  }

  async textAt(index: number): Promise<string> {
    return this.#changed.get(index)?.text ?? (await this.list.recordAt(index))?.format() ?? '';
  }

  /** The whole file. One that was not changed comes back byte for byte. */
  async contents(): Promise<Blob> {
    const { name, bytes } = this.source;
    const isAsOpened =
      this.notes.size === 0 && name.toLowerCase().endsWith(`.${this.list.extension}`);
    if (isAsOpened) return new Blob([bytes.slice()]);
    const records = await this.list.records();
    const texts = records.map((game, index) => this.#changed.get(index)?.text ?? game.format());
    return new Blob([texts.join('\n')]);
  }

  async #plainNodes(index: number): Promise<readonly Json[]> {
    const study = await (await this.list.recordAt(index))?.study();
    const tree = study && packTree(study.root);
    return isJsonArray(tree) ? tree : [];
  }
}

/** Where the nodes of a record read differently now, the same goes for their copies in `tree`. */
function reworded(tree: Json, was: readonly Json[], is: readonly Json[]): Json {
  if (!isJsonArray(tree) || was.length !== is.length) return tree;
  const readings = new Map<string, Json | undefined>();
  const keyOf = (field: string, value: Json | undefined) => JSON.stringify([field, value]);
  for (const [index, old] of was.entries()) {
    const now = is[index];
    if (!isJsonObject(old) || !isJsonObject(now)) continue;
    for (const [field, value] of Object.entries(old))
      if (value !== undefined) readings.set(keyOf(field, value), now[field]);
  }
  const reword = ([field, value]: [string, Json | undefined]) =>
    [field, readings.get(keyOf(field, value)) ?? value] as const;
  return tree.map((node) =>
    isJsonObject(node) ? Object.fromEntries(Object.entries(node).map(reword)) : node,
  );
}
