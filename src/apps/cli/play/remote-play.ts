import { basename } from 'node:path';
import { GridwrightError } from '../../../core/error.js';
import { joinTable } from '../../../online/client/join.js';
import type { OnlineTable } from '../../../online/client/table.js';
import type { TableAction } from '../../../online/client/types.js';
import { reword } from '../../../core/text/reword.js';
import { count } from '../../../core/text/wording.js';
import { asFailure } from '../failure.js';
import { complain, flush, stdout } from '../terminal.js';
import { OwnedFile } from '../write-file.js';
import { MoveTypist } from './move-typist.js';
import { showProposal, showView } from './screen.js';
import { takeLines, type LineTaker } from './typed-lines.js';

const COMMANDS =
  'Commands: board, who, undo, draw, decline, resign, rematch, save FILE, help, quit.';
/** These give way to a move of the same name, as in a game where one may draw a card. */
const ACTIONS = new Map<string, TableAction>([
  ['undo', { type: 'take-back' }],
  ['draw', { type: 'draw' }],
  ['decline', { type: 'decline' }],
  ['resign', { type: 'resign' }],
  ['rematch', { type: 'rematch' }],
]);

export async function playRemotely(
  link: string,
  options: { readonly name?: string; readonly watch?: boolean },
): Promise<void> {
  const play = new RemotePlay(await joinTable(link, { ...options, board: true }));
  try {
    await takeLines(play);
  } finally {
    play.close();
  }
}

/** A place at an online table, in the terminal. */
class RemotePlay implements LineTaker {
  interject = (write: () => void) => write();
  #table: OnlineTable;
  readonly #typist = new MoveTypist((gesture) => this.#table.act(gesture));
  /** What has been said of each matter, so that only a change is told. */
  readonly #told = new Map<string, string>();
  #pliesTold = 0;
  #isClosed = false;

  constructor(table: OnlineTable) {
    this.#table = table;
    for (const line of table.setup.howToPlay ?? []) stdout.line(line, 'dim');
    this.#showHelp();
    for (const line of table.setup.notices ?? []) stdout.line(line, 'bold');
    this.#sitDown(table);
  }

  get prompt(): string {
    const { seat, status, setup } = this.#table;
    if (status.outcome) return 'Game over> ';
    if (seat === undefined) return 'Watching> ';
    return `${setup.sides[seat]}${status.turn === seat ? '' : ' (waiting)'}> `;
  }

  async obey(line: string): Promise<boolean> {
    const text = line.trim();
    const [word = ''] = text.toLowerCase().split(/\s/, 1);
    if (word === 'quit' || word === 'exit') return false;
    try {
      if (word === 'help') this.#showHelp();
      else if (word === 'board') this.#showBoard();
      else if (word === 'who') stdout.line(this.#company);
      else if (word === 'save') await this.#save(text.slice(word.length).trim());
      else if (word !== '') await this.#play(text);
    } catch (error) {
      complain(asFailure(error));
    }
    const { ending } = this.#table;
    if (ending) throw new GridwrightError(ending.code, ending.message);
    return true;
  }

  close(): void {
    this.#isClosed = true;
    this.#table.close();
  }

  get #company(): string {
    const { seat, setup, status } = this.#table;
    const players = status.seats.map(({ name }, player) => {
      if (status.free.includes(player)) return `${setup.sides[player]}: a free seat.`;
      const remark =
        player === seat ? ' (you)' : status.connected.includes(player) ? '' : ' (away)';
      return `${name === setup.sides[player] ? '' : `${setup.sides[player]}: `}${name}${remark}.`;
    });
    return [
      ...players,
      ...(status.spectators > 0 ? [`${count(status.spectators, 'spectator')}.`] : []),
    ].join(' ');
  }

  #named(text: string): string {
    return reword(text, this.#table.setup.sides, this.#table.status);
  }

