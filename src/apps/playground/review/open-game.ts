import { samePath } from '../../../core/board/path.js';
import type { Position } from '../../../core/board/position.js';
import { isRefusal, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import type { RecordedGame } from '../../../records/format.js';
import type { Study } from '../../../records/study.js';
import type { MoveNode, NodeFields } from '../../../records/tree.js';
import { moveLabel } from '../../../records/wording.js';
import type { View } from '../shell/view.js';
import { addressOf } from './address.js';
import { readGameText, type GameText } from './game-text.js';
import { Judging, positionWorker } from './judging.js';
import type { RecordFile } from './record-file.js';

/** An instant reply would hide the move that it answers. */
const LEAST_THOUGHT_MS = 400;

export interface GameHost extends Pick<View, 'requestUpdate' | 'report'> {
  /** The place or the notes have changed. */
  keep(): void;
}

/** One game of a file on the board: the place in it, and all that a reader can do to it. */
export class OpenGame {
  readonly host: GameHost;
  readonly file: RecordFile;
  readonly index: number;
  readonly study: Study;
  readonly judging = new Judging(this);
  /** Whether its text is broken, so that writing it from its tree would lose the rest. */
  isBroken = false;
  /** Why the last move that was tried is illegal. */
  refusal: Refusal | undefined;
  /** The candidate that is drawn alone. */
  picked: string | undefined;
  /** Set while the reader goes on against a bot. */
  sparring: { readonly side: Player; readonly level: string } | undefined;

  readonly #opened: RecordedGame;
  #node: MoveNode;
  #text: GameText | undefined;

  constructor(host: GameHost, file: RecordFile, index: number, record: RecordedGame, study: Study) {
    this.host = host;
    this.file = file;
    this.index = index;
    this.study = study;
    this.#opened = record;
    this.#node = study.root;
  }

  get record(): RecordedGame {
    return this.file.games[this.index] ?? this.#opened;
  }

  get node(): MoveNode {
    return this.#node;
  }

  get state(): unknown {
    return this.study.stepAt(this.#node).after;
  }

  get text(): GameText {
    return (this.#text ??= this.file.textOf(this.study));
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
    return refused ?? (this.record.fault && nodes.at(-1));
  }

  /** Why the record is refused, if that is at the reader's place. */
  get faultHere(): Pick<Refusal, 'message' | 'squares'> | undefined {
    const { refusal } = this.study.stepAt(this.#node);
    const { fault } = this.record;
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

  /** A fault that is gone once the game is written was in text that the tree does not hold. */
  async checkIfBroken(): Promise<void> {
    const { fault } = this.#opened;
    if (!fault) return;
    const again = await readGameText(this.text).catch(() => undefined);
    this.isBroken = again?.record.fault?.code !== fault.code;
  }

  start(node: MoveNode): void {
    this.goTo(node);
    this.run(() => this.judging.judgeGame());
  }

  stop(): void {
    this.sparring = undefined;
    this.judging.stop();
  }

  goTo(node: MoveNode): void {
    if (this.sparring) this.stopSparring();
    this.#moveTo(node);
  }

  /** Plays moves from the place, opening a variation where the tree lacks them. */
  play(...texts: readonly string[]): void {
    const from = this.#startOfVariation();
    let node = from.node;
    let grew = false;
    let refusal: Refusal | undefined;
    for (const text of texts) {
      const branches = node.children.length;
      const next = this.study.play(node, text);
      if (isRefusal(next)) {
        refusal = next;
        break;
      }
      grew ||= node.children.length > branches;
      node = next;
    }
    if (from.isNew && !grew) from.node.remove();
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
    this.#node.promote();
    this.#reshaped();
    this.goTo(this.#node);
  }

  remove(): void {
    const { parent } = this.#node;
    if (!parent) return;
    this.#node.remove();
    this.#reshaped();
    this.goTo(parent);
  }

  annotate(fields: Pick<NodeFields, 'comment' | 'glyphs' | 'arrows'>): void {
    Object.assign(this.#node, fields);
    this.#edited();
    this.host.keep();
  }

  /** Draws an arrow, or rubs it out if it is there. */
  toggleArrow(squares: readonly Position[]): void {
    const { arrows = [] } = this.#node;
    const others = arrows.filter((arrow) => !samePath(arrow.squares, squares));
    this.annotate({ arrows: others.length < arrows.length ? others : [...arrows, { squares }] });
  }

  /** The reader takes the side to move. */
  spar(level: string): void {
    this.judging.stop();
    this.sparring = { side: this.study.rules.game.turn(this.state), level };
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
    const endsGame =
      (this.#opened.winner !== undefined || this.record.fault !== undefined) &&
      node === study.root.mainLine().at(-1);
    if (!parent || !endsGame || move === undefined) return { node };
    // A finished game must not grow longer, so its last move is repeated to open a variation.
    const twin = parent.children.find(
      (other) => other !== node && study.stepAt(other).text === text,
    );
    return twin
      ? { node: twin }
      : { node: parent.add({ move: study.rules.game.formatMove(before, move) }), isNew: true };
  }

  #moveTo(node: MoveNode): void {
    this.#node = node;
    this.refusal = this.picked = undefined;
    this.host.keep();
    this.run(() => (this.sparring ? this.#reply() : this.judging.judgeHere()));
  }

  async #reply(): Promise<void> {
    const { sparring, node, text } = this;
    if (!sparring || !this.isBotsTurn) return;
    const address = addressOf(this.study, node);
    const [move] = await Promise.all([
      positionWorker.run((jobs) => jobs.replyInStudy(text, address, sparring.level, Date.now())),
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
    if (this.isBroken) return;
    this.run(async () => {
      await this.file.change(this.index, this.text);
      this.host.requestUpdate();
    });
  }
}
