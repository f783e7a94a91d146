import { count, type MoveDescription } from '../../index.js';
import { afterPass, applyCounting, changesOf, groupsOf, revivedByPassing } from './counting.js';
import { EMPTY } from './goban.js';
import { formatMove, pointName } from './notation.js';
import { brokenRule } from './referee.js';
import { afterPlay, earlierOccurrences, nameOf, type GoMove, type GoState } from './state.js';

const NO_RESULT = {
  reason: 'repetition',
  message: 'No result: the same board came up three times.',
};
const LABELS = { pass: 'Pass', accept: 'Accept the count', 'play on': 'Play on' };

export function legalMoves(state: GoState): GoMove[] {
  const { board, counting, outcome } = state;
  if (outcome) return [];
  if (counting?.marksLeft === 0) return wordMoves(state);
  const points = board.points.filter((point) =>
    counting ? board.get(point) !== EMPTY : !brokenRule(state, point),
  );
  const confirmable = counting?.proposed.filter((point) => counting.dead.includes(point)) ?? [];
  return [
    ...points.map((point) => board.positionOf(point)),
    ...confirmable.map((point) => ({ ...board.positionOf(point), confirms: true })),
    ...wordMoves(state),
  ];
}

/** The legal moves that have no point. */
export function wordMoves({ counting, outcome }: GoState): GoMove[] {
  if (outcome) return [];
  return counting ? ['accept', 'play on'] : ['pass'];
}

export function apply(state: GoState, move: GoMove): GoState {
  const { board, counting, formerCount } = state;
  if (counting) return applyCounting(state, counting, move);
  if (typeof move === 'string') {
    const next = afterPlay(state);
    return afterPass(formerCount && next.passes % 2 === 0 ? { ...next, formerCount } : next);
  }
  const next = afterPlay(state, board.pointAt(move));
  // Simple ko allows longer cycles, such as a triple ko.
  return earlierOccurrences(next) < 2 ? next : { ...next, outcome: NO_RESULT };
}

export function labelOf(state: GoState, move: GoMove): string {
  if (typeof move !== 'string') return formatMove(state, move);
  const revived = move === 'pass' ? revivedByPassing(state).length : 0;
  return revived > 0 ? `Pass, leaving ${count(revived, 'stone')} alive` : LABELS[move];
}

export function describeMove(state: GoState, move: GoMove): MoveDescription {
  const message = `${nameOf(state.turn)} ${inWords(state, move)}.`;
  return state.counting ? { message, aside: true } : { message };
}

function inWords({ board, turn, counting }: GoState, move: GoMove): string {
  if (move === 'pass') return 'passes';
  if (move === 'play on') return 'chooses to play on';
  const { dead = [], accepted = [] } = counting ?? {};
  if (move === 'accept') {
    const changes = changesOf(board, accepted.at(-1) ?? dead, dead);
    if (changes) return `disagrees, and counts ${changes}`;
    return `accepts the count, with ${dead.length > 0 ? count(dead.length, 'dead stone') : 'no dead stones'}`;
  }
  const [point, name] = [board.pointAt(move), pointName(board, move)];
  if (counting) {
    const isRevived = dead.includes(point) && !move.confirms;
    return `marks ${groupsOf(board, board.group(point))} as ${isRevived ? 'alive' : 'dead'}`;
  }
  const removed = board.clone().place(point, turn);
  if (removed.length === 0) return `plays ${name}`;
  const verb = removed.includes(point) ? 'gives up' : 'captures';
  return `plays ${name} and ${verb} ${count(removed.length, 'stone')}`;
}
