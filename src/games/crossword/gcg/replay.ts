/** Replays events by the live rules, with every rack hidden, and works out each figure again. */
import type { Warning } from '../../../core/error.js';
import { isRefusal, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { takeOpenTurn, upheld, withdrawn } from '../rules/challenge.js';
import type { Equipment } from '../rules/equipment.js';
import { viewOfPosition } from '../rules/secrets.js';
import { scored, tilesUsed, withPoints, type ScoredMove } from '../rules/turns.js';
import { hidden, HIDDEN } from '../tiles/tiles.js';
import { RACK_SIZE, type CrosswordPosition, type CrosswordState } from '../types.js';
import type { GcgEvent, Progress, WrittenEvent } from './types.js';
import { checkOrder, verified } from './verify.js';

/** An event in standard form, with its tiles as the rules hold them, and what came of it. */
export interface ReplayStep {
  readonly player: Player;
  readonly event: GcgEvent;
  readonly before: Progress;
  readonly after: Progress;
  readonly warning?: Warning;
}

export function progressAt(equipment: Equipment, position: CrosswordPosition): Progress {
  const state = viewOfPosition(equipment, position);
  const hasRackSizes = state.racks.every(({ length }) => length === RACK_SIZE);
  return { state, hasRackSizes, hasBegun: false, counted: [] };
}

export function replayEvent(
  equipment: Equipment,
  before: Progress,
  player: Player,
  written: WrittenEvent,
): ReplayStep | Refusal {
  const result = verified(equipment, before.state, player, written);
  const misplaced = checkOrder(before, player, written);
  if (!isRefusal(result)) {
    const { event, warning } = result;
    return misplaced ?? { player, event, warning, before, after: advanced(before, player, event) };
  }
  // A line that was left out spoils both the figures and the order, and either may be the clue.
  return misplaced ? { ...result, message: `${result.message} ${misplaced.message}` } : result;
}

/** The turn that an event records, if it is one. Tiles that are only counted are hidden. */
export function moveOf({
  action,
  score,
}: Pick<GcgEvent, 'action' | 'score'>): ScoredMove | undefined {
  if (action.kind === 'play') return scored(action, score);
  if (action.kind === 'pass') return { kind: 'pass' };
  if (action.kind !== 'exchange') return undefined;
  return {
    kind: 'exchange',
    tiles: action.tiles.replace(/\d/, (many) => HIDDEN.repeat(Number(many))),
  };
}

function advanced(before: Progress, player: Player, event: GcgEvent): Progress {
  const { state, counted } = before;
  const { lastPlay } = state;
  const { action, score } = event;
  const move = moveOf(event);
  if (move) {
    const lastToPlay = move.kind === 'play' ? player : before.lastToPlay;
    return {
      state: afterTurn(state, player, move, event.rack),
      hasRackSizes: before.hasRackSizes,
      counted,
      hasBegun: true,
      lastToPlay,
      lastRack: event.rack,
    };
  }
  if (lastPlay && action.kind === 'withdrawal') {
    return { ...before, state: withRacksHidden(withdrawn(state, lastPlay)), lastToPlay: undefined };
  }
  if (lastPlay?.player === player && action.kind === 'challenge') {
    return { ...before, state: upheld(state, lastPlay, score) };
  }
  return {
    ...before,
    state: { ...state, scores: withPoints(state.scores, player, score) },
    counted: action.kind === 'end-rack' ? [...counted, player] : counted,
  };
}

/** A recorded rack that is longer than the count is believed, since people draw wrongly. */
function afterTurn(
  state: CrosswordState,
  player: Player,
  move: ScoredMove,
  recorded: string,
): CrosswordState {
  const size = Math.max(state.racks[player]?.length ?? 0, Math.min(recorded.length, RACK_SIZE));
  const isPossible =
    move.kind !== 'exchange' || move.tiles.length <= Math.min(size, state.bag.length);
  const made: ScoredMove = isPossible ? move : { kind: 'pass' };
  const racks = state.racks.with(player, tilesUsed(state, made).padEnd(size, HIDDEN));
  const { board, scores, scorelessTurns, bag, seed } = state;
  const next = takeOpenTurn(
    { board, racks, scores, turn: player, scorelessTurns, bag, seed },
    made,
  );
  // Only an exchange puts tiles that have been named back among the hidden ones.
  return made.kind === 'exchange' ? withRacksHidden(next) : next;
}

function withRacksHidden(state: CrosswordState): CrosswordState {
  return { ...state, racks: state.racks.map(hidden), bag: hidden(state.bag) };
}
