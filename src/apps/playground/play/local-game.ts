import { GridwrightError, UnreadableFileError } from '../../../core/error.js';
import { isJsonObject, type JsonObject } from '../../../core/json.js';
import type { Budget } from '../../../bots/bot.js';
import { levelsOf } from '../../../bots/roster.js';
import type { OpenedGame } from '../../../core/game/open.js';
import { Match } from '../../../core/game/match.js';
import { isRefusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { parseSavedMatch, type SavedMatch } from '../../../core/game/saved-match.js';
import { sessionIn } from '../../../session/saved-session.js';
import { Session } from '../../../session/session.js';
import type { Seat, TimeControl } from '../../../session/types.js';
import { unhurried } from '../../../view/element/local-seat.js';
import { openNamedGame } from '../games.js';
import { badStoredState } from '../storage/stored-item.js';
import { YOU } from '../../../core/text/reword.js';
import { wordsOf } from '../table/options-form.js';
import type { ViewWorker } from '../worker/view-worker.js';

/** Who takes a seat: the name of a level of bot, or `undefined` for a person. */
export type SeatChoice = string | undefined;

interface Setup {
  readonly choices: readonly SeatChoice[];
  readonly clock?: TimeControl;
  readonly typed?: JsonObject;
  readonly saved?: SavedMatch;
}

/** Long enough to read a die before the next one falls. */
const DICE_PAUSE_MS = 900;

let gamesOpened = 0;

/** A match among the people at this screen and bots in a worker. */
export class LocalGame {
  readonly opened: OpenedGame;
  readonly session: Session<unknown, unknown>;
  readonly choices: readonly SeatChoice[];
  readonly clock: TimeControl | undefined;
  /** The day that it began, as `2026-03-31`. */
  readonly date: string;
  /** Whether the person has turned the board from the way that it faced them. */
  isTurned: boolean;
  /** The options as they were given on the form, without those that the game worked out. */
  readonly typed: JsonObject | undefined;
  readonly #worker: ViewWorker;
  readonly #id = ++gamesOpened;

  constructor(worker: ViewWorker, opened: OpenedGame, { choices, clock, typed, saved }: Setup) {
    const { date, turned, options } = saved?.extra ?? {};
    this.typed = isJsonObject(options) ? options : typed;
    this.#worker = worker;
    this.opened = opened;
    this.choices = choices;
    this.clock = clock;
    this.date = typeof date === 'string' ? date : today();
    this.isTurned = turned === true;
    const seats = choices.map((_, player) => this.#seatOf(player));
    this.session = saved
      ? Session.load(opened.game, saved, { seats })
      : new Session(opened.game, { seats, clock });
  }

  /** Opens the text of a saved match, from this page or from anywhere else. */
  static async resume(worker: ViewWorker, text: unknown): Promise<LocalGame> {
    if (typeof text !== 'string') throw badStoredState();
    const saved = parseSavedMatch(text);
    const opened = await openNamedGame(saved.game, saved.settings);
    requireSameFiles(opened, saved);
    const { seats, clock } = sessionIn(saved, opened.game.players.length);
    const choices =
      seats?.map(({ kind, id }) => (kind === 'bot' ? levelFor(opened, id) : undefined)) ??
      choicesInExtra(opened, saved.extra ?? {});
    return new LocalGame(worker, opened, { choices, clock, saved });
  }

  /** The person, if there is just one. */
  get me(): Player | undefined {
    return this.people.length === 1 ? this.people[0] : undefined;
  }

  /** Whether people who must not see each other's secrets take turns at this screen. */
  get sharesSecrets(): boolean {
    return this.people.length > 1 && this.opened.game.view !== undefined;
  }

  get people(): Player[] {
    return [...this.choices.keys()].filter((player) => this.choices[player] === undefined);
  }

  save(): string {
    return this.session.save({ date: this.date, turned: this.isTurned, options: this.typed });
  }

  /** What a bot would play now. With no name it is the game's strongest. */
  async ask(bot: string | undefined, { signal: _signal, ...budget }: Budget): Promise<unknown> {
    const { game, match } = this.session;
    const [state, saved] = [match.state, match.save()];
    const text = await this.#worker.run((jobs) => jobs.chooseMove(this.#id, saved, bot, budget));
    const move = game.parseMove(state, text);
    if (isRefusal(move)) throw new GridwrightError('bad-notation', move.message);
    return move;
  }

  #seatOf(player: Player): Seat<unknown, unknown> {
    const { choices, opened } = this;
    const id = choices[player];
    if (id === undefined) {
      return { kind: 'person', name: choices.length > 1 && player === this.me ? YOU : undefined };
    }
    const level = levelsOf(opened.definition).get(id);
    const twins = [...choices.keys()].filter((other) => choices[other] === id);
    const name = twins.length > 1 ? `${botTitle(id)} ${twins.indexOf(player) + 1}` : botTitle(id);
    const choose = async (_view: unknown, budget: Budget = {}) => ({
      move: await this.ask(level?.bot, budget),
    });
    const bot = unhurried({ choose }, opened.game.chances && DICE_PAUSE_MS);
    return { kind: 'bot', id, name, bot, budget: level?.budget };
  }
}

/** A file of the right name but another content is as good as missing, and the save is kept. */
function requireSameFiles({ definition: { options = {} }, game }: OpenedGame, saved: SavedMatch) {
  const [file] = Object.entries(options).flatMap(([name, option]) => {
    const value = saved.settings[name];
    const isFile = option.type === 'file' && typeof value === 'string';
    return isFile && !option.choices?.includes(value) ? [value] : [];
  });
  if (file === undefined) return;
  try {
    Match.load(game, { ...saved, moves: [], undone: [] });
  } catch {
    throw new UnreadableFileError(file, 'it is not the file that this game was played with');
  }
}

export function botTitle(level: string): string {
  return `${wordsOf(level)} bot`;
}

/** `wanted` if the game has such a level, or else its second weakest. */
export function levelFor(
  { definition }: Pick<OpenedGame, 'definition'>,
  wanted?: string,
): SeatChoice {
  const levels = [...levelsOf(definition).keys()];
  return levels.find((level) => level === wanted) ?? levels[1] ?? levels[0];
}

/** A save without seats may name one level of opponent, and the side that the person took. */
function choicesInExtra(opened: OpenedGame, { level, side = 0 }: JsonObject): SeatChoice[] {
  const opponent = typeof level === 'string' ? levelFor(opened, level) : undefined;
  return opened.game.players.map((_, player) => (player === side ? undefined : opponent));
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
