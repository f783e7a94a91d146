/** The rules under which the tree of a PDN game is played. */
import { isRefusal } from '../../../core/game/refusal.js';
import type { WrittenRecord } from '../../../records/portable/items.js';
import { treeOf } from '../../../records/portable/tree.js';
import type { StudyRules } from '../../../records/study.js';
import type { MoveNode } from '../../../records/tree.js';
import { draughts } from '../game.js';
import { colorToMove, pieceOn, sameBoard, withTurnPassed, type Board } from '../generator/board.js';
import { formatBoard, parseSetup, type Setup } from '../notation/fen.js';
import { parsePath } from '../notation/moves.js';
import { moveOf, type DraughtsMove } from '../rules/move.js';
import { startOf, startBoard } from '../rules/routes.js';
import { isDrawn, stateAfter, stateFrom, type DraughtsState } from '../rules/state.js';
import { oncePerVariant, variantNamed, type Variant } from '../rules/variants.js';
import { formatStudy } from './writer.js';
import { boardOfSetup, meaningOf, withContinuations } from './written-moves.js';

const usualGame = oncePerVariant(({ name }) => draughts({ variant: name }));

/** Where a record starts. If its FEN leaves the turn open, the first move shows whose it is. */
export function setupOf(variant: Variant, { tags, body }: WrittenRecord): Setup {
  if (!tags.FEN?.trim()) {
    return { board: startBoard(variant), turnUnknown: false, extraFields: [], warnings: [] };
  }
  const setup = parseSetup(variant, tags.FEN);
  const move = setup.turnUnknown ? body.find((item) => item.kind === 'move') : undefined;
  const path = move && parsePath(variant, move.text);
  if (!path || isRefusal(path)) return setup;
  const { board } = setup;
  const isTheirs = pieceOn(board, startOf({ squares: path }))?.color === colorToMove(board);
  return { ...setup, board: isTheirs ? board : withTurnPassed(board), turnUnknown: false };
}

/** The record's own moves are in its `dialect`, which may name the squares differently. */
export function rulesOf(
  dialect: Variant,
  record: WrittenRecord,
  setup: Setup,
  isInferred = false,
): StudyRules<DraughtsState, DraughtsMove> {
  const variant = variantNamed(dialect.name);
  const game = sameBoard(setup.board, startBoard(variant))
    ? usualGame(variant)
    : draughts({ variant: variant.name, position: formatBoard(variant, setup.board) });
  const first = record.tags.FEN?.trim()
    ? record.body.find((item) => item.kind === 'move')
    : undefined;
  const doubtful = new WeakSet<MoveNode>();
  return {
    game,
    start: game.start(),
    numbering: 'pairs',
    firstNumber: first?.number,
    play(state, node) {
      if (typeof node.setup === 'string') {
        const board = boardOfSetup(dialect, node.setup);
        return isRefusal(board) ? board : { after: stateFrom(variant, board) };
      }
      if (node.move === undefined) return undefined;
      const read = (notation: Variant, text: string) =>
        meaningOf(notation, state.board, text, () => movesAfter(node));
      // A move that a user has added has no line, and is in the game's own notation.
      const added = node.line === undefined && dialect !== variant && read(variant, node.move);
      const meaning = added && !isRefusal(added) ? added : read(dialect, node.move);
      if (isRefusal(meaning)) return meaning;
      const { route, doubt } = meaning;
      // A record may go on past a draw, and is then followed as if from a new position.
      const before = isDrawn(variant, state) ? stateFrom(variant, state.board) : state;
      const played = {
        before,
        after: stateAfter(variant, before, route),
        move: moveOf(variant, route),
      };
      if (doubt === undefined) return played;
      doubtful.add(node);
      return { ...played, warnings: [{ code: 'ambiguous-move', message: doubt }] };
    },
    position: ({ board }) => positionOf(variant, board),
    write: (study) => formatStudy(study, { dialect, record, setup, isInferred, doubtful }),
  };
}

export function treeUnder(dialect: Variant, record: WrittenRecord, { board }: Setup): MoveNode {
  const body = withContinuations(dialect, board, record.body);
  return treeOf({ ...record, body }, { rows: dialect.size, cols: dialect.size });
}

function* movesAfter(start: MoveNode): Generator<string> {
  for (let node = start.children[0]; node && node.setup === undefined; node = node.children[0]) {
    if (node.move !== undefined) yield node.move;
  }
}

function positionOf({ gameType }: Variant, board: Board): number[] {
  const { whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd } = board;
  return [gameType, whiteToMove, ownEven, ownOdd, foeEven, foeOdd, kingsEven, kingsOdd];
}
