import type { Warning } from '../../core/error.js';
import { limits, pastLimit } from '../../core/limits.js';
import type { RecordFault } from '../format.js';
import { quote } from '../../core/text/wording.js';
import type { Spot } from './cursor.js';
import type { Item, WrittenGame, PortableSyntax } from './items.js';
import { contradicts, standardResult } from './result.js';
import { tagValue } from './tags.js';
import type { Token } from './tokens.js';

/** A game whose tokens are still arriving. */
export class Draft {
  source = '';
  /** The line of the result, once there is one. */
  endLine: number | undefined;
  /** The line that the last token ended on. */
  lastLine = 0;

  readonly #syntax: PortableSyntax;
  /** A name starts with a capital, so none is a member of every object. */
  readonly #tags: Record<string, string> = {};
  readonly #tagLines = new Map<string, number>();
  #preamble: Item[] = [];
  #body: Item[] = [];
  /** The variations that are open, innermost last. */
  readonly #open: { readonly items: Item[]; readonly spot: Spot }[] = [];
  readonly #warnings: Warning[] = [];
  #fault: RecordFault | undefined;
  #result: string | undefined;
  #firstLine: number | undefined;
  #previous: Token | undefined;
  #number: number | undefined;
  #hasPlay = false;
  #plies = 0;
  #annotations = 0;

  constructor(syntax: PortableSyntax) {
    this.#syntax = syntax;
  }

  /** Whether it holds more than comments and prose, which may yet turn out to precede a game. */
  get hasBegun(): boolean {
    return this.#hasPlay || this.#tagLines.size > 0;
  }

