import type { JsonObject } from '../../../core/json.js';
import { seedForTurn, type Budget } from '../../../bots/bot.js';
import { createBot } from '../../../bots/roster.js';
import { listMoves, notationHelpOf, type OpenedGame } from '../../../core/game/open.js';
import type { Player } from '../../../core/game/rules.js';
import { askBot } from '../../../session/ask-bot.js';
import type { Session } from '../../../session/session.js';
import type { SessionEvent } from '../../../session/types.js';
import { showMoves } from '../commands/moves.js';
import { asFailure } from '../failure.js';
import { complain, flush, stdout } from '../terminal.js';
import { isSameFile, type OwnedFile } from '../write-file.js';
import { MoveTypist } from './move-typist.js';
import { claimSaveFile } from './save-file.js';
import { showProposal, showView } from './screen.js';
import type { LineTaker } from './typed-lines.js';

const MOVES_LISTED = 40;
const COMMANDS = 'Commands: hint, moves, undo, redo, board, draw, resign, save FILE, help, quit.';

type Commands = ReadonlyMap<string, (rest: string) => unknown>;

export interface LocalPlayOptions {
  /** For hints. */
  readonly budget: Budget;
  /** Kept in the save. */
  readonly extra: JsonObject;
  readonly saveFile?: OwnedFile;
}

/** A session in the terminal: what is shown, what each typed line does, and the save file. */
export class LocalPlay implements LineTaker {
  interject = (write: () => void) => write();
  readonly #opened: OpenedGame;
  readonly #session: Session<unknown, unknown>;
  readonly #options: LocalPlayOptions;
  readonly #typist = new MoveTypist((gesture) => this.#session.act(this.#person, gesture));
  #saveFile: OwnedFile | undefined;
  #saveFailed = false;
  #pliesTold = 0;
  #isShown = false;
  #isBusy = true;

