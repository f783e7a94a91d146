import { requireOptions, requireText } from '../core/arguments.js';
import { Emitter } from '../core/emitter.js';
import type { JsonObject } from '../core/json.js';
import { limits } from '../core/limits.js';
import { requireMethods } from '../core/game/contract.js';
import { Match, type Ply } from '../core/game/match.js';
import { isRefusal, refuse, refuseAsOver, type Refusal } from '../core/game/refusal.js';
import { dueIn, type Game, type Outcome, type Player } from '../core/game/rules.js';
import { standings } from '../core/game/standings.js';
import { formatSavedMatch, savedMatchIn, type SavedMatch } from '../core/game/saved-match.js';
import { freshSeed } from '../core/game/secure-random.js';
import type { TextInput } from '../core/text/lines.js';
import {
  requireAction,
  requireMatch,
  requireOutcome,
  requirePlayer,
  requireSeats,
} from './arguments.js';
import { BotTurns } from './bot-turns.js';
import { Clocks } from './clocks.js';
import { lossOnTime, resignation, TOO_LONG } from './endings.js';
import { moveMeant } from './gestures.js';
import { Offers } from './offers.js';
import { sessionIn, sessionJson } from './saved-session.js';
import { seatView } from './seat-view.js';
import { seenMove } from './seen.js';
import type {
  BotFault,
  Gesture,
  Seat,
  SeatAction,
  SeatView,
  SeenMove,
  SessionEvent,
  SessionOptions,
  SessionStatus,
} from './types.js';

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
  #seats: readonly Seat<State, Move>[];
  readonly #clocks: Clocks | undefined;
  #ending: Outcome | undefined;
  readonly #offers = new Offers(this, () => this.#events.emit({ type: 'proposal' }));
  readonly #bots: BotTurns<State, Move>;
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
    this.#clocks = clock && new Clocks(clock, game.players.length, () => this.checkTime(), now);
    this.#bots = new BotTurns(seed, {
      game,
      match: this.match,
      clockOf: (player) => this.#clocks?.budgetFor(player),
      checkTime: () => this.checkTime(),
      play: (move) => this.#make(() => this.match.play(move)),
      onFault: () => {
        this.#schedule();
        this.#events.emit({ type: 'fault' });
      },
    });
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
    [session.#ending, session.#offers.pending] = [ending, proposal];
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
    return this.#bots.fault;
  }

  get status(): SessionStatus {
    const { fault, outcome } = this;
    return {
      seats: this.#seats.map(({ kind, name, id }, player) => ({
        kind,
        id,
        name: name ?? this.game.players[player] ?? '',
      })),
      plies: this.match.history.length,
      turn: this.turn,
      due: outcome ? [] : dueIn(this.game, this.match.state),
      outcome,
      standings: outcome && standings(this.game, outcome),
      clocks: this.#clocks?.reading,
      proposal: this.#offers.pending,
      fault: fault && { player: fault.player, code: fault.code, message: fault.message },
    };
  }

  /** What `viewer` may see. With no viewer it is what a spectator may. */
  view(viewer?: Player): SeatView {
    if (viewer !== undefined) requirePlayer(this.game, viewer, 'session.view(0)');
    return seatView(this.game, this.match, this.status, viewer);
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
    await this.#bots.settled();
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
    else if (type === 'decline') return this.#offers.decline() ?? DONE;
    else return this.#offers.second(player, type) ?? DONE;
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
    if (this.#bots.fault) this.#changed('seat');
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
    const session = sessionJson({
      seats: this.#seats,
      clock: this.#clocks?.setting,
      ending: this.#ending,
      proposal: this.#offers.pending,
    });
    return formatSavedMatch({ ...this.match.toSaved(extra), session });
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
    this.#offers.lapse();
    this.#changed(change);
  }

  /** Every move comes through here, whoever played it on the match. */
  #follow(change: 'move' | 'undo'): void {
    if (this.#isDeaf) return;
    const last = change === 'move' ? this.match.history.at(-1) : undefined;
    const mover = last && this.game.turn(last.before);
    this.#offers.lapse(mover);
    const turnIsOver = mover !== this.turn || this.#seats.length === 1;
    if (mover !== undefined && turnIsOver) this.#clocks?.addIncrement(mover);
    this.#changed(change);
  }

  #changed(type: SessionEvent['type']): void {
    this.#bots.fault = undefined;
    const isOver = this.outcome !== undefined;
    if (isOver) this.#offers.lapse();
    this.#schedule();
    this.#events.emit({ type });
    if (isOver && type === 'move') this.#events.emit({ type: 'end' });
  }

  /** Runs the clock of the player to move, and sets that player thinking if it is a bot. */
  #schedule(): void {
    this.#bots.drop();
    const player = this.#stopFollowing && !this.#bots.fault ? this.turn : undefined;
    this.#clocks?.run(player);
    const seat = this.#seats[player ?? -1];
    if (player !== undefined && seat?.kind === 'bot') this.#bots.begin(player, seat);
  }
}
