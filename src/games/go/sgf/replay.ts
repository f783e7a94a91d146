/** A record is freer than a game: it may add stones, skip a turn, and go on after two passes. */
import { isInside, isRefusal, quote, refuse, type Refusal } from '../../../index.js';
import type { MoveNode, Played } from '../../../records/index.js';
import { EMPTY } from '../goban.js';
import { parseMove } from '../notation.js';
import { check } from '../referee.js';
import { scoredOutcome } from '../score.js';
import { afterPlay, setUp, type GoMove, type GoState } from '../state.js';
import { dataOf, PASS, readPoint, readPoints, RECORDED_MOVE } from './nodes.js';
import type { Properties } from './parse.js';

const SETUP = { AE: EMPTY, AB: 0, AW: 1 };

export function playNode(reached: GoState, node: MoveNode): Played<GoState, GoMove> | Refusal {
  const data = dataOf(node);
  const state = withSetup({ ...reached, counting: undefined, outcome: undefined }, data);
  if (isRefusal(state)) return state;
  if (node.move === undefined) {
    const next = data.PL?.[0] ?? RECORDED_MOVE.exec(node.children[0]?.move ?? '')?.[1];
    const turn = next === undefined ? state.turn : Number(/[W2]/i.test(next));
    return { after: counted({ ...state, turn }, data) };
  }
  const [, color, value = ''] = RECORDED_MOVE.exec(node.move) ?? [];
  const before = color ? { ...state, turn: Number(color === 'W') } : state;
  const move = color ? readMove(value) : parseMove(before, node.move);
  if (isRefusal(move)) return move;
  const point = typeof move === 'string' ? undefined : before.board.pointAt(move);
  return check(before, move) ?? { before, move, after: counted(afterPlay(before, point), data) };
}

function readMove(value: string): GoMove | Refusal {
  if (PASS.test(value)) return 'pass';
  const message = /\][BW]\[/.test(value)
    ? 'A node holds one move. Put a ";" before each.'
    : `${quote(value)} is not a point. A point is two small letters, such as "dd".`;
  return readPoint(value) ?? refuse('bad-notation', message);
}

function withSetup(state: GoState, data: Properties): GoState | Refusal {
  if (!(data.AB ?? data.AW ?? data.AE)) return state;
  const board = state.board.clone();
  const size = { rows: board.size, cols: board.size };
  for (const [name, content] of Object.entries(SETUP)) {
    for (const value of data[name] ?? []) {
      const points = readPoints(value);
      if (value !== '' && !(points.length > 0 && points.every((point) => isInside(size, point)))) {
        return refuse('bad-position', `${name} names ${quote(value)}, which is not on the board.`);
      }
      for (const point of points) board.set(board.pointAt(point), content);
    }
  }
  return { ...setUp(state.terms, board, state.turn), prisoners: state.prisoners };
}

/** After two passes, `TB` and `TW` give the territories, and so the dead stones within them. */
function counted(state: GoState, { TB, TW }: Properties): GoState {
  if (state.passes < 2 || !(TB ?? TW)) return state;
  const { board } = state;
  const deadIn = (territory: string[] = [], prisoner: number) =>
    [...new Set(territory)]
      .flatMap(readPoints)
      .filter(({ row, col }) => Math.max(row, col) < board.size)
      .map((position) => board.pointAt(position))
      .filter((point) => board.get(point) === prisoner);
  const marked = {
    ...state,
    counting: { dead: [...new Set([...deadIn(TB, 1), ...deadIn(TW, 0)])], marksLeft: 0 },
  };
  return { ...marked, outcome: scoredOutcome(marked) };
}
