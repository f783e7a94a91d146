/** The vocabulary of a session. All but `Seat` and the options is plain data, fit to store or to send. */
import type { JsonObject } from '../core/json.js';
import type { Position } from '../core/board/position.js';
import type { Scene } from '../core/board/scene.js';
import type { Budget } from '../bots/bot.js';
import type { Match } from '../core/game/match.js';
import type { MoveChoice } from '../core/game/refusal.js';
import type { Outcome, Player, Transfer } from '../core/game/rules.js';
import type { Standing } from '../core/game/standings.js';

/** Who plays a side. */
export interface Occupant {
  /** A `person` is at this screen, and a `remote` player at another. */
  readonly kind: 'person' | 'remote' | 'bot';
  /** The default is the game's name for the player. */
  readonly name?: string;
  /** What to call a bot to seat it again when a save is opened, such as `casual`. */
  readonly id?: string;
}

/** A bot's seat, with the means to move. */
export interface BotSeat<State, Move> extends Occupant {
  readonly kind: 'bot';
  readonly bot: { choose(view: State, budget?: Budget): Promise<{ readonly move: Move }> };
  readonly budget?: Omit<Budget, 'signal'>;
}

/** An occupant as a session needs it. An `external` bot is run by a host, which plays its moves. */
export type Seat<State, Move> =
  | (Occupant & { readonly kind: 'person' | 'remote' })
  | (Occupant & { readonly kind: 'bot'; readonly external: true })
  | BotSeat<State, Move>;

/** Why a player leaves a match. It is the outcome's `reason` if that ends it. */
export type LeaveReason = 'resigned' | 'out-of-time' | 'abandoned';

/** Options for a `Session`. */
export interface SessionOptions<State, Move> {
  /** One for each player. The default is people who share a screen, or the seats that were saved. */
  readonly seats?: readonly Seat<State, Move>[];
  readonly clock?: TimeControl;
  /** Fixes the deal, the dice and the bots' chance. The default cannot be guessed. */
  readonly seed?: number;
  /** The bot that plays on for a leaver, in a game with no `leave`. The default is a quick `mcts`. */
  readonly standIn?: (player: Player) => Seat<State, Move>;
  /** A match to carry on. Moves that are played on it directly are noticed. */
  readonly match?: Match<State, Move>;
  /** The time in milliseconds. Whoever gives this also calls `checkTime`: no timer is set. */
  readonly now?: () => number;
}

/** Each player's time for the whole game, and what each of their turns adds to it. */
export interface TimeControl {
  readonly initialMs: number;
  readonly incrementMs?: number;
}

/** A move as a player makes it: typed, by touching squares, or by carrying several pieces. */
export type Gesture =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'path'; readonly path: readonly Position[] }
  | { readonly type: 'transfers'; readonly transfers: readonly Transfer[] };

/** In a turn of several steps: takes back the last of them, or ends the turn. */
export type TurnAction = { readonly type: 'undo-step' } | { readonly type: 'confirm' };

/** Anything that a seat can do. `draw` and `take-back` make that offer, or agree to it. */
export type SeatAction =
  | Gesture
  | TurnAction
  | { readonly type: 'resign' }
  | { readonly type: 'draw' }
  | { readonly type: 'take-back' }
  | { readonly type: 'decline' };

/** An offer that waits for the other players. */
export interface Proposal {
  readonly type: 'draw' | 'take-back';
  readonly by: Player;
  /** Those who have said yes, with the one who made it. */
  readonly agreed: readonly Player[];
  /** In a take-back, the index of the first move that would go. All later ones go too. */
  readonly from?: number;
}

/** Why a bot's turn came to nothing. `broken-game` is no fault of the bot's. */
export interface BotFault {
  readonly player: Player;
  readonly code: 'bot-error' | 'illegal-move' | 'out-of-time' | 'engine-failed' | 'broken-game';
  readonly message: string;
}

/** A move as one seat may see it. */
export interface SeenMove {
  readonly player: Player;
  readonly text: string;
  /** A sentence that says who did what, and what was rolled. */
  readonly message: string;
  readonly squares: readonly Position[];
  /** A further step of the turn that the move before it belongs to, and so in the same row. */
  readonly continues?: boolean;
  /** As in the game's `MoveDescription`. */
  readonly number?: number;
  readonly aside?: boolean;
  /** Each roll, as the players may see it. */
  readonly rolls?: readonly string[];
  /** The game's own figures, such as a score. */
  readonly details?: JsonObject;
}

/** The clocks at one moment. */
export interface ClockReading {
  readonly remainingMs: readonly number[];
  /** The players whose clocks run. */
  readonly ticking: readonly Player[];
}

/** How a match stands. It holds no secret. */
export interface SessionStatus {
  readonly seats: readonly (Occupant & { readonly name: string })[];
  readonly plies: number;
  /** Left out once there is an outcome. Where several are due, it is one of them. */
  readonly turn?: Player;
  /** Everyone who may move now. */
  readonly due: readonly Player[];
  readonly outcome?: Outcome;
  /** Each player's result, once there is an outcome. */
  readonly standings?: readonly Standing[];
  /** Those who have left a match that went on without them, in the order that they left. */
  readonly leavers?: readonly Player[];
  readonly clocks?: ClockReading;
  /** The offer to answer first. A request for a take-back comes before an offer of a draw. */
  readonly proposal?: Proposal;
  readonly fault?: BotFault;
}

/** The ways to move that a view should offer. */
export interface MovePrompt {
  /** The squares to touch for each legal move. */
  readonly paths: readonly (readonly Position[])[];
  /** Moves with no squares, such as a pass or a roll. */
  readonly buttons: readonly MoveChoice[];
  /** What else may be done in a turn of several steps. Each is the `type` of an action. */
  readonly turnActions?: readonly TurnAction['type'][];
}

/** All that one seat, or a spectator, needs to show a match. */
export interface SeatView extends SessionStatus {
  readonly viewer?: Player;
  readonly scene: Scene;
  readonly lastMove?: SeenMove;
  /** Only while the viewer is to move. */
  readonly prompt?: MovePrompt;
}

/** What changed. It holds no secret: each listener asks for the view that it may have. */
export interface SessionEvent {
  /** At `step`, the last step of a turn waits for its player to confirm, or no longer does. */
  readonly type:
    'start' | 'move' | 'step' | 'undo' | 'proposal' | 'leave' | 'end' | 'fault' | 'seat' | 'clock';
  /** The index of the first earlier move that has gone, or that now reads differently. */
  readonly from?: number;
}
