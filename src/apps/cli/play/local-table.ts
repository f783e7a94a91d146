import { readFileSync } from 'node:fs';
import { seedForTurn, type Budget } from '../../../bots/bot.js';
import { createBot } from '../../../bots/roster.js';
import { namingFile } from '../../../core/error.js';
import { listMoves, notationHelpOf, type OpenedGame } from '../../../core/game/open.js';
import { refuse } from '../../../core/game/refusal.js';
import { actingAs, type Player } from '../../../core/game/rules.js';
import { parseSavedMatch, type SavedMatch } from '../../../core/game/saved-match.js';
import { count } from '../../../core/text/wording.js';
import { reading } from '../../../node/files.js';
import { isSameFile, OwnedFile, signalsReleased } from '../../../node/write-file.js';
import { askBot } from '../../../session/ask-bot.js';
import type { Session } from '../../../session/session.js';
import type { SeatAction, SeenMove, SessionEvent } from '../../../session/types.js';
import { showMoves } from '../commands/moves.js';
import { asFailure } from '../failure.js';
import { complain, flush, stdout } from '../terminal.js';
import type { TerminalTable, Verdict } from './play-loop.js';

const MOVES_LISTED = 40;
const DONE = { ok: true } as const;

interface LocalOptions {
  /** For hints. */
  readonly budget: Budget;

  readonly saveFile?: OwnedFile;
}

/** A session in this process, with its hints and its save file. */
export class LocalTable implements TerminalTable {
  readonly sides: readonly string[];
  readonly notationHelp: string;
  readonly hasSecrets: boolean;
  history: readonly SeenMove[];
  readonly #opened: OpenedGame;
  readonly #session: Session<unknown, unknown>;
  readonly #options: LocalOptions;
  /** Whose secrets the list of moves may tell: those of a person who plays alone. */
  readonly #reader: Player | undefined;
  #saveFile: OwnedFile | undefined;
  #saveFailed = false;

  readonly commands: TerminalTable['commands'] = {
    hint: (_rest, player) => this.#hint(player),
    moves: (_rest, player) => this.#showMoves(player),
    'save FILE': (file) => this.#saveAs(file || this.#saveFile?.path),
  };

  readonly actions: TerminalTable['actions'] = {
    undo: () => this.#undo(),
    redo: () =>
      this.#session.redo() ? DONE : refuse('nothing-to-redo', 'There is nothing to redo.'),
    retry: () => {
      this.#session.retry();
      return DONE;
    },
  };

  constructor(opened: OpenedGame, session: Session<unknown, unknown>, options: LocalOptions) {
    this.#opened = opened;
    this.#session = session;
    this.#options = options;
    this.#saveFile = options.saveFile;
    this.sides = opened.game.players;
    this.notationHelp = notationHelpOf(opened) ?? 'Type a move as "moves" lists it.';
    this.hasSecrets = opened.game.view !== undefined;
    this.#reader = this.people.length === 1 ? this.people[0] : undefined;
    this.history = session.moves(this.#reader);
    this.#saveFile?.write(session.save());
    session.subscribe((event) => this.#follow(event));
  }

  get people(): Player[] {
    return this.#session.people;
  }

  get status() {
    return this.#session.status;
  }

  get news(): TerminalTable['news'] {
    const advice = 'The match is kept. Type retry to ask the bot again, or undo, or save FILE.';
    // As news it is printed after the screen is wiped for the next player, and not before.
    const unsaved = `The match is not saved after ${count(this.history.length, 'move')}. Type save and the name of a new file to keep it.`;
    return { fault: this.#session.fault && advice, unsaved: this.#saveFailed && unsaved };
  }

  /** Whether it ends with a bot that cannot move, or with moves that could not be saved. */
  get hasFailed(): boolean {
    return this.#saveFailed || this.#session.fault !== undefined;
  }

  view(viewer: Player | undefined) {
    return this.#session.view(viewer);
  }

  act(player: Player, action: SeatAction): Verdict {
    return this.#session.act(player, action);
  }

  subscribe(listener: () => void): () => void {
    return this.#session.subscribe(listener);
  }

  async ready(): Promise<void> {
    await this.#session.settled();
    // Pasted lines would otherwise follow one another with no pause in which Ctrl-C is heard.
    await signalsReleased();
  }

  /** Stops the clocks, and saves what they have left. */
  close(): void {
    const hasClocks = this.#session.status.clocks !== undefined;
    this.#session.stop();
    if (hasClocks && this.#saveFile && !this.#saveFailed) this.#trySave();
  }

  #follow({ type, from = this.history.length }: SessionEvent): void {
    const session = this.#session;
    this.history = [...this.history.slice(0, from), ...session.moves(this.#reader, from)];
    if (type === 'fault' && session.fault) complain(session.fault);
    if (type !== 'start' && this.#saveFile) this.#trySave();
  }

  #undo(): Verdict {
    const refusal = this.#session.refuseUndo();
    if (!refusal) this.#session.undo();
    return refusal ?? DONE;
  }

  /** The state that `player` has to move in, or else it says why there is none. */
  #stateToMove(player: Player): { readonly state: unknown } | undefined {
    const { game, match, due, outcome } = this.#session;
    if (due.includes(player)) return { state: actingAs(game, match.state, player) };
    stdout.line(outcome ? 'The game is over.' : 'It is not your turn.');
    return undefined;
  }

  async #hint(player: Player): Promise<void> {
    const { game, match } = this.#session;
    const turn = this.#stateToMove(player);
    if (!turn) return;
    flush();
    const budget = { ...this.#options.budget, seed: seedForTurn(match) };
    const { move } = await askBot(game, turn.state, createBot(this.#opened), budget);
    stdout.line(`Hint: ${game.formatMove(turn.state, move)}`);
  }

  #showMoves(player: Player): void {
    const turn = this.#stateToMove(player);
    if (!turn) return;
    const moves = listMoves(this.#opened, turn.state, MOVES_LISTED + 1);
    showMoves(moves.slice(0, MOVES_LISTED));
    if (moves.length > MOVES_LISTED) stdout.line(`These are only the first ${MOVES_LISTED}.`);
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
  #trySave(claim = () => this.#saveFile): boolean {
    const current = this.#saveFile;
    let file: OwnedFile | undefined;
    try {
      file = claim();
      file?.write(this.#session.save());
      [this.#saveFile, this.#saveFailed] = [file, false];
      return true;
    } catch (error) {
      complain(asFailure(error));
      this.#saveFailed ||= !current || file === current;
      if (!this.#saveFailed) stdout.line(`The match is still kept in ${current?.path}.`);
      return false;
    }
  }
}

/** A saved match, and the bytes that it was read from. */
export interface ResumedFile {
  readonly path: string;
  readonly saved: SavedMatch;
  readonly content: Buffer;
}

export function readSave(path: string): ResumedFile {
  const content = reading(path, () => readFileSync(path));
  return { path, saved: namingFile(path, () => parseSavedMatch(content)), content };
}

/** A file to keep a match in. It must be new, or hold just what was `resumed` from it. */
export function claimSaveFile(path: string, resumed?: Buffer): OwnedFile {
  return new OwnedFile(path, (content) => {
    if (resumed?.equals(content)) return undefined;
    return isSave(content)
      ? 'This holds a saved match. Go on with it with --resume, or choose another name.'
      : 'This is not a saved match, so it is left alone. Choose another name.';
  });
}

function isSave(content: Buffer): boolean {
  try {
    parseSavedMatch(content);
    return true;
  } catch {
    return false;
  }
}
