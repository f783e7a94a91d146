import { limits, pastLimit } from '../../../base/limits.js';
import type { Cursor, Spot } from './cursor.js';
import { parseTag, TAG_START } from './tags.js';

export type TokenKind =
  | 'tag'
  | 'unclosed-tag'
  | 'move'
  | 'garbled-move'
  | 'number'
  | 'strength'
  | 'nag'
  | 'comment'
  | 'unclosed-comment'
  | 'line-comment'
  | 'setup'
  | 'open'
  | 'close'
  | 'result'
  | 'stray';

export interface Token extends Spot {
  readonly kind: TokenKind;
  /** Without its delimiters. For a tag, the value. */
  readonly text: string;
  readonly tagName?: string;
}

// So that matching stays linear, repetitions are bounded and alternatives never overlap.
const DASH = String.raw`[-\u2010-\u2014\u2212]`;
const SIGN = String.raw`[-\u2010-\u2014\u2212x×х:]`;
const COORDINATES = String.raw`[a-jасе](?:10|\d)`;
const SQUARE = String.raw`(?:${COORDINATES}|\d\d?)(?!\d)`;
const SPACED_SIGN = String.raw`(?:\s{1,3}${SIGN}\s{0,3}|${SIGN}\s{1,3})`;
// In "32-28 - 42. 19-23" the 42 is a move number.
const HOP = String.raw`(?:${SIGN}${SQUARE}|${SPACED_SIGN}${SQUARE}(?!\.))`;
const MOVE = String.raw`(?:${SQUARE}${HOP}{1,50}|(?:${COORDINATES}){2,50})(?!${SIGN}?\d)`;
const GARBLED_MOVE = String.raw`[a-j]?\d\w{0,2}${SIGN}[^\s(){}[\]]*`;
const TO = String.raw` ?(?:${DASH}|:) ?`;
const HALF = String.raw`(?:1/2|½|0[.,]5)`;
const SCORE = `[012]${TO}0|0${TO}[12]|1 ?${DASH} ?1|${HALF}${TO}${HALF}|1/2`;

const sticky = (source: string) => new RegExp(source, 'iy');
const FILLER = /[\s,;.…\u200B]+/y;
const REMARK_LINE = /[;#].*/y;
const WHOLE_MOVE = new RegExp(`^${MOVE}$`, 'i');
const WHOLE_SCORE = new RegExp(`^(?:${SCORE})$`);
const ANY_MOVE = new RegExp(String.raw`(?<!\d)(?:${MOVE}|${GARBLED_MOVE})`, 'i');

/** Tried in order. */
const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ['result', sticky(String.raw`\*|(?:${SCORE})(?!${SIGN}?\d)`)],
  ['move', sticky(MOVE)],
  ['number', sticky(String.raw`\d{1,6}(?:[.…]|(?=\s{1,3}${MOVE}))`)],
  ['strength', /[!?]{1,20}|\([!?]{1,20}\)/y],
  ['nag', /\$\d{1,9}/y],
  ['open', /\(/y],
  ['close', /\)/y],
  ['line-comment', /%.*/y],
  ['setup', /\/\s{0,3}FEN\s{0,3}"[^"/]{0,1000}"\s{0,3}\//iy],
  ['garbled-move', sticky(GARBLED_MOVE)],
];
const WORD = /[^][^\s(){}[%]*/y;

export function isMoveText(text: string): boolean {
  return WHOLE_MOVE.test(text);
}

export function isResultText(text: string): boolean {
  return WHOLE_SCORE.test(text);
}

/** Whether there is a move in a text, even a garbled one. */
export function holdsMove(text: string): boolean {
  return ANY_MOVE.test(text);
}

/** The next token, or `undefined` at the end of the input. */
export function nextToken(cursor: Cursor): Token | undefined {
  for (;;) {
    const remark = cursor.index === 0 ? cursor.take(REMARK_LINE) : undefined;
    if (remark)
      return checked({ kind: 'line-comment', text: remark, line: cursor.line, column: 1 });
    cursor.take(FILLER);
    if (cursor.index < cursor.text.length) return checked(tokenHere(cursor));
    if (!cursor.nextLine()) return undefined;
  }
}

function tokenHere(cursor: Cursor): Token {
  const { line, index } = cursor;
  const column = index + 1;
  const first = cursor.text.charAt(index);
  if (first === '{') return readComment(cursor, { line, column });
  const tag = first === '[' ? parseTag(cursor.text, index) : undefined;
  if (tag) {
    cursor.moveTo(tag.end);
    const kind = tag.value === undefined ? 'unclosed-tag' : 'tag';
    return { kind, text: tag.value ?? '', line, column, tagName: tag.name };
  }
  for (const [kind, pattern] of PATTERNS) {
    const text = cursor.take(pattern);
    if (text !== undefined) return { kind, text, line, column };
  }
  return { kind: 'stray', text: cursor.take(WORD) ?? '', line, column };
}

function checked(token: Token): Token {
  if (token.text.length > limits.commentLength) throw tooLong(token);
  return token;
}

function tooLong({ line, column }: Spot) {
  return pastLimit(limits.commentLength, 'characters in a comment or a tag', { line, column });
}

/**
 * A comment may quote tags. But if tags are followed by another opening brace or by the end of the
 * file, the comment was never closed and those tags begin the next game.
 */
function readComment(cursor: Cursor, spot: Spot): Token {
  const lines: string[] = [];
  let length = 0;
  let firstTagLine: number | undefined;
  for (let start = cursor.index + 1; ; start = 0) {
    const end = commentEnd(cursor.text, start);
    const part = cursor.text.slice(start, end);
    length += part.length + 1;
    if (firstTagLine !== undefined && (part.includes('{') || length > limits.commentLength)) break;
    if (length > limits.commentLength + 1) throw tooLong(spot);
    lines.push(part);
    if (end !== undefined) {
      cursor.moveTo(end + 1);
      return { kind: 'comment', text: lines.join('\n').trim(), ...spot };
    }
    if (!cursor.nextLine()) break;
    TAG_START.lastIndex = 0;
    if (TAG_START.test(cursor.text)) firstTagLine ??= cursor.line;
  }
  cursor.rewindTo(firstTagLine === undefined ? cursor.line : firstTagLine - 1);
  return { kind: 'unclosed-comment', text: '', ...spot };
}

/** The first closing brace, unless later ones on the line pair up with braces inside the comment. */
function commentEnd(text: string, start: number): number | undefined {
  let end = text.indexOf('}', start);
  if (end < 0) return undefined;
  let inner = text.indexOf('{', start);
  const brace = /[{}]/g;
  for (const firstEnd = end; inner >= 0 && inner < firstEnd; inner = text.indexOf('{', inner + 1)) {
    brace.lastIndex = end + 1;
    const next = brace.exec(text);
    if (next?.[0] !== '}') break;
    end = next.index;
  }
  return end;
}
