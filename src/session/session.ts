import { requireOptions, requireText } from '../core/arguments.js';
import { Emitter } from '../core/emitter.js';
import { refuse, refuseAsOver, type Refusal } from '../core/game/refusal.js';
import { dueIn, type Game, type Outcome, type Player } from '../core/game/rules.js';
import type { JsonObject } from '../core/json.js';
import { limits } from '../core/limits.js';
import { requireMethods } from '../core/game/contract.js';
import { Match, type Ply } from '../core/game/match.js';
import {
  formatSavedMatch,
  savedMatchIn,
  type Luck,
  type PlyNotes,
  type SavedMatch,
} from '../core/game/saved-match.js';
import { standings } from '../core/game/standings.js';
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
import { endingWithout, TOO_LONG, withLeavers } from './endings.js';
import { Offers } from './offers.js';
import { PersonTurns } from './person-turns.js';
import { sessionIn, sessionJson } from './saved-session.js';
import { Seating } from './seating.js';
import { MoveList, withSeats } from './seen.js';
import { refuseTakeBack } from './take-backs.js';
import { endsTurn, lastTurnOf } from './turns.js';
import type {
  BotFault,
  LeaveReason,
  Proposal,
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
 * clocks, leaving and offers. Hand a seat its views, and keep the session itself.
 */
export class Session<State, Move> {
  readonly game: Game<State, Move>;
  /** Holds every secret, the seed among them. */
  readonly match: Match<State, Move>;
  readonly #events = new Emitter<SessionEvent>();
  readonly #seating: Seating<State, Move>;
  readonly #clocks: Clocks | undefined;
  readonly #offers = new Offers(this, () => this.#events.emit({ type: 'proposal' }));
  readonly #bots: BotTurns<State, Move>;
  readonly #moves: MoveList<State, Move>;
  readonly #personTurns: PersonTurns<State, Move>;
  #ending: Outcome | undefined;
  #judged: { readonly state: State; readonly outcome: Outcome | undefined } | undefined;
  /** Set while the session runs. */
  #unsubscribe: (() => void) | undefined;
  #isChangingMatch = false;

  constructor(game: Game<State, Move>, options: SessionOptions<State, Move> = {}) {
    requireMethods(game, 'start', 'turn', 'outcome');
    requireOptions(
      options,
      "new Session(game, { seats: [{ kind: 'person' }, { kind: 'bot', bot }] })",
    );
    const { clock, seed, match, now, standIn } = options;
    const { seats = game.players.map(() => ({ kind: 'person' })) } = options;
    this.game = game;
    this.#seating = new Seating(game, seats, standIn);
    if (match !== undefined) requireMatch(match);
    this.match = match ?? new Match(game, { seed, secure: seed === undefined });
    for (const { player } of this.match.departures) this.#seating.vacate(player);
    this.#moves = new MoveList(game, this.match);
    this.#personTurns = new PersonTurns({
      game,
      match: this.match,
      seating: this.#seating,
      play: (player, move) => this.#playMove(player, move),
      takeBack: (player, index, withdraw) => {
        this.#quietly(withdraw);
        this.#offers.lapse(player);
        this.#changed('undo', index);
      },
      onStep: () => this.#events.emit({ type: 'step' }),
    });
    this.#clocks = clock && new Clocks(clock, game.players.length, () => this.checkTime(), now);
    this.#bots = new BotTurns(seed, {
      game,
      match: this.match,
      clockOf: (player) =>
        this.leavers.includes(player) ? undefined : this.#clocks?.budgetFor(player),
      checkTime: () => this.checkTime(),
      play: (player, move) => this.#playMove(player, move),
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
    const { seats, clock, ending, proposals, leavers, finalPlies } = sessionIn(
      saved,
      game.players.length,
    );
    const session = new Session(game, {
      ...options,
      seats: options.seats ?? (seats && requireSeats(game, seats)),
      clock: options.clock ?? clock,
      match,
    });
    session.#ending = ending;
    session.#offers.pending = proposals ?? [];
    session.#seating.finalPlies = finalPlies ?? 0;
    for (const player of leavers ?? []) {
      if (!session.leavers.includes(player)) session.#seating.vacate(player);
    }
    return session;
  }

  get seats(): readonly Seat<State, Move>[] {
    return this.#seating.seats;
  }

  /** Those who have left a match that went on without them, in the order that they left. */
  get leavers(): readonly Player[] {
    return this.#seating.leavers;
  }

  /** @internal Those who have a say: neither bots nor leavers. */
  get people(): Player[] {
    return this.#seating.people;
  }

  /** How the match ended, on the board or off it. */
  get outcome(): Outcome | undefined {
    const { state, history } = this.match;
    // It is asked for several times in each move, and some games take long over it.
    if (!this.#judged || this.#judged.state !== state) {
      this.#judged = { state, outcome: this.game.outcome(state) };
    }
    const isTooLong = history.length >= limits.gameLength;
    const outcome = this.#ending ?? this.#judged.outcome ?? (isTooLong ? TOO_LONG : undefined);
    return outcome && withLeavers(this.game, outcome, this.leavers);
  }

  /** Who is to move, or `undefined` once the match is over. Of several who are due, it is one. */
  get turn(): Player | undefined {
    return this.outcome ? undefined : this.game.turn(this.match.state);
  }

  /** Everyone who may move now. */
  get due(): readonly Player[] {
    return this.outcome ? [] : dueIn(this.game, this.match.state);
  }

  /** Why a bot has not moved. The match waits until `retry`, `setSeat` or `undo`. */
  get fault(): (BotFault & { readonly cause: unknown }) | undefined {
    return this.#bots.fault;
  }

  /** @internal */
  get clocks(): SessionStatus['clocks'] {
    return this.#clocks?.reading;
  }

  get status(): SessionStatus {
    const { game, match, fault, outcome, leavers } = this;
    return {
      seats: this.seats.map(({ kind, name, id }, player) => ({
        kind,
        id,
        name: name ?? game.players[player] ?? '',
      })),
      plies: match.history.length,
      turn: outcome ? undefined : game.turn(match.state),
      due: outcome ? [] : dueIn(game, match.state),
      outcome,
      standings: outcome && standings(game, outcome),
      leavers: leavers.length > 0 ? leavers : undefined,
      clocks: this.clocks,
      proposal: this.#offers.pending[0],
      fault: fault && { player: fault.player, code: fault.code, message: fault.message },
    };
  }

  /** What `viewer` may see. With no viewer it is what a spectator may. */
  view(viewer?: Player): SeatView {
    if (viewer !== undefined) requirePlayer(this.game, viewer, 'session.view(0)');
    const { status } = this;
    const { scene, prompt } = this.boardFor(viewer, status.due);
    return {
      viewer,
      scene: withSeats(scene, status),
      lastMove: this.#moves.seen(viewer, -1, !!status.outcome)[0],
      prompt,
      ...status,
    };
  }

  /** @internal The part of a view that is not in the status or the moves. A host sends it for each move. */
  boardFor(viewer: Player | undefined, due = this.due): Pick<SeatView, 'scene' | 'prompt'> {
    return this.#personTurns.boardFor(viewer, due);
  }

  /** The moves from index `from` on, as `viewer` may see them. */
  moves(viewer?: Player, from = 0): SeenMove[] {
    return this.#moves.seen(viewer, from, !!this.outcome);
  }

  /** Calls `listener` after each change. Returns the function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void {
    return this.#events.subscribe(listener);
  }

  /** Starts the clocks and the bots, and takes actions from now on. */
  start(): this {
    this.#unsubscribe ??= this.match.subscribe((change) => this.#follow(change));
    this.#changed('start');
    return this;
  }

  /** Stops the clocks and the bots, and refuses all actions until `start`. */
  stop(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#schedule();
  }

  /** Holds the clocks of these players, or of all, until `resumeClocks`. Play goes on meanwhile. */
  pauseClocks(players: readonly Player[] = [...this.seats.keys()]): void {
    this.#clocks?.setPaused(players, true);
    this.#events.emit({ type: 'clock' });
  }

  resumeClocks(players: readonly Player[] = [...this.seats.keys()]): void {
    this.#clocks?.setPaused(players, false);
    this.#events.emit({ type: 'clock' });
  }

  /** Resolves once no bot is thinking: a person is to move, a bot has failed, or it is over. */
  async settled(): Promise<void> {
    await this.#bots.settled();
  }

  /** Plays `player`'s move from its notation. */
  playText(player: Player, text: string): Ply<State, Move> | Refusal {
    requireText(text, 'The notation of a move', "session.playText(0, '11-15')");
    const refusal = this.#refuseAction(player) ?? this.#personTurns.refuseNewMove(player);
    return refusal ?? this.#make(() => this.match.playText(text, player));
  }

  /** Does what the person in a seat asks for, or says why not. */
  act(player: Player, action: SeatAction): { readonly ok: true } | Refusal {
    requireAction(action);
    return this.#refuseAction(player) ?? this.#perform(player, action) ?? DONE;
  }

  /**
   * @internal Moves for any seat that is due, a bot's too. With `stored`, it repeats a move of the
   * past, and chance falls as it did then.
   */
  replay(player: Player, text: string, stored?: PlyNotes): Ply<State, Move> | Refusal {
    const { match } = this;
    const play = () =>
      stored ? match.replay(text, { ...stored, player }) : match.playText(text, player);
    return this.#refuseWhileIdle() ?? this.#make(play);
  }

  /** @internal Repeats a stored take-back or offer, whatever today's rules would say to it. */
  restore({ plies, proposals }: { plies?: number; proposals?: readonly Proposal[] }): void {
    if (plies !== undefined) this.#rewind('undo', () => this.match.takeBack(plies));
    if (proposals) this.#offers.pending = proposals;
  }

  /** @internal The index at which `undo` would cut the moves, or -1. */
  lastTurnOf(player?: Player): number {
    const players = player === undefined ? this.#seating.people : [player];
    return lastTurnOf(this.game, this.match.history, players);
  }

  /** Whether `undo` has a turn that it may take back. */
  canUndo(player?: Player): boolean {
    return !this.refuseUndo(player);
  }

  /** Why `undo` would do nothing, if it would. */
  refuseUndo(player?: Player): Refusal | undefined {
    if (this.#ending) return refuseAsOver(this.#ending);
    if (!this.#unsubscribe) return notRunning();
    const from = this.lastTurnOf(player);
    if (from < 0 || from >= this.#seating.finalPlies)
      return refuseTakeBack(this.game, this.match, from, this.#seating.people);
    return refuse('nothing-to-undo', 'A player has left since that move, so it stands.');
  }

  /** Without asking, takes back the last turn of `player`, or of any person, and the replies. */
  undo(player?: Player): boolean {
    if (!this.canUndo(player)) return false;
    this.#rewind('undo', () => this.match.takeBack(this.lastTurnOf(player)));
    return true;
  }

  /** Plays again what `undo` took back. */
  redo(): boolean {
    const { game, match } = this;
    if (!match.canRedo || this.#ending || !this.#unsubscribe) return false;
    this.#rewind('move', () => {
      for (let ply = match.redo(); ply; ply = match.redo()) {
        const isBotNext = this.due.some((player) => this.seats[player]?.kind === 'bot');
        if (!isBotNext && endsTurn(game, ply)) break;
      }
    });
    return true;
  }

  /** Asks a bot that failed to try again. */
  retry(): void {
    if (this.#bots.fault) this.#changed('seat');
  }

  /** Puts someone else in a seat, at any time. */
  setSeat(player: Player, seat: Seat<State, Move>): void {
    requirePlayer(this.game, player, "session.setSeat(1, { kind: 'person' })");
    this.#seating.set(player, seat);
    this.#personTurns.held.delete(player);
    this.#changed('seat');
  }

  /**
   * Takes `player` out of the match, to be placed last. It goes on while there are two sides.
   * `stored` is for a host that replays its log.
   */
  leave(player: Player, reason: LeaveReason = 'abandoned', stored?: Luck): void {
    const { game, match, leavers } = this;
    requirePlayer(game, player, "session.leave(1, 'resigned')");
    if (this.outcome || leavers.includes(player)) return;
    const ending = endingWithout(game, match.state, leavers, player, reason);
    if (ending) {
      this.end(ending);
      return;
    }
    if (game.leave) match.leave(player, stored);
    this.#seating.vacate(player);
    this.#seating.finalPlies = match.history.length;
    this.#personTurns.held.delete(player);
    this.#offers.lapse();
    this.#changed('leave');
  }

  /** Ends the match for good, as an arbiter might. */
  end(outcome: Outcome): void {
    requireOutcome(outcome);
    if (this.outcome) return;
    this.#ending = outcome;
    this.#changed('end');
  }

  /** Takes out any player who is due and has no time left. */
  checkTime(): void {
    const flagged = this.#clocks?.flagged ?? [];
    if (flagged.length > 1 && flagged.length + this.leavers.length === this.seats.length) {
      this.end({ reason: 'out-of-time', winners: [], message: 'Everyone ran out of time.' });
    }
    for (const player of flagged) this.leave(player, 'out-of-time');
    if (flagged.length > 0) this.checkTime();
  }

  /** The match with its seats, clocks and ending, as text that `Match.load` reads too. */
  save(extra?: JsonObject): string {
    const session = sessionJson({
      seats: this.#seating.owners,
      clock: this.#clocks?.setting,
      ending: this.#ending,
      proposals: this.#offers.pending,
      leavers: this.leavers,
      finalPlies: this.#seating.finalPlies,
    });
    return formatSavedMatch({ ...this.match.toSaved(extra), session });
  }

  #perform(player: Player, action: SeatAction): Refusal | undefined {
    const turns = this.#personTurns;
    switch (action.type) {
      case 'resign':
        this.leave(player, 'resigned');
        return undefined;
      case 'draw':
      case 'take-back':
        return this.#offers.offerOrAgree(player, action.type);
      case 'decline':
        return this.#offers.decline(player);
      case 'undo-step':
        return turns.refuseOutOfTurn(player) ?? turns.undoStep(player);
      case 'confirm':
        return turns.refuseOutOfTurn(player) ?? turns.confirm(player);
      default:
        return turns.refuseNewMove(player) ?? turns.play(player, action);
    }
  }

  #playMove(player: Player, move: Move): Refusal | undefined {
    const result = this.#make(() => this.match.play(move, player));
    return result.ok ? undefined : result;
  }

  #refuseWhileIdle(): Refusal | undefined {
    this.checkTime();
    const { outcome } = this;
    if (outcome) return refuseAsOver(outcome);
    return this.#unsubscribe ? undefined : notRunning();
  }

  #refuseAction(player: Player): Refusal | undefined {
    requirePlayer(this.game, player, "session.playText(0, '11-15')");
    const refusal = this.#refuseWhileIdle();
    if (refusal || !this.leavers.includes(player)) return refusal;
    return refuse('has-left', 'You have left this game, and the others play on.');
  }

  /** Follows the move here and not as a listener, so that what the game throws reaches the caller. */
  #make(play: () => Ply<State, Move> | Refusal): Ply<State, Move> | Refusal {
    const result = this.#quietly(play);
    try {
      if (result.ok) this.#follow('move');
      return result;
    } catch (error) {
      // A state that the game cannot judge could be neither shown nor left.
      this.#quietly(() => this.match.undo());
      throw error;
    }
  }

  /** Changes the match without `#follow` hearing of it. */
  #quietly<Result>(changeMatch: () => Result): Result {
    this.#isChangingMatch = true;
    try {
      return changeMatch();
    } finally {
      this.#isChangingMatch = false;
    }
  }

  /** Moves through the history, and reports that as one change. */
  #rewind(change: 'move' | 'undo', changeMatch: () => void): void {
    this.#quietly(changeMatch);
    this.#offers.lapse();
    this.#personTurns.held.clear();
    this.#changed(change);
  }

  /** Every move comes through here, whoever played it on the match. */
  #follow(change: 'move' | 'undo'): void {
    if (this.#isChangingMatch) return;
    const last = change === 'move' ? this.match.history.at(-1) : undefined;
    const mover = last && this.game.turn(last.before);
    this.#offers.lapse(mover);
    // Even another's move may have made a held step illegal.
    this.#personTurns.held.clear();
    if (last && mover !== undefined && this.#clocks && endsTurn(this.game, last)) {
      this.#clocks.addIncrement(mover);
    }
    this.#changed(change, undefined, mover);
  }

  /** `kept` is how many moves have stood throughout the change, and `mover` who has just moved. */
  #changed(type: SessionEvent['type'], kept = this.match.history.length, mover?: Player): void {
    this.#bots.fault = undefined;
    const { people } = this.#seating;
    this.match.onlyPerson = people.length === 1 ? people[0] : undefined;
    const isOver = this.outcome !== undefined;
    if (isOver) this.#offers.lapse();
    const from = this.#moves.firstChanged(kept, isOver);
    this.#schedule(mover);
    this.#events.emit(from === undefined ? { type } : { type, from });
    if (isOver && (type === 'move' || type === 'leave')) this.#events.emit({ type: 'end' });
  }

  /** Sets a bot that is due thinking, and runs the clocks. */
  #schedule(mover?: Player): void {
    const bots = this.#bots;
    const due = this.#unsubscribe && !bots.fault ? this.due : [];
    // A bot is not charged while it waits for another to finish.
    const waiting = bots.follow(this.seats, due, mover);
    const timed = due.filter(
      (player) => !waiting.includes(player) && !this.leavers.includes(player),
    );
    this.#clocks?.run(timed);
  }
}

function notRunning(): Refusal {
  return refuse('stopped', 'This match is not running.');
}
