import { draftingHand, ghostsBetween } from '../../../core/board/scene-parts.js';
import { GridwrightError, UnreadableFileError } from '../../../core/error.js';
import { isJsonObject, type JsonObject } from '../../../core/json.js';
import type { Budget } from '../../../bots/bot.js';
import { levelsOf } from '../../../bots/roster.js';
import type { OpenedGame } from '../../../core/game/open.js';
import { isRefusal } from '../../../core/game/refusal.js';
import { actingAs, type Player } from '../../../core/game/rules.js';
import { parseSavedMatch, type SavedMatch } from '../../../core/game/saved-match.js';
import { sessionIn } from '../../../session/saved-session.js';
import { Session } from '../../../session/session.js';
import type { Seat, TimeControl } from '../../../session/types.js';
import type { BoardMark } from '../../../view/element/index.js';
import { unhurried } from '../../../view/element/local-seat.js';
import { openNamedGame } from '../games.js';
import { codeOf, describeError } from '../shell/problem.js';
import { engineMove, lentEngine } from '../site.js';
import { badStoredState } from '../storage/stored-item.js';
import { wordsOf } from '../table/options-form.js';
import type { ViewWorker } from '../worker/view-worker.js';

/** Who takes a seat: a level of bot, `ENGINE`, or `undefined` for a person. */
export type SeatChoice = string | undefined;

/** The choice of the engine that the server lends. */
export const ENGINE = 'lent-engine';

interface Setup {
  readonly choices: readonly SeatChoice[];
  readonly clock?: TimeControl;
  readonly typed?: JsonObject;
  /** The name of the engine that the server lends for this game. */
  readonly engine?: string;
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
  readonly engine: string | undefined;
  /** The options as they were given on the form, without those that the game worked out. */
  readonly typed: JsonObject | undefined;
  /** The day that it began, as `2026-03-31`. */
  readonly date: string;
  /** Whether the person has turned the board from the way that it faced them. */
  isTurned: boolean;
  /** Told when the built-in bot answers for an engine that failed. */
  onEngineFailed: ((message: string) => void) | undefined;
  readonly #worker: ViewWorker;
  readonly #id = ++gamesOpened;

  constructor(worker: ViewWorker, opened: OpenedGame, setup: Setup) {
    const { choices, clock, typed, engine, saved } = setup;
    const { date, turned, options } = saved?.extra ?? {};
    this.#worker = worker;
    this.opened = opened;
    this.choices = choices;
    this.clock = clock;
    this.engine = engine;
    this.typed = isJsonObject(options) ? options : typed;
    // Swedish is the shortest way to the local date with the year first.
    this.date = typeof date === 'string' ? date : new Date().toLocaleDateString('sv');
    this.isTurned = turned === true;
    const seats = choices.map((id, player): Seat<unknown, unknown> =>
      id === undefined ? { kind: 'person' } : this.#botSeat(player, id, this.#nameOf(player, id)),
    );
    const standIn = (player: Player) => this.#botSeat(player, levelFor(opened));
    this.session = saved
      ? Session.load(opened.game, saved, { seats, standIn })
      : new Session(opened.game, { seats, standIn, clock });
  }

  /** Opens the text of a saved match, from this page or from anywhere else. */
  static async resume(worker: ViewWorker, text: unknown): Promise<LocalGame> {
    if (typeof text !== 'string') throw badStoredState();
    const saved = parseSavedMatch(text);
    const opened = await openNamedGame(saved.game, saved.settings);
    const engine = await lentEngine(saved.game);
    const { seats, clock } = sessionIn(saved, opened.game.players.length);
    const choices =
      seats?.map(({ kind, id }) => (kind === 'bot' ? levelFor(opened, id, engine) : undefined)) ??
      choicesInExtra(opened, saved.extra ?? {});
    try {
      return new LocalGame(worker, opened, { choices, clock, engine, saved });
    } catch (error) {
      // A file of the right name but another content is as good as missing, and the save is kept.
      const file = ownFileOf(opened, saved);
      if (file === undefined) throw error;
      throw new UnreadableFileError(file, 'it is not the file that this game was played with');
    }
  }

  get people(): Player[] {
    return [...this.choices.keys()].filter((player) => this.choices[player] === undefined);
  }

  /** The person, if there is just one. */
  get me(): Player | undefined {
    return this.people.length === 1 ? this.people[0] : undefined;
  }

  /** Whether people who must not see each other's secrets take turns at this screen. */
  get sharesSecrets(): boolean {
    return this.people.length > 1 && this.opened.game.view !== undefined;
  }

