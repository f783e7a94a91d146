import type { JsonObject } from '../../base/json.js';
import { drawScene } from '../../board/diagram.js';
import type { Bot, Budget } from '../../bots/bot.js';
import type { Match, Ply } from '../../game/match.js';
import { narrate } from '../../game/narrate.js';
import type { Refusal } from '../../game/refusal.js';
import type { Player } from '../../game/rules.js';
import { createBot, type PlayableKit } from '../../kit/bots.js';
import { askBot } from '../ask-bot.js';
import { listMoves, showMoves } from '../commands/moves.js';
import { asFailure } from '../failure.js';
import { complain, flush, stdout } from '../terminal.js';
import { replaceFile } from '../write-file.js';
import { requireFreeForSave } from './save-file.js';

const MOVES_LISTED = 40;
const COMMANDS = 'Commands: hint, moves, undo, redo, board, save FILE, help, quit.';

export interface Seating {
  /** Plays every side but `person`. With no bot, people take turns at the keyboard. */
  readonly bot?: Bot<unknown, unknown>;
  readonly person: Player;
  readonly budget: Budget;
  /** Kept in the save, so that it resumes with the same seats. */
  readonly extra: JsonObject;
}

/** A match in the terminal: what is shown, and what each typed line does. */
export class Table {
  readonly #kit: PlayableKit;
  readonly #match: Match<unknown, unknown>;
  readonly #seating: Seating;
  #saveFile: string | undefined;

  constructor(
    kit: PlayableKit,
    match: Match<unknown, unknown>,
    seating: Seating,
    saveFile?: string,
  ) {
    this.#kit = kit;
    this.#match = match;
    this.#seating = seating;
    this.#saveFile = saveFile;
  }

  get prompt(): string {
    const { game } = this.#kit;
    const { state } = this.#match;
    return `${game.outcome(state) ? 'Game over' : game.players[game.turn(state)]}> `;
  }

  async open(): Promise<void> {
    if (this.#saveFile !== undefined) this.#writeSave(this.#saveFile);
    this.#showHelp();
    await this.#carryOn();
  }

  /** Acts on a typed line, and returns whether to go on. */
  async obey(line: string): Promise<boolean> {
    const text = line.trim();
    const [word = ''] = text.split(/\s/, 1);
    switch (word.toLowerCase()) {
      case '':
        break;
      case 'quit':
      case 'exit':
        return false;
      case 'help':
        this.#showHelp();
        break;
      case 'board':
        this.#showBoard();
        break;
      case 'moves':
        this.#showMoves();
        break;
      case 'hint':
        await this.#hint();
        break;
      case 'undo':
        await this.#undo();
        break;
      case 'redo':
        await this.#redo();
        break;
      case 'save':
        this.#save(text.slice(word.length).trim() || this.#saveFile);
        break;
      default:
        if (this.#announce(this.#match.playText(text))) await this.#carryOn();
    }
    return true;
  }

  #isBotsTurn(state = this.#match.state): boolean {
    const { game } = this.#kit;
    const { bot, person } = this.#seating;
    return bot !== undefined && !game.outcome(state) && game.turn(state) !== person;
  }

  /** Lets the bot play until a person is to move, saving at each step. */
  async #carryOn(): Promise<void> {
    const { bot } = this.#seating;
    this.#autosave();
    if (bot) await this.#playBot(bot);
    this.#showBoard();
  }

  async #playBot(bot: Bot<unknown, unknown>): Promise<void> {
    while (this.#isBotsTurn()) {
      this.#announce(this.#match.play(await this.#ask(bot)));
      this.#autosave();
    }
  }

  async #ask(bot: Bot<unknown, unknown>): Promise<unknown> {
    flush();
    return (await askBot(bot, this.#kit.game, this.#match, this.#seating.budget)).move;
  }

  /** Says what a move did or why it was refused, and returns whether it was played. */
  #announce(result: Ply<unknown, unknown> | Refusal): boolean {
    const { game } = this.#kit;
    if (!result.ok) {
      complain(result);
      return false;
    }
    stdout.line(narrate(game, result.before, result.move));
    return true;
  }

  async #hint(): Promise<void> {
    const { game } = this.#kit;
    const { state } = this.#match;
    if (game.outcome(state)) stdout.line('The game is over.');
    else stdout.line(`Hint: ${game.formatMove(state, await this.#ask(createBot(this.#kit)))}`);
  }

  async #undo(): Promise<void> {
    if (this.#match.history.every(({ before }) => this.#isBotsTurn(before))) {
      stdout.line('There is nothing to undo.');
      return;
    }
    do this.#match.undo();
    while (this.#isBotsTurn());
    await this.#carryOn();
  }

  async #redo(): Promise<void> {
    if (!this.#match.redo()) {
      stdout.line('There is nothing to redo.');
      return;
    }
    while (this.#isBotsTurn() && this.#match.canRedo) this.#match.redo();
    await this.#carryOn();
  }

  #save(file: string | undefined): void {
    if (file === undefined) stdout.line('Name a file: save FILE');
    else if (this.#trySave(file)) {
      this.#saveFile = file;
      stdout.line(`Saved, and kept up to date from now on. Resume with: --resume ${file}`);
    }
  }

  #autosave(): void {
    if (this.#saveFile !== undefined) this.#trySave(this.#saveFile);
  }

  /** A save that fails must not end the game, which would then be lost. */
  #trySave(file: string): boolean {
    try {
      this.#writeSave(file);
      return true;
    } catch (error) {
      complain(asFailure(error));
      return false;
    }
  }

  #writeSave(file: string): void {
    if (file !== this.#saveFile) requireFreeForSave(file, { replacing: true });
    replaceFile(file, this.#match.save(this.#seating.extra));
  }

  #showHelp(): void {
    stdout.line(this.#kit.notationHelp ?? 'Type a move as "moves" lists it.');
    stdout.line(COMMANDS);
  }

  #showMoves(): void {
    const moves = listMoves(this.#kit, this.#match.state, MOVES_LISTED + 1);
    showMoves(moves.slice(0, MOVES_LISTED));
    if (moves.length > MOVES_LISTED) stdout.line(`These are only the first ${MOVES_LISTED}.`);
    if (moves.length === 0) stdout.line('There is no move to list.');
  }

  #showBoard(): void {
    const { game } = this.#kit;
    const { state, history } = this.#match;
    const outcome = game.outcome(state);
    const scene = game.scene(state, this.#seating.bot ? this.#seating.person : game.turn(state));
    const last = history.at(-1);
    const marks = last && game.pathOf?.(last.before, last.move);
    stdout.write(`\n${drawScene(scene, { marks, paint: stdout.paintSquare })}`);
    if (scene.caption) stdout.line(scene.caption);
    if (scene.rack)
      stdout.line(`Rack: ${scene.rack.map(({ letter }) => letter).join(' ')}`, 'bold');
    if (outcome) stdout.line(outcome.message, 'bold');
  }
}
