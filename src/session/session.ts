import { requireOptions, requireText } from '../base/arguments.js';
import { Emitter } from '../base/emitter.js';
import { messageOf } from '../base/error.js';
import type { JsonObject } from '../base/json.js';
import { limits } from '../base/limits.js';
import { botSeedOf } from '../bots/bot.js';
import { requireMethods } from '../game/contract.js';
import { Match, type Ply } from '../game/match.js';
import { deriveSeed } from '../game/random.js';
import { isRefusal, refuse, refuseAsOver, type Refusal } from '../game/refusal.js';
import { viewOf, type Game, type Outcome, type Player } from '../game/rules.js';
import { formatSavedMatch, savedMatchIn, type SavedMatch } from '../game/saved-match.js';
import { freshSeed } from '../game/secure-random.js';
import type { TextInput } from '../text/lines.js';
import {
  requireAction,
  requireMatch,
  requireOutcome,
  requirePlayer,
  requireSeats,
} from './arguments.js';
import { askBot, BotError } from './ask-bot.js';
import { Clocks } from './clocks.js';
import { AGREED_DRAW, lossOnTime, resignation, TOO_LONG } from './endings.js';
import { moveMeant, promptFor } from './gestures.js';
import { afterMove, seconded } from './proposals.js';
import { sessionIn, sessionJson, type SavedSession } from './saved-session.js';
import { seenMove, withSeats } from './seen.js';
import { Thought } from './thought.js';
import type {
  BotFault,
  Gesture,
  Proposal,
  Seat,
  SeatAction,
  SeatView,
  SeenMove,
  SessionEvent,
  SessionStatus,
  TimeControl,
} from './types.js';

/** Options for a `Session`. */
export interface SessionOptions<State, Move> {
  /** One for each player. The default is people who share a screen, or the seats that were saved. */
  readonly seats?: readonly Seat<State, Move>[];
  readonly clock?: TimeControl;
  /** Fixes the deal, the dice and the bots' chance. The default cannot be guessed. */
  readonly seed?: number;
  /** A match to carry on. Moves that are played on it directly are noticed. */
  readonly match?: Match<State, Move>;
  /** The time in milliseconds. Whoever gives this also calls `checkTime`: no timer is set. */
  readonly now?: () => number;
}

const DONE = { ok: true } as const;

/**
 * Runs a match for any kind of front end: whose turn it is, what each seat may see, the bots, the
 * clocks, resigning and offers. Hand a seat its views, and keep the session itself.
 */
export class Session<State, Move> {
  readonly game: Game<State, Move>;
  /** Holds every secret, the seed among them. */
  readonly match: Match<State, Move>;
  readonly #events = new Emitter<SessionEvent>();
  readonly #botSeed: number;
  #seats: readonly Seat<State, Move>[];
  readonly #clocks: Clocks | undefined;
  #ending: Outcome | undefined;
  #proposal: Proposal | undefined;
  #fault: (BotFault & { readonly cause: unknown }) | undefined;
  #thinking: Thought | undefined;
  /** Set while the session runs. */
  #stopFollowing: (() => void) | undefined;
  #isDeaf = false;

  constructor(game: Game<State, Move>, options: SessionOptions<State, Move> = {}) {
    requireMethods(game, 'start', 'turn', 'outcome');
    requireOptions(
      options,
      "new Session(game, { seats: [{ kind: 'person' }, { kind: 'bot', bot }] })",
    );
    const {
      seats = game.players.map(() => ({ kind: 'person' })),
      clock,
      seed,
      match,
      now,
    } = options;
    this.game = game;
    this.#seats = requireSeats(game, seats);
    if (match !== undefined) requireMatch(match);
    this.match = match ?? new Match(game, { seed: seed ?? freshSeed() });
    this.#botSeed = seed === undefined ? freshSeed() : botSeedOf(seed);
    this.#clocks = clock && new Clocks(clock, game.players.length, () => this.checkTime(), now);
  }

