/** One `>nickname: RACK action score total` line, read and written. */
import { isRefusal, refuse, type Refusal } from '../../../core/game/refusal.js';
import { parseInteger, plainCharacters, whyNotInteger } from '../../../core/text/typed.js';
import { printable, quote } from '../../../core/text/wording.js';
import { formatPlay, playAt } from '../notation.js';
import type { GcgAction, GcgEvent, WrittenEvent } from './types.js';

const RACK = /^[\p{L}?_[\]·]+$/u;
const EXCHANGE = /^-([\p{L}?_[\]·]+|[1-7])$/u;
const IN_BRACKETS = /^\(([\p{L}?[\]·]+)\)$/u;
const FIELD = /\S+\s*/y;
const EXAMPLE = 'An event is like ">North: DINNVWY 8D WINDY +32 32".';
/** A rack, a coordinate, a word, a score and a total. */
const MOST_FIELDS = 5;
/** Far more than the longest word, or than all the racks at the end of a game. */
const LONGEST_FIELD = 100;
/** Clocks cost this much for each minute over. */
const TIME_PENALTY = 10;

/** `text` starts with the `>`. */
export function parseEvent(text: string, line: number): WrittenEvent | Refusal {
  const plain = plainCharacters(text);
  const spacedColon = plain.search(/:\s/);
  const colon = spacedColon < 0 ? plain.indexOf(':') : spacedColon;
  const nickname = text.slice(1, Math.max(colon, 0)).trim();
  if (nickname === '') return badEvent('This event has no nickname and colon after its ">".');

  const body = plain
    .slice(colon + 1)
    .normalize()
    .trim();
  const fields = body.split(/\s+/, MOST_FIELDS);
  const overlong = fields.slice(0, -1).find(({ length }) => length > LONGEST_FIELD);
  if (overlong) return badEvent(`${quote(overlong)} is too long for a rack or a move.`);
  const rack = RACK.test(fields[0] ?? '') ? (fields[0] ?? '') : '';
  const [first = '', second = '', ...others] = fields.slice(rack ? 1 : 0);
  const play = playAt(first, second);
  const [scoreText = '', totalText = ''] = play ? others : [second, ...others];
  // Some programs put a plus before every score, even a negative one.
  const figure = scoreText.replace(/^\+-/, '-');
  const isUnscored = figure === '' && !play && (first === '-' || EXCHANGE.test(first));
  const score = isUnscored ? 0 : parseFigure(figure, 'score');
  const action = play ?? parseAction(first, isRefusal(score) ? 0 : score);
  if (!action) return badEvent(`Expected a coordinate, "-" or "(", not ${quote(first)}.`);
  if (isRefusal(score)) return score;
  const total = totalText === '' ? undefined : parseFigure(totalText, 'total');
  if (isRefusal(total)) return total;

  const remark = afterFields(body, (rack ? 1 : 0) + (play ? 4 : 3));
  return { kind: 'event', nickname, rack: capitals(rack), action, score, total, remark, line };
}

export function formatEvent({ nickname, rack, action, score, total, remark }: GcgEvent): string {
  const { kind } = action;
  // MAGPIE and Macondo know these lines by the second space, and by the minus even before a 0.
  const gap = rack === '' && (kind === 'challenge' || kind === 'time') ? '  ' : ' ';
  const isLoss = kind === 'withdrawal' || kind === 'time' || (kind === 'end-rack' && rack !== '');
  const sign = score < 0 || (score === 0 && isLoss) ? '-' : '+';
  const fields = [rack, formatAction(action), sign + Math.abs(score), String(total), remark];
  return printable(`>${nickname}:${gap}${fields.filter(Boolean).join(' ')}`);
}

export function formatAction(action: GcgAction): string {
  switch (action.kind) {
    case 'play':
      return formatPlay(action);
    case 'exchange':
      return `-${action.tiles}`;
    case 'end-rack':
      return `(${action.tiles})`;
    case 'pass':
      return '-';
    case 'withdrawal':
      return '--';
    default:
      return `(${action.kind})`;
  }
}

function parseAction(text: string, score: number): GcgAction | undefined {
  if (text === '-' || text === '-0') return { kind: 'pass' };
  // A word processor turns two hyphens into a dash.
  if (text === '--' || text === '—') return { kind: 'withdrawal' };
  const exchanged = EXCHANGE.exec(text)?.[1];
  if (exchanged) return { kind: 'exchange', tiles: capitals(exchanged) };
  const bracketed = IN_BRACKETS.exec(text)?.[1];
  if (!bracketed) return undefined;
  const tiles = capitals(bracketed);
  if (tiles === 'CHALLENGE') return { kind: 'challenge' };
  // T, I, M and E can also be left on a rack.
  const isPenalty = bracketed === 'time' || (tiles === 'TIME' && score % TIME_PENALTY === 0);
  return isPenalty ? { kind: 'time' } : { kind: 'end-rack', tiles };
}

function parseFigure(text: string, what: string): number | Refusal {
  if (text === '') return badEvent(`This event ends before its ${what}.`);
  return parseInteger(text) ?? badEvent(`The ${what} ${quote(text)} ${whyNotInteger(text)}.`);
}

function afterFields(text: string, fieldCount: number): string | undefined {
  let end = 0;
  for (let field = 0; field < fieldCount; field++) {
    FIELD.lastIndex = end;
    if (FIELD.test(text)) end = FIELD.lastIndex;
  }
  return text.slice(end) || undefined;
}

/** Leaves alone a letter such as ß, whose capital is other letters. */
function capitals(tiles: string): string {
  if (!/[^A-Z?]/.test(tiles)) return tiles;
  return tiles.replace(/\p{Ll}/gu, (tile) =>
    tile.toUpperCase().toLowerCase() === tile ? tile.toUpperCase() : tile,
  );
}

function badEvent(cause: string): Refusal {
  return refuse('bad-event', `${cause} ${EXAMPLE}`);
}
