import type { Tags, WrittenMove, WrittenRecord } from '../../../records/portable/items.js';
import {
  contradicts,
  formatResult,
  winnerAtEnd,
  winnerOf,
} from '../../../records/portable/result.js';
import { tagValue } from '../../../records/portable/tags.js';
import { itemsOf, withMarks } from '../../../records/portable/tree.js';
import { formatRecord } from '../../../records/portable/writer.js';
import type { Study } from '../../../records/study.js';
import type { MoveNode } from '../../../records/tree.js';
import { formatBoard, type Setup } from '../notation/fen.js';
import { formatRoute } from '../notation/moves.js';
import { routeOf, type DraughtsMove } from '../rules/move.js';
import { playerToMove, type DraughtsState } from '../rules/state.js';
import { variantNamed, type Variant } from '../rules/variants.js';
import { variantOfGameType } from './game-type.js';
import { PDN } from './syntax.js';

/** What a study was read from. */
interface Origin {
  readonly dialect: Variant;
  readonly record: WrittenRecord;
  readonly setup: Setup;
  readonly isInferred: boolean;
  /** Moves that the record leaves ambiguous. Rewriting their squares would settle them. */
  readonly doubtful: WeakSet<MoveNode>;
}

/** A record in PDN 3.0, where the result is in a tag and an asterisk ends the game. */
export function formatStudy(study: Study<DraughtsState, DraughtsMove>, origin: Origin): string {
  const { dialect, record, setup, isInferred } = origin;
  const { preamble, result } = record;
  const size = { rows: dialect.size, cols: dialect.size };
  const body = withMarks(itemsOf(study.root, size, moveWriter(study, origin)));
  const tags = { ...record.tags };
  if (tags.FEN?.trim()) tags.FEN = formatSetup(dialect, setup);
  const tagged = tagValue(tags, 'Result');
  if (result !== undefined && result !== '*') {
    if (tagged === undefined) tags.Result = result;
    else if (contradicts(result, tagged)) tags.OtherResult = result;
  }
  if (study.hasOtherLine) {
    const own = formatResult(winnerAtEnd(study));
    if (tags.Result !== undefined && contradicts(tags.Result, own)) tags.OtherResult = tags.Result;
    tags.Result = own;
  }
  // With no move to bear it out, an inferred variant is a guess, and nothing may rest on it.
  const isGuess = isInferred && study.root.children.length === 0 && Object.keys(tags).length > 0;
  return formatRecord({ preamble, body, tags: isGuess ? tags : tagsUnder(dialect, tags) }, PDN);
}

/** Moves are numbered afresh, but one that is illegal keeps its own text and number. */
function moveWriter(study: Study<DraughtsState, DraughtsMove>, { dialect, doubtful }: Origin) {
  const variant = variantNamed(dialect.name);
  const nextNumbers = new Map<MoveNode | undefined, number>();
  const numberAt = ({ parent }: MoveNode) => {
    while (parent && !nextNumbers.has(parent)) parent = parent.parent;
    return nextNumbers.get(parent) ?? study.rules.firstNumber ?? 1;
  };
  return (node: MoveNode): WrittenMove => {
    const { before, move, text } = study.stepAt(node);
    if (!move) return { kind: 'move', text, number: node.number };
    const [number, isReply] = [numberAt(node), playerToMove(dialect, before.board) === 1];
    nextNumbers.set(node, isReply ? number + 1 : number);
    const asWritten = doubtful.has(node) ? node.move : undefined;
    const written = asWritten ?? formatRoute(dialect, before.board, routeOf(variant, move));
    return { kind: 'move', text: written, number, isReply };
  };
}

/** The tags with the result on the variant's scale, and with its GameType. */
function tagsUnder(variant: Variant, given: Tags): Tags {
  const tags = { ...given };
  const winner = winnerOf(tags.Result?.trim());
  if (tags.ResultFormat === undefined && winner !== undefined) {
    tags.Result = formatResult(winner, variant.name === 'international' ? 2 : 1);
  }
  if (variantOfGameType(tags.GameType) !== variant) tags.GameType = String(variant.gameType);
  return tags;
}

function formatSetup(variant: Variant, { board, turnUnknown, extraFields }: Setup): string {
  const fen = formatBoard(variant, board);
  return [turnUnknown ? `?${fen.slice(1)}` : fen, ...extraFields].join(':');
}
