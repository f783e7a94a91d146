import {
  count,
  isInside,
  quote,
  refuse,
  refuseAsOver,
  type Position,
  type Refusal,
} from '../../index.js';
import { EMPTY } from './goban.js';
import { COLUMNS, pointName, WORDS } from './notation.js';
import {
  afterPlay,
  colorOf,
  earlierOccurrences,
  nameOf,
  type Counting,
  type GoMove,
  type GoState,
} from './state.js';

export function check(state: GoState, move: GoMove): Refusal | undefined {
  const { board } = state;
  if (state.outcome) return refuseAsOver(state.outcome);
  if (typeof move === 'string' && !WORDS.includes(move)) {
    const forms = `{ row, col }, or one of ${WORDS.map(quote).join(', ')}`;
    return refuse('bad-arguments', `A move is ${forms}. Give text such as "D4" to playText().`);
  }
  if (typeof move !== 'string' && !isInside(board, move)) {
    const extent = `columns are A to ${COLUMNS.charAt(board.cols - 1)} and rows are 1 to ${board.rows}`;
    return refuse('off-board', `That point is off the board: ${extent}.`);
  }
  if (state.counting) return checkCounting(state, state.counting, move);
  if (typeof move !== 'string' && !move.confirms) return checkStone(state, move);
  if (move === 'pass') return undefined;
  return refuse('not-counting', 'The game is still being played. It is counted after two passes.');
}

/** The rule that a stone on `point` would break, found without the cost of explaining it. */
export function brokenRule(state: GoState, point: number) {
  return state.board.get(point) === EMPTY
    ? ruleBrokenTo(afterPlay(state, point), state)
    : 'occupied';
}

/** The same for a stone that has been played on an empty point, so that a replay plays it once. */
export function ruleBrokenTo(after: GoState, before: GoState) {
  const { terms, board, last } = after;
  const isSuicide = board.get(last.point ?? 0) === EMPTY;
  if (isSuicide && (!terms.suicide || board.key === before.board.key)) return 'suicide';
  const taken = (after.prisoners[last.player] ?? 0) - (before.prisoners[last.player] ?? 0);
  if (taken === 1 && board.key === before.last.previous?.key) return 'ko';
  return terms.ko !== 'simple' && earlierOccurrences(after) > 0 ? 'superko' : undefined;
}

/** The point where the player to move may not retake a ko at once, if there is one. */
export function koPoint(state: GoState): number | undefined {
  const { board, last } = state;
  if (last.point === undefined) return undefined;
  let liberty: number | undefined;
  // Only a lone stone with one liberty can have taken a ko.
  for (const step of board.steps) {
    const content = board.get(last.point + step);
    if (content === last.player || (content === EMPTY && liberty !== undefined)) return undefined;
    if (content === EMPTY) liberty = last.point + step;
  }
  return liberty !== undefined && brokenRule(state, liberty) === 'ko' ? liberty : undefined;
}

export function checkStone(state: GoState, position: Position): Refusal | undefined {
  const { board, turn, terms } = state;
  const point = board.pointAt(position);
  const rule = brokenRule(state, point);
  if (!rule) return undefined;

  const name = pointName(board, position);
  if (rule === 'occupied') {
    return refuse('occupied', `${name} already has a ${colorOf(board.get(point))} stone.`, [
      position,
    ]);
  }
  const removed = board.clone().place(point, turn);
  const others = removed.filter((stone) => stone !== point).map((stone) => board.positionOf(stone));
  const squares = [position, ...others];
  if (rule === 'suicide') {
    const group = others.length > 0 ? `A group of ${count(removed.length, 'stone')}` : 'The stone';
    const cause = `${group} would have no liberty, and it captures nothing.`;
    return refuse('suicide', `${nameOf(turn)} cannot play ${name}. ${cause}`, squares);
  }
  const same = terms.ko === 'situational' ? `, with ${nameOf(1 - turn)} to move` : '';
  const message =
    rule === 'ko'
      ? `${nameOf(turn)} cannot retake the ko at ${name} at once. Play elsewhere first.`
      : `${name} would bring back an earlier board${same}, which ${terms.ko} superko forbids.`;
  return refuse('ko', message, squares);
}

function checkCounting(
  { board, turn }: GoState,
  { dead, proposed, marksLeft }: Counting,
  move: GoMove,
) {
  if (move === 'pass') {
    return refuse('counting', 'Both players have passed. Mark dead stones, accept, or play on.');
  }
  if (typeof move === 'string') return undefined;
  if (board.get(board.pointAt(move)) === EMPTY) {
    const message = `${pointName(board, move)} has no stone to mark. To add one, play on first.`;
    return refuse('no-stone', message, [move]);
  }
  if (move.confirms && ![dead, proposed].every((stones) => stones.includes(board.pointAt(move)))) {
    return refuse('already-marked', `${pointName(board, move)} is not proposed as dead.`, [move]);
  }
  if (marksLeft > 0) return undefined;
  const message = `${nameOf(turn)} has had a turn at marking. Accept these marks, or play on.`;
  return refuse('marks-final', message, [move]);
}
