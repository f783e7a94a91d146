import { GridwrightError } from '../../../base/error.js';
import type { Match } from '../../../game/match.js';
import { printable, quote } from '../../../text/wording.js';
import { formatBoard, type Setup } from '../notation/fen.js';
import { sameBoard } from '../generator/board.js';
import type { DraughtsMove } from '../rules/move.js';
import { startBoard } from '../rules/setup.js';
import { outcomeOf, type DraughtsState } from '../rules/state.js';
import { variantNamed, type Variant } from '../rules/variants.js';
import { variantOfGameType } from './game-type.js';
import { setupOf } from './judge.js';
import { replayWithVariations } from './lines.js';
import { LINE_BREAK, Movetext } from './movetext.js';
import type { PdnRecord } from './record.js';
import { contradicts } from './result.js';
import { standardName, tagValue } from './tags.js';

/** A record in PDN 3.0, where the result is in a tag and an asterisk ends the game. */
export function formatRecord(variant: Variant, record: PdnRecord): string {
  const { preamble = [], tags, body, result } = record;
  const setup = setupOf(variant, record);
  const played = replayWithVariations(variant, setup.board, body);
  const fromFen = Boolean(tags.FEN?.trim());
  const firstNumber = fromFen ? body.find((item) => item.kind === 'move')?.number : undefined;
  const movetext = new Movetext(variant).add(body, played, firstNumber);

  const header = { ...tags };
  if (fromFen) header.FEN = formatSetup(variant, setup);
  const tagged = tagValue(tags, 'Result');
  if (result !== undefined && result !== '*') {
    if (tagged === undefined) header.Result = result;
    else if (contradicts(result, tagged)) movetext.add([{ kind: 'comment', text: result }]);
  }
  if (variantOfGameType(tags.GameType) !== variant) header.GameType = String(variant.gameType);

  const lines = [
    ...new Movetext(variant).add(preamble).lines(),
    ...Object.entries(header).map(([name, value]) => formatTag(name, value)),
    '',
    ...movetext.word('*').lines(),
  ];
  return `${lines.join('\n')}\n`;
}

/** A game that does not replay, as it was written but safe to print. */
export function formatSource(source: string): string {
  return `${source.trim().split(LINE_BREAK).map(printable).join('\n')}\n`;
}

export function formatMatch(
  match: Match<DraughtsState, DraughtsMove>,
  given: Readonly<Record<string, string>>,
): string {
  const { board, variant: name } = match.history[0]?.before ?? match.state;
  const variant = variantNamed(name);
  const tags: Record<string, string> = { ...given };
  if (!sameBoard(board, startBoard(variant))) tags.FEN = formatBoard(variant, board);
  const body = match.history.map(({ text }) => ({ kind: 'move', text }) as const);
  return formatRecord(variant, { tags, body, result: resultOf(variant, match.state) });
}

/** The first player's score comes first. International draughts gives two points for a win. */
function resultOf(variant: Variant, state: DraughtsState): string {
  const outcome = outcomeOf(variant, state);
  if (!outcome) return '*';
  const [win, draw] = variant.name === 'international' ? [2, '1-1'] : [1, '1/2-1/2'];
  if (outcome.winner === undefined) return draw;
  return outcome.winner === 0 ? `${win}-0` : `0-${win}`;
}

function formatSetup(variant: Variant, { board, turnUnknown, extraFields }: Setup): string {
  const fen = formatBoard(variant, board);
  return [turnUnknown ? `?${fen.slice(1)}` : fen, ...extraFields].join(':');
}

function formatTag(name: string, value: string): string {
  if (!/^\p{L}[\p{L}\p{N}_]{0,99}$/u.test(name)) {
    const message = `A tag's name is a letter followed by letters and digits, unlike ${quote(name)}.`;
    throw new GridwrightError('bad-option', message);
  }
  // A backslash is doubled only where it would otherwise escape what follows.
  const escaped = printable(value).replace(/"|\\(?=[\\"]|$)/g, '\\$&');
  return `[${standardName(name)} "${escaped}"]`;
}
