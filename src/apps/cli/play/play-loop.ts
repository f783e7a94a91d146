/** The one loop for play in the terminal: what is shown, and what each typed line does. */
import type { Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { count, withNames } from '../../../core/text/wording.js';
import type { SeatAction, SeatView, SeenMove, SessionStatus } from '../../../session/types.js';
import { asFailure } from '../failure.js';
import { complain, flush, stdout } from '../terminal.js';
import { MoveInput } from './move-input.js';
import { clearScreen, proposalText, showView } from './screen.js';
import type { LineHandler } from './typed-lines.js';

/** Anyone may type these, so they do not mean that the next player has the keyboard. */
const SHARED_COMMANDS = new Set(['save', 'help', 'undo', 'redo', 'draw', 'decline', 'resign']);

export type Verdict = { readonly ok: true } | Refusal;

/** A match as the terminal needs it, whether it runs here or on a host. */
export interface TerminalTable {
  /** The game's names for its players. */
  readonly sides: readonly string[];
  readonly notationHelp?: string;
  readonly hasSecrets: boolean;
  /** The players at this keyboard. A spectator has none. */
  readonly people: readonly Player[];
  readonly status: SessionStatus;
  /** The moves so far. One that reads as it did is the same object. */
  readonly history: readonly SeenMove[];
  /** Lines by topic. Each is printed whenever it changes. */
  readonly news: Readonly<Record<string, string | false | undefined>>;
  /** Its own commands, by their usage: `save FILE`. */
  readonly commands: Readonly<Record<string, (rest: string, player: Player) => unknown>>;
  /** Commands that give way to a move of the same name, as in a game where one may draw a card. */
  readonly actions: Readonly<Record<string, (player: Player) => Verdict | Promise<Verdict>>>;
  view(viewer: Player | undefined): SeatView | undefined;
  act(player: Player, action: SeatAction): Verdict | Promise<Verdict>;
  subscribe(listener: () => void): () => void;
  /** Resolves when it is time for the next typed line. It throws if there can be none. */
  ready(): Promise<void>;
}

export class PlayLoop implements LineHandler {
  interject = (write: () => void) => write();
  #table: TerminalTable;
  #unsubscribe = () => {};
  readonly #moveInput = new MoveInput(async (gesture) => this.#table.act(this.#mover, gesture));
  readonly #toldNews = new Map<string, string | false | undefined>();
  #toldMoves: readonly SeenMove[] = [];
  #shownBoard: string | undefined;
  /** Of several people with secrets, the one who has asked to see theirs. */
  #looking: Player | undefined;
  #isBusy = true;

  constructor(table: TerminalTable) {
    this.#table = table;
    this.#showHelp();
    this.sitAt(table);
  }

  get prompt(): string {
    const { sides, people, status } = this.#table;
    if (status.outcome) return 'Game over> ';
    if (people.length === 0) return 'Watching> ';
    const player = this.#answerer;
    const isWaiting = people.length === 1 && !status.due.includes(player);
    return `${sides[player]}${isWaiting ? ' (waiting)' : ''}> `;
  }

  get hidesLines(): boolean {
    return this.#table.hasSecrets && this.#table.people.length > 1;
  }

  /** Follows `table` from now on, as for a rematch. */
  sitAt(table: TerminalTable): void {
    this.#unsubscribe();
    this.#table = table;
    this.#toldMoves = table.history;
    this.#toldNews.clear();
    this.#shownBoard = undefined;
    this.#unsubscribe = table.subscribe(() => this.#tellChanges());
    this.#tellChanges();
  }

  /** Waits until a person may type, and shows how the game stands then. */
  async awaitPerson(): Promise<void> {
    await this.#table.ready();
    this.#isBusy = false;
    this.#tellChanges();
  }

  async handle(line: string): Promise<boolean> {
    const text = line.trim();
    const [word = ''] = text.toLowerCase().split(/\s/, 1);
    if (word === 'quit' || word === 'exit') return false;
    this.#isBusy = true;
    try {
      await this.#perform(word, text);
    } catch (error) {
      // The match is still whole, and must not be lost with the program.
      complain(asFailure(error));
    }
    await this.awaitPerson();
    return true;
  }

  close(): void {
    this.#unsubscribe();
  }

  /** The person whose move a typed line is. */
  get #mover(): Player {
    const { people, status } = this.#table;
    return this.#looking ?? people.find((player) => status.due.includes(player)) ?? people[0] ?? 0;
  }

  /** The person whose answer to an offer a typed line is. */
  get #answerer(): Player {
    const { people, status } = this.#table;
    const { proposal } = status;
    return (proposal && people.find((one) => !proposal.agreed.includes(one))) ?? this.#mover;
  }

  get #isCurtainDown(): boolean {
    return this.hidesLines && !this.#table.status.outcome && this.#looking === undefined;
  }

  get #view(): SeatView | undefined {
    const isSpectator = this.#table.people.length === 0 || this.#isCurtainDown;
    return this.#table.view(isSpectator ? undefined : this.#mover);
  }

  async #perform(word: string, text: string): Promise<void> {
    const { commands, status } = this.#table;
    const [, command] = Object.entries(commands).find(([usage]) => nameIn(usage) === word) ?? [];
    if (this.#isCurtainDown && !SHARED_COMMANDS.has(word) && status.due.includes(this.#mover)) {
      this.#looking = this.#mover;
    }
    if (word === 'help') this.#showHelp();
    else if (word === 'board') this.#shownBoard = undefined;
    else if (command) await command(text.slice(word.length).trim(), this.#mover);
    else if (word !== '') {
      const refusal = await this.#moveInput.play(text, () => this.#view);
      const verdict = refusal && ((await this.#act(text.toLowerCase())) ?? refusal);
      if (verdict && !verdict.ok) complain({ ...verdict, message: this.#named(verdict.message) });
    }
  }

  async #act(word: string): Promise<Verdict | undefined> {
    const table = this.#table;
    if (word === 'draw' || word === 'decline') return table.act(this.#answerer, { type: word });
    if (word === 'resign' || word === 'confirm') return table.act(this.#mover, { type: word });
    const isAnswer = table.status.proposal?.type === 'take-back';
    if (word === 'undo' && !isAnswer && this.#view?.prompt?.turnActions?.includes('undo-step')) {
      return table.act(this.#mover, { type: 'undo-step' });
    }
    return Object.hasOwn(table.actions, word) ? table.actions[word]?.(this.#mover) : undefined;
  }

  /** Prints whatever has changed, above a fresh prompt. */
  #tellChanges(): void {
    const { status, news } = this.#table;
    const hasHandedOver = this.#looking !== undefined && !status.due.includes(this.#looking);
    if (hasHandedOver) this.#looking = undefined;
    const moves = this.#newMoves();
    const departures = (status.leavers ?? []).map((player): [string, string] => [
      `leaver ${player}`,
      `${status.seats[player]?.name} is out of the game, and the others play on.`,
    ]);
    const remarks = [...departures, ...Object.entries(news)].flatMap(([topic, line]) =>
      this.#isNews(topic, line) && line ? [line] : [],
    );
    const view = this.#isBusy ? undefined : this.#newView();
    const hadOffer = !!this.#toldNews.get('offer');
    const offer = proposalText(status, this.#table.history);
    const hasOfferChanged = this.#isNews('offer', offer);
    const isDeclined = hadOffer && !offer && moves.length === 0 && !status.outcome;
    const lines = [...moves, ...remarks];
    if (
      !hasHandedOver &&
      lines.length === 0 &&
      !view &&
      !(hasOfferChanged && (offer || hadOffer))
    ) {
      return;
    }
    this.interject(() => {
      if (hasHandedOver && !status.outcome) clearScreen();
      for (const line of lines) stdout.line(line);
      if (view) this.#showBoard(view);
      if (offer && (hasOfferChanged || view)) stdout.line(offer);
      if (isDeclined) stdout.line('The offer is declined.');
      flush();
    });
  }

  #isNews(topic: string, line: string | false | undefined): boolean {
    const earlier = this.#toldNews.get(topic);
    this.#toldNews.set(topic, line);
    return earlier !== line;
  }

  /** Sentences for the moves that were made, revealed or taken back since the last call. */
  #newMoves(): string[] {
    const [told, { history, status }] = [this.#toldMoves, this.#table];
    this.#toldMoves = history;
    if (history.length < told.length) {
      return [`Taken back: ${count(told.length - history.length, 'move')}.`];
    }
    return history.flatMap((move, index) => {
      const earlier = told[index];
      if (earlier?.message !== move.message) return move.message ? [this.#named(move.message)] : [];
      const isRevealed = earlier.text !== move.text && !status.outcome;
      return isRevealed ? [`${status.seats[move.player]?.name} played ${move.text}.`] : [];
    });
  }

  #newView(): SeatView | undefined {
    const view = this.#view;
    const { plies, lastMove, outcome, viewer, prompt, leavers } = view ?? {};
    const key = JSON.stringify([plies, lastMove, outcome, viewer, prompt?.turnActions, leavers]);
    if (key === this.#shownBoard) return undefined;
    this.#shownBoard = key;
    return view;
  }

  #showBoard(view: SeatView): void {
    const { outcome, seats } = view;
    showView({
      ...view,
      outcome: outcome && { ...outcome, message: this.#named(outcome.message) },
    });
    if (this.#isCurtainDown) {
      stdout.line(`${seats[this.#mover]?.name}: press Enter when nobody else is looking.`, 'bold');
    }
  }

  #showHelp(): void {
    const { notationHelp, commands, actions } = this.#table;
    const own = [...Object.keys(actions), ...Object.keys(commands)].join(', ');
    if (notationHelp) stdout.line(notationHelp);
    stdout.line(`Commands: board, draw, decline, resign, ${own}, help, quit.`);
  }

  #named(text: string): string {
    return withNames(text, this.#table.sides, this.#table.status.seats);
  }
}

function nameIn(usage: string): string | undefined {
  return usage.split(' ', 1)[0];
}
