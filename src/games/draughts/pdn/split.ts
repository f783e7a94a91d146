import type { TextInput, TextOptions } from '../../../text/lines.js';
import { Cursor } from './cursor.js';
import { Draft } from './draft.js';
import type { WrittenGame } from './record.js';
import { holdsMove, nextToken, type Token, type TokenKind } from './tokens.js';

/** What still belongs to a game when it follows the result on the same line. */
const AFTERTHOUGHTS = new Set<TokenKind>(['comment', 'line-comment', 'stray', 'close', 'nag']);
const FALSE_STARTS = new Set<TokenKind>(['result', 'number', 'open', 'stray']);
/** A line of prose between games is taken whole, so that a date in it is not read as a move. */
const PROSE = /(?:(?!\[\s{0,3}\p{L}+\s{0,20}"|\s1\.\s?\w\w?[-x:])[^{]){0,1000}/uy;

/** Cuts a PDN text into games, without judging their moves. */
export function* splitGames(input: TextInput, options: TextOptions): Generator<WrittenGame> {
  const cursor = new Cursor(input, options);
  let draft = new Draft();
  // Held until another game begins, since the comments after the last game are its own.
  let ended: Draft | undefined;
  try {
    for (let read = nextToken(cursor); read; read = nextToken(cursor)) {
      const isBetweenGames = !draft.hasBegun || draft.endLine !== undefined;
      const token = isBetweenGames ? unlessFalseStart(cursor, read) : read;
      if (startsAnother(draft, token)) {
        draft.source = cursor.cut(token);
        [ended, draft] = [draft, new Draft()];
      }
      const isProse = !draft.hasBegun && (token.kind === 'stray' || token.kind === 'garbled-move');
      draft.add(isProse ? withRestOfLine(cursor, token) : token);
      if (ended && draft.hasBegun) {
        const game = ended.finish();
        ended = undefined;
        yield game;
      }
    }
  } catch (error) {
    if (ended) yield ended.finish();
    else if (draft.endLine !== undefined) yield withSource(draft, cursor).finish();
    throw error;
  } finally {
    cursor.close();
  }
  withSource(draft, cursor);
  ended?.absorb(draft);
  if (ended || draft.source.trim() !== '') yield (ended ?? draft).finish();
}

function startsAnother(draft: Draft, token: Token): boolean {
  if (draft.endLine === undefined) return token.tagName !== undefined && draft.isEndedBy(token);
  return token.line > draft.endLine || !AFTERTHOUGHTS.has(token.kind);
}

/** Between games, a line with no move on it is prose: `*****`, `1. Open`, `1-0 (time)`. */
function unlessFalseStart(cursor: Cursor, token: Token): Token {
  if (!FALSE_STARTS.has(token.kind)) return token;
  const rest = cursor.peek(PROSE) ?? '';
  if (/[^\s.…]/.test(rest) && !holdsMove(rest)) return withRestOfLine(cursor, token);
  return token.kind === 'result' ? { ...token, kind: 'stray' } : token;
}

function withRestOfLine(cursor: Cursor, token: Token): Token {
  return { ...token, kind: 'stray', text: (token.text + (cursor.take(PROSE) ?? '')).trimEnd() };
}

function withSource(draft: Draft, cursor: Cursor): Draft {
  draft.source = cursor.cut();
  return draft;
}
