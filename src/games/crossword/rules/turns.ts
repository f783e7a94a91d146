/** How a turn changes the state, and how the game ends. */
import { deriveSeed, Random } from '../../../game/random.js';
import type { Outcome, Player } from '../../../game/rules.js';
import type { CrosswordMove, CrosswordPosition, CrosswordState, ScoredPlay } from '../types.js';
import { spelling, withTiles } from './board.js';
import type { Equipment } from './equipment.js';
import { newTiles } from './placement.js';
import { scorePlay } from './scoring.js';
import { RACK_SIZE, SCORELESS_LIMIT } from './standard.js';
import { asRackTiles, sortTiles, withoutTiles } from './tiles.js';

/** A move whose score, if it has one, is already known. */
export type ScoredMove = ScoredPlay | Exclude<CrosswordMove, { kind: 'play' }>;

export function playerName(player: Player): string {
  return `Player ${player + 1}`;
}

export function rackToMove({ racks, turn }: CrosswordPosition): string {
  return racks[turn] ?? '';
}

export function withScore(
  equipment: Equipment,
  { board }: CrosswordPosition,
  move: CrosswordMove,
): ScoredMove {
  return move.kind === 'play' ? { ...move, score: scorePlay(equipment, board, move).total } : move;
}

export function scoreOf(move: ScoredMove): number {
  return move.kind === 'play' ? move.score : 0;
}

/** The tiles that stay on the rack. */
export function keptAfter(position: CrosswordPosition, move: CrosswordMove): string {
  const rack = rackToMove(position);
  if (move.kind === 'pass') return rack;
  if (move.kind === 'exchange') return withoutTiles(rack, move.tiles);
  return withoutTiles(rack, asRackTiles(spelling(newTiles(position.board, move))));
}

export function applyMove(
  equipment: Equipment,
  state: CrosswordState,
  move: ScoredMove,
): CrosswordState {
  let { board, bag, seed } = state;
  const kept = keptAfter(state, move);
  const wanted = move.kind === 'exchange' ? move.tiles.length : RACK_SIZE - kept.length;
  const drawn = move.kind === 'pass' ? '' : bag.slice(0, wanted);
  bag = bag.slice(drawn.length);
  if (move.kind === 'play') board = withTiles(board, newTiles(board, move));
  if (move.kind === 'exchange') {
    bag = new Random(seed).shuffled(bag + sortTiles(move.tiles)).join('');
    seed = deriveSeed(seed, 0);
  }

  const score = scoreOf(move);
  const next: CrosswordState = {
    board,
    racks: state.racks.with(state.turn, sortTiles(kept + drawn)),
    scores: state.scores.with(state.turn, (state.scores[state.turn] ?? 0) + score),
    turn: (state.turn + 1) % state.racks.length,
    scorelessTurns: score === 0 ? state.scorelessTurns + 1 : 0,
    bag,
    seed,
  };
  if (!isOver(next)) return next;
  const adjustments = rackAdjustments(equipment, next.racks);
  return {
    ...next,
    scores: next.scores.map((total, player) => total + (adjustments[player] ?? 0)),
  };
}

/** At the end each player loses the points on their rack, and one who went out gains them all. */
export function rackAdjustments(equipment: Equipment, racks: readonly string[]): number[] {
  return racks.map((rack) =>
    rack === '' ? equipment.pointsOf(racks.join('')) : 0 - equipment.pointsOf(rack),
  );
}

export function isOver({ racks, scorelessTurns }: CrosswordPosition): boolean {
  return racks.includes('') || scorelessTurns >= SCORELESS_LIMIT;
}

export function outcomeOf(state: CrosswordPosition): Outcome | undefined {
  if (!isOver(state)) return undefined;
  const { racks, scores } = state;
  const wentOut = racks.indexOf('');
  const { reason, cause } =
    wentOut >= 0
      ? { reason: 'went-out', cause: `${playerName(wentOut)} went out` }
      : { reason: 'scoreless-turns', cause: `${SCORELESS_LIMIT} turns in a row scored nothing` };
  const winner = scores.indexOf(Math.max(...scores));
  const figures = scores.toSorted((first, second) => second - first).join(' to ');
  return scores.lastIndexOf(Math.max(...scores)) === winner
    ? { winner, reason, message: `${cause}. ${playerName(winner)} wins, ${figures}.`, scores }
    : { reason, message: `${cause}. It is a draw, ${figures}.`, scores };
}

/** How far a player is ahead of the best of the others. */
export function leadOf(scores: readonly number[], player: Player): number {
  return (scores[player] ?? 0) - Math.max(...scores.toSpliced(player, 1));
}
