import { samePath } from '../../../core/board/path.js';
import type { Position } from '../../../core/board/position.js';
import { isRefusal, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { EditHistory } from '../../../records/edit-history.js';
import type { RecordFault } from '../../../records/format.js';
import { addressOf, type Address, type Study } from '../../../records/study.js';
import type { MoveNode, NodeFields } from '../../../records/tree.js';
import { moveLabel, winnersOf } from '../../../records/wording.js';
import type { View } from '../shell/view.js';
import { askEngine } from '../site.js';
import type { GameText, SentGame } from './game-text.js';
import { Judging, positionWorker } from './judging.js';
import type { LinkedGame } from './link.js';
import type { Draft, RecordFile } from './record-file.js';

/** An instant reply would hide the move that it answers. */
const LEAST_THOUGHT_MS = 400;
const ENGINE_THOUGHT_MS = 1000;

/** One of the game's levels, or the engine that the server lends. */
export interface Opponent {
  readonly name: string;
  readonly isEngine?: boolean;
}

export interface GameHost extends Pick<View, 'requestUpdate' | 'report' | 'notify'> {
  /** The place or the notes have changed. */
  keep(): void;
}

/** One game of a file on the board: the place in it, and all that a reader can do to it. */
export class OpenGame {
  readonly host: GameHost;
  readonly file: RecordFile;
  readonly draft: Draft;
  readonly study: Study;
  readonly judging: Judging = new Judging(this);
  readonly history: EditHistory;
  isOnShow = false;
  /** Why the last move that was tried is illegal. */
  refusal: Refusal | undefined;
  /** The candidate that is drawn alone. */
  picked: string | undefined;
  /** Set while the reader goes on against a bot. */
  sparring: { readonly side: Player; readonly opponent: Opponent } | undefined;

  #node: MoveNode;
  #text: GameText | undefined;

  constructor(host: GameHost, file: RecordFile, draft: Draft) {
    this.host = host;
    this.file = file;
    this.draft = draft;
    this.study = draft.study;
    this.history = new EditHistory(draft.study.root);
    this.#node = draft.study.root;
  }

  get record(): Draft['record'] {
    return this.draft.record;
  }

  /** Why the game is refused, as it now stands. */
  get fault(): RecordFault | undefined {
    const { index, record } = this.draft;
    return this.file.notes.has(index) ? this.file.games[index]?.check?.fault : record.fault;
  }

  /** Who won the main line. Nobody knows, once it is no longer the game that was played. */
  get winners(): readonly Player[] | undefined {
    return this.isWherePlayEnded(this.study.end) ? winnersOf(this.record) : undefined;
  }

  get node(): MoveNode {
    return this.#node;
  }

  get state(): unknown {
    return this.study.stepAt(this.#node).after;
  }

  get sent(): SentGame {
    return {
      game: this.file.definition.name,
      record: (this.#text ??= this.file.textOf(this.study)),
    };
  }

  /** The line that the place is on, from the root to its end or to a refused move. */
  get line(): MoveNode[] {
    const nodes = [...this.#node.path(), ...this.#node.mainLine()];
    const refused = nodes.findIndex((node) => this.study.stepAt(node).refusal);
    return refused < 0 ? nodes : nodes.slice(0, refused + 1);
  }

  /** Where the record is refused: at a move, or else after the last one that could be read. */
  get faultNode(): MoveNode | undefined {
    const { root } = this.study;
    const nodes = [root, ...root.mainLine()];
    const refused = nodes.find((node) => this.study.stepAt(node).refusal);
    return refused ?? (this.fault && nodes.at(-1));
  }

  /** Why the record is refused, if that is at the reader's place. */
  get faultHere(): Pick<Refusal, 'message' | 'squares'> | undefined {
    const { refusal } = this.study.stepAt(this.#node);
    const { fault } = this;
    if (refusal) {
      const message = `${moveLabel(this.study, this.#node)} is refused. ${refusal.message}`;
      return { ...refusal, message };
    }
    if (!fault || this.#node !== this.faultNode) return undefined;
    return {
      message: `Line ${fault.line} is refused. ${fault.message}`,
      squares: fault.squares ?? [],
    };
  }

  /** What comes next on a score sheet, where that is nobody's move: a play is withdrawn, say. */
  get eventAhead(): MoveNode | undefined {
    const [next] = this.#node.children;
    const step = next && this.study.stepAt(next);
    return step?.move === undefined && step?.score !== undefined ? next : undefined;
  }

  get isBotsTurn(): boolean {
    const { game } = this.study.rules;
    if (!this.sparring || game.outcome(this.state)) return false;
    return game.turn(this.state) !== this.sparring.side;
  }

  /** What a link to the place holds. */
  get linked(): LinkedGame {
    const { index, original } = this.draft;
    const address = [...addressOf(this.study, this.#node)];
    // Written as a record, a promoted line would hide which moves were played, and so the result.
    const tree = winnersOf(this.record) && !this.winners ? this.file.notes.get(index) : undefined;
    return { game: tree ? original.text : this.sent.record, address, tree };
  }

  /** Whether `node` is the last of the moves that the file has, wherever they now stand. */
  isWherePlayEnded(node: MoveNode): boolean {
    if (node.children.length > 0) return false;
    return isSameAddress(addressOf(this.study, node), this.draft.original.end);
  }

  start(node: MoveNode): void {
    this.isOnShow = true;
    this.goTo(node);
    this.run(() => this.judging.judgeGame());
  }

  stop(): void {
    this.isOnShow = false;
    this.sparring = undefined;
    this.judging.stop();
  }

  goTo(node: MoveNode): void {
    if (this.sparring) this.stopSparring();
    this.#moveTo(node);
  }

  /** Plays moves from the place, opening a variation where the tree lacks them. */
  play(...texts: readonly string[]): void {
    let node = this.#node;
    let refusal: Refusal | undefined;
    const grew = this.history.record(node, () => {
      const from = this.#startOfVariation();
      node = from.node;
      for (const text of texts) {
        const next = this.study.play(node, text);
        if (isRefusal(next)) {
          refusal = next;
          break;
        }
        node = next;
      }
      if (from.isNew && node === from.node) node.remove();
      return node;
    });
    if (grew) this.#reshaped();
    if (grew || !refusal) this.#moveTo(node);
    this.refuse(refusal);
  }

  refuse(refusal: Refusal | undefined): void {
    this.refusal = refusal;
    this.host.requestUpdate();
  }

  pick(candidate: string | undefined): void {
    this.picked = candidate;
    this.host.requestUpdate();
  }

  promote(): void {
    const node = this.#node;
    this.#rearrange(() => node.promote(), node);
  }

  /** Deletes the move in hand with all that follows it. */
  remove(): void {
    const node = this.#node;
    if (node.parent) this.#rearrange(() => node.remove(), node.parent);
  }

  annotate(fields: Pick<NodeFields, 'comment' | 'glyphs' | 'arrows'>): void {
    const node = this.#node;
    const group = 'comment' in fields ? node : undefined;
    if (this.history.record(node, () => Object.assign(node, fields), group)) this.#edited();
    this.host.keep();
  }

  /** Takes an edit back, or makes it again. */
  step(way: 'undo' | 'redo'): void {
    const place = this.history[way]();
    if (!place) return;
    this.#reshaped();
    this.goTo(place);
  }

  /** Draws an arrow, or rubs it out if it is there. */
  toggleArrow(squares: readonly Position[]): void {
    const { arrows = [] } = this.#node;
    const others = arrows.filter((arrow) => !samePath(arrow.squares, squares));
    this.annotate({ arrows: others.length < arrows.length ? others : [...arrows, { squares }] });
  }

  /** The reader takes the side to move. */
  spar(opponent: Opponent): void {
    this.judging.stop();
    this.sparring = { side: this.study.rules.game.turn(this.state), opponent };
    this.host.requestUpdate();
  }

  stopSparring(): void {
    this.sparring = undefined;
    this.start(this.#node);
  }

  /** Work that goes on in the background. If it fails, the reader is told. */
  run(work: () => Promise<void>): void {
    work().catch((error: unknown) => this.host.report(error, work));
  }

  /** The node to play on from, which shows the same position as the place does. */
  #startOfVariation(): { node: MoveNode; isNew?: boolean } {
    const { study, node } = this;
    const { parent } = node;
    const { refusal, before, move, text } = study.stepAt(node);
    if (refusal) return { node: parent ?? node };
    const isClosed = winnersOf(this.record) !== undefined || this.fault !== undefined;
    const endsGame = isClosed && node === this.study.end && this.isWherePlayEnded(node);
    if (!parent || !endsGame || move === undefined) return { node };
    // A finished game must not grow longer, so its last move is repeated to open a variation.
    const twin = parent.children.find(
      (other) => other !== node && study.stepAt(other).text === text,
    );
    return twin
      ? { node: twin }
      : { node: parent.add({ move: study.rules.game.formatMove(before, move) }), isNew: true };
  }

  #rearrange(change: () => void, place: MoveNode): void {
    const edit = () => {
      change();
      return place;
    };
    if (this.history.record(this.#node, edit)) this.#reshaped();
    this.goTo(place);
  }

  #moveTo(node: MoveNode): void {
    this.#node = node;
    this.refusal = this.picked = undefined;
    this.host.keep();
    this.run(() => (this.sparring ? this.#reply() : this.judging.judgeHere()));
  }

  async #reply(): Promise<void> {
    const { sparring, node, sent } = this;
    if (!sparring || !this.isBotsTurn) return;
    const address = [...addressOf(this.study, node)];
    const { name, isEngine } = sparring.opponent;
    const budget = { timeMs: ENGINE_THOUGHT_MS };
    const [move] = await Promise.all([
      isEngine
        ? askEngine<string>({ job: 'reply', ...sent, address, budget }).catch((error: unknown) => {
            if (this.sparring === sparring) this.stopSparring();
            throw error;
          })
        : positionWorker.run((jobs) => jobs.replyInStudy(sent, address, name, Date.now())),
      new Promise((resolve) => setTimeout(resolve, LEAST_THOUGHT_MS)),
    ]);
    if (move !== undefined && this.sparring === sparring && this.#node === node) this.play(move);
  }

  #reshaped(): void {
    this.#edited();
    this.run(() => this.judging.judgeGame());
  }

  #edited(): void {
    this.#text = undefined;
    this.run(async () => {
      await this.file.keep(this.draft);
      this.host.requestUpdate();
    });
  }
}

function isSameAddress(one: Address, other: Address): boolean {
  return one.length === other.length && one.every((name, index) => name === other[index]);
}
