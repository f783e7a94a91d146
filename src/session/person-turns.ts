/** A person's turn: what they see and may touch, and the steps that they may still change. */
import { notesOf, type Match } from '../core/game/match.js';
import { isRefusal, refuse, type Refusal } from '../core/game/refusal.js';
import { actingAs, dueIn, viewOf, type Game, type Player } from '../core/game/rules.js';
import { listOf } from '../core/text/wording.js';
import { moveMeant, promptFor } from './gestures.js';
import type { Seating } from './seating.js';
import { reveals } from './take-backs.js';
import { endsTurn } from './turns.js';
import type { Gesture, MovePrompt, SeatView } from './types.js';

const TO_CONFIRM: MovePrompt = { paths: [], buttons: [], turnActions: ['undo-step', 'confirm'] };

/** What a person's turn needs of its session. */
interface Referee<State, Move> {
  readonly game: Game<State, Move>;
  readonly match: Match<State, Move>;
  readonly seating: Seating<State, Move>;
  play(player: Player, move: Move): Refusal | undefined;
  /** Runs `withdraw`, which takes `player`'s step at `index` out of the match. */
  takeBack(player: Player, index: number, withdraw: () => void): void;
  /** A step has been held, or let go. */
  onStep(): void;
}

/** The turns of a session's people, who may change their steps for as long as that reveals nothing. */
export class PersonTurns<State, Move> {
  /** The last step of a turn, which is not played until its player confirms the turn. */
  readonly held = new Map<Player, Move>();
  readonly #referee: Referee<State, Move>;

  constructor(referee: Referee<State, Move>) {
    this.#referee = referee;
  }

  boardFor(viewer: Player | undefined, due: readonly Player[]): Pick<SeatView, 'scene' | 'prompt'> {
    const { game, match } = this.#referee;
    let { state } = match;
    const isDue = viewer !== undefined && due.includes(viewer);
    const held = isDue ? this.held.get(viewer) : undefined;
    if (isDue) state = actingAs(game, state, viewer);
    if (held !== undefined) state = game.apply(state, held);
    if (viewer !== undefined) state = viewOf(game, state, viewer);
    const scene = game.scene(state, viewer);
    let prompt = held === undefined ? undefined : TO_CONFIRM;
    if (isDue && !prompt) {
      prompt = promptFor(game, state, scene);
      if (this.#openStepOf(viewer) >= 0) prompt = { ...prompt, turnActions: ['undo-step'] };
    }
    return { scene, prompt };
  }

  refuseOutOfTurn(player: Player): Refusal | undefined {
    const { game, match, seating } = this.#referee;
    const due = dueIn(game, match.state);
    if (due.includes(player) && seating.seats[player]?.kind !== 'bot') return undefined;
    const names = listOf(due.map((other) => `${game.players[other]}'s`));
    return refuse('not-your-turn', `It is ${names} turn.`);
  }

  refuseNewMove(player: Player): Refusal | undefined {
    const refusal = this.refuseOutOfTurn(player);
    if (refusal || !this.held.has(player)) return refusal;
    return refuse('unconfirmed', 'The turn is complete. Confirm it, or take back a step.');
  }

  play(player: Player, gesture: Gesture): Refusal | undefined {
    const { game, match } = this.#referee;
    const state = actingAs(game, match.state, player);
    const move = moveMeant(game, state, gesture);
    if (isRefusal(move)) return move;
    if (gesture.type === 'text' || !awaitsConfirming(game, state, move)) {
      return this.#referee.play(player, move);
    }
    this.held.set(player, move);
    this.#referee.onStep();
    return undefined;
  }

  confirm(player: Player): Refusal | undefined {
    const move = this.held.get(player);
    if (move === undefined) return refuse('nothing-to-confirm', 'Finish the turn first.');
    return this.#referee.play(player, move);
  }

  undoStep(player: Player): Refusal | undefined {
    if (this.held.delete(player)) {
      this.#referee.onStep();
      return undefined;
    }
    const index = this.#openStepOf(player);
    if (index < 0) return refuse('nothing-to-undo', 'There is no step of this turn to take back.');
    this.#referee.takeBack(player, index, () => this.#withdraw(index));
    return undefined;
  }

  /** The index of the step that `player`, who is due, may take back without asking, or -1. */
  #openStepOf(player: Player): number {
    const { game, match, seating } = this.#referee;
    // Where one may bluff, a challenge tells whether a word is good, and no state shows that.
    if (game.allowsBluffs) return -1;
    for (let index = match.history.length - 1; index >= seating.finalPlies; index--) {
      const ply = match.history[index];
      if (!ply || ply.rolls || !dueIn(game, ply.before).includes(player)) return -1;
      const isOwn = game.turn(ply.before) === player;
      if ((isOwn && endsTurn(game, ply)) || reveals(game, ply)) return -1;
      if (isOwn) return this.#laterStayLegal(index) ? index : -1;
      // With no secrets, another who was due has moved in answer to the step.
      if (!game.view) return -1;
    }
    return -1;
  }

  /** Others who were due may have moved since the step, and their moves stand. */
  #withdraw(index: number): void {
    const { game, match } = this.#referee;
    const later = match.history.slice(index + 1);
    match.takeBack(index);
    for (const ply of later) {
      match.replay(ply.text, { ...notesOf(ply), player: game.turn(ply.before) });
    }
  }

  #laterStayLegal(index: number): boolean {
    const { game, match } = this.#referee;
    const [step, ...later] = match.history.slice(index);
    if (!step) return false;
    let state = step.before;
    return later.every(({ before, text }) => {
      const acting = actingAs(game, state, game.turn(before));
      const move = game.parseMove(acting, text);
      if (isRefusal(move) || game.check(acting, move)) return false;
      state = game.apply(acting, move);
      return true;
    });
  }
}

/** Whether a step is legal, ends the turn but not the game, and gives nothing away. */
function awaitsConfirming<State, Move>(game: Game<State, Move>, state: State, step: Move): boolean {
  if (!game.steps || game.check(state, step)) return false;
  const after = game.apply(state, step);
  const ply = { before: state, move: step, after };
  const hasNextPlayer = game.players.length > 1 && !game.outcome(after);
  const passesTurn = game.chances?.(after) ?? (hasNextPlayer && endsTurn(game, ply));
  return Boolean(passesTurn) && !reveals(game, ply);
}
