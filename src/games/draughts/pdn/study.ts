import { isRefusal } from '../../../core/game/refusal.js';
import type { WrittenMove } from '../../../records/portable/items.js';
import { itemsOf, treeOf, withMarks } from '../../../records/portable/tree.js';
import { keyOfNumbers } from '../../../records/position-key.js';
import { Study, type StudyRules } from '../../../records/study.js';
import type { MoveNode } from '../../../records/tree.js';
import { draughts } from '../game.js';
import { sameBoard, type Board } from '../generator/board.js';
import { formatBoard } from '../notation/fen.js';
import { formatRoute } from '../notation/moves.js';
import { moveOf, routeOf, type DraughtsMove } from '../rules/move.js';
import { startBoard } from '../rules/setup.js';
import { outcomeOf, stateAfter, stateFrom, type DraughtsState } from '../rules/state.js';
import { variantNamed, type Variant } from '../rules/variants.js';
import type { JudgedGame } from './judge.js';
import { boardOfSetup, replayLine } from './replay.js';
import { formatGame, standardBody } from './writer.js';

type DraughtsStudy = Study<DraughtsState, DraughtsMove>;

/** A record's tree. Its own moves are in its dialect, which may name the squares differently. */
export function studyOf(
  judged: Pick<JudgedGame, 'written' | 'variant' | 'start' | 'inferred'>,
): DraughtsStudy | undefined {
  const { written, variant: dialect, start, inferred } = judged;
  if (!dialect || !start) return undefined;
  const variant = variantNamed(dialect.name);
  const position = sameBoard(start, startBoard(variant)) ? undefined : formatBoard(variant, start);
  const game = draughts({ variant: variant.name, position });
  const size = { rows: variant.size, cols: variant.size };

  const play: DraughtsStudy['rules']['play'] = (state, { move: text, setup, line }) => {
    if (typeof setup === 'string') {
      const board = boardOfSetup(dialect, setup);
      return isRefusal(board) ? board : { after: stateFrom(variant, board) };
    }
    if (text === undefined) return undefined;
    const notation = line === undefined ? variant : dialect;
    const [step] = replayLine(notation, state.board, [{ kind: 'move', text }]).steps;
    // A record may go on past a draw, and is then followed as if from a new position.
    const before = outcomeOf(variant, state) ? stateFrom(variant, state.board) : state;
    const after = step && stateAfter(variant, before, step.route);
    return after && { before, after, move: moveOf(variant, step.route) };
  };

  const write = (study: DraughtsStudy): string => {
    const writtenMove = (node: MoveNode): WrittenMove => {
      const { before, move, number, text } = study.stepAt(node);
      if (!move) return { kind: 'move', text, number: node.number };
      const route = routeOf(variant, move);
      return { kind: 'move', text: formatRoute(dialect, before.board, route), number };
    };
    const body = withMarks(itemsOf(study.root, size, writtenMove));
    return formatGame(dialect, { ...written, body }, inferred);
  };

  const rules: StudyRules<DraughtsState, DraughtsMove> = {
    game,
    start: game.start(),
    numbering: 'pairs',
    play,
    position: ({ board }) => positionOf(variant, board),
    write,
  };
  return new Study(rules, treeOf(standardBody(dialect, written), size));
}

/** A set-up among the moves is no step of a replay, so such a game is left to its study. */
export function positionsOf({
  written,
  variant,
  start,
  steps,
}: JudgedGame): Float64Array | undefined {
  if (!variant || !start || written.body.some(({ kind }) => kind === 'setup')) return undefined;
  const rules = variantNamed(variant.name);
  const keys = new Float64Array(steps.length + 1);
  for (let ply = 0; ply < keys.length; ply++)
    keys[ply] = keyOfNumbers(positionOf(rules, steps[ply]?.before ?? steps.at(-1)?.after ?? start));
  return keys;
}

function positionOf({ gameType }: Variant, board: Board): number[] {
  const { whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
  return [gameType, whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd];
}
