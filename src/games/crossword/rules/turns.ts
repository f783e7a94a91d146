/** How a turn changes the state, in live play and in the replay of a record. */
import type { Player } from '../../../core/game/rules.js';
import { asRackTiles, sortTiles, withoutTiles } from '../tiles/tiles.js';
import {
  RACK_SIZE,
  type CrosswordMove,
  type CrosswordPosition,
  type CrosswordState,
  type Play,
  type ScoredPlay,
} from '../types.js';
import { withTilesReturned } from './bag.js';
import { spelling, withTiles } from './board.js';
import type { Equipment } from './equipment.js';
import { newTiles } from './placement.js';
import { scorePlay } from './scoring.js';

/** A move whose score, if it has one, is already known. */
export type ScoredMove = ScoredPlay | Exclude<CrosswordMove, { kind: 'play' }>;

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

export const PASS: ScoredMove = { kind: 'pass' };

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
  return move.kind === 'play' ? scored(move, scorePlay(equipment, board, move).total) : move;
}

/** Each member is named, since a spread that adds one is many times slower. */
export function scored({ kind, row, col, direction, word }: Play, score: number): ScoredPlay {
  return { kind, row, col, direction, word, score };
}

export function scoreOf(move: ScoredMove): number {
  return move.kind === 'play' ? move.score : 0;
}

/** The tiles that a move takes from the rack. */
export function tilesUsed(
  { board }: Pick<CrosswordPosition, 'board'>,
  move: CrosswordMove,
): string {
  if (move.kind === 'play') return asRackTiles(spelling(newTiles(board, move)));
  return move.kind === 'exchange' ? move.tiles : '';
}

/** The tiles that stay on the rack. */
export function keptAfter(position: CrosswordPosition, move: CrosswordMove): string {
  return withoutTiles(rackToMove(position), tilesUsed(position, move));
}

/** Makes a move and draws tiles. It does not count the racks if that ends the game. */
export function takeTurn(state: CrosswordState, move: ScoredMove): CrosswordState {
  const { board, bag, turn, key, left } = state;
  const laid = move.kind === 'play' ? newTiles(board, move) : undefined;
  const used = laid ? asRackTiles(spelling(laid)) : tilesUsed(state, move);
  const kept = withoutTiles(rackToMove(state), used);
  const wanted = move.kind === 'exchange' ? move.tiles.length : RACK_SIZE - kept.length;
  const drawn = move.kind === 'pass' ? '' : bag.slice(0, wanted);
  const score = scoreOf(move);
  const next: Writable<CrosswordState> = {
    board: laid ? withTiles(board, laid) : board,
    racks: state.racks.with(turn, sortTiles(kept + drawn)),
    scores: withPoints(state.scores, turn, score),
    turn: playerAfter(state, turn),
    scorelessTurns: score === 0 ? state.scorelessTurns + 1 : 0,
    bag: bag.slice(drawn.length),
    seed: state.seed,
  };
  if (key) next.key = key;
  if (left) next.left = left;
  return move.kind === 'exchange' ? withTilesReturned(next, move.tiles) : next;
}

export function withoutPlayer(state: CrosswordState, player: Player): CrosswordState {
  const next = { ...state, left: [...(state.left ?? []), player] };
  return state.turn === player ? { ...next, turn: playerAfter(next, player) } : next;
}

function playerAfter({ racks, left }: CrosswordState, player: Player): Player {
  let next = (player + 1) % racks.length;
  while (next !== player && left?.includes(next)) next = (next + 1) % racks.length;
  return next;
}

export function withPoints(scores: readonly number[], player: Player, points: number): number[] {
  return scores.with(player, (scores[player] ?? 0) + points);
}

/** How far a player is ahead of the best of the others who are still playing. */
export function leadIn(
  { scores, left }: Pick<CrosswordState, 'scores' | 'left'>,
  player: Player,
): number {
  let best = -Infinity;
  for (let other = 0; other < scores.length; other++) {
    if (other !== player && !left?.includes(other)) best = Math.max(best, scores[other] ?? 0);
  }
  return (scores[player] ?? 0) - best;
}