  /** Opens a save. A bot cannot be stored, so a save that has one needs `seats`. */
  static load<State, Move>(
    game: Game<State, Move>,
    input: TextInput | SavedMatch,
    options: Omit<SessionOptions<State, Move>, 'match'> = {},
  ): Session<State, Move> {
    const saved = savedMatchIn(input);
    const match = Match.load(game, saved);
    const { seats, clock, ending, proposal } = sessionIn(saved, game.players.length);
    const session = new Session(game, {
      ...options,
      seats: options.seats ?? (seats && requireSeats(game, seats)),
      clock: options.clock ?? clock,
      match,
    });
    [session.#ending, session.#proposal] = [ending, proposal];
    return session;
  }

  get seats(): readonly Seat<State, Move>[] {
    return this.#seats;
  }

  /** How the match ended, on the board or off it. */
  get outcome(): Outcome | undefined {
    const { state, history } = this.match;
    const isTooLong = history.length >= limits.gameLength;
    return this.#ending ?? this.game.outcome(state) ?? (isTooLong ? TOO_LONG : undefined);
  }

  /** Who is to move, or `undefined` once the match is over. */
  get turn(): Player | undefined {
    return this.outcome ? undefined : this.game.turn(this.match.state);
  }

  /** Why a bot has not moved. The match waits until `retry`, `setSeat` or `undo`. */
  get fault(): (BotFault & { readonly cause: unknown }) | undefined {
    return this.#fault;
  }

  get status(): SessionStatus {
    const fault = this.#fault;
    return {
      seats: this.#seats.map(({ kind, name, id }, player) => ({
        kind,
        id,
        name: name ?? this.game.players[player] ?? '',
      })),
      plies: this.match.history.length,
      turn: this.turn,
      outcome: this.outcome,
      clocks: this.#clocks?.reading,
      proposal: this.#proposal,
      fault: fault && { player: fault.player, code: fault.code, message: fault.message },
    };
  }

  /** What `viewer` may see. With no viewer it is what a spectator may. */
  view(viewer?: Player): SeatView {
    if (viewer !== undefined) requirePlayer(this.game, viewer, 'session.view(0)');
    const { game, status } = this;
    const state = viewer === undefined ? this.match.state : viewOf(game, this.match.state, viewer);
    const scene = game.scene(state, viewer);
    const isToMove = viewer !== undefined && viewer === status.turn;
    return {
      ...status,
      viewer,
      scene: withSeats(scene, status),
      lastMove: this.moves(viewer, -1)[0],
      prompt: isToMove ? promptFor(game, state, scene) : undefined,
    };
  }

  /** The moves from index `from` on, as `viewer` may see them. */
  moves(viewer?: Player, from = 0): SeenMove[] {
    const { game, match, outcome } = this;
    return match.history.slice(from).map((ply) => seenMove(game, ply, viewer, !!outcome));
  }

  /** Calls `listener` after each change. Returns the function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void {
    return this.#events.subscribe(listener);
  }

  /** Starts the clocks and the bots, and takes actions from now on. */
  start(): this {
    this.#stopFollowing ??= this.match.subscribe((change) => this.#follow(change));
    this.#changed('start');
    return this;
  }

  /** Stops the clocks and the bots, and refuses all actions until `start`. */
  stop(): void {
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
    this.#schedule();
  }

  /** Resolves once no bot is thinking: a person is to move, a bot has failed, or it is over. */
  async settled(): Promise<void> {
    while (this.#thinking) await this.#thinking.done;
  }

  /** Plays `player`'s move from its notation. */
  playText(player: Player, text: string): Ply<State, Move> | Refusal {
    requireText(text, 'The notation of a move', "session.playText(0, '11-15')");
    return this.#play(player, { type: 'text', text });
  }

  /** Does what the person in a seat asks for, or says why not. */
  act(player: Player, action: SeatAction): { readonly ok: true } | Refusal {
    requireAction(action);
    const { type } = action;
    if (type !== 'resign' && type !== 'draw' && type !== 'take-back' && type !== 'decline') {
      const result = this.#play(player, action);
      return result.ok ? DONE : result;
    }
    const refusal = this.#refuseAction(player);
    if (refusal) return refusal;
    if (type === 'resign') this.end(resignation(this.game, player));
    else if (type === 'decline') return this.#decline();
    else return this.#propose(player, type);
    return DONE;
  }

  /** @internal `playText`, with the dice falling as they did when the move was first played. */
  replay(player: Player, text: string, rolls?: readonly string[]): Ply<State, Move> | Refusal {
    return this.#refuseMove(player) ?? this.#make(() => this.match.replay(text, rolls));
  }

  /** Whether `undo` has a move to take back. */
  canUndo(player?: Player): boolean {
    return this.#lastPlyOf(player) >= 0;
  }

  /** Without asking, takes back the last move of `player`, or of any person, and the replies. */
  undo(player?: Player): boolean {
    const kept = this.#lastPlyOf(player);
    if (kept >= 0)
      this.#rewind('undo', () => this.match.history.length > kept && this.match.undo());
    return kept >= 0;
  }

  /** Plays again what `undo` took back. */
  redo(): boolean {
    const { match } = this;
    if (!match.canRedo || this.#ending || !this.#stopFollowing) return false;
    const plies = match.history.length;
    this.#rewind(
      'move',
      () => (match.history.length === plies || this.#seatToMove?.kind === 'bot') && match.redo(),
    );
    return true;
  }

  /** Asks a bot that failed to try again. */
  retry(): void {
    if (this.#fault) this.#changed('seat');
  }

  /** Puts someone else in a seat. */
  setSeat(player: Player, seat: Seat<State, Move>): void {
    requirePlayer(this.game, player, "session.setSeat(1, { kind: 'person' })");
    this.#seats = requireSeats(this.game, this.#seats.with(player, seat));
    this.#changed('seat');
  }

  /** Ends the match for good, as an arbiter might. */
  end(outcome: Outcome): void {
    requireOutcome(outcome);
    if (this.outcome) return;
    this.#ending = outcome;
    this.#changed('end');
  }

  /** Ends the match if the player to move has no time left. */
  checkTime(): void {
    const player = this.#clocks?.flagged;
    if (player !== undefined) this.end(lossOnTime(this.game, this.match.state, player));
  }

  /** The match with its seats, clocks and ending, as text that `Match.load` reads too. */
  save(extra?: JsonObject): string {
    const saved: SavedSession = {
      seats: this.#seats,
      clock: this.#clocks?.setting,
      ending: this.#ending,
      proposal: this.#proposal,
    };
    return formatSavedMatch({ ...this.match.toSaved(extra), session: sessionJson(saved) });
  }

  get #seatToMove(): Seat<State, Move> | undefined {
    return this.#seats[this.turn ?? -1];
  }

  #play(player: Player, gesture: Gesture): Ply<State, Move> | Refusal {
    const move = this.#refuseMove(player) ?? moveMeant(this.game, this.match.state, gesture);
    return isRefusal(move) ? move : this.#make(() => this.match.play(move));
  }

  /** Follows the move here and not as a listener, so that what the game throws reaches the caller. */
  #make(play: () => Ply<State, Move> | Refusal): Ply<State, Move> | Refusal {
    const result = this.#unheard(play);
    try {
      if (result.ok) this.#follow('move');
      return result;
    } catch (error) {
      // A state that the game cannot judge could be neither shown nor left.
      this.#unheard(() => this.match.undo());
      throw error;
    }
  }

  #unheard<Result>(changeMatch: () => Result): Result {
    this.#isDeaf = true;
    try {
      return changeMatch();
    } finally {
      this.#isDeaf = false;
    }
  }

  #refuseAction(player: Player): Refusal | undefined {
    requirePlayer(this.game, player, "session.playText(0, '11-15')");
    this.checkTime();
    const { outcome } = this;
    if (outcome) return refuseAsOver(outcome);
    return this.#stopFollowing ? undefined : refuse('stopped', 'This match is not running.');
  }

  #refuseMove(player: Player): Refusal | undefined {
    const refusal = this.#refuseAction(player);
    const turn = refusal ? player : this.game.turn(this.match.state);
    if (refusal || (player === turn && this.#seats[turn]?.kind !== 'bot')) return refusal;
    return refuse('not-your-turn', `It is ${this.game.players[turn]}'s turn.`);
  }

  #propose(player: Player, type: Proposal['type']): typeof DONE | Refusal {
    const proposal = seconded(this.#proposal, type, player, this.#seats);
    if (isRefusal(proposal)) return proposal;
    if (type === 'take-back' && !this.canUndo(proposal.by)) {
      return refuse('nothing-to-undo', 'There is no move of yours to take back.');
    }
    if (proposal.agreed.length < this.#seats.length) {
      this.#proposal = proposal;
      this.#events.emit({ type: 'proposal' });
    } else if (type === 'draw') this.end(AGREED_DRAW);
    else this.undo(proposal.by);
    return DONE;
  }

  #decline(): typeof DONE | Refusal {
    if (!this.#proposal) return refuse('no-offer', 'There is no offer to turn down.');
    this.#proposal = undefined;
    this.#events.emit({ type: 'proposal' });
    return DONE;
  }

  #lastPlyOf(player: Player | undefined): number {
    if (this.#ending || !this.#stopFollowing) return -1;
    return this.match.history.findLastIndex(({ before }) => {
      const mover = this.game.turn(before);
      return player === undefined ? this.#seats[mover]?.kind !== 'bot' : mover === player;
    });
  }

  /** Steps through the history for as long as `step` does, and reports that as one change. */
  #rewind(change: 'move' | 'undo', step: () => unknown): void {
    while (this.#unheard(step));
    this.#proposal = undefined;
    this.#changed(change);
  }

  /** Every move comes through here, whoever played it on the match. */
  #follow(change: 'move' | 'undo'): void {
    if (this.#isDeaf) return;
    const last = change === 'move' ? this.match.history.at(-1) : undefined;
    const mover = last && this.game.turn(last.before);
    this.#proposal = afterMove(this.#proposal, mover);
    const turnIsOver = mover !== this.turn || this.#seats.length === 1;
    if (mover !== undefined && turnIsOver) this.#clocks?.addIncrement(mover);
    this.#changed(change);
  }

  #changed(type: SessionEvent['type']): void {
    this.#fault = undefined;
    const isOver = this.outcome !== undefined;
    if (isOver) this.#proposal = undefined;
    this.#schedule();
    this.#events.emit({ type });
    if (isOver && type === 'move') this.#events.emit({ type: 'end' });
  }

  /** Runs the clock of the player to move, and sets that player thinking if it is a bot. */
  #schedule(): void {
    this.#thinking?.drop();
    this.#thinking = undefined;
    const player = this.#stopFollowing && !this.#fault ? this.turn : undefined;
    this.#clocks?.run(player);
    const seat = this.#seats[player ?? -1];
    if (player === undefined || seat?.kind !== 'bot') return;
    this.#thinking = new Thought((signal) => this.#think(player, seat, signal));
  }

  async #think(player: Player, seat: Seat<State, Move> & { kind: 'bot' }, signal: AbortSignal) {
    const { game, match } = this;
    const seed = deriveSeed(this.#botSeed, match.history.length);
    const budget = { seed, ...seat.budget, ...this.#clocks?.budgetFor(player), signal };
    try {
      const { move } = await askBot(game, match.state, seat.bot, budget);
      this.checkTime();
      if (signal.aborted) return;
      this.#thinking = undefined;
      this.#make(() => match.play(move));
    } catch (cause) {
      if (signal.aborted) return;
      const code = cause instanceof BotError ? cause.code : 'broken-game';
      this.#fault = { player, code, message: messageOf(cause), cause };
      this.#schedule();
      this.#events.emit({ type: 'fault' });
    }
  }
}
