import { badArgument } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';
import { isRecord } from '../../core/json.js';
import { printable, quote } from '../../core/text/wording.js';
import { COMMENT_BREAK, LINE_WIDTH } from './comments.js';
import type { Item, WrittenMove, WrittenRecord, PortableSyntax } from './items.js';
import { standardName } from './tags.js';

/** Any line break in a user's text. */
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** Writes a record, and of its preamble the `%` lines. No text in it can break out of its tag or its comment. */
export function formatRecord(record: WrittenRecord, syntax: PortableSyntax): string {
  const { preamble = [], tags, body, result = '*' } = record;
  const lines = [
    ...new Movetext(syntax).add(preamble.filter(({ kind }) => kind === 'line-comment')).lines(),
    ...Object.entries(tags).map(([name, value]) => formatTag(name, value)),
    '',
    ...new Movetext(syntax).add(body).word(result).lines(),
  ];
  return `${lines.join('\n')}\n`;
}

/** Throws `bad-option` unless `tags` holds only strings. */
export function requireTags(tags: unknown, example: string): void {
  if (!isRecord(tags)) throw badArgument('The tags are an object', tags, example);
  for (const [name, value] of Object.entries(tags)) {
    if (typeof value === 'string') continue;
    throw badArgument(`The value of the tag ${quote(name)} is a string`, value, example);
  }
}

function formatTag(name: string, value: string): string {
  if (!/^\p{L}[\p{L}\p{N}_]{0,99}$/u.test(name)) {
    const message = `A tag's name is a letter followed by letters and digits, unlike ${quote(name)}.`;
    throw new GridwrightError('bad-option', message);
  }
  const escaped = printable(value).replace(/["\\]/g, '\\$&');
  return `[${standardName(name)} "${escaped}"]`;
}

/** Moves and annotations, wrapped into lines. */
class Movetext {
  readonly #wholeMove: RegExp;
  readonly #lines: string[] = [];
  #line = '';
  /** Opening brackets that wait for the word that they go with. */
  #opened = '';

  constructor({ move }: PortableSyntax) {
    this.#wholeMove = new RegExp(`^(?:${move.source})$`, 'i');
  }

  add(items: readonly Item[]): this {
    let interrupted = true;
    for (const item of items) {
      if (item.kind !== 'move') this.#addAnnotation(item);
      else if (this.#wholeMove.test(item.text)) this.word(formatMove(item, interrupted));
      else this.#addComment(formatComment(item.text));
      const isNumbered = item.kind === 'move' && item.isReply !== undefined;
      interrupted = !isNumbered && (interrupted || item.kind !== 'nag');
    }
    return this;
  }

  word(text: string): this {
    const word = this.#opened + text;
    this.#opened = '';
    if (this.#line.length + 1 + word.length > LINE_WIDTH) this.#endLine();
    this.#line += this.#line === '' ? word : ` ${word}`;
    return this;
  }

  lines(): string[] {
    this.#endLine();
    return this.#lines;
  }

  #addAnnotation(item: Exclude<Item, WrittenMove>): void {
    if (item.kind === 'nag') {
      this.word(`$${item.number}`);
    } else if (item.kind === 'variation') {
      this.#opened += '(';
      this.add(item.items).#close();
    } else if (item.kind === 'setup') {
      this.word(`/FEN "${printable(item.fen).replace(/["/]/g, '')}"/`);
    } else if (item.kind === 'line-comment') {
      this.#endLine();
      for (const line of item.text.split(LINE_BREAK))
        this.#lines.push(`%${printable(line)}`.trimEnd());
    } else {
      this.#addComment(formatComment(item.text));
    }
  }

  /** The comment's own line breaks are kept, and long lines are wrapped. */
  #addComment(comment: string): void {
    for (const [index, line] of comment.split('\n').entries()) {
      if (index > 0) this.#breakLine();
      // Other programs skip a line that starts with a percent sign, even here.
      const safe = index > 0 && line.startsWith('%') ? ` ${line}` : line;
      for (const word of safe.split(COMMENT_BREAK)) this.word(word);
    }
  }

  #close(): void {
    if (this.#opened === '' && this.#line !== '') this.#line += ')';
    else this.word(')');
  }

  #endLine(): void {
    if (this.#line !== '') this.#breakLine();
  }

  #breakLine(): void {
    this.#lines.push(this.#line);
    this.#line = '';
  }
}

function formatMove(
  { text, strength = '', number, isReply }: WrittenMove,
  interrupted: boolean,
): string {
  const isBare = number === undefined || (isReply && !interrupted);
  return `${isBare ? '' : `${number}${isReply ? '...' : '.'} `}${text}${strength}`;
}

/** There is no way to put a brace in a comment, so they become round brackets. */
function formatComment(text: string): string {
  const lines = text
    .trim()
    .split(LINE_BREAK)
    .map((line) => printable(line).trimEnd());
  return `{${lines.join('\n').replaceAll('{', '(').replaceAll('}', ')')}}`;
}
