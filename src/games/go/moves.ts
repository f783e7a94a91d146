import { count, type MoveDescription } from '../../index.js';
import { EMPTY } from './goban.js';
import { pointName } from './notation.js';
import { brokenRule } from './referee.js';
import { scoredOutcome } from './score.js';
import { afterPlay, colorOf, nameOf, occurrences } from './state.js';
import type { Counting, GoMove, GoState } from './state.js';

const NO_RESULT = {
  reason: 'repetition',
  message: 'No result: the same board came up three times.',
};

export function legalMoves(state: GoState): GoMove[] {
  const { board, counting, outcome } = state;
  if (outcome) return [];
  const points = board.points.filter((point) =>
    counting ? counting.marksLeft > 0 && board.get(point) !== EMPTY : !brokenRule(state, point),
  );
  return [...points.map((point) => board.positionOf(point)), ...wordMoves(state)];
}

/** The legal moves that have no point. */
export function wordMoves({ counting, outcome }: GoState): GoMove[] {
  if (outcome) return [];
  return counting ? ['accept', 'play on'] : ['pass'];
}

export function apply(state: GoState, move: GoMove): GoState {
  if (state.counting) return applyCounting(state, state.counting, move);
  if (typeof move !== 'string') {
    const next = afterPlay(state, state.board.pointAt(move));
    // Simple ko allows longer cycles, such as a triple ko.
    return occurrences(next, next.board, next.turn) < 3 ? next : { ...next, outcome: NO_RESULT };
  }
  const next = afterPlay(state);
  // Four passes: the players chose to play on, and then neither played.
  if (next.passes === (state.terms.scoredAsItStands ? 2 : 4)) return finished(next);
  if (next.passes !== 2) return next;
  return { ...next, counting: { dead: [], marksLeft: state.board.points.length } };
}

/** One player marks and accepts. The other may amend that once, and then it stands or play goes on. */
function applyCounting(state: GoState, counting: Counting, move: GoMove): GoState {
  const { board, turn, last } = state;
  const { dead, offered, marksLeft } = counting;
  if (move === 'play on')
    return { ...state, turn: 1 - (last?.player ?? 1), counting: undefined, disputed: true };
  if (typeof move === 'string') {
    if (offered?.join() === dead.join()) return finished(state);
    const reply = { dead, offered: dead, marksLeft: offered ? 0 : board.points.length };
    return { ...state, turn: 1 - turn, counting: reply };
  }
  const group = board.group(board.pointAt(move));
  const toggled = board.points.filter((point) => dead.includes(point) !== group.includes(point));
  return { ...state, counting: { dead: toggled, offered, marksLeft: marksLeft - 1 } };
}

function finished(state: GoState): GoState {
  return { ...state, outcome: scoredOutcome(state) };
}

export function describeMove(state: GoState, move: GoMove): MoveDescription {
  return { message: `${nameOf(state.turn)} ${inWords(state, move)}.` };
}

function inWords({ board, turn, counting }: GoState, move: GoMove): string {
  if (move === 'pass') return 'passes';
  if (move === 'play on') return 'chooses to play on';
  if (move === 'accept')
    return `accepts the count, with ${count(counting?.dead.length ?? 0, 'dead stone')}`;
  const [point, name] = [board.pointAt(move), pointName(board.size, move)];
  if (counting) {
    const group = count(board.group(point).length, `${colorOf(board.get(point))} stone`);
    return `marks ${group} at ${name} as ${counting.dead.includes(point) ? 'alive' : 'dead'}`;
  }
  const removed = board.clone().place(point, turn);
  if (removed.length === 0) return `plays ${name}`;
  const verb = removed.includes(point) ? 'gives up' : 'captures';
  return `plays ${name} and ${verb} ${count(removed.length, 'stone')}`;
}
