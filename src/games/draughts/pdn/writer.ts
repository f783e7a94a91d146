import type { Match } from '../../../core/game/match.js';
import type { Outcome } from '../../../core/game/rules.js';
import type { Item, Tags, WrittenRecord } from '../../../records/portable/items.js';
import { contradicts, formatResult, winnerIn, winnerOf } from '../../../records/portable/result.js';
import { tagValue } from '../../../records/portable/tags.js';
import { formatRecord } from '../../../records/portable/writer.js';
import { sameBoard } from '../generator/board.js';
import { formatBoard, type Setup } from '../notation/fen.js';
import type { DraughtsMove } from '../rules/move.js';
import { startBoard } from '../rules/setup.js';
import { outcomeOf, type DraughtsState } from '../rules/state.js';
import { variantNamed, type Variant } from '../rules/variants.js';
import { variantOfGameType } from './game-type.js';
import { setupOf } from './judge.js';
import { replayWithVariations } from './lines.js';
import { inStandardForm } from './standard-form.js';
import { PDN } from './syntax.js';

/** A record in PDN 3.0, where the result is in a tag and an asterisk ends the game. */
export function formatGame(variant: Variant, record: WrittenRecord, isInferred = false): string {
  const { preamble, result } = record;
  const tags = { ...record.tags };
  const body = standardBody(variant, record);
  if (tags.FEN?.trim()) tags.FEN = formatSetup(variant, setupOf(variant, record));
  const tagged = tagValue(tags, 'Result');
  if (result !== undefined && result !== '*') {
    if (tagged === undefined) tags.Result = result;
    else if (contradicts(result, tagged)) body.push({ kind: 'comment', text: result });
  }
  // With no move to bear it out, an inferred variant is a guess, and nothing may rest on it.
  const hasPlay = body.some(({ kind }) => kind === 'move' || kind === 'variation');
  const isGuess = isInferred && !hasPlay && Object.keys(tags).length > 0;
  return formatRecord({ preamble, body, tags: isGuess ? tags : tagsUnder(variant, tags) }, PDN);
}

export function standardBody(variant: Variant, record: WrittenRecord): Item[] {
  const { tags, body } = record;
  const played = replayWithVariations(variant, setupOf(variant, record).board, body);
  const first = tags.FEN?.trim() ? body.find((item) => item.kind === 'move') : undefined;
  return inStandardForm(variant, body, played, first?.number);
}

export function formatMatch(
  match: Match<DraughtsState, DraughtsMove>,
  given: Tags,
  outcome?: Outcome,
): string {
  const { board, variant: name } = match.history[0]?.before ?? match.state;
  const variant = variantNamed(name);
  const tags = { ...given };
  if (!sameBoard(board, startBoard(variant))) tags.FEN = formatBoard(variant, board);
  const body = match.history.map(({ text }) => ({ kind: 'move', text }) as const);
  const result = formatResult(winnerIn(outcome ?? outcomeOf(variant, match.state)));
  return formatGame(variant, { tags, body, result });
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