  /** Whether a tag belongs to the next game. A record may have neither moves nor a result. */
  isEndedBy({ tagName = '', line }: Token): boolean {
    if (this.#hasPlay) return !this.#heading;
    if (!this.#tagLines.has(tagName)) return false;
    const afterGap = this.#previous?.tagName === undefined || line > this.#previous.line + 1;
    return afterGap || tagName === 'FEN';
  }

  /** Whether a game with no result is followed by the first move of another. */
  isRestartedBy({ isFirstNumber, line }: Token): boolean {
    if (!isFirstNumber || this.#open.length > 0) return false;
    const plays = this.#body.filter(({ kind }) => kind === 'move' || kind === 'setup');
    if (plays.at(-1)?.kind !== 'move') return false;
    const isAfterGap = line > this.lastLine + 1;
    return isAfterGap || (this.#tagLines.size === 0 && plays.length > 1);
  }

  add(token: Token): void {
    const { kind, text, line, column } = token;
    if (token.tagName !== undefined && this.#heading) {
      this.#addStray(this.#heading);
      [this.#hasPlay, this.#number] = [false, undefined];
    }
    if (!this.hasBegun) this.#firstLine = line;
    if (kind === 'number') {
      this.#number = numberIn(text);
      this.#hasPlay = true;
    } else if (kind === 'move' || kind === 'setup' || this.#isMeantAsMove(token)) {
      this.#addPlay(token);
    } else if (++this.#annotations > limits.annotations) {
      throw pastLimit(limits.annotations, 'tags and annotations in a game', { line, column });
    } else {
      this.#addAnnotation(token);
    }
    this.#previous = token;
  }

  /** Takes in the comments that follow the last game of a file. */
  absorb(rest: Draft): void {
    this.source += rest.source;
    this.#body = [...this.#body, ...rest.#body];
    for (const warning of rest.#warnings) this.#warnings.push(warning);
  }

  finish(): WrittenGame {
    const line = this.#firstLine ?? 1;
    const tags = this.#tags;
    const [unclosed] = this.#open;
    if (unclosed) {
      const message = 'This variation is never closed: a ")" is missing.';
      this.#fault ??= { code: 'unclosed-variation', message, ...unclosed.spot };
    }
    if (!this.hasBegun && this.#warnings.length > 0) {
      const message = `This is not a ${this.#syntax.name} game: it has no tags and no moves.`;
      this.#fault ??= { code: 'no-games', message, line: this.#warnings[0]?.line ?? line };
    }
    this.#settleResult(tagValue(tags, 'Result'));
    return {
      preamble: this.#preamble,
      tags,
      body: this.#body,
      result: this.#result,
      source: this.source,
      line,
      tagLines: this.#tagLines,
      warnings: this.#warnings,
      fault: this.#fault,
    };
  }

  get #items(): Item[] {
    return this.#open.length === 0 ? this.#body : (this.#open.at(-1)?.items ?? this.#body);
  }

  /** A number that is all there is so far. Above tags, it counts games and not moves. */
  get #heading(): Token | undefined {
    const isAlone = this.#tagLines.size + this.#plies + this.#open.length === 0 && !this.#fault;
    return isAlone && this.#previous?.kind === 'number' ? this.#previous : undefined;
  }

  /** A game must not pass for good because its moves were taken for remarks. */
  #isMeantAsMove({ kind, text }: Token): boolean {
    if (this.#open.length > 0 || this.endLine !== undefined) return false;
    if (kind !== 'stray') return kind === 'garbled-move';
    const isDue = this.#previous?.kind === 'number' || (this.#syntax.isStrict && this.#hasPlay);
    return isDue === true && /[\p{L}\p{N}]/u.test(text);
  }

  #addPlay({ kind, text, line, column }: Token): void {
    if (++this.#plies > limits.gameLength) {
      throw pastLimit(limits.gameLength, 'plies in a game', { line, column });
    }
    if (kind === 'setup') this.#items.push({ kind, fen: text.split('"')[1] ?? '', line, column });
    else this.#items.push({ kind: 'move', text, number: this.#number, line, column });
    this.#number = undefined;
    this.#hasPlay = true;
  }

  #addAnnotation(token: Token): void {
    const { kind, text, line, column } = token;
    const items = this.#items;
    const last = items.at(-1);
    if (token.tagName !== undefined) this.#addTag(token.tagName, token);
    else if (kind === 'comment') items.push({ kind, text });
    else if (kind === 'line-comment' && column === 1 && text.startsWith('%'))
      items.push({ kind, text: text.slice(1).trimEnd() });
    else if (kind === 'line-comment') items.push({ kind: 'comment', text: text.slice(1).trim() });
    else if (kind === 'nag')
      items.push({ kind, number: this.#syntax.symbols[text] ?? Number(text.slice(1)) });
    else if (kind === 'strength' && last?.kind === 'move' && last.strength === undefined) {
      items[items.length - 1] = { ...last, strength: text };
    } else if (kind === 'unclosed-comment') {
      const message = 'This comment is never closed: a "}" is missing.';
      this.#fault ??= { code: 'unclosed-comment', message, line, column };
      this.#hasPlay = true;
    } else if (kind === 'open') this.#openVariation({ line, column });
    else if (kind === 'close' && this.#open.length > 0) this.#open.pop();
    else if (kind === 'result') this.#addResult(token);
    else this.#addStray(token);
  }

  #addTag(name: string, { kind, text, line, column }: Token): void {
    if (this.#tagLines.size === 0) [this.#preamble, this.#body] = [this.#body, []];
    this.#tagLines.set(name, line);
    const earlier = this.#tags[name];
    if (kind === 'unclosed-tag') {
      const message = `The tag ${quote(name)} is never closed. Write it as [Name "value"].`;
      this.#fault ??= { code: 'unclosed-tag', message, line, column };
    } else if (earlier === undefined || earlier === text) {
      this.#tags[name] = text;
    } else {
      this.#tags[name] = `${earlier}; ${text}`;
      const message = `The tag ${quote(name)} is given twice, and its values were joined.`;
      this.#warnings.push({ code: 'repeated-tag', message, line, column });
    }
  }

  #openVariation(spot: Spot): void {
    if (this.#open.length >= limits.nesting) {
      throw pastLimit(limits.nesting, 'levels of variations', spot);
    }
    const items: Item[] = [];
    this.#items.push({ kind: 'variation', items });
    this.#open.push({ items, spot });
    this.#hasPlay = true;
  }

  #addResult({ text, line, column }: Token): void {
    const previous = this.#previous;
    const touchesMove =
      previous?.kind === 'move' &&
      previous.line === line &&
      previous.column + previous.text.length === column;
    const glyph = touchesMove ? this.#syntax.symbols[text] : undefined;
    if (glyph !== undefined) this.#items.push({ kind: 'nag', number: glyph });
    else if (this.#open.length > 0) this.#items.push({ kind: 'comment', text });
    else {
      this.#result = standardResult(text);
      this.endLine = line;
      this.#hasPlay = true;
    }
  }

  #addStray({ text, line, column }: Token): void {
    const items = this.#items;
    const last = items.at(-1);
    if (last?.kind === 'stray' && last.text.length + text.length < limits.commentLength) {
      items[items.length - 1] = { kind: 'stray', text: `${last.text} ${text}` };
      return;
    }
    items.push({ kind: 'stray', text });
    const message = `The text starting ${quote(text)} is not ${this.#syntax.name}, and was read as a comment.`;
    this.#warnings.push({ code: 'stray-text', message, line, column });
  }

  /** Only the Result tag tells a score of 4-6 in draughts, or of 0-0 in chess, from a move. */
  #settleResult(tagged: string | undefined): void {
    if (tagged === undefined) return;
    const lastMove = this.#body.findLastIndex(({ kind }) => kind === 'move');
    const last = this.#body[lastMove];
    if (this.#result === undefined && last?.kind === 'move' && last.text === tagged) {
      this.#body.splice(lastMove, 1);
      this.#result = tagged;
    } else if (contradicts(this.#result, tagged)) {
      const message = `The game ends with ${this.#result}, but its Result tag says ${quote(tagged)}.`;
      this.#warnings.push({ code: 'result-mismatch', message, line: this.endLine });
    }
  }
}

/** The digits that a text starts with. `parseInt` would take a tenth of a whole check. */
function numberIn(text: string): number {
  let number = 0;
  for (let index = 0; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 0x30;
    if (digit < 0 || digit > 9) break;
    number = 10 * number + digit;
  }
  return number;
}