  #sitDown(table: OnlineTable): void {
    [this.#table, this.#pliesTold] = [table, table.status.plies];
    this.#told.clear();
    if (table.seat !== undefined)
      stdout.line(`To come back to this seat: gridwright play --join '${table.ticket}'`);
    table.subscribe(() => this.#isClosed || table !== this.#table || this.#follow());
    this.#follow();
  }

  /** Tells whatever has changed, above a fresh prompt. */
  #follow(): void {
    const { status, isConnected, ending, rematchTicket, history, seat } = this.#table;
    const { plies, outcome, free, proposal, rematch, seats } = status;
    const wishers = rematch.map((player) => seats[player]?.name).join(', ');
    const board = this.#ifNew(
      'board',
      [plies, history.at(-1)?.text, outcome, free.length > 0],
      () => this.#showMoves(),
    );
    const news = [
      this.#ifNew('link', isConnected, () =>
        stdout.line(
          isConnected
            ? 'Connected.'
            : (ending?.message ?? 'The connection is lost. Trying to get it back…'),
          'dim',
        ),
      ),
      this.#ifNew('company', this.#company, () => stdout.line(this.#company, 'dim')),
      board,
      this.#ifNew('offer', proposal, () => {
        // The board comes with any offer, and a move is answer enough.
        if (board) return;
        if (proposal) showProposal(status);
        else stdout.line('The offer is declined.');
      }),
      this.#ifNew(
        'rematch',
        wishers,
        () =>
          wishers &&
          !rematchTicket &&
          stdout.line(
            `${wishers} would play again.${seat === undefined || rematch.includes(seat) ? '' : ' Type rematch to agree, or decline.'}`,
          ),
      ),
      this.#ifNew('next', rematchTicket, () => rematchTicket && this.#moveTo(rematchTicket)),
    ].filter((tell) => tell !== undefined);
    if (news.length === 0) return;
    this.interject(() => {
      for (const tell of news) tell();
      flush();
    });
  }

  #ifNew(matter: string, state: unknown, tell: () => unknown): (() => unknown) | undefined {
    const [earlier, now] = [this.#told.get(matter), JSON.stringify(state ?? null)];
    this.#told.set(matter, now);
    return earlier === now ? undefined : tell;
  }

  #showMoves(): void {
    const { history } = this.#table;
    if (history.length < this.#pliesTold)
      stdout.line(`Taken back: ${count(this.#pliesTold - history.length, 'move')}.`);
    for (const { message } of history.slice(this.#pliesTold)) stdout.line(this.#named(message));
    this.#pliesTold = history.length;
    this.#showBoard();
  }

  #showBoard(): void {
    const { view, status, invitation } = this.#table;
    const outcome = view?.outcome && {
      ...view.outcome,
      message: this.#named(view.outcome.message),
    };
    if (view) showView({ ...view, outcome });
    if (status.free.length > 0 && !status.outcome)
      stdout.line(
        `Waiting for ${count(status.free.length, 'more player')}, who may join by ${invitation}`,
      );
  }

  #showHelp(): void {
    const { notationHelp } = this.#table.setup;
    if (notationHelp) stdout.line(notationHelp);
    stdout.line(COMMANDS);
  }

  async #play(text: string): Promise<void> {
    const table = this.#table;
    const view = await table.requestBoard();
    const refusal = await this.#typist.play(text, () => view);
    const action = ACTIONS.get(text.toLowerCase());
    const verdict = refusal && action ? await table.act(action) : refusal;
    if (verdict && !verdict.ok) complain({ ...verdict, message: this.#named(verdict.message) });
  }

  async #save(file: string): Promise<void> {
    const { name, text } = await this.#table.record();
    const path = file || basename(name);
    new OwnedFile(path, () => 'There is such a file already, so it is left alone.').write(text);
    stdout.line(`Saved as ${path}.`);
  }

  async #moveTo(ticket: string): Promise<void> {
    const last = this.#table;
    try {
      const next = await joinTable(ticket, { board: true, watch: last.seat === undefined });
      if (this.#isClosed) return next.close();
      this.interject(() => stdout.line('The rematch begins.', 'bold'));
      this.#sitDown(next);
      return last.close();
    } catch (error) {
      return this.interject(() => complain(asFailure(error)));
    }
  }
}
