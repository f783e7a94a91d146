/** A record is freer than a game: it may add stones, skip a turn, and go on after two passes. */
import { isInside, isRefusal, quote, refuse, type Refusal } from '../../../index.js';
import type { MoveNode, Played } from '../../../records/index.js';
import { marked } from '../counting.js';
import { EMPTY } from '../goban.js';
import { parseMove } from '../notation.js';
import { check, ruleBrokenTo } from '../referee.js';
import { ruleSets } from '../rule-sets.js';
import { rounded, scoredOutcome, scoreOf } from '../score.js';
import { afterPlay, setUp, type GoMove, type GoState } from '../state.js';
import type { Header } from './header.js';
import { dataOf, PASS, PLAYED_ON, readPoint, readPoints, RECORDED_MOVE } from './nodes.js';
import type { Properties } from './parse.js';

const LARGEST_USUAL_KOMI = 9;
const SETUP = { AE: EMPTY, AB: 0, AW: 1 };

/** What a record says of its result, and what it leaves open about how that was counted. */
interface StatedResult extends Pick<Header, 'unknown'> {
  readonly result: string;
}

export function playNode(
  reached: GoState,
  node: MoveNode,
  stated: StatedResult,
): Played<GoState, GoMove> | Refusal {
  const data = dataOf(node);
  const inPlay = reached.counting
    ? { ...reached, counting: undefined, outcome: undefined }
    : reached;
  const state = withSetup(inPlay, data);
  if (isRefusal(state)) return state;
  if (node.move === undefined) {
    const next = data.PL?.[0] ?? RECORDED_MOVE.exec(node.children[0]?.move ?? '')?.[1];
    const turn = next === undefined ? state.turn : Number(/[W2]/i.test(next));
    return { after: afterPasses({ ...state, turn }, data, stated) };
  }
  const isRecorded = node.move[1] === '[';
  const turn = isRecorded ? Number(node.move.startsWith('W')) : state.turn;
  const before = turn === state.turn ? state : { ...state, turn };
  const move = isRecorded ? readMove(node.move.slice(2, -1)) : parseMove(before, node.move);
  if (isRefusal(move)) return move;
  if (typeof move === 'string') {
    return (
      check(before, move) ?? {
        before,
        move,
        after: afterPasses(afterPlay(before), data, stated),
      }
    );
  }
  const { board } = before;
  const point = board.pointAt(move);
  const after =
    isInside(board, move) && board.get(point) === EMPTY ? afterPlay(before, point) : before;
  // The referee would play the stone a second time, so it is asked only for the reason.
  const refusal = after === before || ruleBrokenTo(after, before) ? check(before, move) : undefined;
  return refusal ?? { before, move, after };
}

function readMove(value: string): GoMove | Refusal {
  const move = PASS.test(value) ? 'pass' : readPoint(value);
  if (move) return move;
  const message = /\][BW]\[/.test(value)
    ? 'A node holds one move. Put a ";" before each.'
    : `${quote(value)} is not a point. A point is two small letters, such as "dd".`;
  return refuse('bad-notation', message);
}

function withSetup(state: GoState, data: Properties): GoState | Refusal {
  if (!(data.AB ?? data.AW ?? data.AE)) return state;
  const board = state.board.clone();
  for (const [name, content] of Object.entries(SETUP)) {
    for (const value of data[name] ?? []) {
      const points = readPoints(value);
      if (value !== '' && !(points.length > 0 && points.every((point) => isInside(board, point)))) {
        return refuse('bad-position', `${name} names ${quote(value)}, which is not on the board.`);
      }
      for (const point of points) board.set(board.pointAt(point), content);
    }
  }
  return { ...setUp(state.terms, board, state.turn), prisoners: state.prisoners };
}

/** After two passes, `TB` and `TW` give the territories, and so the dead stones within them. */
function afterPasses(state: GoState, data: Properties, stated: StatedResult): GoState {
  const { board, last, passes } = state;
  const { TB, TW } = data;
  if (data[PLAYED_ON])
    return { ...state, dispute: state.dispute ?? { board, last, claimed: [], conceded: [] } };
  if (passes < 2 || !(TB ?? TW)) return state;
  const deadIn = (territory: string[] = [], prisoner: number) =>
    [...new Set(territory)]
      .flatMap(readPoints)
      .filter((position) => isInside(board, position))
      .map((position) => board.pointAt(position))
      .filter((point) => board.get(point) === prisoner);
  const dead = [...new Set([...deadIn(TB, 1), ...deadIn(TW, 0)])];
  return counted({ ...state, counting: marked(dead) }, stated);
}

/** Where the komi or the way of counting is not given, the result may show it. No guess refutes it. */
function counted(state: GoState, { unknown, result }: StatedResult): GoState {
  const [, leader, margin] = /^(?:([BW])\+(\d+(?:[.,]\d+)?)?|0$|draw|jigo)/i.exec(result) ?? [];
  const sign = leader ? (leader.toUpperCase() === 'B' ? 1 : -1) : 0;
  const lead = leader ? sign * Number(margin?.replace(',', '.')) : 0;
  const isStated = /^(?:[BW]\+|0$|draw|jigo)/i.test(result);
  const ended = (final: GoState) => ({ ...final, outcome: scoredOutcome(final) });
  if (!isStated || !(unknown.komi || unknown.scoring)) return ended(state);

  const { scoring, countsSekiEyes, freeStones } = ruleSets.japanese;
  const ways = [
    state.terms,
    ...(unknown.scoring ? [{ ...state.terms, scoring, countsSekiEyes, freeStones }] : []),
  ];
  for (const terms of ways) {
    const missing = rounded(scoreOf({ ...state, terms }).lead - lead);
    const isKomi = unknown.komi && missing > 0 && missing <= LARGEST_USUAL_KOMI;
    if (missing === 0 || isKomi)
      return ended({ ...state, terms: { ...terms, komi: terms.komi + missing } });
  }
  return Math.sign(scoreOf(state).lead) === sign ? ended(state) : state;
}