  save(): string {
    return this.session.save({ date: this.date, turned: this.isTurned, options: this.typed });
  }

  /** What a level or the engine would play now for `player`. The default is the strongest bot. */
  async ask(player: Player, choice: SeatChoice, budget: Budget) {
    const { game, match } = this.session;
    const [state, saved] = [actingAs(game, match.state, player), match.save()];
    const { signal: _signal, ...bounds } = budget;
    const fromEngine = choice === ENGINE ? await this.#askEngine(saved, budget) : undefined;
    const level = choice === ENGINE ? undefined : choice;
    const text =
      fromEngine ??
      (await this.#worker.run((jobs) => jobs.chooseMove(this.#id, saved, player, level, bounds)));
    const move = game.parseMove(state, text);
    if (isRefusal(move)) throw new GridwrightError('bad-notation', move.message);
    return { state, move, engine: fromEngine && this.engine };
  }

  #askEngine(saved: string, budget: Budget): Promise<string | undefined> {
    return engineMove(this.opened.game.name, saved, budget).catch((error: unknown) => {
      if (codeOf(error) !== 'engine-failed') throw error;
      this.onEngineFailed?.(`${describeError(error)} The built-in bot answers in its place.`);
      return undefined;
    });
  }

  #nameOf(player: Player, id: string): string {
    const title = id === ENGINE ? (this.engine ?? '') : botTitle(id);
    const twins = [...this.choices.keys()].filter((other) => this.choices[other] === id);
    return twins.length > 1 ? `${title} ${twins.indexOf(player) + 1}` : title;
  }

  #botSeat(player: Player, id: SeatChoice, name?: string): Seat<unknown, unknown> {
    const choose = (_view: unknown, budget: Budget = {}) => this.ask(player, id, budget);
    const bot = unhurried({ choose }, this.opened.game.chances && DICE_PAUSE_MS);
    return { kind: 'bot', id, name, bot };
  }
}

const HINT_MS = 700;

/** A good move for `player`, in words and as a mark for the board. */
export async function findHint(
  local: LocalGame,
  player: Player,
): Promise<{ text: string; mark: BoardMark }> {
  const { game } = local.session;
  const adviser = local.engine === undefined ? undefined : ENGINE;
  const { state, move, engine } = await local.ask(player, adviser, { timeMs: HINT_MS });
  const squares = game.pathOf?.(state, move) ?? [];
  const scene = game.scene(state, player);
  const name =
    (squares.length === 0 && game.labelOf?.(state, move)) || game.formatMove(state, move);
  // What a move does may be a secret, such as whether a shot hits. What a draft lays is the player's own.
  const mayTell = !game.view || draftingHand(scene) !== undefined;
  const effect = (mayTell && game.describeMove?.(state, move).message) || '';
  const addsNothing = !effect || squares.length === 0 || effect.endsWith(` ${name}.`);
  const hint = engine ? `Hint from ${engine}: ${name}.` : `Hint: ${name}.`;
  const text = addsNothing ? hint : `${hint} ${effect}`;
  if (squares.length > 1 && !draftingHand(scene)) return { text, mark: { squares } };
  const ghosts = mayTell ? ghostsBetween(scene, game.scene(game.apply(state, move), player)) : [];
  return {
    text,
    mark: { squares: ghosts.length > 0 ? ghosts : squares, shape: 'outline', ghosts },
  };
}

export function botTitle(level: string): string {
  return `${wordsOf(level)} bot`;
}

/** `wanted` if it is to be had. With no engine lent that is the top level, and else a casual one. */
export function levelFor({ definition }: OpenedGame, wanted?: string, engine?: string): SeatChoice {
  const levels = [...levelsOf(definition).keys()];
  if (wanted === ENGINE) return engine === undefined ? levels.at(-1) : ENGINE;
  return [wanted, 'casual', levels[1], levels[0]].find((level) => level && levels.includes(level));
}

/** A file of the person's own that the game reads, such as a word list. */
function ownFileOf({ definition: { options = {} } }: OpenedGame, { settings }: SavedMatch) {
  return Object.entries(options).flatMap(([name, option]) => {
    const value = settings[name];
    const isFile = option.type === 'file' && typeof value === 'string';
    return isFile && !option.choices?.includes(value) ? [value] : [];
  })[0];
}

/** A save without seats may name one level of opponent, and the side that the person took. */
function choicesInExtra(opened: OpenedGame, { level, side = 0 }: JsonObject): SeatChoice[] {
  const opponent = typeof level === 'string' ? levelFor(opened, level) : undefined;
  return opened.game.players.map((_, player) => (player === side ? undefined : opponent));
}
