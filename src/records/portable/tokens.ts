import { limits, pastLimit } from '../../core/limits.js';
import { isWrapped } from './comments.js';
import type { Cursor, Spot } from './cursor.js';
import type { PortableSyntax } from './items.js';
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
  /** A `1.` that opens its line, as that of a new game does. */
  readonly isFirstNumber?: boolean;
}

const REMARK_LINE = /[;#].*/y;
const [SPACE, LETTER_A, LETTER_Z, LOWER_CASE] = [0x20, 0x61, 0x7a, 0x20];
const [DIGIT_0, DIGIT_9] = [0x30, 0x39];
const LATER_NUMBER = /(?:[2-9]|[1-9]\d{1,5})\.(?!\d)\.{0,2}/y;
const FIRST_NUMBER = /^0?1\.?$/;
const OPENS_GAME = /^\s{0,9}0?1(?!\s{0,3}(?:…|\.\s{0,3}[.…]))/;
const WORD = /[^][^\s(){}[%]*/y;

/** Reads the tokens of one notation. */
export class Lexer {
  readonly #filler: RegExp;
  /** Tried in order. */
  readonly #patterns: readonly (readonly [TokenKind, RegExp])[];
  readonly #move: RegExp;
  /** A move that starts with a digit, and is no result. */
  readonly #numericMove: RegExp;
  readonly #anyMove: RegExp;
  readonly #prose: RegExp;

  constructor({ move, garbledMove, score, ignored, symbols }: PortableSyntax) {
    const sticky = (source: string) => new RegExp(source, 'iy');
    const signs = Object.keys(symbols).map((sign) => sign.replace(/[+*/|?.()]/g, '\\$&'));
    const meantAsMove = `(?:${move.source}|${garbledMove.source})`;
    this.#filler = sticky(String.raw`(?:[\s,.…\u200B]+|${ignored.source}){1,100}`);
    this.#move = sticky(move.source);
    this.#numericMove = sticky(`(?!${score.source})(?:${move.source})`);
    this.#patterns = [
      ['result', sticky(String.raw`\*|${score.source}`)],
      ['move', this.#move],
      ['number', sticky(String.raw`\d{1,6}(?:[.…]|(?=\s{1,3}(?:${move.source})))`)],
      ['strength', /[!?]{1,20}|\([!?]{1,20}\)/y],
      ['nag', new RegExp(String.raw`\$\d{1,9}|(?:${signs.join('|') || '[]'})(?![^\s(){$])`, 'y')],
      // The mark for an offer of a draw.
      ['comment', /\(=\)/y],
      ['open', /\(/y],
      ['close', /\)/y],
      ['line-comment', /[%;].*/y],
      ['setup', /\/\s{0,3}FEN\s{0,3}"[^"/]{0,1000}"\s{0,3}\//iy],
      ['garbled-move', sticky(garbledMove.source)],
    ];
    this.#anyMove = new RegExp(String.raw`(?<!\w)${meantAsMove}`, 'i');
    this.#prose = sticky(
      String.raw`(?:(?!\[\s{0,3}[^\s\d"[\]]{1,100}\s{0,20}"|\s1\.\s?${meantAsMove})[^{]){0,1000}`,
    );
  }

  /** The next token, or `undefined` at the end of the input. */
  next(cursor: Cursor): Token | undefined {
    for (;;) {
      const usual = this.#usualToken(cursor);
      if (usual) return usual;
      const remark = cursor.index === 0 ? cursor.take(REMARK_LINE) : undefined;
      if (remark) {
        return checked({ kind: 'line-comment', text: remark, line: cursor.line, column: 1 });
      }
      while (cursor.skip(this.#filler));
      if (cursor.index < cursor.text.length) return checked(this.#tokenHere(cursor));
      if (!cursor.nextLine()) return undefined;
    }
  }

  /** Whether the line goes on with words, and has no move among them, even a garbled one. */
  isAtProse(cursor: Cursor): boolean {
    const rest = cursor.peek(this.#prose) ?? '';
    return /[^\s.…]/.test(rest) && !this.#anyMove.test(rest);
  }

  /** A line of prose between games is taken whole, so that a date in it is not read as a move. */
  withRestOfLine(cursor: Cursor, token: Token): Token {
    const text = token.text + (cursor.take(this.#prose) ?? '');
    return { ...token, kind: 'stray', text: text.trimEnd() };
  }

  /** Most tokens are a move or its number after one space, and are found with a single pattern. */
  #usualToken(cursor: Cursor): Token | undefined {
    const { text } = cursor;
    if (cursor.index >= text.length) return undefined;
    const index = text.charCodeAt(cursor.index) === SPACE ? cursor.index + 1 : cursor.index;
    const first = text.charCodeAt(index);
    const letter = first | LOWER_CASE;
    if (letter >= LETTER_A && letter <= LETTER_Z) return tokenAt(cursor, index, 'move', this.#move);
    if (first < DIGIT_0 || first > DIGIT_9) return undefined;
    return (
      tokenAt(cursor, index, 'number', LATER_NUMBER) ??
      tokenAt(cursor, index, 'move', this.#numericMove)
    );
  }

  #tokenHere(cursor: Cursor): Token {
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
    for (const [kind, pattern] of this.#patterns) {
      const text = cursor.take(pattern);
      if (text === undefined) continue;
      if (kind !== 'number' || !FIRST_NUMBER.test(text)) return { kind, text, line, column };
      const isFirstNumber = index < 10 && OPENS_GAME.test(cursor.text);
      return { kind, text, line, column, isFirstNumber };
    }
    return { kind: 'stray', text: cursor.take(WORD) ?? '', line, column };
  }
}

function tokenAt(
  cursor: Cursor,
  index: number,
  kind: TokenKind,
  pattern: RegExp,
): Token | undefined {
  const { text, line } = cursor;
  pattern.lastIndex = index;
  if (!pattern.test(text)) return undefined;
  cursor.moveTo(pattern.lastIndex);
  return { kind, text: text.slice(index, cursor.index), line, column: index + 1 };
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
  let text = '';
  let previous: string | undefined;
  let length = 0;
  let firstTagLine: number | undefined;
  for (let start = cursor.index + 1; ; start = 0) {
    const end = commentEnd(cursor.text, start);
    const part = cursor.text.slice(start, end);
    length += part.length + 1;
    if (firstTagLine !== undefined && (part.includes('{') || length > limits.commentLength)) break;
    if (length > limits.commentLength + 1) throw tooLong(spot);
    if (previous !== undefined) {
      text += isWrapped(previous, end === undefined ? part : `${part}}`) ? ' ' : '\n';
    }
    text += part;
    previous = cursor.text;
    if (end !== undefined) {
      cursor.moveTo(end + 1);
      return { kind: 'comment', text: text.trim(), ...spot };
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
