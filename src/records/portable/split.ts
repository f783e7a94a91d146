import type { TextInput, TextOptions } from '../../core/text/lines.js';
import { Cursor } from './cursor.js';
import { Draft } from './draft.js';
import type { WrittenGame, PortableSyntax } from './items.js';
import { Lexer, type Token, type TokenKind } from './tokens.js';

/** What still belongs to a game when it follows the result on the same line. */
const AFTERTHOUGHTS = new Set<TokenKind>(['comment', 'line-comment', 'stray', 'close', 'nag']);
const FALSE_STARTS = new Set<TokenKind>(['result', 'number', 'open', 'stray']);

/** Cuts a text into games, without judging their moves. */
export function* splitGames(
  input: TextInput,
  syntax: PortableSyntax,
  options: TextOptions,
): Generator<WrittenGame> {
  const cursor = new Cursor(input, options);
  const lexer = new Lexer(syntax);
  let draft = new Draft(syntax);
  // Held until another game begins, since the comments after the last game are its own.
  let ended: Draft | undefined;
  try {
    for (let read = lexer.next(cursor); read; read = lexer.next(cursor)) {
      const isBetweenGames = !draft.hasBegun || draft.endLine !== undefined;
      const token = isBetweenGames ? unlessFalseStart(lexer, cursor, read) : read;
      if (startsAnother(draft, token)) {
        draft.source = cursor.cut(token);
        [ended, draft] = [draft, new Draft(syntax)];
      }
      const isProse = !draft.hasBegun && (token.kind === 'stray' || token.kind === 'garbled-move');
      draft.add(isProse ? lexer.withRestOfLine(cursor, token) : token);
      draft.lastLine = cursor.line;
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
  if (draft.endLine === undefined) {
    return token.tagName === undefined ? draft.isRestartedBy(token) : draft.isEndedBy(token);
  }
  return token.line > draft.endLine || !AFTERTHOUGHTS.has(token.kind);
}

/** Between games, a line with no move on it is prose: `*****`, `1. Open`, `1-0 (time)`. */
function unlessFalseStart(lexer: Lexer, cursor: Cursor, token: Token): Token {
  if (!FALSE_STARTS.has(token.kind)) return token;
  if (lexer.isAtProse(cursor)) return lexer.withRestOfLine(cursor, token);
  return token.kind === 'result' ? { ...token, kind: 'stray' } : token;
}

function withSource(draft: Draft, cursor: Cursor): Draft {
  draft.source = cursor.cut();
  return draft;
}