  readonly #commands: Commands = new Map<string, (rest: string) => unknown>([
    ['', () => {}],
    ['help', () => this.#showHelp()],
    ['board', () => (this.#isShown = false)],
    ['moves', () => this.#showMoves()],
    ['hint', () => this.#hint()],
    ['undo', () => this.#session.undo() || stdout.line('There is nothing to undo.')],
    ['redo', () => this.#session.redo() || stdout.line('There is nothing to redo.')],
    ['save', (file) => this.#saveAs(file || this.#saveFile?.path)],
  ]);

  /** These give way to a move of the same name, as in a game where one may draw a card. */
  readonly #lesserCommands: Commands = new Map<string, () => unknown>([
    ['resign', () => this.#act(this.#person, 'resign')],
    ['draw', () => this.#act(this.#yetToAnswer ?? this.#person, 'draw')],
    ['decline', () => this.#act(this.#yetToAnswer ?? this.#person, 'decline')],
    ['retry', () => this.#session.retry()],
  ]);

  constructor(opened: OpenedGame, session: Session<unknown, unknown>, options: LocalPlayOptions) {
    this.#opened = opened;
    this.#session = session;
    this.#options = options;
    this.#saveFile = options.saveFile;
  }

  get prompt(): string {
    const { turn, game } = this.#session;
    const player = this.#yetToAnswer ?? (turn === undefined ? turn : this.#person);
    return `${player === undefined ? 'Game over' : game.players[player]}> `;
  }

  /** Whether it ends with a bot that cannot move, or with moves that could not be saved. */
  get hasFailed(): boolean {
    return this.#saveFailed || this.#session.fault !== undefined;
  }

  async open(): Promise<void> {
    const session = this.#session;
    this.#saveFile?.write(session.save(this.#options.extra));
    for (const line of this.#opened.definition.howToPlay ?? []) stdout.line(line, 'dim');
    this.#showHelp();
    this.#pliesTold = session.match.history.length;
    session.subscribe((event) => this.interject(() => this.#follow(event)));
    session.start();
    await this.#waitForPerson();
  }

  async obey(line: string): Promise<boolean> {
    const text = line.trim();
    const [word = ''] = text.toLowerCase().split(/\s/, 1);
    if (word === 'quit' || word === 'exit') return false;
    this.#isBusy = true;
    try {
      await (this.#commands.get(word) ?? (() => this.#play(text)))(text.slice(word.length).trim());
    } catch (error) {
      // The match is still whole, and must not be lost with the program.
      complain(asFailure(error));
    }
    await this.#waitForPerson();
    return true;
  }

  /** Stops the clocks, and saves what they have left. */
  close(): void {
    const hasClocks = this.#session.status.clocks !== undefined;
    this.#session.stop();
    if (hasClocks && this.#saveFile && !this.#saveFailed) this.#trySave(() => this.#saveFile);
  }

  /** The person at the keyboard: the one to move, or else the first who is not a bot. */
  get #person(): Player {
    const { turn, seats } = this.#session;
    const people = [...seats.keys()].filter((player) => seats[player]?.kind !== 'bot');
    return people.find((player) => player === turn) ?? people[0] ?? 0;
  }

  get #yetToAnswer(): Player | undefined {
    const { proposal, seats } = this.#session.status;
    return proposal && [...seats.keys()].find((player) => !proposal.agreed.includes(player));
  }

  async #play(text: string): Promise<void> {
    const refusal = await this.#typist.play(text, () => this.#session.view(this.#person));
    const command = this.#lesserCommands.get(text.toLowerCase());
    if (refusal && command) command('');
    else if (refusal) complain(refusal);
  }

  #act(player: Player, type: 'resign' | 'draw' | 'decline'): void {
    const result = this.#session.act(player, { type });
    if (!result.ok) complain(result);
  }

  #follow({ type }: SessionEvent): void {
    const session = this.#session;
    for (const { message } of session.moves(undefined, this.#pliesTold)) stdout.line(message);
    this.#pliesTold = session.match.history.length;
    if (type === 'proposal') showProposal(session.status);
    else if (session.fault) {
      complain(session.fault);
      stdout.line('The match is kept. Type retry to ask the bot again, or undo, or save FILE.');
    } else this.#isShown = false;
    if (type !== 'start' && this.#saveFile) this.#trySave(() => this.#saveFile);
    if (!this.#isBusy) this.#showBoard();
    flush();
  }

  async #waitForPerson(): Promise<void> {
    await this.#session.settled();
    this.#isBusy = false;
    this.#showBoard();
  }

  #showBoard(): void {
    if (!this.#isShown) showView(this.#session.view(this.#person));
    this.#isShown = true;
  }

  async #hint(): Promise<void> {
    const { game, match, turn } = this.#session;
    if (turn !== this.#person)
      return stdout.line(turn === undefined ? 'The game is over.' : 'It is not your turn.');
    flush();
    const budget = { ...this.#options.budget, seed: seedForTurn(match) };
    const { move } = await askBot(game, match.state, createBot(this.#opened), budget);
    return stdout.line(`Hint: ${game.formatMove(match.state, move)}`);
  }

  #saveAs(path: string | undefined): void {
    const current = this.#saveFile;
    if (path === undefined) stdout.line('Name a file: save FILE');
    else if (
      this.#trySave(() =>
        current && isSameFile(path, current.path) ? current : claimSaveFile(path),
      )
    ) {
      stdout.line(`Saved, and kept up to date from now on. Resume with: --resume ${path}`);
    }
  }

  /** A save that fails must not end the game, which would then be lost. */
  #trySave(claim: () => OwnedFile | undefined): boolean {
    const current = this.#saveFile;
    let file: OwnedFile | undefined;
    try {
      file = claim();
      file?.write(this.#session.save(this.#options.extra));
      [this.#saveFile, this.#saveFailed] = [file, false];
      return true;
    } catch (error) {
      complain(asFailure(error));
      this.#saveFailed ||= !current || file === current;
      stdout.line(
        this.#saveFailed
          ? 'The match is not saved. Type save and the name of a new file to keep it.'
          : `The match is still kept in ${current?.path}.`,
      );
      return false;
    }
  }

  #showHelp(): void {
    stdout.line(notationHelpOf(this.#opened) ?? 'Type a move as "moves" lists it.');
    stdout.line(COMMANDS);
  }

  #showMoves(): void {
    const { match, turn } = this.#session;
    const moves =
      turn === this.#person ? listMoves(this.#opened, match.state, MOVES_LISTED + 1) : [];
    showMoves(moves.slice(0, MOVES_LISTED));
    if (moves.length > MOVES_LISTED) stdout.line(`These are only the first ${MOVES_LISTED}.`);
    if (moves.length === 0) stdout.line('There is no move to list.');
  }
}
